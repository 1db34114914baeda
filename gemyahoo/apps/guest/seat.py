"""What a guest's windows share: whose screen it is, and what they have chosen to look at."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from gemyahoo.features.coaching.coach import Objection
from gemyahoo.rules.game import Game
from gemyahoo.strategy.review import PlayerReview
from gemyahoo.views.screen.table_view import TableView


class Device(Protocol):
    """What a guest's machine offers beyond GEM's `Host`."""

    @property
    def by_touch(self) -> bool: ...

    def wake(self) -> None:
        """There is something new to show."""

    def ask_name(self, name: str) -> None: ...

    def show_state(self, title: str, summary: str, on_turn: bool, over: bool, muted: bool) -> None: ...


class GuestPage(Enum):
    CARD = auto()
    RESULT = auto()
    REVIEW = auto()
    HELP = auto()


@dataclass(frozen=True)
class CardOf:
    """The name of the spot that shows a player's card."""

    seat: int


@dataclass
class GuestScreen:
    view: TableView
    device: Device
    invited_as: str
    page: GuestPage = GuestPage.CARD
    other_card: int | None = None
    finished: Game | None = None
    """The last game played to its end. It stays while a rematch begins."""
    review: PlayerReview | str = ""
    """That of the finished game, or why there is none."""
    objection: Objection | None = None
    """The coach's, which covers the page until it is answered."""

    def seat_in(self, game: Game) -> int | None:
        return next(
            (seat for seat, player in enumerate(game.players) if player.guest == self.invited_as), None
        )

    @property
    def number(self) -> int | None:
        """None while they sit out a tournament's game, of which they then see nothing."""
        table = self.view.table
        return self.seat_in(table.game) if table.live or table.game.finished else None

    @property
    def card_shown(self) -> int | None:
        return self.number if self.other_card is None or self.number is None else self.other_card

    def show_card(self, seat: int | None = None) -> None:
        """Their own, unless another is named."""
        self.page, self.other_card = GuestPage.CARD, None if seat == self.number else seat
