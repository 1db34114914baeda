"""The Statistics window."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from gemyahoo.causes import sentence
from gemyahoo.features.dialogs.file_picker import FilePicker
from gemyahoo.features.reports import player_pages, record_pages
from gemyahoo.features.reports.button_bar import GAP, PUSH, Control, buttons, popup_control
from gemyahoo.features.reports.earlier_games import pick_earlier_game
from gemyahoo.features.reports.export import export_csv
from gemyahoo.features.reports.record_pages import shown_name
from gemyahoo.features.reports.record_reader import RecordReader
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.features.reports.report_window import ReportWindow
from gemyahoo.gem.aes.alert import Icon, alert, confirm
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import Phrase, numeral, tr
from gemyahoo.record.statistics import PlayerStatistics, Statistics
from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Player
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.folder import DataFolder
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.table.table import Table
from gemyahoo.views.screen.troubles import Troubles
from gemyahoo.views.style.art import picture
from gemyahoo.views.windows.game_windows import open_alone

GAME, EARLIER, MERGE, EXPORT, MORE = "game", "earlier", "merge", "export", "more"
_BUTTONS = (
    {EARLIER: Phrase("Earlier Games..."), MERGE: Phrase("Merge..."), EXPORT: Phrase("Export...")},
    {
        # Translators: this button, "Merge" and "Export" fit the smallest screen with 18 letters together.
        EARLIER: Phrase.within("short", "Earlier"),
        MERGE: Phrase.within("short", "Merge"),
        EXPORT: Phrase.within("short", "Export"),
    },
)
"""From the longest wording to the shortest."""
_EXTENSION = ".CSV"


class _Kind(NamedTuple):
    label: str
    fill: Callable[[ReportPage, Statistics, PlayerStatistics], None]
    needs_games: bool = True


_PAGES = {
    # Translators: the statistics' tabs. "Boxes" are those of the card.
    "everyone": _Kind(Phrase("Everyone"), record_pages.everyone_page, needs_games=False),
    "rivals": _Kind(Phrase("Rivals"), record_pages.rivals_page),
    "games": _Kind(Phrase("Games"), player_pages.games_page),
    "boxes": _Kind(Phrase("Boxes"), player_pages.boxes_page),
    "skill": _Kind(Phrase("Skill"), player_pages.skill_page),
    "dice": _Kind(Phrase("Dice"), player_pages.dice_page),
}


async def show_statistics(
    app: Application,
    table: Table,
    folder: DataFolder,
    strategies: Mapping[Variant, Strategy],
    picker: FilePicker,
    troubles: Troubles,
) -> None:
    """`strategies` are those of all the games whose figures can be picked."""
    readers = {
        variant: RecordReader(app.gem, folder, variant, strategy, troubles)
        for variant, strategy in strategies.items()
    }
    window = StatisticsWindow(app, table, readers, picker)
    window.read()
    open_alone(window)
    app.spawn(window.keep_up())


class StatisticsWindow(ReportWindow):
    pages = MappingProxyType({key: kind.label for key, kind in _PAGES.items()})

    def __init__(
        self, app: Application, table: Table, readers: Mapping[Variant, RecordReader], picker: FilePicker
    ) -> None:
        super().__init__(app, Phrase("Statistics"))
        self._table, self._readers, self._picker = table, readers, picker
        self._variant = table.variant
        self._found = Statistics(table.variant)
        self._merges = 0
        self._read_at: Hashable = None

    def show(self, found: Statistics) -> None:
        """Stays with the player shown, or else takes one who is at the table."""
        shown = [Player(each.name, each.computer) for each in self._players[self.player :][:1]]
        wanted = map(found.place_of, (*shown, *self._table.game.players))
        self.player = next((place for place in wanted if place is not None), 0)
        self._found = found
        unread = self._readers[found.variant].left_out_of(found)
        self.name = (
            Phrase("Statistics ({n} still to read)", n=numeral(unread, ","))
            if unread
            else Phrase("Statistics")
        )
        self.redraw()

    def read(self) -> None:
        self._read_at = self._state()
        self.show(self._readers[self._variant].first_look())

    async def keep_up(self) -> None:
        """While the window is open, catch up with the archive, and read again whenever the record changes."""

        while self.is_open:
            await self.gem.unless(self._is_stale, self._readers[self._variant].catch_up(self.show))
            await self.gem.until(self._is_stale)
            if self.is_open:
                self.read()

    def names(self) -> Sequence[str]:
        return list(map(shown_name, self._players))

    def fill(self, page: ReportPage) -> None:
        statistics, kind = self._found, _PAGES[self.shown]
        if not self._players:
            page.take(page.room.h // 2 - 45 * page.style.unit.y)
            page.draw(*picture(self.app, "trophy", page.take(45 * page.style.unit.y)))
            page.paragraph(
                tr(
                    "No game of {game} has been finished yet.\n"
                    "Play one to the end, and your scores, your skill and the luck of the dice "
                    "will show here.",
                    game=statistics.variant.title,
                )
            )
        elif (player := self._players[self.player]).games or not kind.needs_games:
            kind.fill(page, statistics, player)
        else:
            page.message(tr("{name} has not finished a game yet.", name=player.name))

    def foot_controls(self, row: Rect) -> list[Control]:
        titles = [variant.title for variant in self._readers]
        game = popup_control(self.style, row, GAME, self._variant.title, titles)
        if not self._players:
            return [game]
        rows = [buttons(self.style, row, labels, PUSH) for labels in _BUTTONS]
        others = next((each for each in rows if each[0].rect.x >= game.rect.right + GAP), rows[-1])
        if others[0].rect.x - GAP - row.x < max(map(self.style.font.width, titles)):
            others = buttons(self.style, row, {MORE: tr("More...")}, PUSH)
        width = min(game.rect.w, others[0].rect.x - GAP - row.x)
        return [game._replace(rect=game.rect._replace(w=width)), *others]

    async def operate(self, name: str) -> None:
        if name == GAME:
            titles = {variant: variant.title for variant in self._readers}
            self._variant = await self.pick(GAME, titles, self._variant)
        elif name == MORE:
            if picked := await self.pick(MORE, _BUTTONS[0], ""):
                await self.operate(picked)
        elif name == EARLIER:
            await pick_earlier_game(self.app, self._readers[self._variant].folder.game(self._variant))
        elif name == MERGE:
            await self._merge(self._players[self.player])
        elif name == EXPORT:
            await self._export()
        else:
            await super().operate(name)

    @property
    def _players(self) -> Sequence[PlayerStatistics]:
        return self._found.players

    def _state(self) -> Hashable:
        return self._variant, self._merges, self._table.game.id, self._table.game.finished

    def _is_stale(self) -> bool:
        return not self.is_open or self._state() != self._read_at

    async def _merge(self, player: PlayerStatistics) -> None:
        """Offers to count the player as any other person, and to undo each earlier merge into the player."""
        name, within = player.name, self._found.names.within(player.name)
        others = [other.name for other in self._players if other is not player and not other.computer]
        if player.computer or not (others or within):
            await alert(
                self.app, tr("Merge counts a misspelt name as another person's. First select that name.")
            )
            return
        offers: dict[tuple[bool, str] | None, str] = {
            (True, other): tr("Count as {name}", name=other) for other in others
        }
        offers |= {(False, other): tr("Separate {name}", name=other) for other in within}
        if not (picked := await self.pick(MERGE, offers, None)):
            return
        merging, other = picked
        family = self._table.store.family
        question = tr(
            "Count {name} as {other}, in the record of every game? They can be separated again.",
            name=name,
            other=other,
        )
        if not merging:
            family.separate(other)
        elif await confirm(self.app, question, tr("Merge")):
            family.merge(name, other)
        self._merges += 1

    async def _export(self) -> None:
        name = self._readers[self._variant].folder.game(self._found.variant).files.stem + _EXTENSION
        while path := await self._picker.select(tr("Export Statistics"), f"*{_EXTENSION}", name):
            name = path.name if path.suffix.upper() == _EXTENSION else path.name + _EXTENSION
            path = path.with_name(name)
            if await self._picker.may_overwrite(path):
                try:
                    export_csv(path, self._found)
                    self.name = Phrase("Statistics (saved as {name})", name=name)
                except FileError as error:
                    await alert(self.app, sentence(error.brief), icon=Icon.STOP)
                return
