"""Plays a guest without a browser: it speaks as the page does, over a real socket."""

import json
import struct
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Origin

from gemyahoo.apps.guest.app import GuestApp
from gemyahoo.cli.guest_service import GuestService
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.png import png_bytes
from gemyahoo.web.browser import PIXELS
from tools.pilot import GemPilot, Pilot

PHONE = 1170, 2280, 3
"""390 by 760 CSS pixels, at three device pixels each."""
_PATIENCE = 20


class Page:
    """Keeps the screen and all else that it is sent, on a thread of its own."""

    def __init__(self, link: str, size: tuple[float, ...] = PHONE, language: str = "en") -> None:
        site, _, self.secret = link.partition("#")
        self.pixels: Pixels = np.zeros((0, 0), np.uint8)
        self.told: list[dict[str, Any]] = []
        self.frames = 0
        self.frame_came = threading.Event()
        self.socket = connect(
            f"ws{site.removeprefix('http')}socket", origin=Origin(site.rstrip("/")), proxy=None, max_size=None
        ).__enter__()
        self.send("hello", secret=self.secret, **_window(*size), muted=False, language=language)
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, kind: str, **details: object) -> None:
        self.socket.send(json.dumps({"type": kind, **details}))

    def last(self, kind: str) -> dict[str, Any]:
        return next((message for message in reversed(self.told) if message["type"] == kind), {})

    def outlined(self, part: str) -> Any:
        """The page's "controls", "table" or "text", as they are now."""
        return next(each[part] for each in reversed(self.told) if each["type"] == "outline" and part in each)

    def _read(self) -> None:
        with suppress(ConnectionClosed):
            for data in self.socket:
                if isinstance(data, str):
                    self.told.append(message := json.loads(data))
                    if message["type"] == "screen":
                        self.pixels = np.zeros((message["height"], message["width"]), np.uint8)
                elif data.startswith(PIXELS):
                    self._paint(data)

    def _paint(self, frame: bytes) -> None:
        at = len(PIXELS)
        while at < len(frame):
            x, y, w, h = struct.unpack_from("<4H", frame, at)
            self.pixels[y : y + h, x : x + w] = np.frombuffer(frame, np.uint8, w * h, at + 8).reshape(h, w)
            at += 8 + w * h
        self.frames += 1
        self.frame_came.set()


def _window(width: float, height: float, ratio: float = 1) -> dict[str, float]:
    return {"width": width, "height": height, "ratio": ratio}


def guest_service_of(pilot: Pilot) -> GuestService:
    return cast(GuestService, pilot.system.guests)


def links_of(pilot: Pilot) -> dict[str, str]:
    """Of the game in front, by invitation."""
    service = guest_service_of(pilot)
    listener, secrets = service.listener, service.tables[pilot.app].secrets
    return {guest: listener.link(listener.sites[0], secret) for guest, secret in secrets.items()}


def run_until(pilot: Pilot, condition: Callable[[], object]) -> None:
    """The pilot's clock is virtual, but its sockets are real."""
    end = time.monotonic() + _PATIENCE
    while True:
        pilot.host.woken.clear()
        pilot.post()
        pilot.advance(0.02)
        if condition():
            return
        assert time.monotonic() < end, "waited in vain"
        pilot.host.woken.wait(0.002)


class GuestPilot(Page):
    """A page at a pilot's table, which finds things by name. Each gesture waits for its answer."""

    def __init__(
        self, pilot: Pilot, link: str, size: tuple[float, ...] = PHONE, language: str = "en"
    ) -> None:
        self._pilot, listener = pilot, guest_service_of(pilot).listener
        earlier = listener.present.get(link.partition("#")[2])
        super().__init__(link, size, language)
        run_until(pilot, lambda: listener.present.get(self.secret) not in (None, earlier))
        self.app = cast(GuestApp, listener.present[self.secret].program)
        self.sight = GemPilot(self.app.gem, pilot.host)
        self.catch_up()

    def act(self, kind: str, **details: object) -> None:
        self._pilot.host.woken.clear()
        self.send(kind, **details)
        # The answer to a ping comes after the server has read all that went before it.
        self.socket.ping().wait(_PATIENCE)
        self._pilot.host.woken.wait(_PATIENCE)
        self.catch_up()

    def catch_up(self) -> None:
        """Until the page has all that is drawn for it."""
        run_until(self._pilot, lambda: np.array_equal(self.pixels, self.app.gem.screen.canvas.pixels))

    def hear_out(self) -> None:
        """Until the page has all that it has been told, too."""
        self.catch_up()
        mark = time.monotonic()
        guest_service_of(self._pilot).listener.present[self.secret].connection.tell("beat", mark=mark)
        run_until(self._pilot, lambda: self.last("beat").get("mark") == mark)

    def rest(self) -> None:
        """Until every animation is over."""
        self._pilot.rest()
        self.catch_up()

    def tap(self, target: Hashable, hold: bool = False, touch: bool = True, seen: int | None = None) -> None:
        """`seen` is the frame by which the finger was aimed, if not the last."""
        x, y = self.sight.find(target)
        if touch:
            self.act("tap", x=x, y=y, held=hold, seen=self.frames if seen is None else seen)
        else:
            self.act("press", x=x, y=y, right=False, mods=0)
            self.act("release", x=x, y=y, right=False)

    def drag(self, window: Window, down: int) -> None:
        self.act("drag", **window.work.centre._asdict(), down=down)

    def resize(self, *size: float) -> None:
        self.act("size", **_window(*size))

    def key(self, *names: str, mods: int = 0) -> None:
        for name in names:
            self.act("key", name=name, mods=mods, repeat=False)

    def text(self) -> str:
        return self.sight.text()

    def png(self, path: Path | str, scale: int = 1) -> None:
        Path(path).write_bytes(png_bytes(self.pixels.repeat(scale, 0).repeat(scale, 1), self.app.gem.palette))
