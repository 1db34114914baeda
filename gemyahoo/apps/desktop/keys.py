"""Working the desktop by keys, of which a gamepad's are enough for all but moving things."""

from collections.abc import Callable

from gemyahoo.apps.desktop.folder_window import FolderWindow
from gemyahoo.apps.desktop.icons import DISK, Icons
from gemyahoo.apps.desktop.window_slots import WindowSlots
from gemyahoo.gem.aes.events import ARROWS, Key, Mod
from gemyahoo.gem.vdi.geometry import Point, Rect


def work_key(key: Key, slots: WindowSlots, icons: Icons, leave: Callable[[], None]) -> None:
    """Escape leads out of a folder, then closes its window, and at last calls `leave`."""
    window, way, shift = slots.focus, ARROWS.get(key.name), Mod.SHIFT in key.mods
    if way and Mod.CONTROL in key.mods:
        if window:
            _nudge(window, way, resize=shift)
        else:
            icons.nudge(way)
    elif window and window.field.move_cursor(key):
        return
    elif way:
        icons.step(way)
    elif key.name in ("space", "insert"):
        (window.field if window else icons).hold()
    elif key.name == "tab":
        _pass_focus(slots, icons, -1 if shift else 1)
    elif key.name == "escape" and not key.repeat:
        if window:
            _back(window, slots, icons)
        else:
            leave()


def _nudge(window: FolderWindow, way: Point, resize: bool) -> None:
    look = window.gem.look
    (x, y, w, h), dx, dy = window.rect, 2 * way.x * look.cw, way.y * look.ch
    window.place(Rect(x, y, w + dx, h + dy) if resize else Rect(x + dx, y + dy, w, h))


def _pass_focus(slots: WindowSlots, icons: Icons, step: int) -> None:
    stops = [None, *slots]
    if window := stops[(stops.index(slots.focus) + step) % len(stops)]:
        icons.select()
        window.open()
    elif not icons.selected:
        icons.step_to(DISK)


def _back(window: FolderWindow, slots: WindowSlots, icons: Icons) -> None:
    """Whatever the window was opened from is selected again."""
    window.closed()
    if window.is_open and (index := window.field.cursor_index) is not None:
        window.field.go_to(index)
    elif not slots.top:
        icons.step_to(window.icon)
