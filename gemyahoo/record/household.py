"""The people whom all the games know, and the seats that were taken last."""

from collections.abc import Iterable
from typing import NamedTuple

from gemyahoo.record.entrants import Entrant, read_seats, seats_record
from gemyahoo.record.people import Coaching, People, Person, is_placeholder
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import MAX_PLAYERS
from gemyahoo.rules.record import clean_name, read_player


class Household(NamedTuple):
    people: People = People()
    last_seats: tuple[Entrant, ...] = ()
    taking_over: bool = False
    """Whether the archive has yet to be searched for people."""

    def renaming(self, old: str, new: str, old_stays: bool) -> "Household":
        people = self.people.renaming(old, new)
        if old_stays and old not in people and not is_placeholder(old):
            people = people.having(self.people[old])
        seats = (each._replace(name=new) if each.name == old else each for each in self.last_seats)
        return self._replace(people=people, last_seats=tuple(seats))

    def without(self, name: str, other_spellings: Iterable[str]) -> "Household":
        people = self.people.without(name)
        for other in other_spellings:
            people = people.without(other)
        seats = (Entrant.vacant(at) if each.name == name else each for at, each in enumerate(self.last_seats))
        return self._replace(people=people, last_seats=tuple(seats))


def read_household(found: Json) -> Household:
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
    return Household(people, seats, fields.flag(found.get("taking_over", False), '"taking_over"'))


def household_record(household: Household) -> Json:
    people = [
        {k: v for k, v in each._asdict().items() if v is not None} for each in household.people.everyone
    ]
    unfinished = {"taking_over": True} if household.taking_over else {}
    return {"people": people, "players": seats_record(household.last_seats), **unfinished}


def pupils_in(preferences: Json) -> list[str]:
    """Those whom an earlier release coached by name."""
    try:
        listed = fields.items(preferences.get("pupils") or [], '"pupils"')
        return [clean_name(fields.text(name, "a pupil")) for name in listed]
    except BadRecord:
        return []


def people_in(found: Json) -> list[str]:
    """The named people among any file's `players`."""
    players = (read_player(each, "a player") for each in fields.items(found.get("players"), '"players"'))
    return [each.name for each in players if not (each.computer or is_placeholder(each.name))]
