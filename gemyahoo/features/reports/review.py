"""The Review window, for a finished game."""

from collections.abc import Hashable, Sequence

from gemyahoo.errors import GemYahooError
from gemyahoo.features.reports.moves_page import moves_page
from gemyahoo.features.reports.position_page import position_page
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.features.reports.report_window import ReportWindow
from gemyahoo.features.reports.result_page import result_page
from gemyahoo.features.reports.story_page import Caption, story_page, turning_points
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Button, Key, Press
from gemyahoo.gem.aes.window import Window
from gemyahoo.language import Phrase, tr
from gemyahoo.rules.game import Game
from gemyahoo.storage.history.archive import Archive
from gemyahoo.strategy.review import Decision, PlayerReview
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.views.style.seat_names import seat_names
from gemyahoo.views.windows.game_windows import open_alone

RESULT, STORY, MOVES = "result", "story", "moves"


async def show_review(app: Application, game: Game, strategy: Strategy, archive: Archive) -> Window | None:
    try:
        with app.gem.pointer("bee"):
            reviews = await app.gem.offload(strategy.review, game)
    except GemYahooError as error:
        await alert(app, tr("There is no review: {cause}.", cause=error.brief), icon=Icon.STOP)
        return None
    open_alone(window := ReviewWindow(app, game, reviews))
    archive.note_skills(game, (player.skill for player in reviews))
    return window


class ReviewWindow(ReportWindow):
    """A click on a numbered move, or its number's key, shows that position until the next click or Escape."""

    def __init__(self, app: Application, game: Game, reviews: Sequence[PlayerReview]) -> None:
        # Translators: the review's tabs.
        pages = {RESULT: Phrase("Result"), STORY: Phrase("Story"), MOVES: Phrase("Moves")}
        self.pages = {key: label for key, label in pages.items() if key != STORY or len(game.players) > 1}
        super().__init__(app, Phrase("Review"))
        self.game_shown = game
        self._reviews = [
            each._replace(name=name) for each, name in zip(reviews, seat_names(game), strict=True)
        ]
        self._position: Decision | None = None
        self._left_at = 0
        """How far the page was scrolled that the position has replaced."""
        self.player = next((seat for seat, player in enumerate(game.players) if not player.computer), 0)

    def names(self) -> Sequence[str]:
        return seat_names(self.game_shown)

    def fill(self, page: ReportPage) -> None:
        if self._position:
            position_page(page, self.game_shown, self._position)
        elif self.shown == RESULT:
            result_page(page, self._reviews, self.player)
        elif self.shown == STORY:
            story_page(page, self.game_shown, self._reviews, self.player)
        else:
            moves_page(page, self.game_shown, self._reviews[self.player].mistakes)

    def select(self, player: int) -> None:
        self._position = None
        self.redraw()
        super().select(player)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        await super().clicked(spot, press)
        # The second half of a double click must not take back the first.
        if press.button is Button.LEFT and press.clicks == 1:
            if isinstance(spot, Decision | Caption):
                self._show(spot.about if isinstance(spot, Caption) else spot)
            elif spot is None and self._position:
                self._show(None)

    async def key(self, key: Key) -> bool:
        """Up and down go through the positions while one shows."""
        numbered = self._numbered()
        if self._position and key.name == "escape":
            self._show(None)
        elif self._position and key.name in ("up", "down"):
            step = 1 if key.name == "down" else -1
            self._show(numbered[(numbered.index(self._position) + step) % len(numbered)])
        elif key.name in [str(number) for number in range(1, len(numbered) + 1)]:
            self._show(numbered[int(key.name) - 1])
        else:
            return await super().key(key)
        return True

    def _numbered(self) -> Sequence[Decision]:
        review = self._reviews[self.player]
        return (
            [at for at, _ in turning_points(self.game_shown, review)]
            if self.shown == STORY
            else review.mistakes
        )

    def _show(self, position: Decision | None) -> None:
        if not self._position:
            self._left_at = self.offset.y
        self._position = position
        self.redraw()
        self.scroll_to(0, 0 if position else self._left_at)
