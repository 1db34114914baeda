"""The fonts, colours and medals of a tournament's boards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, GREEN, LIGHT_GREY, RED, WHITE, YELLOW
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.colours import nearest
from gemyahoo.views.style.type_sizes import name_font
from gemyahoo.views.windows.score_list import ASSISTED


class BoardStyle(NamedTuple):
    look: Look
    fonts: FontLibrary
    stripe: int = WHITE
    rule: int = BLACK
    faint: int = BLACK
    """For text that matters less."""
    accent: int = BLACK
    lit: int = WHITE
    """Behind those who play next."""
    good: int = BLACK
    bad: int = BLACK
    medals: tuple[int, int, int] = (WHITE, WHITE, WHITE)
    sky: int = WHITE

    @property
    def coloured(self) -> bool:
        return self.look.mode.pens >= 16


def board_style(stage: Stage) -> BoardStyle:
    gem, fonts = stage.gem, stage.fonts
    look, pens = gem.look, gem.look.mode.pens
    if pens < 16:
        return (
            BoardStyle(look, fonts) if pens == 2 else BoardStyle(look, fonts, accent=RED, good=GREEN, bad=RED)
        )
    if pens == 16:
        medals = YELLOW, LIGHT_GREY, RED
        return BoardStyle(look, fonts, WHITE, LIGHT_GREY, DARK_GREY, BLUE, YELLOW, GREEN, RED, medals, BLUE)

    gold, silver, bronze = nearest(gem, "fc0 ccc f80")
    stripe, rule, faint, accent, lit, good, bad, sky = nearest(gem, "eee bbb 666 00b fe0 0b0 b00 017")
    return BoardStyle(look, fonts, stripe, rule, faint, accent, lit, good, bad, (gold, silver, bronze), sky)


def head_marks(style: BoardStyle, head: Rect) -> tuple[Mark, Mark]:
    """The strip behind a board's headings, and the rule beneath it."""
    rule = head._replace(y=head.bottom - 1, h=1)
    return marks.fill(head, style.rule if style.coloured else WHITE), marks.fill(rule, BLACK)


def entrant_label(
    style: BoardStyle,
    room: Rect,
    name: str,
    among: Sequence[str],
    font: Font,
    colour: int = BLACK,
    effects: Effect = Effect.NONE,
    align: Align = Align.LEFT,
    assisted: bool = False,
) -> Mark:
    """A name loses its bold, then its size, and only then its end. `ASSISTED_LEGEND`'s sign always stays."""
    sign = ASSISTED if assisted else ""
    width = room.w - font.width(sign) - bool(sign)
    if font.width(name, effects) > width:
        font, effects = name_font(style.fonts, font, (name,), width), Effect.NONE
    shown = marks.shortened(name, font, width, effects, among)
    return marks.label(room, shown + sign, font, colour, align, effects)


def medal(style: BoardStyle, room: Rect, place: int, font: Font | None = None) -> list[Mark]:
    """A disc with the place on it, as large as the room allows, and round on this mode's pixels."""
    look, font = style.look, font or style.look.font
    across, down = look.mode.shape
    height = min(room.h, font.height * 3 // 2 + 2)
    disc = room.centred(min(room.w, max(height * down // across, look.cw + 4)), height)
    return [
        Mark(disc, _paint_disc, (BLACK,)),
        Mark(disc.grown(-1), _paint_disc, (style.medals[place - 1],)),
        marks.label(disc.moved(0, font.descent // 2), str(place), font, BLACK, Align.CENTRE),
    ]


def _paint_disc(canvas: Canvas, rect: Rect, colour: int) -> None:
    y, x = ((2 * np.arange(size) + 1) / size - 1 for size in (rect.h, rect.w))
    canvas.stencil(Point(rect.x, rect.y), y[:, None] ** 2 + x**2 <= 1, colour)
