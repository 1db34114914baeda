"""The Triple Yahoo program."""

from collections.abc import Mapping, Sequence

from gemyahoo.apps.triple.card_window import FinishedCard, TableCard
from gemyahoo.apps.triple.dice_window import DiceWindow
from gemyahoo.apps.triple.first_layout import first_layout, shows_a_card
from gemyahoo.apps.triple.menus import MENUS
from gemyahoo.apps.triple.scores_window import ScoresWindow
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.game import Game
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.sound.cues import Cue
from gemyahoo.storage.high_scores import HighScore
from gemyahoo.table import games
from gemyahoo.table.app import GameApp
from gemyahoo.table.system import System
from gemyahoo.table.view.card_colours import card_colours
from gemyahoo.table.view.card_font import card_font


class TripleYahoo(GameApp):
    variant, resource_file, menus = TRIPLE, "TRIYAHOO.RSC", MENUS

    def __init__(self, gem: Gem, system: System) -> None:
        super().__init__(gem, system)
        self.card = TableCard(self, "Score Card")
        self.dice = DiceWindow(self, "Dice")
        self.scores = ScoresWindow(self)
        self.kept_windows = {"card": self.card, "dice": self.dice, "scores": self.scores}
        self.restyle()

    def restyle(self) -> None:
        self.font = card_font(self, lambda font: shows_a_card(self, font))
        self.colours = card_colours(self.gem, self.preferences, self.font)

    def first_windows(self) -> Sequence[Window]:
        return self.dice, self.card

    def first_layout(self) -> Mapping[str, Rect]:
        return first_layout(self)

    async def welcome(self) -> None:
        from gemyahoo.apps.triple.about import about_unless_registered

        self.sound(Cue.GREETING if self.gem.machine.dma else Cue.TITLE)
        await about_unless_registered(self)
        if not self.table.live:
            await games.new_game(self)

    def game_begun(self) -> None:
        super().game_begun()
        for window in self.first_windows():
            window.open()

    def follow_turn(self) -> None:
        game = self.table.game
        self.card.reveal_seat(game.leaders[0] if game.finished else game.seat)

    def follow_throw(self) -> None:
        if not self.card.is_open:
            self.card.open()
        if not self.dice.is_open or self.dice.is_covered:
            self.dice.open()

    def follow_cursor(self) -> None:
        if not self.card.is_open:
            self.card.open()
        self.card.reveal_cursor()

    def game_over(self, entered: Sequence[HighScore]) -> None:
        self.scores.reload(entered)
        if entered and not self.table.live:
            self.scores.open()

    def high_scores_changed(self) -> None:
        self.scores.reload()

    def show_finished(self, game: Game, seat: int = 0) -> None:
        if self.table.live:
            self.show_extra(window := FinishedCard(self, game))
            window.reveal_seat(seat)
        else:
            self.play.put_away(game)
            self.game_begun()
            self.card.reveal_seat(seat)
