"""The font that the preferences choose for score cards."""

from collections.abc import Callable

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.font import Font
from gemyahoo.views.card_colours import card_colours
from gemyahoo.views.preferences import SYSTEM_FONT
from gemyahoo.views.table_view import TableView
from gemyahoo.views.type_sizes import LARGE_POINTS, lettering, screen_fonts

_TRIED_POINTS = (*LARGE_POINTS, 24, 18, 14, 12, 11, 10, 9, 8, 7)
_LINES = 22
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
    return next(filter(fits, screen_fonts(view.fonts, look)), look.small_font)


class CardType:
    """The font and colours in force for one screen's score cards and high scores."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self.font, self.small_font = view.gem.look.font, view.gem.look.small_font
        self.colours = card_colours(view.gem, view.preferences, self.font)

    def restyle(self, fits: Callable[[Font], bool]) -> None:
        view = self._view
        self.font, self.small_font = lettering(view.fonts, view.gem.look, card_font(view, fits))
        self.colours = card_colours(view.gem, view.preferences, self.font)
