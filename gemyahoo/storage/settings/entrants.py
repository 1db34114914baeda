"""The list of entrants that the New Game dialog offers, one for each seat."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Player
from gemyahoo.rules.record import clean_name, player_record, read_player
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles


class Entrant(NamedTuple):
    """Someone on the list from which a new game takes its players: those who are `playing`."""

    name: str
    computer: str | None = None
    playing: bool = False
    guest: str = ""

    @classmethod
    def of(cls, player: Player, playing: bool) -> "Entrant":
        return cls(player.name, player.computer, playing, player.guest)

    @property
    def player(self) -> Player:
        return Player(self.name, self.computer, self.guest)


def players_file(folder: Path, files: GameFiles, notices: Notices) -> DataFile[tuple[Entrant, ...]]:
    most = files.variant.most_players
    first = tuple(Entrant(default_name(seat), None, seat < files.taking_part) for seat in range(most))
    return DataFile(folder / files.players, notices, partial(_parse, most), _dump, lambda: first)


def seated(players: Sequence[Player], before: Sequence[Entrant]) -> tuple[Entrant, ...]:
    """The players in the first seats. The others keep their own seats, unless a player has that name."""
    names = {player.name for player in players}
    others = [seat._replace(playing=False) for seat in before if seat.name not in names]
    unnamed = [Entrant(default_name(number)) for number in range(len(before))]
    vacant = [*unnamed, *others][len(others) + len(players) :]
    return *(Entrant.of(player, playing=True) for player in players), *vacant


def default_name(seat: int) -> str:
    return f"Player-{seat + 1}"


def _parse(most: int, found: Json) -> tuple[Entrant, ...]:
    listed = fields.items(found.get("players"), '"players"')
    if len(listed) > most:
        raise BadRecord(f"there are {most} seats, not {len(listed)}")
    seats = []
    for number, value in enumerate(listed, 1):
        playing = fields.fields(value, f"player {number}").get("playing")
        seats.append(Entrant.of(read_player(value, f"player {number}"), fields.flag(playing, '"playing"')))
    return (*seats, *(Entrant(default_name(seat)) for seat in range(len(seats), most)))


def _dump(seats: Sequence[Entrant]) -> Json:
    named = [seat._replace(name=clean_name(seat.name, default_name(at))) for at, seat in enumerate(seats)]
    return {"players": [player_record(seat.player) | {"playing": seat.playing} for seat in named]}
