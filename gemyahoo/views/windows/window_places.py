"""Where a game's own windows lie: as the program lays them out, except where the player has had a say."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Protocol

from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.window import Window, usable_desktop
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json

Places = Mapping[str, Rect]


class Arranged(Protocol):
    kept: Mapping[str, Window]
    """By name, the windows whose places are saved with the preferences."""
    playing: Sequence[Window]
    """Those that a game is played in, from the bottom up."""

    def first_layout(self) -> Mapping[str, Rect]:
        """A place for each of `kept`."""

    def follow_turn(self) -> None:
        """Scroll to the card of the player on turn."""


class WindowPlaces:
    def __init__(self, gem: Gem, windows: Arranged) -> None:
        self._gem, self._windows = gem, windows
        self._first: Places = {}
        """Where the program put each window. A corner or a size that differs is the player's."""
        self._wished: tuple[Places, Places] | None = None
        """The places that the player last chose, and the program's own at that time."""
        self._granted: Places = {}
        """Where the windows went then. Until one is moved, the wish is tried again at each new layout."""

    def arrange(self) -> None:
        """Give the windows this mode's first layout."""
        windows = self._windows.kept
        for name, rect in self._windows.first_layout().items():
            windows[name].place(rect)
        self._first, self._wished = self._places(), None
        self._windows.follow_turn()

    def refit(self) -> None:
        """Lay out anew, but keep the player's corners and sizes, unless that hides something."""
        self._refit(
            *self._wished
            if self._wished and self._places() == self._granted
            else (self._places(), self._first)
        )

    def to_json(self) -> Json:
        windows = {
            name: {"rect": list(window.rect), "first": list(self._first[name]), "open": window.is_open}
            for name, window in self._windows.kept.items()
        }
        return {"windows": windows, "windows_mode": self._gem.look.mode.name}

    def restore(self, stored: Json) -> None:
        """Places that belong to another mode give way to this one's layout. Raises `BadRecord`."""
        self.arrange()
        found = fields.fields(stored.get("windows") or {}, '"windows"')
        places, firsts = dict(self._first), dict(self._first)
        for name, window in self._windows.kept.items():
            if name in found:
                entry = fields.fields(found[name], Phrase('window "{name}"', name=name))
                rect, first = _rect(entry, "rect"), _rect(entry, "first") if "first" in entry else None
                if stored.get("windows_mode") == self._gem.look.mode.name:
                    places[name], firsts[name] = rect, first or firsts[name]
                if not fields.flag(entry.get("open"), '"open"'):
                    window.close()
                elif not window.is_open:
                    window.open()
        if found:
            self._refit(places, firsts)

    def _refit(self, places: Places, firsts: Places) -> None:
        windows = self._windows.kept
        self.arrange()
        for name, first in firsts.items():
            own, fresh = places[name], windows[name].rect
            x, y, _, _ = fresh if own[:2] == first[:2] else own
            _, _, w, h = fresh if own[2:] == first[2:] else own
            window, desk = windows[name], usable_desktop(self._gem.look)
            if own[:2] != first[:2] and window not in self._windows.playing:
                # A window that is only read can scroll, so it keeps the player's corner rather than grow.
                w, h = min(w, max(own.w, desk.right - x)), min(h, max(own.h, desk.bottom - y))
            window.place(Rect(x, y, w, h))
            # The player may have dragged it partly off the screen. At that same size, it lies there again.
            if own[:2] != first[:2] and own[2:] == window.rect[2:] and self._can_be_grasped(own):
                window.rect = own
        if self._overlap(self._places()) and not self._overlap(places):
            self.arrange()
        self._wished, self._granted = (places, firsts), self._places()
        self._windows.follow_turn()

    def _can_be_grasped(self, place: Rect) -> bool:
        look = self._gem.look
        return look.desktop.covers(place._replace(w=2 * look.bw, h=look.bh))

    def _places(self) -> Places:
        return {name: window.rect for name, window in self._windows.kept.items()}

    def _overlap(self, places: Places) -> bool:
        playing = [
            places[name] for name, window in self._windows.kept.items() if window in self._windows.playing
        ]
        return any(a.meets(b) for a, b in combinations(playing, 2))


def _rect(entry: Json, key: str) -> Rect:
    sides = [fields.integer(side, f'"{key}"') for side in fields.items(entry.get(key), f'"{key}"')]
    if len(sides) != len(Rect._fields):
        raise fields.wrong(sides, f'"{key}"', Phrase("{n} numbers", n=len(Rect._fields)))
    return Rect(*sides)
