"""How a score lands: frames close in on its box, and then the totals count up to it."""

from collections.abc import Iterable, Iterator

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark, paint_text
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Entry
from gemyahoo.views.card_face import CardFace
from gemyahoo.views.moments import Landing

_STRUCK, _COUNTED = 0.22, 0.75
"""The shares of a landing at which the score is in its box, and in the totals."""


def landing_marks(landing: Landing, face: CardFace) -> Iterator[Mark]:
    """They lie over the card, which has its true figures from the first."""
    _, cell, before, after, share = landing
    box, points, paper = face.box(*cell), after[cell] or 0, face.colours.plain.paper
    column = cell.column
    extra = after.sums[column].extra - before.sums[column].extra
    counted = min(1, max(0, (share - _STRUCK) / (_COUNTED - _STRUCK)))
    counting = before.filled(cell, Entry(round(points * counted), round(extra * counted)))
    was, now, final = (dict.fromkeys(face.figures(card)) for card in (before, counting, after))
    # A figure is lit from when it starts to move, and covers the one that it will come to.
    changing = _texts((mark for mark in final if mark not in was), box)
    moving = _texts((mark for mark in now if mark not in final or mark not in was), box)
    colour = face.accent if points else face.colours.plain.score
    for mark in changing:
        lit = _ink(mark)
        shown = [each for each in moving if _ink(each).holds(Point(lit.right - 3, lit.centre.y))]
        for each in shown:
            lit = lit.joined(_ink(each))
        yield marks.fill(lit, colour)
        yield from (Mark(each.rect, _paint_over, (paper, *each.args)) for each in shown)
    yield marks.fill(box, colour)
    score = face.number(*cell, str(points), paper, Effect.NONE)
    yield Mark(score.rect, _paint_over, (paper, *score.args))
    for far in (1, 0.5) if share < _STRUCK else ():
        reach = round(2 * box.h * far * (1 - share / _STRUCK))
        yield Mark(box.grown(1 + reach), Canvas.ring, (colour, 1 + box.h // 16))


def _texts(drawing: Iterable[Mark], but: Rect) -> list[Mark]:
    """Those marks that are texts, but for the one in that box."""
    return [mark for mark in drawing if mark.paint is paint_text and not but.holds(_ink(mark).centre)]


def _ink(mark: Mark) -> Rect:
    """A little more than the place of a text's figures."""
    text, font, _, effects, pen = mark.args
    assert isinstance(font, Font) and isinstance(pen, Point) and isinstance(effects, Effect)
    figures = Rect(pen.x, pen.y - font.ascent, font.width(str(text), effects), font.ascent + 1)
    return figures.moved(mark.rect.x, mark.rect.y).grown(1 + font.ascent // 5, 1 + font.ascent // 12)


def _paint_over(
    canvas: Canvas, rect: Rect, colour: int, text: str, font: Font, _: int, effects: Effect, pen: Point
) -> None:
    """A text mark's text, in another colour."""
    paint_text(canvas, rect, text, font, colour, effects, pen)
