"""The font that the preferences choose for score cards."""

from collections.abc import Callable

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.font import Font
from gemyahoo.views.card.card_colours import card_colours
from gemyahoo.views.screen.preferences import SYSTEM_FONT
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.type_sizes import LARGE_POINTS, lettering, screen_fonts

_TRIED_POINTS = (*LARGE_POINTS, 24, 18, 14, 12, 11, 10, 9, 8, 7)
_LINES = 22
"""No card has fewer, which spares trying a size that can't fit."""


def card_font(stage: Stage, fits: Callable[[Font], bool]) -> Font:
    """Where no size is chosen, the largest that fits. For one that is gone, the system's stands in."""
    chosen, look = stage.preferences, stage.gem.look
    if chosen.font != SYSTEM_FONT:
        file = chosen.font_file or None
        try:
            hopeful = (points for points in _TRIED_POINTS if points * _LINES <= look.mode.height)
            for points in (chosen.points,) if chosen.points else hopeful:
                font = stage.fonts.font(chosen.font, points, chosen.width or None, look.mode.shape, file)
                if fits(font):
                    break
            return font
        except GemYahooError as error:
            stage.fonts.stand_in_for(error)
    system = look.fonts.large, look.fonts.medium, look.fonts.small
    if chosen.font == SYSTEM_FONT and chosen.points:
        return min(system, key=lambda font: abs(font.points - chosen.points))
    return next(filter(fits, screen_fonts(stage.fonts, look)), look.small_font)


class CardType:
    """The font and colours in force for one screen's score cards and high scores."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.font, self.small_font = stage.gem.look.font, stage.gem.look.small_font
        self.colours = card_colours(stage.gem, stage.preferences)

    def restyle(self, fits: Callable[[Font], bool]) -> None:
        stage = self._stage
        self.font, self.small_font = lettering(stage.fonts, stage.gem.look, card_font(stage, fits))
        self.colours = card_colours(stage.gem, stage.preferences)
