"""The desktop's icons, out of the resource files."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Mark, Snapshot
from gemyahoo.gem.aes.objects import ColourIcon, IconBlk, Kind, State
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase
from gemyahoo.shell.description import Description
from gemyahoo.views.screen.troubles import Troubles
from gemyahoo.views.style.program_files import own_resource

RESOURCE_FILE = "DESKTOP.RSC"
ICON = Point(72, 40)
"""The size of an icon with its label."""
PITCH = Point(76, 44)

Art = IconBlk | ColourIcon
Sign = Literal["disk", "trash", "full_trash", "folder", "document"]

_PICTURE, _LABEL = Rect(20, 0, 32, 32), Rect(0, 32, 72, 8)


class Gallery:
    """In colour where both machine and mode can show it. A damaged file is named once, and gives None."""

    def __init__(self, look: Look, troubles: Troubles) -> None:
        self.look, self._troubles = look, troubles
        self._found: dict[tuple[str, str], Art | None] = {}

    def sign(self, which: Sign) -> Art | None:
        return self._art(RESOURCE_FILE, which)

    def of_game(self, game: Description, which: Literal["program", "game"]) -> Art | None:
        return self._art(
            game.icon_files[self.look.coloured] if game.icon_files else game.resource_file, which
        )

    def _art(self, file: str, name: str) -> Art | None:
        if (file, name) not in self._found:
            self._found[file, name] = None
            try:
                art = own_resource(file).spec("icons", name)
                assert isinstance(art, Art)
                self._found[file, name] = art if self.look.coloured else _mono(art)
            except GemYahooError as error:
                self._troubles.note_once(Phrase("The desktop lacks some icons: {cause}.", cause=error.brief))
        return self._found[file, name]


def icon_parts(corner: Point) -> tuple[Rect, Rect]:
    """Where an icon's picture and its label lie."""
    return _PICTURE.moved(*corner), _LABEL.moved(*corner)


@lru_cache(maxsize=2048)
def icon_mark(look: Look, art: Art, text: str, lit: bool, corner: Point) -> Mark:
    """A label too long for its place grows to either side."""
    spare = max(0, len(text) * look.small_font.cell_width - _LABEL.w)
    icon = replace(_mono(art), text=text, label=_LABEL.grown((spare + 1) // 2, 0))
    kind, spec = (Kind.CICON, replace(art, mono=icon)) if isinstance(art, ColourIcon) else (Kind.ICON, icon)
    return marks.object_mark(look, Snapshot(kind, 0, State.SELECTED * lit, spec), Rect(*corner, *ICON))


def _mono(art: Art) -> IconBlk:
    return art.mono if isinstance(art, ColourIcon) else art
