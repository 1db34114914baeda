"""The desktop's background, behind every window."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Press
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.palette import GREEN

if TYPE_CHECKING:
    from gemyahoo.gem.aes.gem import Gem


class Backdrop:
    """GEM's green pattern. A desktop program puts a subclass in `gem.backdrop` to lay icons on it."""

    def __init__(self, gem: Gem) -> None:
        self.gem = gem

    def sheets(self) -> Iterator[Sheet]:
        rect = self.gem.look.mode.rect
        yield Sheet(rect, (marks.fill(rect, GREEN, marks.CHEQUER),))

    async def pressed(self, press: Press) -> None:
        """The left button went down beside every window. Runs in the screen manager's task."""
