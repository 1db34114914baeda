"""What a program asks of the windows in which it shows a table."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.record.high_scores import HighScore
from gemyahoo.rules.game import Game
from gemyahoo.views.windows.window_places import Arranged, WindowPlaces


class GameWindows(Arranged, Protocol):
    places: WindowPlaces

    def restyle(self) -> None:
        """The preferences or the mode have changed: work out fonts and colours anew."""

    def show_first(self) -> None:
        """The program has started, and its windows lie as they were stored."""

    def show_game(self) -> None:
        """Bring the game on the table into sight."""

    @property
    def shows_game(self) -> bool:
        """False while something else has the place of the cards, and computers should wait."""

    def show_finished(self, game: Game, seat: int = 0) -> None:
        """Show the cards of a finished game, leaving any game in progress as it is."""

    def status_place(self) -> Rect:
        """Where on the screen the status is told; empty if it is not."""

    def card_places(self) -> list[Rect]:
        """Where on the screen the row names are, and then each seat's columns; empty if out of sight."""

    def reload_scores(self) -> None:
        """The table of high scores has changed."""

    def game_over(self, entered: Sequence[HighScore]) -> None:
        """The result is acknowledged, with these new high scores. A rematch may be on the table already."""


@runtime_checkable
class ShowsGame(Protocol):
    """A window that is, or at times is, about one game."""

    @property
    def game_shown(self) -> Game | None: ...


def game_looked_at(app: Application) -> Game | None:
    """That of the topmost window which shows one."""
    games = (window.game_shown for window in reversed(app.windows) if isinstance(window, ShowsGame))
    return next(filter(None, games), None)


def open_alone(window: Window) -> None:
    """Open a window in the middle of the screen, in place of any other of its class."""
    for other in window.app.windows:
        if type(other) is type(window):
            window.gem.windows.remove(other)
    window.place_centred()
    window.open(window.app.zoom_from)
