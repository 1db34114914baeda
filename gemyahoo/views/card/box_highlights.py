"""The marks that come and go on a card: what the dice are worth, the cursor, the peek, the last score."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark, paint_text
from gemyahoo.gem.vdi.canvas import Canvas, Write
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Cell, Entry
from gemyahoo.views.card.card_colours import CardColours
from gemyahoo.views.card.card_face import CardFace
from gemyahoo.views.moments.moments import Landing
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.type_sizes import capitals

_DOTS = (0x8888, 0x2222)


def box_highlights(view: TableView, seat: int, face: CardFace) -> Iterator[Mark]:
    """They go over the card's own figures."""
    table, game, landing = view.table, view.table.game, view.moments.landing
    if table.live and game.turns and not game.throws and seat == (game.seat - 1) % len(game.players):
        yield marks.ring(face.box(*game.turns[-1].cell).grown(1), face.accent)
    if landing and landing.seat == seat:
        yield from landing_marks(landing, face)
    if seat == table.on_turn and game.dice and not view.tumble:
        yield from _worths(view, face)
        yield from _previews(view, face)


def pencilled(view: TableView) -> dict[Cell, int]:
    """The boxes that show their worth unasked. A computer's would only flicker past."""
    shown = view.preferences.show_points and not (view.tumble or view.table.computers_turn)
    return {cell: points for cell, points in view.table.game.worths.items() if points} if shown else {}


def _worths(view: TableView, face: CardFace) -> Iterator[Mark]:
    asked = (view.peek, view.hover, view.cursor) if view.my_turn else ()
    for cell, points in pencilled(view).items():
        if cell not in asked:
            yield from _worth(face.box(*cell), points, face.font, face.colours)


@lru_cache(maxsize=256)
def _worth(box: Rect, points: int, font: Font, colours: CardColours) -> tuple[Mark, ...]:
    """As large as a score, but signed and in another colour; in black and white, on a dotted ground."""
    text = f"+{points}" if font.width(f"+{points}") < box.w else str(points)
    figures = marks.label(capitals(box, font), text, font, colours.pencil, Align.CENTRE)
    if colours.pencil != colours.plain.score:
        return (figures,)
    clear = box.centred(font.width(text) + 2, box.h).clipped(box)
    return (
        marks.fill(box, colours.pencil, _DOTS, Write.TRANSPARENT),
        marks.fill(clear, colours.plain.paper),
        figures,
    )


def _previews(view: TableView, face: CardFace) -> Iterator[Mark]:
    """A question mark tells what a box would get from what it has got."""
    colours, worths, box = face.colours, view.table.game.worths, face.box

    def filled(cell: Cell, paper: int, ink: int) -> tuple[Mark, ...]:
        return marks.fill(box(*cell), paper), face.number(*cell, f"{worths[cell]}?", ink, Effect.NONE)

    cursor, hover, peek = (view.cursor, view.hover, view.peek) if view.my_turn else (None, None, view.peek)
    if hover and hover in worths and hover not in (cursor, peek):
        yield from filled(hover, colours.plain.paper, colours.pencil)
        yield from marks.outline(box(*hover).grown(1))
    if cursor and cursor != peek:
        inks = colours.lit if cursor == view.advised else colours.plain
        yield from filled(cursor, inks.paper, inks.score)
        # In low rows the frame thickens sideways only, or it would cut into the figures above and below.
        frame = box(*cursor).grown(1)
        yield from (marks.ring(each, colours.frame) for each in (frame, frame.grown(1, int(frame.h > 14))))
    if peek:
        yield from filled(peek, colours.plain.score, colours.plain.paper)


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
