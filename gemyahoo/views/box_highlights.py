"""The marks that come and go on a card: the last box filled, the cursor, the preview and the peek."""

from collections.abc import Callable, Iterator

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Cell
from gemyahoo.views.card_colours import CardColours
from gemyahoo.views.table_view import TableView


def box_highlights(
    view: TableView,
    seat: int,
    colours: CardColours,
    box: Callable[[str, int], Rect],
    number: Callable[[str, int, str, int, Effect], Mark],
    last_colour: int,
) -> Iterator[Mark]:
    """`box` places a row's key and a column; `number` writes a text there, in a colour and an effect.

    A question mark tells what a box would get from what it has got.
    """

    def filled(cell: Cell, paper: int, points: int, ink: int) -> tuple[Mark, ...]:
        return marks.fill(box(*cell), paper), number(*cell, f"{points}?", ink, Effect.NONE)

    table, game = view.table, view.table.game
    if table.live and game.turns and not game.throws and seat == (game.seat - 1) % len(game.players):
        yield marks.ring(box(*game.turns[-1].cell).grown(1), last_colour)
    if not table.live or seat != game.seat or view.tumble:
        return
    cursor, hover = (view.cursor, view.hover) if view.my_turn else (None, None)
    if hover and hover not in (cursor, view.peek) and (points := view.preview(hover)) is not None:
        yield number(*hover, f"{points}?", colours.plain.faint, colours.faint_effect)
        yield from marks.outline(box(*hover).grown(1))
    if cursor and cursor != view.peek and (points := view.preview(cursor)) is not None:
        inks = colours.lit if cursor == view.advised else colours.plain
        yield from filled(cursor, inks.paper, points, inks.score)
        yield from (marks.ring(box(*cursor).grown(by), colours.frame) for by in (1, 2))
    if view.peek and (points := view.preview(view.peek)) is not None:
        yield from filled(view.peek, colours.plain.score, points, colours.plain.paper)
