"""GEM.RSC, the AES's own resource file: its art and the file selector."""

from gemyahoo.gem.aes.file_list import ROWS
from gemyahoo.gem.aes.objects import Flag, Obj
from gemyahoo.gem.aes.resource import Resource
from tools.art.system import trees
from tools.resources.parts import Span, button, button_row, dialog, field, group, heading, px, string
from tools.resources.writer import resource_bytes

_DRIVES = 4
_DRIVE_WIDTH = 11


def _selector(name: str, width: int) -> Obj:
    """The list's box has room for its rows under a title bar of the 3D look, which is the higher."""
    top, height, pitch = Span(4, 24), Span(ROWS + 1, 12), Span(2, 8)
    drives = [button(px(4), px(4) + n * pitch, _DRIVE_WIDTH, "", f"drive{n + 1}") for n in range(_DRIVES)]
    for drive in drives:
        drive.flags = Flag.SELECTABLE | Flag.EXIT | Flag.RBUTTON | Flag.INDICATOR
    drives_x = width - _DRIVE_WIDTH - 2
    return dialog(
        name,
        width,
        top + height + Span(1, 22),
        [
            heading("File Selector", width, "title"),
            # Before the fields, which may show the very text of one of its rows.
            group(1, top, Span(drives_x - 2, 3), height, "list"),
            string(1, Span(1, 12), "Directory:"),
            field(1, Span(2, 14), "_" * (width - 2), "path"),
            field(1, Span(3, 19), "Selection: " + "_" * (width - 13), "name"),
            group(drives_x, top, _DRIVE_WIDTH + 1, height, "drives", drives),
            *button_row(top + height + px(10), width, 9, ("OK", "Cancel"), default="OK"),
        ],
    )


def build() -> dict[str, bytes]:
    selectors = _selector("selector", 39), _selector("wide_selector", 54)
    return {"resources/GEM.RSC": resource_bytes(Resource([*trees(), *selectors]))}
