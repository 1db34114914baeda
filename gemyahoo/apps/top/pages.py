"""TopYahtzee's window with its three pages, following the table."""

from collections.abc import Mapping, Sequence

from gemyahoo.apps.top.boards import Boards, FinishedBoards
from gemyahoo.apps.top.hall import Hall
from gemyahoo.apps.top.main_screen import MainScreen
from gemyahoo.apps.top.seating import Seating
from gemyahoo.apps.top.theme import Theme
from gemyahoo.apps.top.title import Title
from gemyahoo.apps.top.window import MainWindow
from gemyahoo.gem.aes.window import usable_desktop
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.record.high_scores import HighScore
from gemyahoo.rules.game import Game
from gemyahoo.table.changes import Change, Chosen, Laid, Noted, Scored
from gemyahoo.table.table import Finished
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.screen.preferences import Preferences
from gemyahoo.views.windows.game_windows import GameWindows
from gemyahoo.views.windows.window_places import WindowPlaces


class Pages(GameWindows):
    def __init__(
        self,
        gestures: Gestures,
        seating: Seating,
        first: Preferences,
    ) -> None:
        self._view, self._table, self._seating, self._first = (
            gestures.view,
            gestures.view.table,
            seating,
            first,
        )
        self.window = window = MainWindow(self._view, first)
        self.boards = window.page_shown = MainScreen(window, gestures, seating)
        self.hall = Hall(window, self.boards, self._table.history, self.show_finished)
        self.title = Title(window, self.hall)
        self.kept, self.playing = {"main": window}, [window]
        self.places = WindowPlaces(window.gem, self)
        self._followed = self._table.game
        self._view.reveal_cursor = self._reveal_cursor
        self._table.followers.append(self._follow)
        self.restyle()

    @property
    def shows_boards(self) -> bool:
        return self.window.is_open and self.window.page_shown is self.boards

    @property
    def shows_game(self) -> bool:
        return self.shows_boards and self.boards.edited is None

    def restyle(self) -> None:
        self.window.theme = Theme(self._view, self._first)
        self.window.choose_gadgets(self.boards.size_in)

    def first_layout(self) -> Mapping[str, Rect]:
        return {"main": usable_desktop(self._view.gem.look)}

    def show_first(self) -> None:
        """The one window shows its title screen until there is a game."""

    def show_game(self) -> None:
        self.places.refit()
        self._seating.follow_game()
        self.window.turn_to(self.boards)

    def follow_turn(self) -> None:
        game = self._table.game
        self.boards.unfold(game.leaders[0] if game.finished else game.seat)

    def show_finished(self, game: Game, seat: int = 0) -> None:
        from_hall = self.window.page_shown is self.hall
        if not self._table.live:
            self._table.show(game)
        page: Boards = self.boards
        if from_hall or self._table.live:
            page = FinishedBoards(self.window, Finished(game), self.hall if from_hall else self.boards)
        self.window.turn_to(page)
        page.unfold(seat)

    def status_place(self) -> Rect:
        return self.boards.status_place if self.shows_boards else Rect(0, 0, 0, 0)

    def card_places(self) -> list[Rect]:
        return self.boards.places()

    def reload_scores(self) -> None:
        self.hall.reload()

    def game_over(self, entered: Sequence[HighScore]) -> None:
        self.hall.reload(entered)
        self.window.turn_to(self.hall)

    def _follow(self, change: Change) -> None:
        if isinstance(change, Chosen | Noted):
            return
        game, before = self._table.game, self._followed
        self._followed = game
        if self._table.live and game.finished and not self._seating.is_fixed:
            self._seating.save()
        if (game.turns, game.throws) != (before.turns, before.throws) and not self.shows_boards:
            self.window.turn_to(self.boards)
        self.follow_turn()
        if isinstance(change, Laid) and change.started:
            self.show_game()
        elif isinstance(change, Scored) and not game.finished:
            self._view.moments.linger(self.boards.unfold, self.follow_turn)

    def _reveal_cursor(self) -> None:
        if not self.shows_boards:
            self.window.turn_to(self.boards)
        self.boards.reveal_cursor()
