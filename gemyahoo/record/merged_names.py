"""Misspelt names that count as other ones, in the record of every game. The archive keeps its spellings."""

from dataclasses import dataclass

from gemyahoo.rules.game import Player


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


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
