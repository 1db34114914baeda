"""The file of the people whom all the games know, and of the seats that were taken last."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from gemyahoo.record.entrants import Entrant, fitted, names_nobody, offered
from gemyahoo.record.household import Household, household_record, pupils_in, read_household
from gemyahoo.record.merged_names import MergedNames, names_record, read_names
from gemyahoo.record.people import Coaching, People, Person
from gemyahoo.rules.fields import Json
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.json_file import FileError, try_json
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.settings.earlier_people import archived_players, earlier_people


class Family:
    """Every change is written at once. If the disk refuses it, it still holds for this run."""

    def __init__(self, folder: Path, games: Sequence[GameFiles], notices: Notices) -> None:
        self.names = DataFile(folder / "NAMES.DAT", notices, read_names, names_record, MergedNames)
        self._borrowed: set[str] = set()
        """Names that a rename has taken over from somebody known, who is not to be lost by the next."""
        self._folder, self._games = folder, games
        self._file = DataFile(
            folder / "FAMILY.DAT", notices, read_household, household_record, lambda: self._earlier
        )

    @cached_property
    def _stored(self) -> Household:
        return self._file.read()

    @cached_property
    def _merged(self) -> MergedNames:
        """If the file can't be read, the statistics tell of that."""
        return try_json(self.names.path, read_names) or MergedNames()

    @property
    def known(self) -> list[str]:
        """The names to offer, those that played last first."""
        return list(
            {name.casefold(): name for name in map(self._merged.true, self._stored.people.names)}.values()
        )

    @property
    def last_seats(self) -> tuple[Entrant, ...]:
        """As they were taken for the last game of any kind; none before the first."""
        return self._stored.last_seats

    def person(self, name: str) -> Person:
        return self._stored.people[self._merged.true(name)]

    def offered(self, seats: Sequence[Entrant]) -> tuple[Entrant, ...]:
        return offered(seats, self.known, self._merged)

    def first_seats(self, files: GameFiles) -> tuple[Entrant, ...]:
        """For a game that has nobody to go by."""
        seats = self.offered(fitted((), files.variant.most_players))
        return tuple(seat._replace(playing=number < files.taking_part) for number, seat in enumerate(seats))

    def choose(self, name: str, **choices: Any) -> None:
        """Sets some of a `Person`'s fields."""
        name = self._merged.true(name)
        self._change_people(lambda people: people.having(people[name]._replace(**choices)), asked=True)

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
        self._change(lambda stored: stored.renaming(old, new, old_stays))

    def forget(self, name: str) -> None:
        """Their games stay in the record."""
        self._change(lambda stored: stored.without(name, self._merged.within(name)), asked=True)

    def merge(self, wrong: str, right: str) -> None:
        """The one name counts as the other, here and in the record of every game."""
        if self.names.update(lambda names: names.merging(wrong, right), asked=True):
            self._merged = self.names.read()
            self._change_people(lambda people: people.having(people[right].inheriting(people[wrong])))

    def separate(self, name: str) -> None:
        self.names.update(lambda names: names.separating(name), asked=True)
        self._merged = self.names.read()

    @cached_property
    def _earlier(self) -> Household:
        people = earlier_people(self._folder, self._games)
        return Household(
            people, taking_over=bool(people.everyone) or os.path.lexists(self._folder / "archive")
        )

    def _change_people(self, change: Callable[[People], People], asked: bool = False) -> None:
        self._change(lambda stored: stored._replace(people=change(stored.people)), asked)

    def _change(self, change: Callable[[Household], Household], asked: bool = False) -> None:
        """A failure is told only if the player `asked` for the change."""
        if (changed := change(self._stored)) == self._stored:
            return
        self._stored = changed
        if asked:
            self._file.update(change, asked=True)
        else:
            with suppress(FileError):
                self._file.change(change)
