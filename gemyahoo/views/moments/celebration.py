"""A feat as it is staged on one screen: where its banner hangs, and where its stars come from."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.marks import paint_text
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Cell
from gemyahoo.views.moments import sparks
from gemyahoo.views.moments.banner import Banner
from gemyahoo.views.moments.feats import Feat, Rarity
from gemyahoo.views.style.spots import ALL_DICE, ROLL, Die

# What it costs to hide a pixel of each, where a pixel further from the middle of the screen costs 1.
_VITAL, _BOX, _WORDS = 100.0, 0.005, 0.001


class Celebration:
    def __init__(self, app: Application, fonts: FontLibrary, feat: Feat) -> None:
        self._look, self._feat = app.gem.look, feat
        sheets = [sheet for window in app.windows for sheet in window.sheets()]
        self._banner = Banner(self._look, fonts, feat) if feat.heading else None
        self._place = Rect(0, 0, 0, 0)
        dialogs = [sheet.clip for layer in app.gem.overlays for sheet in layer.sheets()]
        if self._banner:
            desk = self._look.desktop.grown(-self._look.cw, -self._look.ch // 2)
            things = [*_things(sheets), *((dialog, _VITAL) for dialog in dialogs)]
            self._place = clear_place(desk, self._banner.size, things, desk.centre)
        dice = [rect.centre for spot, rect in _spots(sheets) if isinstance(spot, Die)]
        from_dice = dice and feat.kind in (Rarity.FIVE_ALIKE, Rarity.FIVE_AT_ONCE)
        # Without a banner, it is the dialog with the result that sends them up.
        place = self._place if self._banner else next(iter(dialogs), self._look.desktop)
        self._sources = dice if from_dice else [Point(x, place.centre.y) for x in (place.x, place.right)]

    def hides(self, point: Point) -> bool:
        return self._place.holds(point)

    def sheets(self, elapsed: float) -> Iterator[Sheet]:
        mode, desk, place = self._look.mode, self._look.desktop, self._place
        scale = self._feat.kind.value
        if scale.stars:
            yield Sheet(desk, tuple(sparks.stars(mode, self._sources, scale.stars, elapsed, scale.seconds)))
        if self._feat.confetti:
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


def clear_place(desk: Rect, size: Point, things: Sequence[tuple[Rect, float]], near: Point) -> Rect:
    """Each thing comes with what it costs to hide one of its pixels; a pixel further from `near` costs 1."""
    rects = np.array([rect for rect, _ in things]).reshape(-1, 4)
    xs, across = _overlaps(desk.x, desk.right, size.x, rects[:, 0], rects[:, 2])
    ys, down = _overlaps(desk.y, desk.bottom, size.y, rects[:, 1], rects[:, 3])
    hidden = (across * np.array([cost for _, cost in things])) @ down.T
    distance = np.hypot(xs[:, None] + size.x // 2 - near.x, ys + size.y // 2 - near.y)
    column, row = divmod(int((hidden + distance).argmin()), len(ys))
    return Rect(int(xs[column]), int(ys[row]), *size)


def _overlaps(
    low: int, high: int, length: int, starts: NDArray[np.int_], lengths: NDArray[np.int_]
) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    """Along one axis: the places worth trying, and how much of each thing each of them hides."""
    ends = starts + lengths
    edges = np.concatenate([[low, high], starts - length, ends, starts + (lengths - length) // 2])
    places = np.array(sorted(set(edges.clip(low, max(low, high - length)).tolist())))
    return places, (np.minimum(places[:, None] + length, ends) - np.maximum(places[:, None], starts)).clip(0)
