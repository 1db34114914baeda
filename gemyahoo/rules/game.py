"""A game as its record of moves.

>>> from gemyahoo.rules.triple import TRIPLE
>>> game = Game.new(TRIPLE, [Player("Ann")]).after(Throw((5, 3, 3, 3, 5)))
>>> game.after(Cell("full-house", 2)).cards[0].total
75
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import count
from typing import NamedTuple

from gemyahoo.errors import GemYahooError
from gemyahoo.language import Phrase
from gemyahoo.rules.card import Card, Cell, Entry, Variant
from gemyahoo.rules.dice import ALL, DICE, FACES, THROWS_PER_TURN, Dice, Places

MAX_PLAYERS = 8
"""In any game; a variant's `most_players` may be fewer."""
MAX_NAME = 40
LEVEL_NAMES = {
    # Translators: the first of four levels at which a computer plays; at most 8 letters each.
    "novice": Phrase("Novice"),
    "casual": Phrase("Casual"),
    "strong": Phrase("Strong"),
    "expert": Phrase("Expert"),
}
LEVELS = tuple(LEVEL_NAMES)
AT_HOME = "home"


class IllegalMove(GemYahooError):
    """The rules forbid this move in this position."""


class Player(NamedTuple):
    name: str
    computer: str | None = None
    """One of `LEVELS`, or None for a person."""
    guest: str = ""
    """For someone who plays in a browser: the name they were invited under. Their link goes by it."""
    stand_in: str | None = None
    """Who plays in a guest's place: `AT_HOME`, or one of `LEVELS`."""


def computer_name(level: str) -> str:
    """What a computer is called unless it is given a name. Names are stored, so this is never translated."""
    return level.capitalize()


def invitation(name: str, taken: Iterable[str]) -> str:
    """What to invite a guest under, beside the others: two of one name must not share a link."""
    others = set(taken)
    return next(
        each for each in (name, *(f"{name} {n}" for n in range(2, len(others) + 2))) if each not in others
    )


class Throw(NamedTuple):
    """A throw carries its outcome, so the rules hold no randomness."""

    faces: Dice
    """All five, as they then lay."""
    thrown: Places = ALL


Move = Throw | Cell
"""A throw, or the cell in which the dice are scored."""


class Turn(NamedTuple):
    throws: tuple[Throw, ...]
    cell: Cell


class Recalled(NamedTuple):
    """A computer's throw that an undo took back. Turn and throw count from 0."""

    turn: int
    throw: int
    faces: Dice


@dataclass(frozen=True)
class Game:
    """A position with all that led to it. Make one with `new`, and the next with `after`."""

    variant: Variant
    players: tuple[Player, ...]
    cards: tuple[Card, ...]
    turns: tuple[Turn, ...] = ()
    throws: tuple[Throw, ...] = ()
    """Those of the unfinished turn."""
    id: str = ""
    """Tells this game from every other, so that it is counted once."""
    seed: int | None = None
    assisted: frozenset[int] = frozenset()
    """The seats that have had a hint or the coach."""
    seed_lost: bool = False
    """Its file says that it was seeded, but not with what."""
    tally: tuple[int, ...] = ()
    """In a rematch or a series, how many of the earlier games each seat won outright."""
    recalled: tuple[Recalled, ...] = field(default=(), compare=False)
    """These are to fall the same way again."""
    stood_in: frozenset[int] = frozenset()
    """The seats of guests for whom a computer has moved."""
    match: int = 0
    """In a duplicate knockout, the number of the match in its round, from 1."""
    day: date | None = field(default=None, compare=False)
    ended: int = field(default=0, compare=False)
    """The day and the time of the last box, the time in milliseconds since 1970; 0 if it is not known."""

    @classmethod
    def new(cls, variant: Variant, players: Iterable[Player], id: str = "", seed: int | None = None) -> Game:
        """Raises `IllegalMove` unless the variant takes that many players."""
        seats = tuple(players)
        if refusal := variant.refusal_of_players(len(seats)):
            raise IllegalMove(refusal)
        return cls(variant, seats, (Card.empty(variant),) * len(seats), id=id, seed=seed)

    @property
    def seeded(self) -> bool:
        return self.seed is not None or self.seed_lost

    @property
    def seat(self) -> int:
        """The index of the player on turn."""
        return len(self.turns) % len(self.players)

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def names(self) -> tuple[str, ...]:
        return numbered_names(self.players)

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def round(self) -> int:
        """Counted from 1."""
        return min(len(self.turns) // len(self.players) + 1, self.rounds)

    @property
    def rounds(self) -> int:
        return len(self.variant.cells)

    @property
    def started(self) -> bool:
        return bool(self.turns or self.throws)

    @property
    def finished(self) -> bool:
        return len(self.turns) == self.rounds * len(self.players)

    @property
    def is_under_way(self) -> bool:
        """Whether a person has moved, and the game is not over."""
        movers = enumerate(self.players[: len(self.turns) + bool(self.throws)])
        people = (seat for seat, each in movers if not each.computer and each.stand_in not in LEVELS)
        return not self.finished and not set(people) <= self.stood_in

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(card.total for card in self.cards)

    @property
    def dice(self) -> Dice | None:
        """What lies on the table; None before a turn's first throw."""
        return self.throws[-1].faces if self.throws else None

    @property
    def throws_left(self) -> int:
        return 0 if self.finished else THROWS_PER_TURN - len(self.throws)

    @property
    def best_total(self) -> int:
        return max(card.total for card in self.cards)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the highest total: at the end, the winners."""
        best = self.best_total
        return tuple(seat for seat, card in enumerate(self.cards) if card.total == best)

    @property
    def wins(self) -> tuple[int, ...]:
        """The `tally`, with this game once it is finished."""
        before = self.tally or (0,) * len(self.players)
        return tuple(won + (self.finished and self.leaders == (seat,)) for seat, won in enumerate(before))

    @property
    def moves(self) -> Iterator[Move]:
        for turn in self.turns:
            yield from turn.throws
            yield turn.cell
        yield from self.throws

    @cached_property
    def legal_cells(self) -> tuple[Cell, ...]:
        """Where the dice may go; before a throw, where some dice may."""
        return tuple(cell for cell in self.card.legal_cells if not self._wrong_dice(cell))

    @cached_property
    def worths(self) -> Mapping[Cell, int]:
        """What the dice would bring in each cell that takes them, any extra bonus included."""
        return {cell: sum(self.entry(cell)) for cell in self.legal_cells} if self.dice else {}

    def refusal(self, cell: Cell) -> str | None:
        """Why the dice may not go in that cell, or None if they may."""
        return self.card.refusal(cell) or self._wrong_dice(cell)

    def entry(self, cell: Cell) -> Entry:
        """What the dice would give in that cell. Raises `IllegalMove` if they may not go there."""
        if self.dice is None:
            raise IllegalMove(Phrase("no dice have been thrown"))
        if refusal := self.refusal(cell):
            raise IllegalMove(refusal)
        return self.variant.entry(self.card, cell, self.dice, len(self.throws))

    def throw_of(self, fresh: Dice, thrown: Places = ALL) -> Throw:
        """The throw in which the dice at `thrown` take their faces from `fresh`."""
        if self.dice is None:
            return Throw(fresh)
        return Throw(tuple((fresh if place in thrown else self.dice)[place] for place in range(DICE)), thrown)

    def after(self, move: Move) -> Game:
        """The position after one more move. Raises `IllegalMove`."""
        if self.finished:
            raise IllegalMove(Phrase("the game is already over"))
        if isinstance(move, Throw):
            self._check_throw(move)
            later = tuple(each for each in self.recalled if each[:2] > (len(self.turns), len(self.throws)))
            return replace(self, throws=(*self.throws, move), recalled=later)
        cards = list(self.cards)
        cards[self.seat] = self.card.filled(move, self.entry(move))
        return replace(self, cards=tuple(cards), turns=(*self.turns, Turn(self.throws, move)), throws=())

    def restarted(self) -> Game:
        """The same game before its first throw."""
        cards = (Card.empty(self.variant),) * len(self.players)
        return replace(self, cards=cards, turns=(), throws=(), day=None, ended=0)

    def before_score(self, turn: int) -> Game:
        """The position in which that turn, counted from 0, had its last throw but no box yet."""
        cards = list(self.cards)
        for index in range(turn, len(self.turns)):
            seat = index % len(cards)
            cards[seat] = cards[seat].filled(self.turns[index].cell, None)
        turns, throws = self.turns[:turn], self.turns[turn].throws
        return replace(self, cards=tuple(cards), turns=turns, throws=throws, day=None, ended=0)

    def undone(self) -> Game | None:
        """The position before the last box that a person filled; None once a person has thrown again."""
        if self.throws and not self.player.computer:
            return None
        for turn in reversed(range(len(self.turns))):
            if not self.players[turn % len(self.players)].computer:
                return replace(self.before_score(turn), recalled=(*self._throws_after(turn), *self.recalled))
        return None

    def _wrong_dice(self, cell: Cell) -> str | None:
        return self.variant.wrong_dice(self.card, cell, self.dice) if self.dice else None

    def _throws_after(self, turn: int) -> Iterator[Recalled]:
        for later, throws in enumerate(
            [*(each.throws for each in self.turns[turn + 1 :]), self.throws], turn + 1
        ):
            yield from (Recalled(later, number, throw.faces) for number, throw in enumerate(throws))

    def _check_throw(self, throw: Throw) -> None:
        if len(throw.faces) != DICE or any(face not in FACES for face in throw.faces):
            raise IllegalMove(Phrase("a throw is {dice} faces from 1 to 6", dice=DICE))
        if not self.throws_left:
            raise IllegalMove(Phrase("a turn has at most {throws} throws", throws=THROWS_PER_TURN))
        if not throw.thrown or not throw.thrown <= ALL:
            raise IllegalMove(Phrase("a throw takes 1 to {dice} of the dice", dice=DICE))
        if self.dice is None:
            if throw.thrown != ALL:
                raise IllegalMove(Phrase("a turn's first throw takes all the dice"))
            return
        for place in sorted(ALL - throw.thrown):
            if throw.faces[place] != self.dice[place]:
                raise IllegalMove(Phrase("die {die} was kept, yet shows another face", die=place + 1))


def numbered_names(players: Sequence[Player]) -> tuple[str, ...]:
    """What the players are called, by seat. Those who share a name get a number.

    >>> numbered_names([Player("Ann"), Player("Ann (2)"), Player("Ann")])
    ('Ann (1)', 'Ann (2)', 'Ann (3)')
    """
    given = [player.name for player in players]
    names = list(given)
    for seat, name in enumerate(given):
        if given.count(name) > 1:
            names[seat] = next(each for number in count(1) if (each := f"{name} ({number})") not in names)
    return tuple(names)
