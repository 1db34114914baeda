"""Five dice: what they show, and where fair ones come from."""

import random

DICE = 5
FACES = range(1, 7)
THROWS_PER_TURN = 3

Dice = tuple[int, ...]
"""The five faces, in the order in which the dice lie."""

Places = frozenset[int]
"""Some of the dice, by place, counted from 0."""

ALL: Places = frozenset(range(DICE))


def most_alike(dice: Dice) -> int:
    """How many dice show the commonest face."""
    return max(map(dice.count, dice))


def longest_run(dice: Dice) -> int:
    """How many faces stand in a row."""
    longest = run = 0
    for face in FACES:
        run = run + 1 if face in dice else 0
        longest = max(longest, run)
    return longest


def places_to_throw(dice: Dice, keep: Dice) -> Places:
    """The dice to throw again so that the faces `keep` stay.

    >>> sorted(places_to_throw((4, 1, 4, 4, 2), (2, 4, 4)))
    [1, 3]
    """
    thrown = set(ALL)
    for face in keep:
        thrown.remove(min(place for place in thrown if dice[place] == face))
    return frozenset(thrown)


def faces_kept(dice: Dice, thrown: Places) -> Dice:
    """The other way round: those that stay when these dice are thrown again, ascending."""
    return tuple(sorted(dice[place] for place in ALL - thrown))


def fresh_faces(seed: int | None, turn: int, throw: int) -> Dice:
    """Five fair faces, from the system's entropy or from a seed.

    Seeded faces depend on the turn and the throw alone, never on earlier choices, so a resumed game goes on
    in the same stream, and two players with one seed meet the same luck.
    """
    source = random.SystemRandom() if seed is None else random.Random(f"{seed}/{turn}/{throw}")
    # Of all the generator's methods, only `random` is promised to repeat in every Python.
    return tuple(1 + int(source.random() * len(FACES)) for _ in range(DICE))
