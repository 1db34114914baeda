"""The marks that come and go on a card: what the dice are worth, the cursor, the peek, the last score."""

from collections.abc import Iterator
from functools import lru_cache

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Cell
from gemyahoo.views.card_face import CardFace
from gemyahoo.views.score_landing import landing_marks
from gemyahoo.views.table_view import TableView
from gemyahoo.views.type_sizes import capitals, plain_fonts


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
    """Smaller and paler than a score, and signed, so that it is told from one even in black and white."""
    font = next(plain_fonts(view.fonts, view.gem.look, ink_height(face.font) * 7 // 8))
    asked = (view.peek, view.hover, view.cursor) if view.my_turn else ()
    for cell, points in pencilled(view).items():
        if cell not in asked:
            yield _worth(face.box(*cell), points, font, face.colours.plain.faint)


@lru_cache(maxsize=256)
def _worth(box: Rect, points: int, font: Font, colour: int) -> Mark:
    text = f"+{points}" if font.width(f"+{points}") <= box.w else str(points)
    return marks.label(capitals(box, font), text, font, colour, Align.CENTRE)


def _previews(view: TableView, face: CardFace) -> Iterator[Mark]:
    """A question mark tells what a box would get from what it has got."""
    colours, worths, box = face.colours, view.table.game.worths, face.box

    def filled(cell: Cell, paper: int, ink: int, effects: Effect = Effect.NONE) -> tuple[Mark, ...]:
        return marks.fill(box(*cell), paper), face.number(*cell, f"{worths[cell]}?", ink, effects)

    cursor, hover, peek = (view.cursor, view.hover, view.peek) if view.my_turn else (None, None, view.peek)
    if hover and hover in worths and hover not in (cursor, peek):
        yield from filled(hover, colours.plain.paper, colours.plain.faint, colours.faint_effect)
        yield from marks.outline(box(*hover).grown(1))
    if cursor and cursor != peek:
        inks = colours.lit if cursor == view.advised else colours.plain
        yield from filled(cursor, inks.paper, inks.score)
        # In low rows the frame thickens sideways only, or it would cut into the figures above and below.
        frame = box(*cursor).grown(1)
        yield from (marks.ring(each, colours.frame) for each in (frame, frame.grown(1, int(frame.h > 14))))
    if peek:
        yield from filled(peek, colours.plain.score, colours.plain.paper)
