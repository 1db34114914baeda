"""GEM's graphics library: following the mouse while a button is down, and the moving outlines."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Button
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.mouse import DOUBLE_CLICK
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect

if TYPE_CHECKING:
    from gemyahoo.gem.aes.gem import Gem

FRAME = 1 / 60
REPEAT = 1 / 20
_ZOOM_TIME = 0.2


class DottedRects:
    """A layer of dotted rectangles."""

    def __init__(self) -> None:
        self.rects: Iterable[Rect] = ()

    def sheets(self) -> Iterator[Sheet]:
        # A sheet for each side, so that the space between them is not repainted.
        return (Sheet(side.rect, (side,)) for rect in self.rects for side in marks.outline(rect))


async def moved(gem: Gem, button: Button = Button.LEFT) -> bool:
    """Wait for the mouse to move or the button to come up; say whether it is still down."""
    mouse, at = gem.mouse, gem.mouse.at
    with gem.grab():
        await gem.until(lambda: mouse.at != at or button not in mouse.held)
    return button in mouse.held


async def watch_box(gem: Gem, rect: Rect, show: Callable[[bool], None], button: Button = Button.LEFT) -> bool:
    """Show a box pressed while the held pointer is in it; say whether it was let go there."""
    show(True)
    while await moved(gem, button):
        show(rect.holds(gem.mouse.at))
    show(False)
    return rect.holds(gem.mouse.released_at) and not gem.mouse.interrupted


async def repeat(gem: Gem, action: Callable[[], None], delay: float = DOUBLE_CLICK) -> None:
    """Act at once, and again and again while the left button stays down."""
    with gem.grab():
        action()
        while True:
            await gem.until(lambda: Button.LEFT not in gem.mouse.held, gem.now() + delay)
            if Button.LEFT not in gem.mouse.held:
                return
            action()
            delay = REPEAT


async def drag(gem: Gem, shape: Callable[[Point], Iterable[Rect]]) -> Point | None:
    """Show the outlines `shape(travel)` until the button comes up; give the travel, or None if called off."""
    start, outlines = gem.mouse.at, DottedRects()
    with gem.showing(outlines):
        while True:
            outlines.rects = tuple(shape(Point(gem.mouse.at.x - start.x, gem.mouse.at.y - start.y)))
            if not await moved(gem):
                break
    return None if gem.mouse.interrupted else Point(gem.mouse.at.x - start.x, gem.mouse.at.y - start.y)


async def drag_box(gem: Gem, rect: Rect, bounds: Rect) -> Rect:
    """Drag an outline inside bounds; give where it was dropped."""

    def place(travel: Point) -> Rect:
        x = max(bounds.x, min(rect.x + travel.x, bounds.right - rect.w))
        y = max(bounds.y, min(rect.y + travel.y, bounds.bottom - rect.h))
        return rect._replace(x=x, y=y)

    travel = await drag(gem, lambda travel: [place(travel)])
    return place(travel) if travel and any(travel) else rect


async def slide_box(gem: Gem, slider: Rect, track: Rect, vertical: bool) -> int | None:
    """Drag a slider along its track; give its new position in thousandths, or None if it stayed."""
    lane = slider._replace(y=track.y, h=track.h) if vertical else slider._replace(x=track.x, w=track.w)
    dropped = await drag_box(gem, slider, lane)
    play = (lane.w - slider.w) + (lane.h - slider.h)
    if dropped == slider or play <= 0:
        return None
    return 1000 * ((dropped.x - lane.x) + (dropped.y - lane.y)) // play


class Zoom:
    """A grow box: the smaller rectangle steps to the larger one's centre, then its corners spread.

    A shrink box is the reverse. A phase's outlines stay until it ends, as a trail.
    """

    def __init__(self, gem: Gem, source: Rect, target: Rect) -> None:
        self._gem = gem
        growing = source.w * source.h <= target.w * target.h
        small, large = (source, target) if growing else (target, source)
        middle = large.centred(small.w, small.h)
        travel = [marks.outline(rect) for rect in _steps(small, middle)]
        spread = [_corners(rect, gem.look.bw, gem.look.bh) for rect in _steps(middle, large)]
        self._phases = (travel, spread) if growing else (spread[::-1], travel[::-1])
        self._trail: list[tuple[Mark, ...]] = []

    def sheets(self) -> Iterator[Sheet]:
        return (Sheet(side.rect, (side,)) for outline in self._trail for side in outline)

    async def play(self) -> None:
        start = self._gem.now()
        with self._gem.showing(self):
            while (elapsed := self._gem.now() - start) < _ZOOM_TIME:
                phase, share = divmod(2 * elapsed / _ZOOM_TIME, 1)
                steps = self._phases[int(phase)]
                # Ahead by a frame, so that the last step is seen.
                self._trail = steps[: math.ceil(len(steps) * (share + 2 * FRAME / _ZOOM_TIME))]
                await self._gem.sleep(FRAME)


def _steps(a: Rect, b: Rect) -> list[Rect]:
    """Both ends, with a step for each doubling of the distance."""
    count = max(1, ((abs(b.x - a.x) + abs(b.y - a.y)) // 2).bit_length())
    return list(dict.fromkeys(_between(a, b, step / count) for step in range(count + 1)))


def _corners(rect: Rect, across: int, down: int) -> tuple[Mark, ...]:
    """As much of the outline as lies so near to a corner."""
    x, y, w, h = rect
    across, down = min(across, w // 2), min(down, h // 2)
    corners = [Rect(left, top, across, down) for left in (x, x + w - across) for top in (y, y + h - down)]
    return tuple(
        side._replace(rect=side.rect.clipped(corner))
        for side in marks.outline(rect)
        for corner in corners
        if corner.meets(side.rect)
    )


def _between(a: Rect, b: Rect, share: float) -> Rect:
    return Rect(*(round(start + (end - start) * share) for start, end in zip(a, b, strict=True)))
