"""A window on one of the disk's folders, or on the trash."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gemyahoo.apps.desktop import words
from gemyahoo.apps.desktop.disk import Disk
from gemyahoo.apps.desktop.folder_field import FolderField
from gemyahoo.apps.desktop.folder_views import FolderView, IconView, TextView, ViewStyle
from gemyahoo.apps.desktop.icons import DISK, TRASH, Icons
from gemyahoo.apps.desktop.listing import Listing, Order
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Button, Press
from gemyahoo.gem.aes.frame import Gadget
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, joined, listed, place_in_list
from gemyahoo.gem.aes.window import SCROLLING, Window
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.language import tr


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
        self.listing = Listing(around.disk, folder, around.order)
        title = around.disk.title(folder)
        self.name = title if self.is_trash else marks.abridged(title, 200)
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
        gallery, width, scores = around.icons.gallery, self.work.w, self.listing.widest_scores
        shape = around.style, gallery, width, scores, self.gem.language
        if not self._view or self._view[0] is not items or self._view[1] != shape:
            games = {game.variant: game for game in around.icons.programs.values()}
            view = (
                IconView(gallery, games, items, width)
                if around.style is ViewStyle.ICONS
                else TextView(gallery, games, items, scores)
            )
            self._view = items, shape, view
        return self._view[2]

    @property
    def unread_in_sight(self) -> int | None:
        return next((n for n in self.field.in_sight if self.listing.items[n].is_unread), None)

    @property
    def has_work(self) -> bool:
        return self.listing.is_busy or self.unread_in_sight is not None

    def step(self) -> None:
        """The games in sight come first."""
        if (index := self.unread_in_sight) is None:
            self.listing.step()
        else:
            self.listing.read(index)

    @property
    def info(self) -> str:  # type: ignore[override]
        listing, chosen = self.listing, self.field.chosen
        if self.note:
            wordings: Sequence[str] = [self.note]
        elif not (listing.is_listed or listing.items):
            wordings = [tr("Reading...")]
        elif listing.to_read and not chosen:
            wordings = [tr("Games to read: {n}", n=listing.to_read)]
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
        shown = [view.items[n] for n in field.in_sight]
        state = view, shown, self.work, self.offset, field.selected, field.target
        if not self._page or self._page[0] != state:
            paths = {n: view.items[n].path for n in field.in_sight}
            lit = {n: path in field.selected or path == field.target for n, path in paths.items()}
            drawing = (mark for n in paths for mark in view.marks(n, lit[n]))
            self._page = (
                state,
                self.page(drawing, {Path(path): view.parts(n)[0] for n, path in paths.items()}),
            )
        return (self._page[1],)

    def spoken(self) -> Iterator[Part]:
        items, index = self.listing.items, self.field.cursor_index
        yield Part((self, self.folder), "", joined([self.name, words.used(len(items), 0)[-1]]))
        yield Part("note", self.note)
        if index is not None and items[index].path in self.field.selected:
            held = tr("{n} selected", n=len(self.field.selected)) if len(self.field.selected) > 1 else ""
            place = place_in_list(index, len(items))
            yield Part("item", listed(words.spoken(items[index]), place, held), is_focus=True)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if press.button is Button.LEFT:
            await self._around.pressed(self, press)
