"""Five dice in numbers: the chances that lead from their 210 keeps to their 252 throws."""

from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise, product

import numpy as np

from gemyahoo.rules.dice import DICE, FACES, Dice
from gemyahoo.strategy.arrays import Floats, Ints

KEEP_NONE = 0
_TALLY_BASE = DICE + 1


class Throws:
    """Faces are ascending throughout: the order in which dice lie makes no difference to a score."""

    def __init__(self) -> None:
        by_size = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
        self.faces: list[Dice] = by_size[DICE]
        self.keeps: list[Dice] = [keep for keeps in by_size[:DICE] for keep in keeps]
        self._numbers = {faces: number for number, faces in enumerate(self.faces)}
        keep_numbers = {keep: number for number, keep in enumerate(self.keeps)}

        self.keeps_of: Ints = np.array(
            [
                [keep_numbers[keep] for size in range(DICE) for keep in combinations(faces, size)]
                for faces in self.faces
            ]
        )
        """By throw, the 31 ways to keep fewer than all; equal dice make some of them the same keep."""
        self.repeated = np.tril(self.keeps_of[:, :, None] == self.keeps_of[:, None, :], -1).any(axis=2)
        """Which of those ways only repeat an earlier one."""
        self._one_fewer = [_one_fewer(fewer, more) for fewer, more in pairwise(by_size)]

        # A tally has a digit per face, so that putting dice together is adding their tallies.
        self._keep_tallies = np.array([_tally(keep) for keep in self.keeps])
        self._thrown = np.array([[place >= len(keep) for place in range(DICE)] for keep in self.keeps])
        self._by_tally = np.zeros(_TALLY_BASE ** len(FACES), np.intp)
        self._by_tally[[_tally(faces) for faces in self.faces]] = range(len(self.faces))

        fresh = [np.array([_tally(dice) for dice in product(FACES, repeat=n)]) for n in range(DICE + 1)]
        ends = [self._by_tally[_tally(keep) + fresh[DICE - len(keep)]] for keep in self.keeps]
        chances = np.array([np.bincount(end, minlength=len(self.faces)) / len(end) for end in ends])
        self._chances: dict[object, Floats] = {
            np.dtype(kind): chances.astype(kind) for kind in (np.float32, np.float64)
        }

    def number(self, dice: Dice) -> int:
        return self._numbers[tuple(sorted(dice))]

    def chances(self, keep: Dice) -> Floats:
        """Of each throw, from that keep."""
        chances: Floats = self._chances[np.dtype(np.float64)][self.keeps.index(keep)]
        return chances

    def spread(self, by_keep: Floats) -> Floats:
        """The chance of each throw, from the chance of each keep."""
        chances: Floats = by_keep @ self._chances[by_keep.dtype]
        return chances

    def expected(self, by_throw: Floats) -> Floats:
        """The mean value of each keep, from the values of the throws. Further axes are games."""
        means: Floats = self._chances[by_throw.dtype] @ by_throw
        return means

    def expected_of_all(self, by_throw: Floats) -> Floats:
        """The mean value of throwing all five."""
        means: Floats = self._chances[by_throw.dtype][KEEP_NONE] @ by_throw
        return means

    def best_keep(self, by_keep: Floats) -> Floats:
        """The value of each throw's best keep, found a die at a time: a quarter of the work of trying all."""
        best, start = by_keep[:1], 1
        for fewer in self._one_fewer[:-1]:
            end = start + fewer.shape[1]
            best, start = np.maximum(best[fewer].max(axis=0), by_keep[start:end]), end
        by_throw: Floats = best[self._one_fewer[-1]].max(axis=0)
        return by_throw

    def after(self, keeps: Ints, dice: np.random.Generator) -> Ints:
        """A fair throw from each keep."""
        fresh = _TALLY_BASE ** dice.integers(len(FACES), size=(len(keeps), DICE))
        thrown: Ints = self._by_tally[self._keep_tallies[keeps] + (fresh * self._thrown[keeps]).sum(axis=1)]
        return thrown


def _tally(dice: Dice) -> int:
    return int(sum(_TALLY_BASE ** (face - 1) for face in dice))


def _one_fewer(fewer: list[Dice], more: list[Dice]) -> Ints:
    """By die taken away and by hand of `more`, the index in `fewer` of what is left."""
    index = {hand: number for number, hand in enumerate(fewer)}
    return np.array([[index[hand[:die] + hand[die + 1 :]] for hand in more] for die in range(len(more[0]))])


@cache
def throws() -> Throws:
    return Throws()
