"""The colours of score cards and tables, from the preferences and what the mode can show."""

from typing import NamedTuple

from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.marks import CHEQUER
from gemyahoo.gem.vdi.canvas import Write
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, LIGHT_GREY, RED, WHITE, YELLOW
from gemyahoo.gem.vdi.patterns import SOLID, Pattern
from gemyahoo.views.screen.preferences import NameEmphasis, Preferences
from gemyahoo.views.style.colours import ground, ink

_PALE_GREY = 18
"""With 256 colours: the third of the greys, from white down."""


class Inks(NamedTuple):
    """A background, with the colours that can be read on it."""

    paper: int
    text: int
    score: int
    faint: int
    name: int
    other_name: int


class CardColours(NamedTuple):
    plain: Inks
    shaded: Inks
    """For the rows that the card works out."""
    lit: Inks
    """For the cursor, and for a new high score."""
    frame: int
    rule: tuple[int, Pattern, Write]
    pencil: int
    """For what a box would get. It is unlike the scores' colour wherever the mode has another to read."""
    gauge: int
    title: int


def card_colours(gem: Gem, chosen: Preferences) -> CardColours:
    pens, paper = gem.look.mode.pens, ground(gem, chosen.background)
    greys = pens >= 16

    def inks(on: int) -> Inks:
        faint = (
            DARK_GREY if greys and on in (WHITE, _PALE_GREY) else RED if on == WHITE else chosen.score_color
        )
        wanted = chosen.text_color, chosen.score_color, faint, chosen.name_color, BLACK
        return Inks(on, *(ink(gem, colour, on) for colour in wanted))

    plain = inks(paper)
    shade = paper if paper != WHITE or not greys else _PALE_GREY if pens > 16 else LIGHT_GREY
    lit = YELLOW if greys and paper != YELLOW else plain.other_name
    grey_rule = greys and paper == WHITE
    rule = (LIGHT_GREY, SOLID, Write.OPAQUE) if grey_rule else (plain.other_name, CHEQUER, Write.TRANSPARENT)
    pencils = (ink(gem, colour, paper) for colour in (BLUE, RED, YELLOW, BLACK) if colour < pens)
    pencil = next((colour for colour in pencils if colour != plain.score), plain.score)
    title = ink(gem, BLUE, shade)
    gauge = ink(gem, BLUE if greys else RED, paper)
    return CardColours(plain, inks(shade), inks(lit), plain.other_name, rule, pencil, gauge, title)


def name_style(chosen: Preferences, inks: Inks, on_turn: bool | None) -> tuple[int, Effect]:
    """The colour and effect of a player's name; `on_turn` is None while it is nobody's."""
    if on_turn:
        return inks.name, Effect.BOLD if chosen.names in (
            NameEmphasis.BOLD,
            NameEmphasis.BOTH,
        ) else Effect.NONE
    light = on_turn is not None and chosen.names in (NameEmphasis.LIGHT, NameEmphasis.BOTH)
    return inks.other_name, Effect.LIGHT if light else Effect.NONE
