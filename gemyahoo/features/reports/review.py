"""The Review window, for a finished game."""

from collections.abc import Sequence
from types import MappingProxyType

from gemyahoo.errors import GemYahooError
from gemyahoo.features.reports.moves_page import moves_page
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.features.reports.report_window import ReportWindow
from gemyahoo.features.reports.result_page import result_page
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.window import Window
from gemyahoo.rules.game import Game
from gemyahoo.storage.history.archive import Archive
from gemyahoo.strategy.review import PlayerReview
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.views.style.seat_names import seat_names
from gemyahoo.views.windows.game_windows import open_alone

RESULT, MOVES = "result", "moves"


async def show_review(app: Application, game: Game, strategy: Strategy, archive: Archive) -> Window | None:
    try:
        with app.gem.pointer("bee"):
            reviews = await app.gem.offload(strategy.review, game)
    except GemYahooError as error:
        await alert(app, f"There is no review: {error.brief}.", icon=Icon.STOP)
        return None
    open_alone(window := ReviewWindow(app, game, reviews))
    archive.note_skills(game, (player.skill for player in reviews))
    return window


class ReviewWindow(ReportWindow):
    pages = MappingProxyType({RESULT: "Result", MOVES: "Moves"})

    def __init__(self, app: Application, game: Game, reviews: Sequence[PlayerReview]) -> None:
        super().__init__(app, "Review")
        self._game = game
        self._reviews = [
            each._replace(name=name) for each, name in zip(reviews, seat_names(game), strict=True)
        ]
        self.player = next((seat for seat, player in enumerate(game.players) if not player.computer), 0)

    def names(self) -> Sequence[str]:
        return seat_names(self._game)

    def fill(self, page: ReportPage) -> None:
        if self.shown == RESULT:
            result_page(page, self._reviews, self.player)
        else:
            moves_page(page, self._game, self.player, self._reviews[self.player].mistakes)
