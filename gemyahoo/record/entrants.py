"""The list of entrants that the New Game dialog offers, one for each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from gemyahoo.language import Phrase
from gemyahoo.record.merged_names import MergedNames
from gemyahoo.record.people import is_placeholder
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Player
from gemyahoo.rules.record import clean_name, player_record, read_player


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


def offered(seats: Sequence[Entrant], known: Sequence[str], names: MergedNames) -> tuple[Entrant, ...]:
    """Those seats, with merged names put right, and the known people who have none in the vacant ones."""
    righted, taken = list(seats), set[str]()
    for number, seat in sorted(enumerate(seats), key=lambda each: not each[1].playing):
        if not seat.computer and (name := names.true(seat.name)).casefold() not in taken:
            taken.add(name.casefold())
            righted[number] = seat._replace(name=name)
        elif not (seat.computer or seat.playing):
            righted[number] = Entrant.vacant(number)
    waiting = (Entrant(name) for name in known if name.casefold() not in taken)
    return tuple(next(waiting, seat) if seat.is_vacant else seat for seat in righted)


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
