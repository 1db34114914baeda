"""Misspelt names that count as other ones, in the record of every game. The archive keeps its spellings."""

from typing import NamedTuple

from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Player
from gemyahoo.rules.record import clean_name


class MergedNames(NamedTuple):
    """
    >>> names = MergedNames().merging("Anm", "Anne").merging("Anne", "Ann")
    >>> names.merged(Player("ANM")).name, names.within("Ann")
    ('Ann', ['Anm', 'Anne'])
    """

    pairs: tuple[tuple[str, str], ...] = ()
    """Each a name, and the one that it counts as, in the order in which they were merged."""

    def true(self, name: str) -> str:
        """The name that it counts as."""
        for wrong, right in self.pairs:
            if same_name(name, wrong):
                name = right
        return name

    def merged(self, player: Player) -> Player:
        return player if player.computer else Player(self.true(player.name))

    def within(self, name: str) -> list[str]:
        """The names that count as that one."""
        return [wrong for wrong, _ in self.pairs if same_name(self.true(wrong), name)]

    def merging(self, wrong: str, right: str) -> "MergedNames":
        return MergedNames((*self.pairs, (wrong, right)))

    def separating(self, name: str) -> "MergedNames":
        return MergedNames(tuple(pair for pair in self.pairs if not same_name(pair[0], name)))


def read_names(found: Json) -> MergedNames:
    def name(pair: Json, key: str) -> str:
        return clean_name(fields.text(pair.get(key), f'"{key}"'))

    listed = fields.objects(found.get("merged") or [], '"merged"')
    return MergedNames(tuple((name(pair, "name"), name(pair, "into")) for pair in listed))


def names_record(names: MergedNames) -> Json:
    return {"merged": [{"name": wrong, "into": right} for wrong, right in names.pairs]}


def same_name(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
