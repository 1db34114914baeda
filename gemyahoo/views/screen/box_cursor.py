"""Where the box cursor rests, and where the arrow keys take it."""

from gemyahoo.gem.aes.events import ARROWS
from gemyahoo.rules.boxes import Hand
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game


def starting_cell(game: Game) -> Cell:
    """The cell that pays most; no advice, only a place to start from.

    A box that takes any dice, such as Chance, nearly always pays most, so it waits while another pays at all.
    """

    def rank(cell: Cell) -> tuple[bool, int, int]:
        points = sum(game.entry(cell))
        takes_any = game.variant.box(cell.box).hand is Hand.ANY_DICE
        return points > 0 and not takes_any, points, game.variant.multipliers[cell.column]

    return max(game.legal_cells, key=rank)


def stepped(game: Game, cursor: Cell, arrow: str) -> Cell:
    """The next cell that may be filled in that direction, going round at the card's edge."""
    dx, dy = ARROWS[arrow]
    rows, columns = game.variant.rows, len(game.variant.columns)

    def distance(cell: Cell) -> tuple[int, int]:
        across, down = cell.column - cursor.column, rows[cell.box] - rows[cursor.box]
        if dx:
            return across * dx % columns or columns, abs(down)
        return abs(across), down * dy % len(rows) or len(rows)

    return min((cell for cell in game.legal_cells if cell != cursor), key=distance, default=cursor)
