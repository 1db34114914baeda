"""The file of the people whom all the games know, and of the seats that were taken last."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from gemyahoo.record.merged_names import MergedNames
from gemyahoo.record.people import Coaching, People, Person, is_placeholder
from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import MAX_PLAYERS, Player
from gemyahoo.rules.record import clean_name
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.settings.earlier_people import archived_players, earlier_people, pupils_in
from gemyahoo.storage.settings.entrants import Entrant, fitted, names_nobody, read_seats, seats_record
from gemyahoo.storage.settings.names import names_file


class _Stored(NamedTuple):
    people: People = People()
    last_seats: tuple[Entrant, ...] = ()
    taking_over: bool = False
    """Whether the archive has yet to be searched for people."""


class Family:
    """Every change is written at once. If the disk refuses it, it still holds for this run."""

    def __init__(self, folder: Path, games: Sequence[GameFiles], notices: Notices) -> None:
        self.names = names_file(folder, notices)
        self._borrowed: set[str] = set()
        """Names that a rename has taken over from somebody known, who is not to be lost by the next."""
        self._folder, self._games = folder, games
        self._file = DataFile(folder / "FAMILY.DAT", notices, _parse, _dump, self._earlier)

    @cached_property
    def _stored(self) -> _Stored:
        return self._file.read()

    @cached_property
    def _merged(self) -> MergedNames:
        try:
            return self.names.peek()
        except FileError:  # The statistics tell of that.
            return MergedNames()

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
        """Those seats, with merged names put right, and the people who have none in the vacant ones."""
        offered, taken = list(seats), set[str]()
        for number, seat in sorted(enumerate(seats), key=lambda each: not each[1].playing):
            if not seat.computer and (name := self._true(seat.name)).casefold() not in taken:
                taken.add(name.casefold())
                offered[number] = seat._replace(name=name)
            elif not (seat.computer or seat.playing):
                offered[number] = Entrant.vacant(number)
        waiting = (Entrant(name) for name in self.known if name.casefold() not in taken)
        return tuple(next(waiting, seat) if seat.is_vacant else seat for seat in offered)

    def first_seats(self, files: GameFiles) -> tuple[Entrant, ...]:
        """For a game that has nobody to go by."""
        seats = self.offered(fitted((), files.variant.most_players))
        return tuple(seat._replace(playing=number < files.taking_part) for number, seat in enumerate(seats))

    def choose(self, name: str, **choices: Any) -> None:
        """Sets some of a `Person`'s fields."""
        name = self._true(name)
        self._change_people(lambda people: people.having(replace(people[name], **choices)), asked=True)

    def take_over(self) -> Iterator[None]:
        """Meets everyone in the archive, a file a step. Once that has come to its end, it has no steps."""
        if self._stored.taking_over:
            for names in archived_players(self._folder, self._games):
                for name in names:
                    self._change_people(partial(People.knowing, name=name))
                yield
            self._change(lambda stored: stored._replace(taking_over=False))

    def take_over_pupils(self, preferences: Json) -> None:
        """Those named in a game that an earlier release saved, unless they have chosen since."""
        for name in pupils_in(preferences):
            if self.person(name).coach is None:
                self.choose(name, coach=Coaching.FULL)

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
        old_stays |= old.casefold() in self._borrowed
        if new in self._stored.people and new.casefold() != old.casefold():
            self._borrowed.add(new.casefold())

        def change(stored: _Stored) -> _Stored:
            people = stored.people.renaming(old, new)
            if old_stays and old not in people and not is_placeholder(old):
                people = people.having(stored.people[old])
            seats = (each._replace(name=new) if each.name == old else each for each in stored.last_seats)
            return stored._replace(people=people, last_seats=tuple(seats))

        self._change(change)

    def forget(self, name: str) -> None:
        """Their games stay in the record."""

        def change(stored: _Stored) -> _Stored:
            people = stored.people.without(name)
            for other in self._merged.within(name):
                people = people.without(other)
            seats = enumerate(stored.last_seats)
            left = tuple(Entrant.vacant(n) if s.name == name else s for n, s in seats)
            return stored._replace(people=people, last_seats=left)

        self._change(change, asked=True)

    def merge(self, wrong: str, right: str) -> None:
        """The one name counts as the other, here and in the record of every game."""
        if self.names.update(lambda names: names.merging(wrong, right), asked=True):
            self._merged = self.names.read()
            self._change_people(lambda people: people.having(people[right].inheriting(people[wrong])))

    def separate(self, name: str) -> None:
        self.names.update(lambda names: names.separating(name), asked=True)
        self._merged = self.names.read()

    def _earlier(self) -> _Stored:
        people = earlier_people(self._folder, self._games)
        return _Stored(people, taking_over=bool(people.everyone) or os.path.lexists(self._folder / "archive"))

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


def _parse(found: Json) -> _Stored:
    people = People()
    for entry in fields.objects(found.get("people") or [], '"people"'):
        coach, keeps = entry.get("coach"), entry.get("click_keeps")
        person = Person(
            clean_name(fields.text(entry.get("name"), '"name"')),
            None if coach is None else Coaching(fields.word(coach, '"coach"', list(Coaching))),
            None if keeps is None else fields.flag(keeps, '"click_keeps"'),
        )
        people = people.having(person)
    seats = read_seats(found.get("players") or [], MAX_PLAYERS)
    return _Stored(people, seats, fields.flag(found.get("taking_over", False), '"taking_over"'))


def _dump(stored: _Stored) -> Json:
    people = [{k: v for k, v in vars(each).items() if v is not None} for each in stored.people.everyone]
    unfinished = {"taking_over": True} if stored.taking_over else {}
    return {"people": people, "players": seats_record(stored.last_seats), **unfinished}
