"""The colours an object is drawn in: the one place where flat and 3D part ways."""

from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import BOXES, TEXTS, BoxSpec, Drawable, Flag, Kind, State, TedInfo
from gemyahoo.gem.vdi.palette import BLACK, DARK_GREY, LIGHT_GREY, WHITE, inverses
from gemyahoo.gem.vdi.patterns import SOLID, Pattern, pattern

RISE = 2  # how much larger a raised object is on each side

_BORDERED = BOXES | {Kind.BUTTON, Kind.BOXTEXT, Kind.FBOXTEXT}
_WORDED = TEXTS | {Kind.BOX, Kind.BOXCHAR}
_RAISABLE = BOXES | TEXTS | {Kind.BUTTON}
_SOLID_STYLE = 7


class Surface(NamedTuple):
    """Each of `border`, `fill` and `bevel` is None where the object has none."""

    rise: int
    thickness: int
    border: int | None
    fill: tuple[int, Pattern] | None
    ink: int
    opaque: bool
    nudge: tuple[int, int]  # of the text
    shadow: int
    background: bool
    inverted: bool
    recoloured: bool
    bevel: tuple[int, int, int] | None  # how far in it lies; its upper colour; its lower


def surface_of(look: Look, obj: Drawable) -> Surface:
    kind, spec, flags = obj.kind, obj.spec, obj.flags
    if isinstance(spec, BoxSpec | TedInfo):
        word, thickness = spec.word, spec.thickness
    elif kind == Kind.BUTTON:
        word, thickness = 0x1100, -1 - bool(flags & Flag.EXIT) - bool(flags & Flag.DEFAULT)
    else:
        word, thickness = 0x1100, int(kind == Kind.TITLE)
    selected = bool(obj.state & State.SELECTED)
    if not look.three_d:
        return _flat(kind, word, thickness, selected)
    return _three_d(kind, word, thickness, selected, flags & Flag.ACTIVATOR, look.mode.pens, look.grey)


def opposite(colour: int, pens: int) -> int:
    """What a selected 3D object shows in place of the colour."""
    if colour >= pens:
        return WHITE
    return int(inverses(8 if colour > 15 else min(pens.bit_length() - 1, 4))[colour])


def _pattern(style: int) -> Pattern:
    return SOLID if style == _SOLID_STYLE else pattern(style)


@lru_cache(maxsize=512)
def _flat(kind: int, word: int, thickness: int, selected: bool) -> Surface:
    bordered = kind in _BORDERED
    return Surface(
        rise=0,
        thickness=thickness,
        border=word >> 12 & 15 if bordered and thickness else None,
        fill=(word & 15, _pattern(word >> 4 & 7)) if bordered and kind != Kind.IBOX else None,
        ink=word >> 8 & 15,
        opaque=bool(word & 0x80),
        nudge=(0, 0),
        shadow=word >> 12 & 15,
        background=False,
        inverted=selected and kind not in (Kind.ICON, Kind.CICON),
        recoloured=False,
        bevel=None,
    )


@lru_cache(maxsize=512)
def _three_d(
    kind: int, word: int, thickness: int, selected: bool, role: int, pens: int, grey: int
) -> Surface:
    raised = bool(role & Flag.INDICATOR) and kind in _RAISABLE
    flat = _flat(kind, word, thickness, selected)
    ink, opaque, style, colour = flat.ink, flat.opaque, word >> 4 & 7, word & 15
    filled = flat.fill is not None
    colourful = pens == 256 and kind in _WORDED and max(ink, colour) > BLACK
    recoloured = selected and (role == Flag.INDICATOR if raised else colourful or kind == Kind.IMAGE)
    if style == colour == 0 and (raised if kind == Kind.BUTTON else role and kind in _WORDED):
        style, colour = _SOLID_STYLE, grey
        if opaque and kind in TEXTS:
            opaque, thickness, filled = False, thickness if filled else 0, True
    if recoloured and filled:
        style, colour = (style, opposite(colour, pens)) if style else (_SOLID_STYLE, BLACK)
    if recoloured:
        ink, opaque = opposite(ink, pens), False
    return flat._replace(
        rise=RISE if raised else 0,
        thickness=thickness,
        fill=(colour, _pattern(style)) if filled else None,
        ink=ink,
        opaque=opaque,
        nudge=_nudge(kind, selected) if raised and role == Flag.ACTIVATOR else (0, 0),
        background=role == Flag.BACKGROUND,
        inverted=flat.inverted and not raised and not recoloured,
        recoloured=recoloured,
        bevel=(max(flat.thickness, 0), *_bevel(selected, colour, pens)) if raised else None,
    )


def _nudge(kind: int, selected: bool) -> tuple[int, int]:
    if kind == Kind.BUTTON:
        return (0, 0) if selected else (-1, -1)
    return (1, 0) if selected else (0, -1)


def _bevel(selected: bool, fill: int, pens: int) -> tuple[int, int]:
    upper, lower, stark = (BLACK, LIGHT_GREY, WHITE) if selected else (WHITE, DARK_GREY, BLACK)
    return upper, stark if lower == fill or pens < 16 else lower
