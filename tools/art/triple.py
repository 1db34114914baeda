"""The pictures in Triple Yahoo's dialogs."""

from typing import NamedTuple

from gemyahoo.gem.aes.objects import ColourIcon
from gemyahoo.views.style.art import GRAND_TROPHY
from tools.art.cup import cup
from tools.art.faces import boy, girl
from tools.art.specs import Size, colour_icon
from tools.art.wordmark import in_line, stacked

_SQUARES = {"large": (48, 48), "wide": (48, 24), "small": (24, 24), "tall": (24, 48)}


class Face(NamedTuple):
    calm: ColourIcon
    surprised: ColourIcon


def faces(size: Size) -> tuple[Face, Face]:
    first, second = (
        Face(*(colour_icon(draw(_SQUARES[size], surprised)) for surprised in (False, True)))
        for draw in (boy, girl)
    )
    return first, second


def trophy(size: Size) -> ColourIcon:
    return colour_icon(cup(_SQUARES[size]))


def grand_trophy() -> ColourIcon:
    return colour_icon(cup((GRAND_TROPHY, GRAND_TROPHY)))


def logo(size: Size) -> ColourIcon:
    """176 pixels wide, and as high as the faces."""
    draw = stacked if size in ("large", "wide") else in_line
    return colour_icon(draw((176, _SQUARES[size][1])))
