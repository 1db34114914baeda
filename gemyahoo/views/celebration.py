"""An occasion as it is staged on one screen: where its banner hangs, and where its stars come from."""

from collections.abc import Iterator

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.marks import paint_text
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Cell
from gemyahoo.views import sparks
from gemyahoo.views.banner import Banner
from gemyahoo.views.clear_place import clear_place
from gemyahoo.views.occasions import Occasion, Rarity
from gemyahoo.views.spots import ALL_DICE, ROLL, Die

# What it costs to hide a pixel of each, where a pixel further from the middle of the screen costs 1.
_VITAL, _BOX, _WORDS = 100.0, 0.005, 0.001


class Celebration:
    def __init__(self, app: Application, fonts: FontLibrary, occasion: Occasion) -> None:
        self._look, self._occasion = app.gem.look, occasion
        sheets = [sheet for window in app.windows for sheet in window.sheets()]
        self._banner = Banner(self._look, fonts, occasion) if occasion.heading else None
        self._place = Rect(0, 0, 0, 0)
        dialogs = [sheet.clip for layer in app.gem.overlays for sheet in layer.sheets()]
        if self._banner:
            desk = self._look.desktop.grown(-self._look.cw, -self._look.ch // 2)
            things = [*_things(sheets), *((dialog, _VITAL) for dialog in dialogs)]
            self._place = clear_place(desk, self._banner.size, things, desk.centre)
        dice = [rect.centre for spot, rect in _spots(sheets) if isinstance(spot, Die)]
        from_dice = dice and occasion.kind in (Rarity.FIVE_ALIKE, Rarity.FIVE_AT_ONCE)
        # Without a banner, it is the dialog with the result that sends them up.
        place = self._place if self._banner else next(iter(dialogs), self._look.desktop)
        self._sources = dice if from_dice else [Point(x, place.centre.y) for x in (place.x, place.right)]

    def hides(self, point: Point) -> bool:
        return self._place.holds(point)

    def sheets(self, elapsed: float) -> Iterator[Sheet]:
        mode, desk, place = self._look.mode, self._look.desktop, self._place
        scale = self._occasion.kind.value
        if scale.stars:
            yield Sheet(desk, tuple(sparks.stars(mode, self._sources, scale.stars, elapsed, scale.seconds)))
        if self._occasion.confetti:
            yield Sheet(desk, tuple(sparks.confetti(mode, elapsed / scale.seconds)))
        if self._banner:
            yield self._banner.sheet(Point(place.x, place.y), elapsed)


def _spots(sheets: list[Sheet]) -> Iterator[tuple[object, Rect]]:
    return ((spot, sheet.on_screen(rect)) for sheet in sheets for spot, rect in sheet.spots.items())


def _things(sheets: list[Sheet]) -> Iterator[tuple[Rect, float]]:
    """The dice and their buttons are to stay in sight and, as far as can be, the boxes and all words."""
    for spot, rect in _spots(sheets):
        if isinstance(spot, Die) or spot in (ROLL, ALL_DICE):
            yield rect.grown(4), _VITAL
        elif isinstance(spot, Cell):
            yield rect, _BOX
    for sheet in sheets:
        yield from ((sheet.on_screen(mark.rect), _WORDS) for mark in sheet.marks if mark.paint is paint_text)
