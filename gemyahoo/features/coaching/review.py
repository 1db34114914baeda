"""The Review window, for a finished game."""

from collections.abc import Iterable, Sequence

from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.chart_style import ChartStyle
from gemyahoo.features.coaching.report_window import ReportWindow
from gemyahoo.features.coaching.review_pages import moves_page, result_page
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import game_id
from gemyahoo.storage.game_store import GameStore
from gemyahoo.strategy.review import PlayerReview
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.views.game_windows import open_alone


async def show_review(
    app: Application, fonts: FontLibrary, game: Game, strategy: Strategy, store: GameStore
) -> None:
    try:
        with app.gem.pointer("bee"):
            reviews = await app.gem.offload(strategy.review, game)
    except GemYahooError as error:
        await alert(app, f"There is no review: {error}.", icon=Icon.STOP)
        return
    open_alone(ReviewWindow(app, fonts, game, reviews))
    app.spawn(app.gem.offload(_note_skill, store, game, [player.skill for player in reviews]))


def _note_skill(store: GameStore, game: Game, skills: Sequence[float]) -> None:
    # A game from a file may not be in the archive, or may share its id with another ending.
    archived = store.archived(game_id(game))
    if archived and archived.turns == game.turns:
        store.archive.note_skill(game_id(game), skills)


class ReviewWindow(ReportWindow):
    pages = "Result", "Moves"

    def __init__(
        self, app: Application, fonts: FontLibrary, game: Game, reviews: Sequence[PlayerReview]
    ) -> None:
        super().__init__(app, fonts, "Review")
        self._game, self._reviews = game, reviews
        self.player = next((seat for seat, player in enumerate(game.players) if not player.computer), 0)

    def names(self) -> Sequence[str]:
        return [player.name for player in self._game.players]

    def page_marks(self, style: ChartStyle, room: Rect) -> Iterable[Mark]:
        if self.shown == "Result":
            return result_page(style, room, self._reviews, self.player)
        return moves_page(style, room, self._game, self.player, self._reviews[self.player].mistakes)
