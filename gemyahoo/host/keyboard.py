"""The host's keyboard in GEM's terms, on any layout."""

import sys
from collections.abc import Iterator
from string import ascii_lowercase

import pygame

from gemyahoo.gem.aes.events import Composing, Event, Key, Mod, Modifiers, Text
from gemyahoo.host.plain_text import plain_text
from gemyahoo.host.x11_keys import caps_lock_is_control

REPEAT_DELAY = 0.4
REPEAT_INTERVAL = 0.06
FULL_SCREEN_KEY = "f11"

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
_MAC_HIDE_AND_MINIMISE, _MAC_CLOSE_AND_QUIT = ("h", "m"), ("w", "q")
"""With Command, these work the menu that SDL puts in a Mac's menu bar, and reach us as well."""
_FIRST_OTHER_SCRIPT = 0x370
_LAST_CHARACTER = 0x10FFFF


class Keyboard:
    """Follows what is held from the events themselves: SDL's own state may be ahead of its queue."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._bits = 0
        self._caps_is_control = False
        self._composing = False
        self.input_method_on = True
        self.holds_macs_quit = False
        """Whether a key is down that also makes SDL's menu send QUIT, which the player does not mean."""

    @property
    def mods(self) -> Mod:
        bits = self._bits
        # Windows may report AltGr as left Control with right Alt.
        if bits & pygame.KMOD_LCTRL and bits & pygame.KMOD_RALT:
            bits &= ~pygame.KMOD_LCTRL
        if self._caps_is_control and pygame.KSCAN_CAPSLOCK in self._held:
            bits |= pygame.KMOD_LCTRL
        mods = Mod.NONE
        if bits & pygame.KMOD_SHIFT:
            mods |= Mod.SHIFT
        if bits & pygame.KMOD_CTRL or self._command_held:
            mods |= Mod.CONTROL
        # The Atari's one Alternate key is on the left too. The right one may be AltGr, and SDL cannot tell.
        if bits & pygame.KMOD_LALT:
            mods |= Mod.ALTERNATE
        return mods

    def without_stale_repeats(self, arrived: list[pygame.event.Event]) -> Iterator[pygame.event.Event]:
        """pygame goes on repeating a key while we are busy, although it has long been let go."""
        released = self._held & {event.scancode for event in arrived if event.type == pygame.KEYUP}
        for event in arrived:
            if event.type == pygame.KEYUP:
                released.discard(event.scancode)
            if not (event.type == pygame.KEYDOWN and event.scancode in released):
                yield event

    def down(self, event: pygame.event.Event) -> list[Event]:
        before, repeat = self.mods, event.scancode in self._held
        self._held.add(event.scancode)
        # A repeat is a copy of the first press, with the modifiers of that moment.
        if not repeat:
            self._bits = event.mod
            if event.key == pygame.K_CAPSLOCK and sys.platform == "linux":
                self._caps_is_control = caps_lock_is_control()
        events = self._changes_since(before)
        name = _name(event.key, event.scancode)
        self.holds_macs_quit = self._command_held and name in _MAC_CLOSE_AND_QUIT
        if self._means_full_screen(name):
            return [*events, Key(FULL_SCREEN_KEY, repeat=repeat)]
        # The keys that compose a word, and the Return that accepts it, are the input method's.
        if self._composing or (self._command_held and name in _MAC_HIDE_AND_MINIMISE):
            return events
        if name:
            events.append(Key(name, self.mods, repeat))
        if not self.input_method_on:
            # SDL switches its own Caps Lock even where the key is Control.
            bits = self._bits & ~pygame.KMOD_CAPS if self._caps_is_control else self._bits
            events += self.typed(plain_text(event.key, event.scancode, bits))
        return events

    def up(self, event: pygame.event.Event) -> list[Event]:
        before = self.mods
        self._bits, self.holds_macs_quit = event.mod, False
        self._held.discard(event.scancode)
        return self._changes_since(before)

    def typed(self, text: str) -> list[Event]:
        """A chord is a command and types nothing. AltGr, and Option on a Mac, make no chords."""
        chord = Mod.CONTROL in self.mods or (sys.platform != "darwin" and Mod.ALTERNATE in self.mods)
        return self.composed("") + ([] if chord or not text else [Text(text)])

    def composed(self, text: str) -> list[Event]:
        """What the input method holds so far; nothing, once it has done or given up."""
        before, self._composing = self._composing, bool(text)
        return [Composing(text)] if text or before else []

    def let_go(self) -> list[Event]:
        self._held.clear()
        self._bits, self.holds_macs_quit = 0, False
        return self.composed("")

    @property
    def _command_held(self) -> bool:
        return sys.platform == "darwin" and bool(self._bits & pygame.KMOD_GUI)

    def _means_full_screen(self, name: str | None) -> bool:
        """F11 has stand-ins, since a Mac keeps it for itself."""
        if name == "return":
            return bool(self._bits & pygame.KMOD_ALT)
        return name == "f" and self._command_held and bool(self._bits & pygame.KMOD_CTRL)

    def _changes_since(self, before: Mod) -> list[Event]:
        return [] if self.mods == before else [Modifiers(self.mods)]


def _name(key: int, scancode: int) -> str | None:
    if name := _BY_PLACE.get(scancode) or _BY_MEANING.get(key):
        return name
    # A layout without Latin letters has them where the American one does.
    if key == pygame.K_UNKNOWN or _FIRST_OTHER_SCRIPT <= key <= _LAST_CHARACTER:
        return _LETTER_PLACES.get(scancode)
    return None
