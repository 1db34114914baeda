"""What a board shows of the turn: the boxes that come next, those that are closed, and the highlights."""

from collections.abc import Iterator
from functools import partial

from gemyahoo.apps.top import board_marks
from gemyahoo.apps.top.board_layout import BoardLayout
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import CHEQUER, Mark
from gemyahoo.gem.vdi.canvas import Write
from gemyahoo.gem.vdi.palette import RED
from gemyahoo.rules.card import Card
from gemyahoo.rules.top import is_late
from gemyahoo.views.box_highlights import box_highlights, pencilled
from gemyahoo.views.card_face import CardFace
from gemyahoo.views.seat_names import seat_names
from gemyahoo.views.table_view import TableView


def turn_marks(view: TableView, layout: BoardLayout, seat: int) -> Iterator[Mark]:
    game, colours = view.table.game, layout.colours
    on_turn = seat == view.table.on_turn
    taken = pencilled(view) if on_turn else {}
    arrows = board_marks.next_box_marks(layout, game.cards[seat])
    yield from (arrow for cell, arrow in arrows.items() if cell not in taken)
    # Greyed as GEM greys whatever is of no use: these boxes can only be given a 0 now.
    for cell in game.legal_cells if on_turn else ():
        if is_late(cell, len(game.throws)):
            yield marks.fill(layout.cell(*cell), colours.plain.faint, CHEQUER, Write.TRANSPARENT)

    def figures(card: Card) -> tuple[Mark, ...]:
        names = seat_names(game)
        plates = board_marks.plate_marks(layout, names[seat], names, card.total, None, False)
        return *board_marks.number_marks(layout, card), *plates

    accent, number = layout.theme.ink(RED, colours.plain.paper), partial(board_marks.number, layout)
    yield from box_highlights(
        view, seat, CardFace(colours, accent, layout.font, layout.cell, number, figures)
    )
