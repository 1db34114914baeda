"""A window on one of the disk's folders, or on the trash."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gemyahoo.apps.desktop import words
from gemyahoo.apps.desktop.disk import Disk
from gemyahoo.apps.desktop.folder_field import FolderField
from gemyahoo.apps.desktop.folder_views import FolderView, IconView, TextView, ViewStyle
from gemyahoo.apps.desktop.icons import DISK, TRASH, Icons
from gemyahoo.apps.desktop.items import Item
from gemyahoo.apps.desktop.listing import Listing, Order
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Button, Press
from gemyahoo.gem.aes.frame import Gadget
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import SCROLLING, Window
from gemyahoo.gem.vdi.geometry import Point


@dataclass
class Surroundings:
    """What all folder windows share."""

    disk: Disk
    icons: Icons
    style: ViewStyle
    order: Order
    pressed: Callable[["FolderWindow", Press], Awaitable[None]]


class FolderWindow(Window):
    """As in TOS, a folder opens in the same window, and the closer leads back out of it."""

    gadgets = SCROLLING | Gadget.INFO

    def __init__(self, app: Application, around: Surroundings, slot: str) -> None:
        super().__init__(app, "")
        self._around, self.slot = around, slot
        self.field = FolderField(self, lambda: self.view)
        self.note = ""
        """Takes the info line until the player's next action."""
        self._view: tuple[object, object, FolderView] | None = None
        self._page: tuple[object, Sheet] | None = None
        self.show(around.disk.root)

    @property
    def folder(self) -> Path:
        return self.listing.folder

    @property
    def is_trash(self) -> bool:
        return self.folder == self._around.disk.trash

    @property
    def icon(self) -> str:
        """The one that it grows from and shrinks to."""
        return TRASH if self.is_trash else DISK

    def show(self, folder: Path) -> None:
        around = self._around
        self.listing = Listing(around.disk, folder, around.order, words.sorted_name)
        self.name = marks.abridged(around.disk.title(folder), 200)
        self.field.select()
        self.scroll_to(0, 0)

    def closed(self) -> None:
        left = self.folder
        if self.is_trash or left == self._around.disk.root:
            self.close()
        else:
            self.show(left.parent)
            self.field.cursor = str(left)

    def close(self) -> None:
        self.gem.unstack(self)
        self.gem.zoom(self.rect, self._around.icons.shapes()[self.icon][0])

    @property
    def view(self) -> FolderView:
        around, items = self._around, self.listing.items
        gallery, width = around.icons.gallery, self.work.w
        if not self._view or self._view[0] is not items or self._view[1] != (around.style, gallery, width):
            games = {game.variant: game for game in around.icons.programs.values()}
            view = (
                IconView(gallery, games, items, width)
                if around.style is ViewStyle.ICONS
                else TextView(gallery, games, items, named=self.folder != around.disk.finished)
            )
            self._view = items, (around.style, gallery, width), view
        return self._view[2]

    @property
    def wanted(self) -> Sequence[Item]:
        """The games to be read next: those in sight come first."""
        if not self.listing.unread:
            return ()
        in_sight = (self.listing.items[n] for n in self.field.in_sight)
        return [item for item in in_sight if item.is_unread] or self.listing.awaited

    @property
    def info(self) -> str:  # type: ignore[override]
        listing, chosen = self.listing, self.field.chosen
        if self.note:
            wordings: Sequence[str] = [self.note]
        elif listing.awaited and not chosen:
            wordings = [f"Games to read: {len(listing.awaited)}"]
        elif chosen and not (len(chosen) == 1 and chosen[0].is_folder):
            wordings = words.selected(chosen)
        else:
            wordings = words.used(len(listing.items), listing.size)
        font, room = self.gem.look.font, self.rect.w - 2 * self.gem.look.cw
        fitting = (text for text in wordings if font.width(text) <= room)
        return " " + next(fitting, marks.shortened(wordings[-1], font, room))

    @property
    def size(self) -> Point:
        return self.view.size

    @property
    def full_size(self) -> Point:
        return Point(*self.most_work[2:])

    @property
    def line(self) -> Point:
        return Point(4 * self.gem.look.cw, self.view.cell.y)

    def content(self) -> Iterable[Sheet]:
        view, field = self.view, self.field
        state = view, self.work, self.offset, field.selected, field.target
        if not self._page or self._page[0] != state:
            paths = {n: view.items[n].path for n in field.in_sight}
            lit = {n: path in field.selected or path == field.target for n, path in paths.items()}
            drawing = (mark for n in paths for mark in view.marks(n, lit[n]))
            self._page = (
                state,
                self.page(drawing, {Path(path): view.parts(n)[0] for n, path in paths.items()}),
            )
        return (self._page[1],)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if press.button is Button.LEFT:
            await self._around.pressed(self, press)
