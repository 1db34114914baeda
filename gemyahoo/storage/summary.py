"""The running summary of the archive, which spares the statistics from replaying every game."""

from datetime import date
from functools import partial
from pathlib import Path
from types import NoneType

from gemyahoo.rules.card import Variant
from gemyahoo.rules.dice import FACES
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.storage.data_file import DataFile
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.statistics import PlayerStatistics, Statistics

MAX_BYTES = 64 << 20


def summary_file(path: Path, variant: Variant, notices: Notices) -> DataFile[Statistics]:
    return DataFile(path, notices, partial(_parse, variant), _dump, partial(Statistics, variant), MAX_BYTES)


def _dump(statistics: Statistics) -> Json:
    def stored(counts: object) -> Json:
        return {key: value for key, value in vars(counts).items() if key != "variant"}

    return stored(statistics) | {
        "dates": [day.isoformat() for day in statistics.dates],
        "players": [stored(player) for player in statistics.players],
    }


def _parse(variant: Variant, found: Json) -> Statistics:
    try:
        statistics = Statistics(
            variant,
            found["ids"],
            list(map(date.fromisoformat, found["dates"])),
            [PlayerStatistics(variant, **player) for player in found["players"]],
            found["seeds"],
            found["repeated_faces"],
        )
        if _is_whole(statistics):
            return statistics
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    raise BadRecord("is not a summary of the archive; a new one is made")


def _is_whole(statistics: Statistics) -> bool:
    return (
        _list_of(statistics.ids, str)
        and len(set(statistics.ids)) == len(statistics.ids) == len(statistics.dates)
        and _list_of(statistics.seeds, int)
        and _are_faces(statistics.repeated_faces)
        and all(_is_whole_player(player, statistics.games) for player in statistics.players)
    )


def _is_whole_player(player: PlayerStatistics, games: int) -> bool:
    counts = [player.contests, player.wins, player.bonuses, player.yahoos, *player.box_points.values()]
    return (
        isinstance(player.name, str)
        and isinstance(player.computer, str | None)
        and all(_list_of(each, int) for each in (counts, player.game_numbers, player.seats, player.totals))
        and _list_of(player.skills, float, int, NoneType)
        and len(player.game_numbers) == len(player.seats) == len(player.totals) == len(player.skills)
        and 0 <= min(player.game_numbers) <= max(player.game_numbers) < games
        and _are_faces(player.faces)
    )


def _are_faces(counts: list[int]) -> bool:
    return _list_of(counts, int) and len(counts) == len(FACES)


def _list_of(values: object, *kinds: type) -> bool:
    return isinstance(values, list) and set(map(type, values)) <= set(kinds)
