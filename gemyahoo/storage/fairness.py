"""Whether the dice look fair."""

import math
from collections.abc import Sequence

ENOUGH_DICE = 60


def chance_if_fair(faces: Sequence[int]) -> float:
    """How often fair dice give six counts at least this uneven, by Pearson's chi-square test."""
    expected = sum(faces) / len(faces)
    chi2 = sum((count - expected) ** 2 for count in faces) / expected
    return math.erfc(math.sqrt(chi2 / 2)) + math.sqrt(2 * chi2 / math.pi) * math.exp(-chi2 / 2) * (
        1 + chi2 / 3
    )


def verdict(faces: Sequence[int]) -> str:
    """
    >>> verdict([95, 104, 99, 108, 93, 101])
    'The dice look fair: fair ones are this uneven 91% of the time.'
    """
    if sum(faces) < ENOUGH_DICE:
        return "Too few dice have been thrown to tell."
    chance = chance_if_fair(faces)
    if chance >= 0.05:
        return f"The dice look fair: fair ones are this uneven {chance:.0%} of the time."
    if chance >= 0.001:
        return f"Probably just luck: fair dice are this uneven 1 time in {1 / chance:.0f}."
    return "The dice look unfair: fair ones are this uneven less than 1 time in 1000."
