"""The file of the people whom all the games know, and of the seats that were taken last."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from gemyahoo.record.merged_names import MergedNames
from gemyahoo.record.people import Coaching, People, Person, is_placeholder
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import MAX_PLAYERS, Player
from gemyahoo.rules.record import clean_name
from gemyahoo.storage.disk.data_file import DataFile, settings_file
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.settings.entrants import (
    Entrant,
    last_players_file,
    names_nobody,
    players_file,
    read_seats,
    seats_record,
)
from gemyahoo.storage.settings.names import names_file

T = TypeVar("T")


class _Stored(NamedTuple):
    people: People = People()
    last_seats: tuple[Entrant, ...] = ()


class Family:
    """Every change is written at once. If the disk refuses it, it still holds for this run."""

    def __init__(self, folder: Path, games: Sequence[GameFiles], notices: Notices) -> None:
        self.names = names_file(folder, notices)
        self._file = DataFile(
            folder / "FAMILY.DAT", notices, _parse, _dump, lambda: _Stored(_people_in(folder, games))
        )

    @cached_property
    def _stored(self) -> _Stored:
        return self._file.read()

    @cached_property
    def _merged(self) -> MergedNames:
        return _peek(self.names)

    @property
    def known(self) -> list[str]:
        """The names to offer, those that played last first."""
        return list({name.casefold(): name for name in map(self._true, self._stored.people.names)}.values())

    @property
    def last_seats(self) -> tuple[Entrant, ...]:
        """As they were taken for the last game of any kind; none before the first."""
        return self._stored.last_seats

    def person(self, name: str) -> Person:
        return self._stored.people[self._true(name)]

    def offered(self, seats: Sequence[Entrant]) -> tuple[Entrant, ...]:
        """Those seats, with the people who have none waiting in the vacant ones."""

        def corrected(seat: Entrant) -> Entrant:
            name = self._true(seat.name)
            is_seated = any(other.playing and other.name.casefold() == name.casefold() for other in seats)
            return seat if seat.computer or is_seated else seat._replace(name=name)

        taken = {self._true(seat.name).casefold() for seat in seats}
        waiting = (Entrant(name) for name in self.known if name.casefold() not in taken)
        return tuple(next(waiting, seat) if seat.is_vacant else corrected(seat) for seat in seats)

    def choose(self, name: str, **choices: Any) -> None:
        """Sets some of a `Person`'s fields."""
        name = self._true(name)
        self._change_people(lambda people: people.having(replace(people[name], **choices)), asked=True)

    def meet(self, seats: Sequence[Entrant]) -> None:
        """Those names are known from now on."""
        names = [seat.name for seat in sorted(seats, key=lambda seat: not seat.playing) if not seat.computer]
        self._change_people(lambda people: people.meeting(names))

    def sit_down(self, seats: Sequence[Entrant]) -> None:
        """The next game of any kind is offered to them."""
        self.meet(seats)
        if not names_nobody(seats):
            self._change(lambda stored: stored._replace(last_seats=tuple(seats)))

    def rename(self, old: str, new: str, old_stays: bool = False) -> None:
        """`old_stays` is for a seat that may only have passed to somebody else."""

        def change(stored: _Stored) -> _Stored:
            people = stored.people.renaming(old, new)
            if old_stays and old not in people and not is_placeholder(old):
                people = people.having(stored.people[old])
            seats = (each._replace(name=new) if each.name == old else each for each in stored.last_seats)
            return _Stored(people, tuple(seats))

        self._change(change)

    def forget(self, name: str) -> None:
        """Their games stay in the record."""

        def change(stored: _Stored) -> _Stored:
            people = stored.people.without(name)
            for other in self._merged.within(name):
                people = people.without(other)
            seats = enumerate(stored.last_seats)
            return _Stored(people, tuple(Entrant.vacant(n) if s.name == name else s for n, s in seats))

        self._change(change, asked=True)

    def merge(self, wrong: str, right: str) -> None:
        """The one name counts as the other, here and in the record of every game."""
        if self.names.update(lambda names: names.merging(wrong, right), asked=True):
            self._merged = _peek(self.names)
            self._change_people(lambda people: people.having(people[right].inheriting(people[wrong])))

    def separate(self, name: str) -> None:
        self.names.update(lambda names: names.separating(name), asked=True)
        self._merged = _peek(self.names)

    def _true(self, name: str) -> str:
        return self._merged.merged(Player(name)).name

    def _change_people(self, change: Callable[[People], People], asked: bool = False) -> None:
        self._change(lambda stored: stored._replace(people=change(stored.people)), asked)

    def _change(self, change: Callable[[_Stored], _Stored], asked: bool = False) -> None:
        """A failure is told only if the player `asked` for the change."""
        if (changed := change(self._stored)) == self._stored:
            return
        self._stored = changed
        if asked:
            self._file.update(change, asked=True)
        else:
            with suppress(FileError):
                self._file.change(change)


def _peek(file: DataFile[T]) -> T:
    """Whoever owns the file reports what is wrong with it."""
    try:
        return file.peek()
    except FileError:
        return file.default()


def _people_in(folder: Path, games: Sequence[GameFiles]) -> People:
    """Those whom the games' own files name, which is where earlier releases kept them."""
    people = People()
    for files in games:
        for person in _people_of(folder, files):
            people = people.having(people[person.name].inheriting(person))
    return people


def _people_of(folder: Path, files: GameFiles) -> Iterator[Person]:
    chosen = _peek(settings_file(folder / f"{files.stem}.PRF", Notices()))
    coach = Coaching.FULL if chosen.get("coach") is True else None
    keeps = chosen.get("click_keeps") is True or None
    for file in (players_file(folder, files, Notices()), last_players_file(folder, files)):
        for seat in _peek(file):
            if not (seat.computer or is_placeholder(seat.name)):
                yield Person(seat.name, coach, keeps)
    with suppress(BadRecord):
        for name in fields.items(chosen.get("pupils") or [], '"pupils"'):
            yield Person(clean_name(fields.text(name, "a pupil")), Coaching.FULL, keeps)


def _parse(found: Json) -> _Stored:
    people = People()
    for value in fields.items(found.get("people") or [], '"people"'):
        entry = fields.fields(value, 'each of "people"')
        coach, keeps = entry.get("coach"), entry.get("click_keeps")
        person = Person(
            clean_name(fields.text(entry.get("name"), '"name"')),
            None if coach is None else Coaching(fields.word(coach, '"coach"', list(Coaching))),
            None if keeps is None else fields.flag(keeps, '"click_keeps"'),
        )
        people = people.having(person)
    return _Stored(people, read_seats(found.get("players") or [], MAX_PLAYERS))


def _dump(stored: _Stored) -> Json:
    people = [{k: v for k, v in vars(each).items() if v is not None} for each in stored.people.everyone]
    return {"people": people, "players": seats_record(stored.last_seats)}
