"""Misspelt names that count as other ones, in the record of every game. The archive keeps its spellings."""

from dataclasses import dataclass
from pathlib import Path

from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Player
from gemyahoo.rules.record import clean_name
from gemyahoo.storage.data_file import DataFile
from gemyahoo.storage.notices import Notices


@dataclass(frozen=True)
class MergedNames:
    """
    >>> names = MergedNames().merging("Anm", "Anne").merging("Anne", "Ann")
    >>> names.merged(Player("ANM")).name, names.within("Ann")
    ('Ann', ['Anm', 'Anne'])
    """

    pairs: tuple[tuple[str, str], ...] = ()
    """Each a name, and the one that it counts as, in the order in which they were merged."""

    def merged(self, player: Player) -> Player:
        if player.computer:
            return player
        name = player.name
        for wrong, right in self.pairs:
            if _same(name, wrong):
                name = right
        return Player(name)

    def within(self, name: str) -> list[str]:
        """The names that count as that one."""
        return [wrong for wrong, _ in self.pairs if _same(self.merged(Player(wrong)).name, name)]

    def merging(self, wrong: str, right: str) -> "MergedNames":
        return MergedNames((*self.pairs, (wrong, right)))

    def separating(self, name: str) -> "MergedNames":
        return MergedNames(tuple(pair for pair in self.pairs if not _same(pair[0], name)))


def names_file(data_folder: Path, notices: Notices) -> DataFile[MergedNames]:
    return DataFile(data_folder / "NAMES.DAT", notices, _parse, _dump, MergedNames)


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()


def _parse(found: Json) -> MergedNames:
    def name(pair: object, key: str) -> str:
        return clean_name(fields.text(fields.fields(pair, 'each of "merged"').get(key), f'"{key}"'))

    listed = fields.items(found.get("merged") or [], '"merged"')
    return MergedNames(tuple((name(pair, "name"), name(pair, "into")) for pair in listed))


def _dump(names: MergedNames) -> Json:
    return {"merged": [{"name": wrong, "into": right} for wrong, right in names.pairs]}
