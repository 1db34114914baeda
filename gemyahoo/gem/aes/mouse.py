"""What the hands are doing now, as graf_mkstate would tell."""

from dataclasses import replace

from gemyahoo.gem.aes.events import (
    Button,
    Composing,
    Event,
    FocusLost,
    Key,
    Mod,
    Modifiers,
    Motion,
    Press,
    Release,
    Text,
    Wheel,
)
from gemyahoo.gem.vdi.geometry import Point

DOUBLE_CLICK = 0.4
"""Seconds. GEM's own 0.22 is too quick for hands that are used to today's desktops."""
WHEEL_LINES = 3
_SLIP = 8
"""Pixels that a hand may move between the halves of a double click."""
_TEXT_LAG = 0.1
"""Seconds within which a key's text follows it."""


def repeats(earlier: Press, later: Press) -> bool:
    """Whether two presses are of one button and, but for a slip, on one place."""
    slip = max(abs(later.at.x - earlier.at.x), abs(later.at.y - earlier.at.y))
    return earlier.button is later.button and slip <= _SLIP


class Mouse:
    def __init__(self) -> None:
        self.at = Point(-1, -1)
        self.held: set[Button] = set()
        self.mods = Mod.NONE
        self.interrupted = False
        """Whether the buttons were let go by the window losing focus, which calls off a drag."""
        self.released_at = self.at
        self._first_click: tuple[Press, float] | None = None
        self._typing: tuple[Key, float] | None = None
        self._typed: Text | None = None

    def note(self, event: Event, now: float) -> Event:
        """Follow an event; a press comes back with its clicks counted, and a text with its key."""
        match event:
            case Motion() | Wheel():
                self.at = event.at
            case Press():
                self.at, self.mods, self.interrupted = event.at, event.mods, False
                self.held.add(event.button)
                self._typing = self._typed = None
                return self._counted(event, now)
            case Release():
                self.at = self.released_at = event.at
                self.held.discard(event.button)
            case Modifiers():
                self.mods = event.mods
            case Key(name, mods, repeat=False):
                types = (len(name) == 1 or name == "space") and mods in (Mod.NONE, Mod.SHIFT)
                self._typing, self._typed = (event, now) if types else None, None
                self.forget_click()
            case Text():
                return self._with_key(event, now)
            case Composing():
                self._typing = self._typed = None
            case FocusLost():
                self.held.clear()
                self.mods, self.interrupted = Mod.NONE, True
        return event

    def forget_click(self) -> None:
        """Let the next press be no double click's second half."""
        self._first_click = None

    def _with_key(self, text: Text, now: float) -> Text:
        """A held key sends the same text again and again, with no press before it."""
        typing, self._typing = self._typing, None
        if typing and now - typing[1] <= _TEXT_LAG:
            self._typed = replace(text, key=typing[0])
        elif text != self._typed:
            self._typed = None
        return self._typed or text

    def _counted(self, press: Press, now: float) -> Press:
        first, self._first_click = self._first_click, (press, now)
        if first is None:
            return press
        earlier, then = first
        if now - then > DOUBLE_CLICK or not repeats(earlier, press):
            return press
        self._first_click = None
        return press._replace(clicks=2)
