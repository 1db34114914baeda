"""Where the text of an object goes."""

from typing import NamedTuple

from gemyahoo.gem.aes.look import Look, half
from gemyahoo.gem.aes.objects import CENTRE, FIELDS, RIGHT, SMALL_FONT, BoxSpec, Drawable, Flag, Kind, TedInfo
from gemyahoo.gem.aes.surfaces import Surface
from gemyahoo.gem.vdi.canvas import Canvas, Write
from gemyahoo.gem.vdi.charset import as_drawn, to_atari
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.text import draw_text


class PlacedText(NamedTuple):
    """Text in a system font, by the top left corner of its first cell."""

    font: Font
    x: int
    y: int
    text: str

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, len(self.text) * self.font.cell_width, self.font.height)

    def draw(self, canvas: Canvas, look: Look, colour: int, write: Write = Write.TRANSPARENT) -> None:
        if text := as_drawn(self.text) if look.turns_hebrew else self.text:
            draw_text(canvas, self.font, Point(self.x, self.y + self.font.top), text, colour, write=write)


def justified(font: Font, text: str, rect: Rect, just: int) -> PlacedText:
    """As many whole characters as the rectangle has room for."""
    x, y, w, h = rect
    text = to_atari(text)
    spare = w - len(text) * font.cell_width
    if h < font.height:
        return PlacedText(font, x, y, "")
    if spare < 0:
        text = text[: max(w, 0) // font.cell_width]
    elif just == RIGHT:
        x += spare
    elif just == CENTRE:
        x += (spare + 1) // 2
    return PlacedText(font, x, y + (h - font.height + 1) // 2, text)


def filled_in(field: TedInfo) -> str:
    """The template, with the text in its places."""
    step = -1 if field.just == RIGHT else 1
    typed = iter(to_atari(field.text)[::step])
    return "".join(next(typed, "_") if place == "_" else place for place in field.template[::step])[::step]


def font_of(look: Look, obj: Drawable) -> Font:
    is_small = obj.flags & Flag.SHRUNK or (isinstance(obj.spec, TedInfo) and obj.spec.font == SMALL_FONT)
    return look.small_font if is_small else look.font


def lettering(look: Look, obj: Drawable, surface: Surface, rect: Rect, inner: Rect) -> PlacedText | None:
    """`rect` is the object's body, and `inner` what its border leaves of that."""
    spec, font = obj.spec, font_of(look, obj)
    if isinstance(spec, str):
        text = to_atari(spec)
        indent = half(rect.w - len(text) * font.cell_width) if obj.kind == Kind.BUTTON else 0
        dx, dy = surface.nudge
        return PlacedText(font, rect.x + indent + dx, rect.y + half(rect.h - font.height) + dy, text)
    if isinstance(spec, TedInfo):
        text = filled_in(spec) if obj.kind in FIELDS else spec.text
        return justified(font, text, inner.moved(*surface.nudge), spec.just)
    if isinstance(spec, BoxSpec) and obj.kind == Kind.BOXCHAR:
        return justified(look.font, spec.char, inner.moved(*surface.nudge), CENTRE)
    return None
