"""The list of entrants that the New Game dialog offers, one for each seat."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gemyahoo.language import Phrase
from gemyahoo.record.people import is_placeholder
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

    @classmethod
    def vacant(cls, seat: int) -> "Entrant":
        return cls(default_name(seat))

    @property
    def is_vacant(self) -> bool:
        return is_placeholder(self.name) and not (self.playing or self.computer or self.guest)

    @property
    def player(self) -> Player:
        return Player(self.name, self.computer, self.guest)


def players_file(folder: Path, files: GameFiles, notices: Notices) -> DataFile[tuple[Entrant, ...]]:
    """The default players; none until they are saved."""
    most = files.variant.most_players
    return DataFile(
        folder / files.players,
        notices,
        lambda found: fitted(read_seats(found.get("players"), most), most),
        lambda seats: {"players": seats_record(seats)},
        tuple,
    )


def last_players_file(folder: Path, files: GameFiles) -> DataFile[tuple[Entrant, ...]]:
    """Earlier releases kept each game's last players here. Nobody asked for it, so it reports no trouble."""
    return replace(players_file(folder, files, Notices()), path=folder / f"{files.stem}.WHO")


def fitted(seats: Sequence[Entrant], most: int) -> tuple[Entrant, ...]:
    """Exactly that many. Those who play move up, if they would lose their seats otherwise."""
    if any(seat.playing for seat in seats[most:]):
        seats = [seat for seat in seats if seat.playing]
    return *seats[:most], *map(Entrant.vacant, range(len(seats), most))


def names_nobody(seats: Sequence[Entrant]) -> bool:
    return all(is_placeholder(seat.name) and not seat.guest for seat in seats if seat.playing)


def seated(players: Sequence[Player], before: Sequence[Entrant]) -> tuple[Entrant, ...]:
    """The players in the first seats. The others keep their own seats, unless a player has that name."""
    names = {player.name for player in players}
    others = [seat._replace(playing=False) for seat in before if seat.name not in names]
    unnamed = [Entrant.vacant(number) for number in range(len(before))]
    spare = enumerate([*unnamed, *others][len(others) + len(players) :], len(players))
    vacant = (Entrant.vacant(number) if seat.is_vacant else seat for number, seat in spare)
    return *(Entrant.of(player, playing=True) for player in players), *vacant


def default_name(seat: int) -> str:
    return f"Player-{seat + 1}"


def read_seats(value: object, most: int) -> tuple[Entrant, ...]:
    listed = fields.items(value, '"players"')
    if len(listed) > most:
        raise BadRecord(Phrase("there are {seats} seats, not {listed}", seats=most, listed=len(listed)))
    seats = []
    for number, entry in enumerate(listed, 1):
        playing = fields.fields(entry, Phrase("player {number}", number=number)).get("playing")
        seats.append(
            Entrant.of(
                read_player(entry, Phrase("player {number}", number=number)),
                fields.flag(playing, '"playing"'),
            )
        )
    return tuple(seats)


def seats_record(seats: Sequence[Entrant]) -> list[Json]:
    named = [seat._replace(name=clean_name(seat.name, default_name(at))) for at, seat in enumerate(seats)]
    return [player_record(seat.player) | {"playing": seat.playing} for seat in named]
