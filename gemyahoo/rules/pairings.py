"""Who meets whom, and who starts. A tournament's players are numbers, from 0."""

from typing import TypeVar

Pair = tuple[int, int]
T = TypeVar("T")


def first_throw_passed(seats: tuple[T, ...], times: int = 1) -> tuple[T, ...]:
    """The playing order once the first throw has gone on to the next seat so often.

    >>> first_throw_passed(("Ann", "Bob", "Cy"), 4)
    ('Bob', 'Cy', 'Ann')
    """
    first = times % len(seats)
    return seats[first:] + seats[:first]


def round_robin(players: int) -> list[list[Pair]]:
    """Rounds in which everyone meets everyone once. Of an odd number, one sits out each round.

    The first of a pair starts, which each player does in half of the games, as nearly as can be.

    >>> round_robin(3)
    [[(0, 1)], [(2, 0)], [(1, 2)]]
    """
    circle = players - 1 + players % 2
    rounds = []
    for number in range(1, circle + 1):
        # Around the circle, partners add up to the round's number. Whoever is left meets the middle.
        partners = ((one, (number - one) % circle) for one in range(circle))
        pairs = ((one, circle if one == other else other) for one, other in partners)
        rounds.append([(a, b) if (a + b) % 2 else (b, a) for a, b in pairs if a < b < players])
    return rounds


def draw(players: int) -> list[int | None]:
    """A bracket's lines from the top. The first players get the byes, which are None, and meet last.

    >>> draw(6)
    [0, None, 3, 4, 1, None, 2, 5]
    """
    lines = [0]
    while len(lines) < players:
        lines = [line for upper in lines for line in (upper, 2 * len(lines) - 1 - upper)]
    return [line if line < players else None for line in lines]
