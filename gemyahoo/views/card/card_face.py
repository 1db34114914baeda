"""What the marks that come and go need to know of a card, in whichever game's style it is drawn."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Card
from gemyahoo.views.card.card_colours import CardColours


class CardFace(NamedTuple):
    colours: CardColours
    accent: int
    """Stands out on the paper of the boxes."""
    font: Font
    box: Callable[[str, int], Rect]
    """The place of a row's key and a column."""
    number: Callable[[str, int, str, int, Effect], Mark]
    """A text in that place, in a colour and an effect."""
    figures: Callable[[Card], Iterable[Mark]]
    """All that is written on such a card, totals included."""
