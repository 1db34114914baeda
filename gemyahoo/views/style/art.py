"""The pictures in a game's resource file, which holds each in four shapes."""

from typing import Literal, get_args

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.marks import Mark, Snapshot
from gemyahoo.gem.aes.objects import ColourIcon, Kind
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import Mode

Shape = Literal["large", "wide", "small", "tall"]
"""`large` and `small` are for square pixels, `wide` for those of 1:2, and `tall` for those of 2:1."""
SHAPES: tuple[Shape, ...] = get_args(Shape)

GRAND_TROPHY = 112
"""The side of a cup for large screens, which comes in no other shape."""


def shape_for(mode: Mode) -> Shape:
    across, down = mode.shape
    return (
        "tall" if across > down else "wide" if across < down else "large" if mode.cell[1] == 16 else "small"
    )


def picture(app: Application, name: str, room: Rect, shape: Shape | None = None) -> list[Mark]:
    """The picture of that name from the tree "art", in the middle of the room."""
    look = app.gem.look
    icon = app.resource.spec("art", f"{name}.{shape or shape_for(look.mode)}")
    assert isinstance(icon, ColourIcon)
    height, width = icon.mono.data.shape
    return [marks.object_mark(look, Snapshot(Kind.CICON, 0, 0, icon), room.centred(width, height))]


def trophy(app: Application, room: Rect) -> list[Mark]:
    """The largest cup that the room holds."""
    is_grand = min(room.w, room.h) >= GRAND_TROPHY
    return picture(app, "grand_trophy", room, "large") if is_grand else picture(app, "trophy", room)
