"""The short shows that follow a move on one screen. They take no input, and any key or click ends them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.kernel import Task
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.game import Game
from gemyahoo.views.moments.feats import Feat

_FRAME = 1 / 30
_LANDING_SECONDS = 0.7


class Landing(NamedTuple):
    """A score on its way into a box, and from there into the totals."""

    seat: int
    cell: Cell
    before: Card
    after: Card
    share: float = 0
    """How much of it is over."""


class Moments:
    """While a feat is celebrated, it is a layer of the screen."""

    def __init__(self, app: Application, fonts: FontLibrary) -> None:
        self._app, self._gem, self._fonts = app, app.gem, fonts
        self.landing: Landing | None = None
        self.feat: Feat | None = None
        self._landing_task: Task | None = None
        self._feat_task: Task | None = None
        self._sheets: tuple[Sheet, ...] = ()

    def sheets(self) -> Iterator[Sheet]:
        return iter(self._sheets)

    def land_score(self, before: Game, after: Game) -> None:
        self._end_landing()
        seat = before.seat
        self.landing = Landing(seat, after.turns[-1].cell, before.cards[seat], after.cards[seat])
        self._landing_task = self._app.spawn(self._land(self.landing, self._interruption()))

    def linger(self, show_seat: Callable[[int], None], move_on: Callable[[], None]) -> None:
        """Keep the card on which a score is landing in sight, and move on when that is over."""

        async def wait() -> None:
            await self._gem.until(lambda: self.landing is None)
            move_on()

        if self.landing:
            show_seat(self.landing.seat)
            self._app.spawn(wait())

    def celebrate(self, feat: Feat | None) -> None:
        """Only in the program in front: nothing is thrown over another's windows."""
        if feat and self._gem.front is self._app:
            self._end_feat()
            self.feat = feat
            self._feat_task = self._app.spawn(self._celebrate(feat, self._interruption()))

    def end(self) -> None:
        self._end_landing()
        self._end_feat()

    async def _land(self, landing: Landing, interrupted: Callable[[], bool]) -> None:
        start = self._gem.now()
        while (elapsed := self._gem.now() - start) < _LANDING_SECONDS and not interrupted():
            self.landing = landing._replace(share=elapsed / _LANDING_SECONDS)
            await self._gem.until(interrupted, self._gem.now() + _FRAME)
        self.landing = None

    async def _celebrate(self, feat: Feat, interrupted: Callable[[], bool]) -> None:
        gem, app = self._gem, self._app
        pointer, dialogs = gem.mouse.at, app.dialogs
        # A banner takes a while to letter, so the move that earned it is shown first.
        await gem.until(interrupted, gem.now() + _FRAME)
        if interrupted():
            self.feat = None
            return
        from gemyahoo.views.moments.celebration import Celebration

        show = Celebration(app, self._fonts, feat)

        def over() -> bool:
            # A pointer that comes to the banner is on its way to something beneath it.
            reaching = gem.mouse.at != pointer and show.hides(gem.mouse.at)
            return interrupted() or reaching or gem.front is not app or app.dialogs > dialogs

        start = gem.now()
        gem.scenery.append(self)
        try:
            while (elapsed := gem.now() - start) < feat.kind.value.seconds and not over():
                self._sheets = tuple(show.sheets(elapsed))
                await gem.until(over, gem.now() + _FRAME)
        finally:
            gem.scenery.remove(self)
        self.feat = None

    def _interruption(self) -> Callable[[], bool]:
        """Tells whether a key, a click or another video mode has come since now."""
        gem = self._gem
        strokes, look = gem.echoes.strokes, gem.look
        return lambda: gem.echoes.strokes != strokes or gem.look is not look

    def _end_landing(self) -> None:
        if self._landing_task:
            self._landing_task.cancel()
        self.landing = self._landing_task = None

    def _end_feat(self) -> None:
        if self._feat_task:
            self._feat_task.cancel()
        self.feat = self._feat_task = None
