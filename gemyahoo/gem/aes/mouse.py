"""What the hands are doing now, as graf_mkstate would tell."""

from dataclasses import replace

from gemyahoo.gem.aes.events import (
    Button,
    Event,
    FocusLost,
    Key,
    Mod,
    Modifiers,
    Motion,
    Press,
    Release,
    Wheel,
)
from gemyahoo.gem.vdi.geometry import Point

DOUBLE_CLICK = 0.4
"""Seconds. GEM's own 0.22 is too quick for hands that are used to today's desktops."""
_SLIP = 2


class Mouse:
    def __init__(self) -> None:
        self.at = Point(-1, -1)
        self.held: set[Button] = set()
        self.mods = Mod.NONE
        self.interrupted = False
        """Whether the buttons were let go by the window losing focus, which calls off a drag."""
        self._first_click: tuple[Press, float] | None = None

    def note(self, event: Event, now: float) -> Event:
        """Follow an event; a press comes back with its clicks counted."""
        match event:
            case Motion() | Wheel():
                self.at = event.at
            case Press():
                self.at, self.mods, self.interrupted = event.at, event.mods, False
                self.held.add(event.button)
                return self._counted(event, now)
            case Release():
                self.at = event.at
                self.held.discard(event.button)
            case Modifiers():
                self.mods = event.mods
            case Key():
                self._first_click = None
            case FocusLost():
                self.held.clear()
                self.mods, self.interrupted = Mod.NONE, True
        return event

    def _counted(self, press: Press, now: float) -> Press:
        first, self._first_click = self._first_click, (press, now)
        if first is None:
            return press
        earlier, then = first
        slip = max(abs(press.at.x - earlier.at.x), abs(press.at.y - earlier.at.y))
        if earlier.button is not press.button or now - then > DOUBLE_CLICK or slip > _SLIP:
            return press
        self._first_click = None
        return replace(press, clicks=2)
