"""A browser behind GEM's `Host`. The page's script is the other end of all that is sent here."""

import struct
import threading
from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from gemyahoo.gem.aes.events import Event
from gemyahoo.gem.aes.speech.outline import Outline
from gemyahoo.gem.host import Host
from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.pointer import Pointer

PIXELS = b"P"
"""Begins a frame: any number of parts, each its x, y, width and height in 16 bits, then a byte a pixel."""


class Outlet(Protocol):
    def send(self, data: bytes) -> None: ...

    def tell(self, kind: str, **details: object) -> None: ...


class BrowserHost:
    """It borrows the clock and the threads of the machine that serves it."""

    is_heard = True
    """A page can't know whether a screen reader is at work."""

    def __init__(self, connection: Outlet, home: Host) -> None:
        self.scale: float = 1
        self.frames = 0
        """How many have been sent."""
        self.by_touch = False
        """Whether the last press was a finger's or, before any, the device has no mouse."""
        self.woken = threading.Event()
        self._connection, self._home = connection, home
        self._outlined: dict[str, object] = {}

    def now(self) -> float:
        return self._home.now()

    def wait(self, deadline: float | None) -> Sequence[Event]:
        raise RuntimeError("a browser's GEM is run by a task of the machine that serves it")

    def wake(self) -> None:
        """Have the program run and drawn soon. Any thread may ask."""
        self.woken.set()

    def offload(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            finally:
                self.wake()

        self._home.offload(run)

    def set_mode(self, mode: Mode, palette: Pixels) -> None:
        size = {"width": mode.width, "height": mode.height, "scale": self.scale}
        self._connection.tell("screen", **size, palette=palette.ravel().tolist())

    def set_pointer(self, pointer: Pointer) -> None:
        shades = np.where(pointer.data, 2, pointer.mask)
        self._connection.tell("pointer", hotSpot=pointer.hot_spot, shades=shades.ravel().tolist())

    def present(self, pixels: Pixels, painted: Sequence[Rect] = ()) -> None:
        self.frames += 1
        frame = [PIXELS]
        for x, y, w, h in painted or [Rect(0, 0, *pixels.shape[::-1])]:
            frame += struct.pack("<4H", x, y, w, h), pixels[y : y + h, x : x + w].tobytes()
        self._connection.send(b"".join(frame))

    def ask_name(self, name: str, unbidden: bool) -> None:
        """The page asks in a field of its own, since only that brings up a phone's keyboard.

        It asks `unbidden` only once, and afterwards gives the same answer by itself.
        """
        self._connection.tell("ask-name", name=name, unbidden=unbidden)

    def ask_language(self) -> None:
        self._connection.tell("ask-language")

    def say(self, text: str) -> None:
        self._connection.tell("say", text=text)

    def show_state(self, title: str, on_turn: bool, over: bool, muted: bool) -> None:
        self._connection.tell("state", title=title, onTurn=on_turn, over=over, muted=muted)

    def show_outline(self, outline: Outline) -> None:
        """Only the parts that have changed are sent."""
        parts = {**outline._asdict(), "controls": [each._asdict() for each in outline.controls]}
        if changed := {name: part for name, part in parts.items() if part != self._outlined.get(name)}:
            self._connection.tell("outline", **changed)
        self._outlined = parts
