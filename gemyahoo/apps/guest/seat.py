"""What a guest's windows share: whose screen it is, and what they have chosen to look at."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from gemyahoo.apps.guest.situation import Situation, situation_of
from gemyahoo.features.coaching.objection import Objection
from gemyahoo.features.dialogs.help_topics import GameHelp
from gemyahoo.rules.game import Game
from gemyahoo.strategy.review import PlayerReview
from gemyahoo.views.screen.table_view import TableView

SCORE = "SCORE"
"""The name of ROLL's spot once no throw is left."""


class Device(Protocol):
    """What a guest's machine offers beyond GEM's `Host`."""

    @property
    def by_touch(self) -> bool: ...

    def wake(self) -> None:
        """There is something new to show."""

    def ask_name(self, name: str, unbidden: bool) -> None: ...

    def ask_language(self) -> None: ...

    def show_state(self, title: str, on_turn: bool, over: bool, muted: bool) -> None: ...


class GuestPage(Enum):
    CARD = auto()
    RESULT = auto()
    REVIEW = auto()
    STANDINGS = auto()
    HELP = auto()
    RULES = auto()


@dataclass(frozen=True)
class CardOf:
    """The name of the spot that shows a player's card."""

    seat: int


@dataclass(frozen=True)
class About:
    """The name of the spot that tells what a box asks for."""

    box: str


@dataclass(frozen=True)
class Activated:
    """A spot whose button was worked without a pointer, and the `position` that it was offered in."""

    spot: Hashable
    position: str


@dataclass
class GuestSeat:
    view: TableView
    device: Device
    invited_as: str
    help: GameHelp
    situation: Situation = field(init=False)
    """As of the table's last change, since working it out asks the disk."""
    page: GuestPage = GuestPage.CARD
    other_card: int | None = None
    finished: Game | None = None
    """The last game played to its end. It stays while a rematch begins."""
    review: PlayerReview | str = ""
    """That of the finished game, or why there is none."""
    objection: Objection | None = None
    """The coach's, until it is answered."""

    def __post_init__(self) -> None:
        self.update_situation()

    def update_situation(self) -> None:
        table = self.view.table
        self.situation = situation_of(
            self.invited_as, table.game, table.live, table.history.tournament.read()
        )

    @property
    def number(self) -> int | None:
        return self.situation.seat

    @property
    def position(self) -> str:
        """It changes with every throw and every score."""
        game = self.view.table.game
        return f"{game.id}/{len(game.turns)}/{len(game.throws)}"

    @property
    def card_shown(self) -> int | None:
        """Whoever watches follows the dice, which stay with a card until the next player has thrown."""
        game = self.view.table.game
        if self.page is not GuestPage.CARD or not self.situation.sees_table:
            return None
        if self.other_card is not None and self.other_card < len(game.players):
            return self.other_card
        if self.number is not None:
            return self.number
        return (game.seat - bool(game.turns and not game.throws)) % len(game.players)

    def show_card(self, seat: int | None = None) -> None:
        """Their own, unless another is named."""
        self.page, self.other_card = GuestPage.CARD, None if seat == self.number else seat
