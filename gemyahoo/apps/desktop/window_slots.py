"""The desktop's windows. As in TOS there is a fixed number, and each comes back where it was left."""

from collections.abc import Iterator
from pathlib import Path

from gemyahoo.apps.desktop.folder_window import FolderWindow, Surroundings
from gemyahoo.apps.desktop.icon_art import PITCH
from gemyahoo.apps.desktop.icons import TRASH
from gemyahoo.apps.desktop.memory import StoredWindows
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.vdi.geometry import Rect

_DISK_SLOTS = "1", "2", "3", "4"
_WIDE, _WIDEST, _LOWEST, _HIGHEST = 640, 720, 200, 520


class WindowSlots:
    def __init__(self, app: Application, around: Surroundings, stored: StoredWindows) -> None:
        self._gem, self._around, disk = app.gem, around, around.disk
        self._windows = {slot: FolderWindow(app, around, slot) for slot in (*_DISK_SLOTS, TRASH)}
        self._rects = {slot: dict(stored.rects.get(slot, {})) for slot in self._windows}
        self.place_all()
        for slot, path in stored.folders.items():
            folder = disk.trash if slot == TRASH else disk.root / path
            if slot in self._windows and (slot == TRASH or (folder != disk.trash and disk.shows(folder))):
                self._windows[slot].show(folder)
                self._windows[slot].open()

    def __iter__(self) -> Iterator[FolderWindow]:
        """The open ones, in the order of their slots."""
        return (window for window in self._windows.values() if window.is_open)

    @property
    def stack(self) -> list[FolderWindow]:
        """The open ones, from the bottom up."""
        return sorted(self, key=self._gem.windows.index)

    @property
    def top(self) -> FolderWindow | None:
        return next(reversed(self.stack), None)

    @property
    def focus(self) -> FolderWindow | None:
        """The window that the keys go to; none while an icon on the desktop is selected."""
        return None if self._around.icons.selected else self.top

    def open(self, icon: str) -> FolderWindow:
        """Open the disk's root or the trash, or bring up the window that shows it already."""
        disk = self._around.disk
        folder: Path = disk.trash if icon == TRASH else disk.root
        slots = [self._windows[slot] for slot in ((TRASH,) if icon == TRASH else _DISK_SLOTS)]
        window = min(slots, key=lambda each: (not (each.is_open and each.folder == folder), each.is_open))
        window.show(folder)
        window.open(self._around.icons.shapes()[icon][0])
        return window

    def place_all(self) -> None:
        """Where each was left in this mode."""
        self._mode = mode = self._gem.look.mode.name
        self._placed = {}
        for number, (slot, window) in enumerate(self._windows.items()):
            window.place(self._rects[slot].get(mode) or self._first_rect(number, slot == TRASH))
            self._placed[slot] = window.rect

    def state(self) -> StoredWindows:
        for slot, window in self._windows.items():
            if window.rect != self._placed[slot]:
                self._rects[slot][self._mode] = self._placed[slot] = window.rect
        root = self._around.disk.root
        folders = {window.slot: window.folder.relative_to(root).as_posix() for window in self.stack}
        return StoredWindows(folders, {slot: dict(rects) for slot, rects in self._rects.items() if rects})

    def _first_rect(self, number: int, is_trash: bool) -> Rect:
        """Clear of the icons at the left, and on a wide screen of those at the right."""
        look = self._gem.look
        desk, side = look.desktop, PITCH.x + 6
        width = min(desk.w - side - (side if desk.w >= _WIDE else 4), _WIDEST)
        height = min(max(desk.h * 2 // 3, _LOWEST), _HIGHEST, desk.h - 8)
        if is_trash:
            return Rect(side, desk.bottom - 4 - height * 2 // 3, width, height * 2 // 3)
        return Rect(side + number * look.cw, desk.y + 4 + number * look.bh, width, height)
