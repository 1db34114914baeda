"""The people who play here, and what goes with each of them from game to game."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from gemyahoo.record.merged_names import same_name

_PLACEHOLDER = re.compile(r"(Player|Guest)-\d( \d)?|")


class Coaching(StrEnum):
    OFF = "off"
    GENTLE = "gentle"
    """Only for big mistakes."""
    FULL = "full"


class Person(NamedTuple):
    """None stands for a choice that they have not made."""

    name: str
    coach: Coaching | None = None
    click_keeps: bool | None = None

    def inheriting(self, other: "Person") -> "Person":
        """With the other's choices where they have made none."""
        keeps = other.click_keeps if self.click_keeps is None else self.click_keeps
        return self._replace(coach=self.coach or other.coach, click_keeps=keeps)


def is_placeholder(name: str) -> bool:
    """Whether it is what a seat is called until somebody names it."""
    return _PLACEHOLDER.fullmatch(name) is not None


@dataclass(frozen=True)
class People:
    """Names are matched without regard to letter case.

    >>> people = People().having(Person("Mia", Coaching.GENTLE)).meeting(["Dad", "MIA"])
    >>> people.renaming("mia", "Maria")["maria"].coach.value, people.names
    ('gentle', ['Dad', 'MIA'])
    """

    everyone: tuple[Person, ...] = ()
    """Those who played last come first."""

    def __getitem__(self, name: str) -> Person:
        return next((each for each in self.everyone if same_name(each.name, name)), Person(name))

    def __contains__(self, name: str) -> bool:
        return any(same_name(each.name, name) for each in self.everyone)

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.everyone if not is_placeholder(each.name)]

    def having(self, person: Person) -> "People":
        """With that person in place of the one of that name, or else at the end."""
        if person.name not in self:
            return People((*self.everyone, person))
        return People(tuple(person if same_name(each.name, person.name) else each for each in self.everyone))

    def knowing(self, name: str) -> "People":
        return self if name in self else self.having(Person(name))

    def without(self, name: str) -> "People":
        return People(tuple(each for each in self.everyone if not same_name(each.name, name)))

    def meeting(self, names: Iterable[str]) -> "People":
        """With those names in front, as they are spelt now."""
        people = self
        for name in reversed([name for name in names if not is_placeholder(name)]):
            people = People((people[name]._replace(name=name), *people.without(name).everyone))
        return people

    def renaming(self, old: str, new: str) -> "People":
        """The choices go with the name, unless the new one is another person's: then both keep their own."""
        if new in self and not (is_placeholder(old) or same_name(old, new)):
            return self.meeting([new])
        return self.without(old).having(self[new].inheriting(self[old])).meeting([new])
