"""The Statistics window."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.kernel import Task
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.objects import Flag, State
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Variant
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.export import export_csv
from gemyahoo.storage.game_store import GameStore
from gemyahoo.storage.json_file import FileError
from gemyahoo.storage.layout import LAYOUTS
from gemyahoo.storage.statistics import PlayerStatistics, Statistics
from gemyahoo.table import games
from gemyahoo.table.coaching.chart_style import Style, rows, style_of
from gemyahoo.table.coaching.report_window import Control, ReportWindow
from gemyahoo.table.coaching.statistics_pages import PAGES
from gemyahoo.table.view.art import picture

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

GAME, EXPORT = "game", "export"
MOST_REVIEWS = 50
"""Of archived games, each time that their statistics are shown."""
_FIRST_PAUSE, _PAUSE = 0.3, 0.05
"""Seconds before a review: the window opens first, and then stays quick to answer."""
_EXTENSION = ".CSV"


async def show_statistics(app: GameApp) -> None:
    window = StatisticsWindow(app)
    await window.read(app.variant)
    app.show_extra(window)
    window.keep_up()


class StatisticsWindow(ReportWindow):
    pages = tuple(PAGES)
    has_foot = True

    def __init__(self, app: GameApp) -> None:
        super().__init__(app, "Statistics")
        self._statistics = Statistics(app.variant)
        self._background: Task | None = None
        self._note = ""

    async def read(self, variant: Variant) -> None:
        """Take that game's figures, staying with the player shown, or else one at the table."""
        wanted = [*self.names()[self.player :][:1], *(player.name for player in self.app.table.game.players)]
        with self.gem.pointer("bee"):
            self._statistics = await self.gem.offload(self.app.system.folder.game(variant).statistics)
        names = [name.casefold() for name in self.names()]
        self.player = next((names.index(name) for name in map(str.casefold, wanted) if name in names), 0)
        self._note = ""
        self.redraw()

    def keep_up(self) -> None:
        """While the window is open, review the archive's games, and count in any that ends meanwhile."""
        self._background = self.app.spawn(self._keep_up())

    def names(self) -> Sequence[str]:
        return [_name(player) for player in self._statistics.players]

    def page_marks(self, style: Style, room: Rect) -> Iterable[Mark]:
        statistics = self._statistics
        if statistics.players:
            return PAGES[self.shown](style, room, statistics, statistics.players[self.player])
        upper, lower = rows(room.centred(room.w * 3 // 4, 90 * style.unit.y), 2)
        words = (
            f"No game of {statistics.variant.title} has been finished yet.\n"
            "Play one to the end, and your scores, your skill and the luck of the dice will show here."
        )
        return *picture(self.app, "trophy", upper), *style.paragraph(lower, words)

    def controls(self) -> list[Control]:
        foot, cw = self.bars[1], self.gem.look.cw
        game = Control(GAME, self._statistics.variant.title, foot._replace(w=13 * cw), State.SHADOWED)
        place = foot._replace(x=foot.right - 10 * cw, w=10 * cw)
        export = Control(EXPORT, "Export...", place, flags=Flag.ACTIVATOR | Flag.SELECTABLE)
        return [*super().controls(), game, *[export] * bool(self._statistics.players)]

    def content(self) -> Iterator[Sheet]:
        yield from super().content()
        cw = self.gem.look.cw
        between = self.bars[1].grown(-25 * cw // 2, 0).moved(3 * cw // 2, 0)
        style = style_of(self.app)
        yield self.page([style.text(between, self._note, align=Align.CENTRE, font=style.small)])

    async def operate(self, name: str) -> None:
        if name == GAME:
            await self._pick_game()
        elif name == EXPORT:
            await self._export()
        else:
            await super().operate(name)

    async def _pick_game(self) -> None:
        variants = list(VARIANTS.values())
        now = variants.index(self._statistics.variant)
        picked = await self.pick(GAME, [variant.title for variant in variants], now)
        if picked != now:
            if self._background:
                self._background.cancel()
            await self.read(variants[picked])
            self.keep_up()

    async def _export(self) -> None:
        from gemyahoo.table.dialogs.file_places import select

        name = LAYOUTS[self._statistics.variant].stem + _EXTENSION
        while path := await select(self.app, "Export Statistics", f"*{_EXTENSION}", name):
            name = path.name if path.suffix.upper() == _EXTENSION else path.name + _EXTENSION
            path = path.with_name(name)
            if await games.may_overwrite(self.app, path):
                try:
                    export_csv(path, self._statistics)
                    self._note = f"Saved {name}"
                except FileError as error:
                    await alert(self.app, f"{error.brief}.", icon=Icon.STOP)
                return

    async def _keep_up(self) -> None:
        gem, table = self.gem, self.app.table
        while True:
            await self._review_archive()
            await gem.until(lambda: not self.is_open or (table.live and table.game.finished))
            await gem.until(lambda: not self.is_open or not (table.live and table.game.finished))
            if not self.is_open:
                return
            await self.read(self._statistics.variant)

    async def _review_archive(self) -> None:
        gem, statistics = self.gem, self._statistics
        store = self.app.system.folder.game(statistics.variant)
        if not statistics.games or not await self._stays_open(_FIRST_PAUSE):
            return
        for id in await gem.offload(store.without_skill, MOST_REVIEWS):
            try:
                skills = await gem.offload(_skills, store, id)
            except GemYahooError as error:
                self.app.system.tell_once(f"Skill can't be worked out: {error}.")
                return
            statistics.note_skills({id: dict(enumerate(skills))})
            self.redraw()
            if not await self._stays_open(_PAUSE):
                return

    async def _stays_open(self, seconds: float) -> bool:
        await self.gem.until(lambda: not self.is_open, self.gem.now() + seconds)
        return self.is_open


def _skills(store: GameStore, id: str) -> list[float]:
    """Review an archived game, and note the result; nothing if the game is gone."""
    from gemyahoo.strategy.review import review

    if (game := store.archived(id)) is None:
        return []
    skills = [round(player.skill, 1) for player in review(game)]
    store.note_skill(id, skills)
    return skills


def _name(player: PlayerStatistics) -> str:
    return f"{player.name} ({player.computer})" if player.computer else player.name
