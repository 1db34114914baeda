"""The player's own screen reader, reached through AccessKit: AT-SPI, UI Automation or NSAccessibility."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any

from gemyahoo.host.sdl import native_window

JOINS_BEFORE_SHOWING = sys.platform in ("win32", "darwin")
"""There AccessKit has to take over a window that has never been shown."""
_ROOT = 0


class ScreenReader:
    """To a reader the window has one child, made anew and given the focus for each sentence."""

    def __init__(self, title: str) -> None:
        self.on_change: Callable[[], None] = lambda: None
        """Called on another thread, when a reader has come or gone."""
        self._title = title
        self._has_joined = self._has_focus = False
        self._adapter: Any = None
        self._changes: SimpleQueue[bool] = SimpleQueue()
        self._is_active = False
        self._sentences = 0

    def join(self, window_id: int) -> None:
        """Offer the window to readers, unless that is done. Without AccessKit nobody will ever listen."""
        if self._has_joined:
            return
        self._has_joined = True
        try:
            import accesskit
        except Exception:  # A library that is built for another system can fail in any way.
            return
        # AccessKit holds a lock while it calls these, and we hold the interpreter while we wait for that
        # lock. A handler written in Python could lose the interpreter half-way, and both would wait for ever.
        came, gone = partial(self._changes.put, True), partial(self._changes.put, False)
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(native_window(window_id), came, _ignore)
        elif sys.platform == "darwin":
            # SDL gives the keyboard to the window, and not to the view in it.
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            subclassing = accesskit.macos.SubclassingAdapter
            self._adapter = subclassing.for_window(native_window(window_id), came, _ignore)
        else:
            self._adapter = accesskit.unix.Adapter(came, _ignore, gone)
        threading.Thread(target=self._follow_readers, daemon=True).start()

    def leave(self) -> None:
        """Before the window goes, and on its thread."""
        self._adapter = None

    @property
    def is_heard(self) -> bool:
        """The adapter must not be called otherwise: a reader may be arriving, with that lock held."""
        return self._is_active and self._changes.empty() and self._adapter is not None

    def set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        if self.is_heard:
            self._tell_focus()

    def say(self, text: str) -> None:
        if not self.is_heard:
            return
        import accesskit

        self._sentences += 1
        sentence, window = accesskit.Node(accesskit.Role.LIST_ITEM), accesskit.Node(accesskit.Role.WINDOW)
        # A file's name may hold what is no Unicode, and the bus drops whoever sends that.
        sentence.set_label("".join(c if c.isprintable() else " " for c in text))
        window.set_label(self._title)
        window.set_children([self._sentences])
        update = accesskit.TreeUpdate(self._sentences)
        update.tree = accesskit.Tree(_ROOT)
        update.nodes.extend([(_ROOT, window), (self._sentences, sentence)])
        _raise(self._adapter.update_if_active(lambda: update))
        self._tell_focus()

    def _tell_focus(self) -> None:
        """Readers ignore a window without it. On Windows AccessKit sees that for itself."""
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(self._has_focus))
        elif sys.platform != "win32":
            self._adapter.update_window_focus_state(self._has_focus)

    def _follow_readers(self) -> None:
        while True:
            self._is_active = self._changes.get()
            self.on_change()


def _raise(events: Any) -> None:
    """Windows and macOS leave it to us to send an update's events."""
    if events is not None:
        events.raise_events()


def _ignore(request: object) -> None:
    """A sentence has no actions: the game is played by its keys."""
