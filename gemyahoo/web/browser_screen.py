"""One browser's screen: the GEM that runs for it, fed with what its page sends."""

import math
from collections.abc import Callable
from dataclasses import astuple
from typing import Protocol

from gemyahoo.gem.aes.events import Button, Press, Release
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.speech.outline import Outline
from gemyahoo.gem.host import Host
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.language import speaking
from gemyahoo.sound.speaker import Speaker
from gemyahoo.web.browser import BrowserHost
from gemyahoo.web.connection import Connection
from gemyahoo.web.messages import (
    Activate,
    Drag,
    Hello,
    Listening,
    Message,
    Named,
    Size,
    Speaks,
    Tap,
    Touchscreen,
)
from gemyahoo.web.screen_size import screen_for
from gemyahoo.web.sightings import Sightings
from gemyahoo.web.speaker import BrowserSpeaker

FRAME_SECONDS = 1 / 20
"""An animation is drawn no faster, which spares the network and the table. Input is answered at once."""


class GuestProgram(Protocol):
    """What runs for a browser."""

    @property
    def gem(self) -> Gem: ...

    def outline(self) -> Outline: ...

    def activate(self, action: str) -> None: ...

    def rename(self, typed: str) -> None: ...

    def begin_sound(self) -> None: ...

    def leave(self) -> None: ...


Starter = Callable[[BrowserHost, Mode, Speaker, Hello], GuestProgram]


class BrowserScreen:
    def __init__(self, connection: Connection, hello: Hello, home: Host, start: Starter) -> None:
        self.connection = connection
        self._host, self._speaker = BrowserHost(connection, home), BrowserSpeaker(connection)
        self._mode_and_scale = mode, self._host.scale = screen_for(*astuple(hello.size))
        self.program = start(self._host, mode, self._speaker, hello)
        self._sightings = Sightings(self.program.gem)
        self._new_size: Size | None = None
        self._has_input = True
        self._shown_at = -math.inf
        self._deadline = math.inf

    @property
    def due_at(self) -> float:
        """When it next wants to be shown. The one that has waited longest has the earliest time."""
        if self.connection.backlog:
            return math.inf
        if self._has_input:
            return -math.inf
        if self._host.woken.is_set():
            return self._shown_at
        return max(self._deadline, self._shown_at + FRAME_SECONDS)

    def take(self, message: Message) -> None:
        self._has_input = True
        with speaking(self.program.gem):
            self._take(message)

    def show(self) -> None:
        gem, size, self._new_size = self.program.gem, self._new_size, None
        if size and (wanted := screen_for(*astuple(size))) != self._mode_and_scale:
            self._mode_and_scale = mode, self._host.scale = wanted
            gem.set_mode(mode, gem.machine)
        self._host.woken.clear()
        self._has_input, self._shown_at = False, gem.now()
        deadline = gem.settle()
        self._deadline = math.inf if deadline is None else deadline
        self._sightings.note(self._host.frames)
        with speaking(gem):
            self._host.show_outline(self.program.outline())

    def end(self) -> None:
        self.program.leave()
        self._speaker.close()

    def _take(self, message: Message) -> None:
        gem = self.program.gem
        match message:
            case Size():
                self._new_size = message
            case Activate(action):
                self.program.activate(action)
            case Speaks(language):
                gem.set_language(language)
            case Named(text):
                self.program.rename(text)
            case Listening():
                self._speaker.listening = True
                self.program.begin_sound()
            case Touchscreen():
                self._host.by_touch = True
            case Tap():
                self._tap(message)
            case Drag(at, down):
                if window := gem.window_at(at):
                    window.scroll_by(0, down)
            case Hello():
                pass
            case _:
                self._host.by_touch &= not isinstance(message, Press)
                gem.post(message)

    def _tap(self, tap: Tap) -> None:
        """A whole click, but not on what has come up under the finger. A hold is the right button."""
        gem, self._host.by_touch = self.program.gem, True
        if self._sightings.is_as_seen(tap.at, tap.seen):
            button = Button.RIGHT if tap.held else Button.LEFT
            # Two quick taps are two taps.
            gem.mouse.forget_click()
            gem.post(Press(tap.at, button))
            gem.post(Release(tap.at, button))
