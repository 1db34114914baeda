"""How far a column has come towards its bonus."""

from collections.abc import Iterator

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.boxes import BONUS_FROM
from gemyahoo.views.card.card_colours import CardColours
from gemyahoo.views.style.type_sizes import capitals

_WIDEST = f"{BONUS_FROM}/{BONUS_FROM}"


def bonus_gauge(cell: Rect, subtotal: int, font: Font, colours: CardColours) -> Iterator[Mark]:
    """A bar that fills up, beneath "30/63". A low cell has just the figures, a narrow one just the bar."""
    bar_h, inks = max(4, cell.h // 5), colours.shaded
    bar = cell.centred(cell.w - 2 * max(2, cell.w // 10), bar_h)
    if font.width(_WIDEST) + 2 <= cell.w:
        spare = cell.h - font.ascent - 1 - bar_h
        words = cell._replace(h=cell.h - bar_h - spare // 3) if spare >= 3 else cell
        yield marks.label(capitals(words, font), f"{subtotal}/{BONUS_FROM}", font, inks.text, Align.CENTRE)
        if words == cell:
            return
        bar = bar._replace(y=words.bottom)
    inside = bar.grown(-1)
    yield marks.fill(inside, colours.plain.paper)
    yield marks.fill(inside._replace(w=inside.w * subtotal // BONUS_FROM), colours.gauge)
    yield marks.ring(bar, inks.faint)
