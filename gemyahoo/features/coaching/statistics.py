"""The Statistics window."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.chart_style import ChartStyle, rows
from gemyahoo.features.coaching.report_window import Control, ReportWindow
from gemyahoo.features.coaching.statistics_pages import PAGES
from gemyahoo.features.dialogs.file_picker import FilePicker
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.kernel import Task
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.objects import Flag, State
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Variant
from gemyahoo.storage.export import export_csv
from gemyahoo.storage.game_store import GameStore
from gemyahoo.storage.json_file import FileError
from gemyahoo.storage.statistics import PlayerStatistics, Statistics
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.views.art import picture
from gemyahoo.views.game_windows import open_alone
from gemyahoo.views.table_view import TableView
from gemyahoo.views.troubles import Troubles

GAME, EXPORT = "game", "export"
MOST_REVIEWS = 50
"""Of archived games, each time that their statistics are shown."""
_FIRST_PAUSE, _PAUSE = 0.3, 0.05
"""Seconds before a review: the window opens first, and then stays quick to answer."""
_EXTENSION = ".CSV"


async def show_statistics(
    view: TableView, games: Mapping[GameStore, Strategy], picker: FilePicker, troubles: Troubles
) -> None:
    """`games` are all whose figures can be picked."""
    window = StatisticsWindow(view, games, picker, troubles)
    await window.read(view.table.variant)
    open_alone(window)
    window.keep_up()


class StatisticsWindow(ReportWindow):
    pages = tuple(PAGES)
    has_foot = True

    def __init__(
        self, view: TableView, games: Mapping[GameStore, Strategy], picker: FilePicker, troubles: Troubles
    ) -> None:
        super().__init__(view.app, view.fonts, "Statistics")
        self._table, self._picker, self._troubles, self._strategies = view.table, picker, troubles, games
        self._stores = {store.variant: store for store in games}
        self._statistics = Statistics(view.table.variant)
        self._background: Task | None = None
        self._note = ""

    async def read(self, variant: Variant) -> None:
        """Take that game's figures, staying with the player shown, or else one at the table."""
        wanted = [*self.names()[self.player :][:1], *(player.name for player in self._table.game.players)]
        with self.gem.pointer("bee"):
            self._statistics = await self.gem.offload(self._stores[variant].archive.statistics)
        names = [name.casefold() for name in self.names()]
        self.player = next((names.index(name) for name in map(str.casefold, wanted) if name in names), 0)
        self._note = ""
        self.redraw()

    def keep_up(self) -> None:
        """While the window is open, review the archive's games, and count in any that ends meanwhile."""
        self._background = self.app.spawn(self._keep_up())

    def names(self) -> Sequence[str]:
        return [_name(player) for player in self._statistics.players]

    def page_marks(self, style: ChartStyle, room: Rect) -> Iterable[Mark]:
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
        style = self.style
        yield self.page([style.text(between, self._note, align=Align.CENTRE, font=style.small)])

    async def operate(self, name: str) -> None:
        if name == GAME:
            await self._pick_game()
        elif name == EXPORT:
            await self._export()
        else:
            await super().operate(name)

    async def _pick_game(self) -> None:
        variants = list(self._stores)
        now = variants.index(self._statistics.variant)
        picked = await self.pick(GAME, [variant.title for variant in variants], now)
        if picked != now:
            if self._background:
                self._background.cancel()
            await self.read(variants[picked])
            self.keep_up()

    async def _export(self) -> None:
        name = self._stores[self._statistics.variant].files.stem + _EXTENSION
        while path := await self._picker.select("Export Statistics", f"*{_EXTENSION}", name):
            name = path.name if path.suffix.upper() == _EXTENSION else path.name + _EXTENSION
            path = path.with_name(name)
            if await self._picker.may_overwrite(path):
                try:
                    export_csv(path, self._statistics)
                    self._note = f"Saved {name}"
                except FileError as error:
                    await alert(self.app, f"{error.brief}.", icon=Icon.STOP)
                return

    async def _keep_up(self) -> None:
        gem, table = self.gem, self._table
        while True:
            await self._review_archive()
            await gem.until(lambda: not self.is_open or (table.live and table.game.finished))
            await gem.until(lambda: not self.is_open or not (table.live and table.game.finished))
            if not self.is_open:
                return
            await self.read(self._statistics.variant)

    async def _review_archive(self) -> None:
        gem, statistics = self.gem, self._statistics
        store = self._stores[statistics.variant]
        if not statistics.games or not await self._stays_open(_FIRST_PAUSE):
            return
        for id in await gem.offload(store.archive.without_skill, MOST_REVIEWS):
            try:
                skills = await gem.offload(_skills, store, self._strategies[store], id)
            except GemYahooError as error:
                self._troubles.note_once(f"Skill can't be worked out: {error}.")
                return
            statistics.note_skills({id: dict(enumerate(skills))})
            self.redraw()
            if not await self._stays_open(_PAUSE):
                return

    async def _stays_open(self, seconds: float) -> bool:
        await self.gem.until(lambda: not self.is_open, self.gem.now() + seconds)
        return self.is_open


def _skills(store: GameStore, strategy: Strategy, id: str) -> list[float]:
    """Review an archived game, and note the result; nothing if the game is gone."""
    if (game := store.archived(id)) is None:
        return []
    skills = [round(player.skill, 1) for player in strategy.review(game)]
    store.archive.note_skill(id, skills)
    return skills


def _name(player: PlayerStatistics) -> str:
    return f"{player.name} ({player.computer})" if player.computer else player.name
