"""A popup menu (menu_popup), worked by clicks, by press and drag, or by keys."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.events import Button, Event, FocusLost, Key, Motion, Press, Release, Text, Wheel
from gemyahoo.gem.aes.graf import REPEAT
from gemyahoo.gem.aes.popup_box import MOST_ROWS, Option, PopupBox
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, check_state, listed, place_in_list
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import tr, worded

if TYPE_CHECKING:
    from gemyahoo.gem.aes.gem import Gem

_SCROLL_DELAY = 0.25
_SUBMENU_DELAY = 0.2
_CLICK_TIME = 0.4
_CLICK_SLIP = 3
_JUMPS = {"up": -1, "down": 1, "page-up": 2 - MOST_ROWS, "page-down": MOST_ROWS - 2}


async def popup(
    gem: Gem, options: Sequence[Option], value: object, over: Rect, start: int | None = None
) -> Option | None:
    """Offer the options over a button, with a check mark at `value`; give the one picked, if any."""
    if not options:
        return None
    menu = _Popup(gem, PopupBox(gem.look, options, value, over, start), value)
    with gem.grab(), gem.showing(menu), gem.pointer("arrow"):
        while not menu.over:
            menu.handle(await gem.input(menu.deadline))
    return menu.picked


class _Popup:
    def __init__(self, gem: Gem, box: PopupBox, value: object) -> None:
        self._gem, self._value = gem, value
        self._boxes = [box]
        self.over = False
        self.picked: Option | None = None
        self.deadline: float | None = None
        """When an arrow scrolls again, or a submenu opens."""
        held = Button.LEFT in gem.mouse.held
        # The press that opened the popup is a click if it ends soon and on the spot, and else a drag.
        self._opening = (gem.mouse.at, gem.now()) if held else None
        self._dragging = held
        self._scrolled = False
        if held:
            self._follow(gem.mouse.at)
        else:
            box.light_start()

    def sheets(self) -> Iterator[Sheet]:
        return (box.sheet() for box in self._boxes)

    def spoken(self) -> Iterator[Part]:
        box = self._boxes[-1]
        yield Part(box, tr("Popup menu"))
        if box.lit is not None:
            option, place = box.options[box.lit], place_in_list(box.lit, len(box.options))
            state = tr("submenu") if option.submenu else check_state(True) if box.lit == box.checked else ""
            yield Part((box, "lit"), listed(worded(option.label).strip(), state, place))

    def handle(self, event: Event | None) -> None:
        match event:
            case None:
                self._tick()
            case Motion(at):
                if (
                    self._opening
                    and max(abs(a - b) for a, b in zip(at, self._opening[0], strict=True)) > _CLICK_SLIP
                ):
                    self._opening = None
                self._scrolled = False
                self._follow(at)
            case Press(at, Button.LEFT):
                self._press(at)
            case Release(at, Button.LEFT):
                self._release(at)
            case Wheel(at, _, lines):
                self._box_at(at).scroll(lines)
                self._follow(at)
            case Key():
                self._key(event)
            case Text(text) if text.strip():
                self._seek(text)
            case FocusLost():
                self.over = True

    def _box_at(self, point: Point) -> PopupBox:
        return next((box for box in reversed(self._boxes) if box.rect.holds(point)), self._boxes[-1])

    def _follow(self, point: Point) -> None:
        box = self._box_at(point)
        index = box.index_at(point)
        lit = index if index is not None and box.options[index].enabled else None
        if box.arrow_at(point) and Button.LEFT in self._gem.mouse.held:
            self.deadline = self.deadline or self._gem.now() + _SCROLL_DELAY
        elif lit != box.lit or lit is None:
            self.deadline = (
                self._gem.now() + _SUBMENU_DELAY if lit is not None and box.options[lit].submenu else None
            )
        if lit != box.lit:
            box.lit = lit
            del self._boxes[self._boxes.index(box) + 1 :]

    def _tick(self) -> None:
        at, self.deadline = self._gem.mouse.at, None
        box = self._box_at(at)
        if box.arrow_at(at) and Button.LEFT in self._gem.mouse.held:
            box.scroll(box.arrow_at(at))
            self.deadline = self._gem.now() + REPEAT
            self._scrolled = True
        elif box.lit is not None and box.options[box.lit].submenu:
            self._choose(box)

    def _press(self, point: Point) -> None:
        box = self._box_at(point)
        self._follow(point)
        self._dragging = False
        if box.arrow_at(point):
            box.scroll(box.arrow_at(point))
        else:
            self._choose(box)

    def _release(self, point: Point) -> None:
        click = self._opening is not None and self._gem.now() - self._opening[1] < _CLICK_TIME
        # Once an arrow has scrolled away, letting go must not pick the row that took its place.
        picks, self._opening, self._dragging = self._dragging and not (click or self._scrolled), None, False
        box = self._box_at(point)
        self._follow(point)
        if picks and not box.arrow_at(point):
            self._choose(box)

    def _choose(self, box: PopupBox) -> None:
        """Pick the lit option or open its submenu; with none lit, cancel."""
        self.deadline = None
        option = None if box.lit is None else box.options[box.lit]
        if box.lit is None or option is None or not option.submenu:
            self.over, self.picked = True, option
        elif box is self._boxes[-1]:
            self._boxes.append(box.submenu(box.lit, self._value))

    def _key(self, key: Key) -> None:
        box, self.deadline = self._boxes[-1], None
        enabled = [n for n, option in enumerate(box.options) if option.enabled]
        if key.name in ("escape", "left") and len(self._boxes) > 1:
            self._boxes.pop()
        elif key.name == "escape":
            self.over = True
        elif key.name in ("home", "end") and enabled:
            box.light(enabled[0 if key.name == "home" else -1])
        elif key.name in _JUMPS and enabled:
            place = enabled.index(box.lit) + _JUMPS[key.name] if box.lit in enabled else 0
            box.light(enabled[max(0, min(place, len(enabled) - 1))])
        elif not key.repeat and (
            key.name in ("return", "space")
            or (key.name == "right" and box.lit is not None and box.options[box.lit].submenu)
        ):
            self._choose(box)
            if self._boxes[-1] is not box:
                self._boxes[-1].light_start()

    def _seek(self, letter: str) -> None:
        """Go on to the next option that starts with a typed letter."""
        box = self._boxes[-1]
        after = -1 if box.lit is None else box.lit
        found = [
            n
            for n, o in enumerate(box.options)
            if o.enabled and worded(o.label).lower().startswith(letter.lower())
        ]
        if found:
            box.light(next((n for n in found if n > after), found[0]))
