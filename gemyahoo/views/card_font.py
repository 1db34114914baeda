"""The font that the preferences choose for score cards."""

from collections.abc import Callable

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.font import Font
from gemyahoo.views.card_colours import card_colours
from gemyahoo.views.preferences import SYSTEM_FONT
from gemyahoo.views.table_view import TableView

_TRIED_POINTS = (24, 18, 14, 12, 11, 10, 9, 8, 7)
_LINES = 24
"""No card has fewer, which spares trying a size that can't fit."""


def card_font(view: TableView, fits: Callable[[Font], bool]) -> Font:
    """Where no size is chosen, the largest that fits. For one that is gone, the system's stands in."""
    chosen, look = view.preferences, view.gem.look
    if chosen.font != SYSTEM_FONT:
        file = chosen.font_file or None
        try:
            hopeful = (points for points in _TRIED_POINTS if points * _LINES <= look.mode.height)
            for points in (chosen.points,) if chosen.points else hopeful:
                font = view.fonts.font(chosen.font, points, chosen.width or None, look.mode.shape, file)
                if fits(font):
                    break
            return font
        except GemYahooError as error:
            view.fonts.stand_in_for(error)
    system = look.fonts.large, look.fonts.medium, look.fonts.small
    if chosen.font == SYSTEM_FONT and chosen.points:
        return min(system, key=lambda font: abs(font.points - chosen.points))
    return next((font for font in system if font.height <= look.ch and fits(font)), look.fonts.small)


class CardInk:
    """The font and colours in force for one screen's score cards and high scores."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self.font = view.gem.look.font
        self.colours = card_colours(view.gem, view.preferences, self.font)

    def restyle(self, fits: Callable[[Font], bool]) -> None:
        self.font = card_font(self._view, fits)
        self.colours = card_colours(self._view.gem, self._view.preferences, self.font)
