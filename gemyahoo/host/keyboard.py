"""The host's keyboard in GEM's terms, on any layout."""

import sys
from string import ascii_lowercase

import pygame

from gemyahoo.gem.aes.events import Event, Key, Mod, Modifiers, Text

REPEAT_DELAY = 0.4
REPEAT_INTERVAL = 0.06

# Scancodes name places on the keyboard, whatever is printed there.
_DIGITS = "1234567890"
_BY_PLACE = {
    **dict(enumerate(_DIGITS, pygame.KSCAN_1)),
    **dict(enumerate(_DIGITS, pygame.KSCAN_KP_1)),
    122: "undo",
}
_LETTER_PLACES = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_BY_MEANING = {
    **dict(enumerate(ascii_lowercase, pygame.K_a)),
    **{pygame.K_F1 + n: f"f{n + 1}" for n in range(12)},
    **dict.fromkeys((pygame.K_PLUS, pygame.K_KP_PLUS, pygame.K_EQUALS), "+"),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), "-"),
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), "return"),
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page-up",
    pygame.K_PAGEDOWN: "page-down",
    pygame.K_HELP: "help",
}
_FIRST_OTHER_SCRIPT = 0x370
_LAST_CHARACTER = 0x10FFFF


class Keyboard:
    """Follows what is held from the events themselves: SDL's own state may be ahead of its queue."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._bits = 0

    @property
    def mods(self) -> Mod:
        bits = self._bits
        # Windows may report AltGr as left Control with right Alt.
        if bits & pygame.KMOD_LCTRL and bits & pygame.KMOD_RALT:
            bits &= ~pygame.KMOD_LCTRL
        mods = Mod.NONE
        if bits & pygame.KMOD_SHIFT:
            mods |= Mod.SHIFT
        if bits & pygame.KMOD_CTRL or (sys.platform == "darwin" and bits & pygame.KMOD_GUI):
            mods |= Mod.CONTROL
        # The Atari's one Alternate key is on the left too. The right one may be AltGr, and SDL cannot tell.
        if bits & pygame.KMOD_LALT:
            mods |= Mod.ALTERNATE
        return mods

    def down(self, event: pygame.event.Event) -> list[Event]:
        repeat = event.scancode in self._held
        self._held.add(event.scancode)
        # A repeat is a copy of the first press, with the modifiers of that moment.
        events = [] if repeat else self._follow(event.mod)
        if name := _name(event.key, event.scancode):
            events.append(Key(name, self.mods, repeat))
        return events

    def up(self, event: pygame.event.Event) -> list[Event]:
        self._held.discard(event.scancode)
        return self._follow(event.mod)

    def typed(self, text: str) -> list[Event]:
        """A chord is a command and types nothing. AltGr, and Option on a Mac, make no chords."""
        chord = Mod.CONTROL in self.mods or (sys.platform != "darwin" and Mod.ALTERNATE in self.mods)
        return [] if chord or not text else [Text(text)]

    def let_go(self) -> None:
        self._held.clear()
        self._bits = 0

    def _follow(self, bits: int) -> list[Event]:
        before, self._bits = self.mods, bits
        return [] if self.mods == before else [Modifiers(self.mods)]


def _name(key: int, scancode: int) -> str | None:
    if name := _BY_PLACE.get(scancode) or _BY_MEANING.get(key):
        return name
    # A layout without Latin letters has them where the American one does.
    if key == pygame.K_UNKNOWN or _FIRST_OTHER_SCRIPT <= key <= _LAST_CHARACTER:
        return _LETTER_PLACES.get(scancode)
    return None
