"""The desktop as a program, with its own menu bar and the folder windows. It has the screen to itself."""

from collections.abc import Iterator
from pathlib import Path

from gemyahoo.apps.desktop import memory, moving, naming
from gemyahoo.apps.desktop.desktop import NAME, Desktop, IconOpened
from gemyahoo.apps.desktop.disk import Disk
from gemyahoo.apps.desktop.folder_views import ViewStyle
from gemyahoo.apps.desktop.folder_window import FolderWindow, Surroundings
from gemyahoo.apps.desktop.icon_art import RESOURCE_FILE
from gemyahoo.apps.desktop.icons import DISK, TRASH
from gemyahoo.apps.desktop.items import Item
from gemyahoo.apps.desktop.keys import work_key
from gemyahoo.apps.desktop.listing import Order
from gemyahoo.apps.desktop.picking import follow_press
from gemyahoo.apps.desktop.upkeep import read_folders, remember, watch_folders
from gemyahoo.apps.desktop.window_slots import WindowSlots
from gemyahoo.gem.aes.alert import confirm
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.commands import Menus
from gemyahoo.gem.aes.events import Event, Key, Press
from gemyahoo.gem.aes.kernel import Message
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.language import tr, worded
from gemyahoo.views.style.program_files import own_resource


class DesktopApp(Application):
    """It is started when first needed."""

    alone = True

    def __init__(self, desktop: Desktop, menus: Menus) -> None:
        super().__init__(desktop.gem, NAME, own_resource(RESOURCE_FILE), menus)
        self.desktop, self.icons, self.system = desktop, desktop.icons, desktop.system
        data, troubles = self.system.folder, self.system.troubles
        self.disk = Disk(data, desktop.drive)
        style = memory.read_choice(data, troubles, "desktop_view", ViewStyle.ICONS)
        order = memory.read_choice(data, troubles, "desktop_sort", Order.DATE)
        self.around = Surroundings(self.disk, self.icons, style, order, self._pressed)
        self.icons.refresh(self.gem.look)
        self.slots = WindowSlots(self, self.around, memory.read_windows(data, troubles))

    async def main(self, document: Path | None) -> None:
        gem, troubles = self.gem, self.system.troubles
        self.spawn(watch_folders(self, self.slots, self.icons))
        self.spawn(read_folders(self, self.slots))
        self.spawn(remember(gem, self.slots, self.system.folder))

        def has_news() -> bool:
            return self.may_ask and bool(troubles.waiting())

        while True:
            if has_news():
                await troubles.tell_next(self)
            else:
                await self.handle(await gem.event(until=has_news))

    @property
    def chosen(self) -> list[Item]:
        return self.slots.focus.field.chosen if self.slots.focus else []

    async def handle(self, event: Event | Message | None) -> None:
        if isinstance(event, Key | Message):
            for window in self.slots:
                window.note = ""
        if isinstance(event, IconOpened):
            with self.gem.pointer("bee"):
                self.slots.open(event.name)
                await self.gem.zoomed()
            self.icons.select()
        else:
            await super().handle(event)

    def spoken(self) -> Iterator[Part]:
        yield Part(self, worded(self.name), tr("Desktop. The arrow keys choose, and Return opens."))
        yield from self.slots.focus.spoken() if self.slots.focus else self.icons.spoken()

    async def on_open(self, path: Path) -> None:
        self.desktop.open_file(path)

    def on_mode_change(self) -> None:
        self.icons.refresh(self.gem.look)
        self.slots.place_all()
        for window in self.slots:
            if window.listing.folder == self.disk.root:  # Its folders' names follow the language.
                window.listing.reread()

    async def on_key(self, key: Key) -> None:
        if key.name != "escape" and (window := self.slots.focus) and not window.listing.items:
            await self._listed(window)
        work_key(key, self.slots, self.icons, self.to_game)

    async def open_chosen(self) -> None:
        """Of several, the one at the cursor or else the first."""
        if not (window := self.slots.focus):
            if selected := self.icons.selected:
                await self.desktop.open_icon(
                    min(selected, key=lambda name: (name != self.icons.cursor, name))
                )
        elif self.chosen:
            item = next((item for item in self.chosen if item.path == window.field.cursor), self.chosen[0])
            if not window.is_trash:
                await self._open(window, item)
            elif await confirm(
                self, tr("What lies in the trash can't be opened. Give it back?"), tr("Give Back")
            ):
                await self.give_back()

    @property
    def described(self) -> Item | None:
        """What Show Info would tell of."""
        if self.icons.selected == {DISK}:
            return Item(str(self.disk.root), self.disk.name_of(self.disk.root), is_folder=True)
        return self.chosen[0] if len(self.chosen) == 1 else None

    async def show_info(self) -> None:
        if item := self.described:
            await self._select_new(await naming.show_info(self, self.disk, self.disk.detailed(item)))

    async def new_folder(self) -> None:
        if window := self.slots.top:
            await self._select_new(await naming.new_folder(self, self.disk, window.folder))

    async def throw_away(self) -> None:
        if self.slots.focus:
            await moving.throw_away(self.slots.focus, self.disk, self.system.folder.trash)
            self._refresh()

    async def give_back(self) -> None:
        if self.slots.focus:
            await moving.give_back(self.slots.focus, self.disk, self.system.folder.trash)
            self._refresh()

    async def empty_trash(self) -> None:
        await moving.empty(self, self.system.folder.trash)
        self._refresh()

    def show_as(self, style: ViewStyle) -> None:
        self.around.style = style
        self._rearranged(desktop_view=style.value)

    def sort_by(self, order: Order) -> None:
        self.around.order = order
        for window in self.slots:
            window.listing.sort(order)
        self._rearranged(desktop_sort=order.value)

    def to_game(self) -> None:
        if game := self.desktop.game:
            self.gem.switch_to(game)

    def _rearranged(self, **setting: str) -> None:
        for window in self.slots:
            window.scroll_to(0, 0)
        self.system.folder.update_settings(**setting)

    async def _listed(self, window: FolderWindow) -> None:
        """A large folder takes a moment, and a key that is typed ahead needs its items."""
        await self.gem.until(lambda: window.listing.is_listed or not self.may_ask)

    async def _select_new(self, path: Path | None) -> None:
        if path and (window := self.slots.top):
            self.icons.select()
            window.listing.reread()
            await self._listed(window)
            window.field.select({str(path)}, str(path))
            if (index := window.field.cursor_index) is not None:
                window.field.go_to(index)

    def _refresh(self) -> None:
        self.icons.refresh(self.gem.look)
        for window in self.slots:
            window.listing.refresh()

    async def _open(self, window: FolderWindow, item: Item) -> None:
        path, source = Path(item.path), window.field.shapes().get(item.path, [window.rect])[0]
        if not (self.disk.shows(path) if item.is_folder else self.disk.holds(path)):
            window.listing.reread()
        elif item.is_folder:
            await self.desktop.grow(source, window.rect)
            with self.gem.pointer("bee"):
                window.show(path)
        else:
            await self.desktop.grow(source, self.gem.look.desktop)
            self.desktop.open_file(path, with_review=True)

    async def _pressed(self, window: FolderWindow, press: Press) -> None:
        self.icons.select()
        window.open()

        def aim() -> None:
            at = self.gem.mouse.at
            self.icons.target = None if self.gem.window_at(at) else self.icons.at(at)
            into = self._folder_at(window, at)
            for each in self.slots:
                each.field.target = str(into) if into else None

        outcome = await follow_press(self.gem, window.field, press, aim)
        for field in self.icons, *(each.field for each in self.slots):
            field.target = None
        if isinstance(outcome, Point):
            await self._drop(window, self.gem.mouse.at)
        elif outcome:
            await self.open_chosen()

    def _folder_at(self, source: FolderWindow, at: Point) -> Path | None:
        """The other folder that would take the games dragged from a window: an item, or a window's own."""
        under, disk = self.gem.window_at(at), self.disk
        if not (isinstance(under, FolderWindow) and disk.is_players(source.folder)):
            return None
        item = under.field.at(at)
        folder = Path(item) if item and disk.shows(Path(item)) else under.folder
        has_games = any(not each.is_folder for each in source.field.chosen)
        return folder if has_games and folder != source.folder and disk.is_players(folder) else None

    async def _drop(self, source: FolderWindow, at: Point) -> None:
        """A window takes a game as the icon that it grew from does."""
        under = self.gem.window_at(at)
        target = under.icon if isinstance(under, FolderWindow) else self.icons.at(at)
        if target in self.icons.programs:
            await self.open_chosen()
        elif into := self._folder_at(source, at):
            await moving.move_into(source, self.disk, into)
            self._refresh()
        elif target and target != source.icon:
            await (self.throw_away() if target == TRASH else self.give_back())
        elif under is not source:
            self.gem.bell()
