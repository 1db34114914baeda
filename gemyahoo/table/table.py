"""A game as it lies before the players: its record, plus all that is not yet a move."""

from functools import cached_property
from typing import NamedTuple

from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import ALL, DICE, Places, fresh_faces
from gemyahoo.rules.game import Game, Throw
from gemyahoo.table.box_cursor import richest_cell

IN_PLACE = tuple(range(DICE))


class Tumble(NamedTuple):
    """Dice in the air: how long they have been, and how long they will have been."""

    thrown: Places
    elapsed: float
    seconds: float


class Table:
    def __init__(self, game: Game) -> None:
        self.lay(game, live=False)
        self.hover: Cell | None = None
        self.pressed = ""
        """The name of the button that the mouse holds down."""

    def lay(self, game: Game, live: bool = True) -> None:
        """Put a position on the table, with nothing chosen yet."""
        self.game = game
        self.live = live
        """False for a blank card before any game, and once a result is acknowledged."""
        self.patterned: Places = frozenset()
        self.order = IN_PLACE
        """Which die lies at each position in the window."""
        vars(self).pop("cursor", None)
        self.die_cursor: int | None = None
        self.peek: Cell | None = None
        self.tumble: Tumble | None = None
        self.standing = False
        """Whether the player has declared the throwing over."""
        self.message = ""
        """Stands in for the usual advice until the next move."""

    @cached_property
    def cursor(self) -> Cell | None:
        """Worked out when first wanted, so that a throw shows sooner. It may be set."""
        return richest_cell(self.game) if self.game.dice else None

    @property
    def in_progress(self) -> bool:
        """Whether replacing the game would lose something."""
        return self.live and self.game.started

    @property
    def on_turn(self) -> int | None:
        """The seat that is to move, if any is."""
        return self.game.seat if self.live and not self.game.finished else None

    @property
    def persons_turn(self) -> bool:
        return self.on_turn is not None and not self.game.player.computer

    @property
    def may_throw(self) -> bool:
        return self.game.throws_left > 0 and not self.standing

    @property
    def to_throw(self) -> Places:
        return self.patterned if self.game.dice else ALL

    def preview(self, cell: Cell | None) -> int | None:
        """What the dice would score there, once they have landed."""
        game = self.game
        if cell is None or game.dice is None or self.tumble or game.card.refusal(cell):
            return None
        return game.entry(cell).points

    def next_throw(self) -> Throw:
        game = self.game
        turn, throw = len(game.turns), len(game.throws)
        recalled = [each.faces for each in game.recalled if (each.turn, each.throw) == (turn, throw)]
        return game.throw_of(recalled[0] if recalled else fresh_faces(game.seed, turn, throw), self.to_throw)
