"""The .IDX file beside an archive, which holds the summary of each game.

It is stored as a list for each field, which is read several times faster than an object for each game.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from itertools import accumulate, chain, pairwise, starmap
from pathlib import Path
from types import NoneType
from typing import Any, TypeVar

from gemyahoo.rules.card import Variant
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Player
from gemyahoo.storage.data_file import DataFile
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.saved_game import EXTENSION
from gemyahoo.storage.summary import Summary, no_counts

MAX_BYTES = 64 << 20

Index = tuple[Summary, ...]
T = TypeVar("T")


def index_file(path: Path, variant: Variant, notices: Notices) -> DataFile[Index]:
    return DataFile(path, notices, partial(_parse, variant), _dump, tuple, MAX_BYTES)


def _dump(index: Index) -> Json:
    players = [player for game in index for player in game.players]
    return {
        "files": [game.file for game in index],
        "ids": [game.id for game in index],
        "dates": [game.date.isoformat() for game in index],
        "seeds": [game.seed for game in index],
        "seats": [len(game.players) for game in index],
        "names": [player.name for player in players],
        "computers": [player.computer for player in players],
        "totals": [total for game in index for total in game.totals],
        "skills": [skill for game in index for skill in game.skills],
        "counts": list(chain.from_iterable(counts for game in index for counts in game.counts)),
    }


def _parse(variant: Variant, found: Json) -> Index:
    try:
        return _from_lists(variant, found if "files" in found else _upgraded(variant, found))
    except (AttributeError, LookupError, TypeError, ValueError):
        raise BadRecord("is not an index of the archive; a new one is made") from None


def _from_lists(variant: Variant, found: Json) -> Index:
    def listed(key: str, *kinds: type) -> list[Any]:
        values = found[key]
        if not isinstance(values, list) or not set(map(type, values)) <= set(kinds):
            raise TypeError(key)
        return values

    seats = listed("seats", int)
    if min(seats, default=1) < 1:
        raise ValueError("seats")
    players = list(
        starmap(Player, zip(listed("names", str), listed("computers", str, NoneType), strict=True))
    )
    counts = _split(listed("counts", int), [len(no_counts(variant))] * len(players))
    by_seat = players, listed("totals", int), listed("skills", float, int, NoneType), counts
    by_game = zip(
        listed("files", str),
        listed("ids", str),
        map(date.fromisoformat, found["dates"]),
        listed("seeds", int, NoneType),
        *(_split(values, seats) for values in by_seat),
        strict=True,
    )
    return tuple(map(Summary._make, by_game))


def _split(values: Iterable[T], lengths: Sequence[int]) -> list[tuple[T, ...]]:
    whole = tuple(values)
    if len(whole) != sum(lengths):
        raise ValueError("lengths")
    return [whole[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]


def _upgraded(variant: Variant, found: Json) -> Json:
    """From the first release's index, which kept each game's totals and skills, but summed the counts."""
    seated: dict[int, dict[int, tuple[object, ...]]] = defaultdict(dict)
    for player in found["players"]:
        lists = (player[key] for key in ("game_numbers", "seats", "totals", "skills"))
        for number, seat, total, skill in zip(*lists, strict=True):
            seated[number][seat] = player["name"], player["computer"], total, skill
    games = [seated[number] for number in range(len(found["ids"]))]
    cards = [game[seat] for game in games for seat in range(len(game))]
    by_seat = {
        key: [card[at] for card in cards] for at, key in enumerate(("names", "computers", "totals", "skills"))
    }
    return (
        found
        | by_seat
        | {
            "files": [id + EXTENSION for id in found["ids"]],
            "seeds": [None] * len(games),
            "seats": list(map(len, games)),
            "counts": list(no_counts(variant)) * len(cards),
        }
    )
