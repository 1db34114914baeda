"""What NEWDESK.INF remembers of the host's window: that the player chose one, and its size."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from gemyahoo.host.picture_layout import Size
from gemyahoo.host.window import Placement, Window
from gemyahoo.rules import fields
from gemyahoo.storage.settings.location import setting_passed_over

if TYPE_CHECKING:
    from gemyahoo.gem.aes.kernel import Kernel
    from gemyahoo.storage.folder import DataFolder

_SMALLEST = (160, 100)
"""A window that was left smaller than this would be hard to find again."""
_WRITE_DELAY = 0.3
"""Seconds. Dragging a corner gives a new size with every frame."""


def stored_placement(stored: fields.Json, complain: Callable[[str], None]) -> Placement:
    try:
        return Placement(fields.flag(stored.get("windowed"), '"windowed"'), _size(stored.get("window_size")))
    except fields.BadRecord as error:
        complain(setting_passed_over(error))
        return Placement()


class WindowMemory:
    def __init__(self, window: Window, folder: "DataFolder", stored: Placement) -> None:
        self._window, self._folder, self._stored = window, folder, stored

    async def follow(self, gem: "Kernel") -> None:
        while True:
            await gem.until(lambda: self._window.placement != self._stored)
            await gem.sleep(_WRITE_DELAY)
            self.write()

    def write(self) -> None:
        if self._window.placement != self._stored:
            self._stored = windowed, size = self._window.placement
            self._folder.update_settings(windowed=windowed, window_size=size and list(size))


def _size(value: object) -> Size | None:
    what = '"window_size"'
    if fields.absent(value):
        return None
    match [fields.integer(number, what) for number in fields.items(value, what)]:
        case [width, height] if width > 0 and height > 0:
            return max(width, _SMALLEST[0]), max(height, _SMALLEST[1])
    raise fields.wrong(value, what, "a width and a height")
