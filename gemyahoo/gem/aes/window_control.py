"""What the parts of a window's frame do under the mouse."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.gem.aes import graf
from gemyahoo.gem.aes.draw import body
from gemyahoo.gem.aes.events import ARROWS
from gemyahoo.gem.aes.frame import Gadget, work_area
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Point, Rect

if TYPE_CHECKING:
    from gemyahoo.gem.aes.gem import Gem


def frame_parts(window: Window) -> dict[str, Rect]:
    """The named parts of the frame as drawn, from the bottom up."""
    return {obj.name: body(window.gem.look, obj, rect) for obj, rect in window.frame.walk() if obj.name}


async def work_frame(gem: Gem, window: Window, at: Point) -> None:
    """Follow a left press on a frame. Gadgets that a lower window shows work without topping it."""
    parts = frame_parts(window)
    part = next((name for name, rect in reversed(parts.items()) if rect.holds(at)), "")
    if part in ("closer", "fuller"):
        await _button(gem, window, part, parts[part])
    elif part in ARROWS:
        dx, dy = ARROWS[part]
        window.pressed = part
        await graf.repeat(gem, lambda: window.scroll_by(dx * window.line.x, dy * window.line.y))
        window.pressed = None
    elif part in ("vtrack", "htrack"):
        await _page(gem, window, at, parts[part[0] + "slider"], vertical=part == "vtrack")
    elif part in ("vslider", "hslider"):
        await _slide(gem, window, parts[part], parts[part[0] + "track"], vertical=part == "vslider")
    elif part == "sizer" and window.gadgets & Gadget.SIZER:
        await _size(gem, window)
    else:
        gem.top(window)
        if part == "name" and window.gadgets & Gadget.MOVER:
            await _move(gem, window)


async def _button(gem: Gem, window: Window, part: str, rect: Rect) -> None:
    def show(inside: bool) -> None:
        window.pressed = part if inside else None

    if await graf.watch_box(gem, rect, show):
        (window.closed if part == "closer" else window.toggle_full)()


async def _page(gem: Gem, window: Window, at: Point, slider: Rect, vertical: bool) -> None:
    work = window.work
    dx, dy = (
        (0, -work.h if at.y < slider.y else work.h)
        if vertical
        else (-work.w if at.x < slider.x else work.w, 0)
    )
    await graf.repeat(gem, lambda: window.scroll_by(dx, dy))


async def _slide(gem: Gem, window: Window, slider: Rect, track: Rect, vertical: bool) -> None:
    position = await graf.slide_box(gem, slider, track, vertical)
    if position is not None:
        x, y = (round(most * position / 1000) for most in window.overflow)
        window.scroll_to(*((window.offset.x, y) if vertical else (x, window.offset.y)))


async def _move(gem: Gem, window: Window) -> None:
    look, rect = gem.look, window.rect
    # A window may hang off the right and the bottom, as long as some of its title stays to be grabbed.
    bounds = look.desktop._replace(
        w=look.desktop.w + rect.w - 3 * look.bw, h=look.desktop.h + rect.h - look.bh
    )
    with gem.pointer("hand"):
        window.rect = await graf.drag_box(gem, rect, bounds)


async def _size(gem: Gem, window: Window) -> None:
    rect, least = window.rect, window.least_size

    def sized(travel: Point) -> Rect:
        return rect._replace(w=max(least.x, rect.w + travel.x), h=max(least.y, rect.h + travel.y))

    with gem.pointer("point"):
        travel = await graf.drag(gem, lambda by: (sized(by), work_area(gem.look, window.gadgets, sized(by))))
    if travel:
        window.rect = sized(travel)
