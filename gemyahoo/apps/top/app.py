"""The TopYahtzee program."""

from collections.abc import Mapping, Sequence

from gemyahoo.apps.top.boards import Boards, FinishedBoards
from gemyahoo.apps.top.hall import Hall
from gemyahoo.apps.top.main_screen import MainScreen
from gemyahoo.apps.top.menus import MENUS
from gemyahoo.apps.top.seating import Seating
from gemyahoo.apps.top.theme import DISPLAY, Theme
from gemyahoo.apps.top.title import Title
from gemyahoo.apps.top.window import MainWindow
from gemyahoo.gem.aes.events import Event, Key
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.kernel import Message
from gemyahoo.gem.aes.window import usable_desktop
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLUE, YELLOW
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.rules.top import TOP, is_late
from gemyahoo.storage.high_scores import HighScore
from gemyahoo.table import games
from gemyahoo.table.app import GameApp
from gemyahoo.table.preferences import Preferences
from gemyahoo.table.system import System

_DARK_BLUE = 12


class TopYahtzee(GameApp):
    variant, resource_file, menus = TOP, "TOPYAHTZ.RSC", MENUS
    roll_may_stand = True
    first_preferences = Preferences(font=DISPLAY, dice_window=_DARK_BLUE, name_color=YELLOW, score_color=BLUE)

    title: Title
    hall: Hall
    boards: MainScreen
    window: MainWindow

    def __init__(self, gem: Gem, system: System) -> None:
        super().__init__(gem, system)
        self.seating = Seating(self)
        self.title, self.hall, self.boards = Title(self), Hall(self), MainScreen(self)
        self.window = MainWindow(self, self.boards)
        self.kept_windows = {"main": self.window}
        self._followed = self.table.game
        self.restyle()

    async def handle(self, event: Event | Message | None) -> None:
        if not self.boards.edits(event):
            await super().handle(event)

    async def on_key(self, key: Key) -> None:
        """The keys of the game work only where their effect can be seen."""
        top = self.gem.top_window
        if self._shows_boards:
            await super().on_key(key)
        elif top:
            await top.key(key)
        elif key.name in ("return", "space"):
            self.window.turn_to(self.boards)

    def restyle(self) -> None:
        self.theme = Theme(self)
        self.window.choose_gadgets()

    def first_layout(self) -> Mapping[str, Rect]:
        return {"main": usable_desktop(self.gem.look)}

    async def welcome(self) -> None:
        table = self.table
        if not table.in_progress:
            # Nothing is written until the first move.
            self.play.resume(games.fresh_game(self, table.game.players))
        self.seating.follow_game()
        self.window.turn_to(self.boards if table.game.finished else self.title)

    def game_begun(self) -> None:
        super().game_begun()
        self.seating.follow_game()
        self.window.turn_to(self.boards)

    def follow_turn(self) -> None:
        game, before = self.table.game, self._followed
        self._followed = game
        if self.table.live and game.finished and not self.store.tournament.of(game):
            self.seating.save()
        if (game.turns, game.throws) != (before.turns, before.throws) and not self._shows_boards:
            self.window.turn_to(self.boards)
        self.boards.unfold(game.leaders[0] if game.finished else game.seat)

    def follow_cursor(self) -> None:
        if not self._shows_boards:
            self.window.turn_to(self.boards)
        self.boards.reveal_cursor()

    def comment_on(self, cell: Cell) -> str:
        game = self.table.game
        if game.entry(cell).points or not (game.dice and TOP.box(cell.box).points(game.dice)):
            return ""
        late = is_late(cell, len(game.throws))
        return "0: column 4 takes only a first throw." if late else "0: Maximum must be above Minimum."

    def game_over(self, entered: Sequence[HighScore]) -> None:
        self.hall.reload(entered)
        self.window.turn_to(self.hall)

    def high_scores_changed(self) -> None:
        self.hall.reload()

    def show_finished(self, game: Game, seat: int = 0) -> None:
        from_hall = self.window.page_shown is self.hall
        if not self.table.live:
            self.play.put_away(game)
        page: Boards = self.boards
        if from_hall or self.table.live:
            page = FinishedBoards(self, game, self.hall if from_hall else self.boards)
        self.window.turn_to(page)
        page.unfold(seat)

    @property
    def _shows_boards(self) -> bool:
        return self.window.is_open and self.window.page_shown is self.boards
