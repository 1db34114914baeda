"""A private X server, for tests that drive a real program as a player would.

    with XServer((1366, 768), window_manager=True) as x:
        game = x.run(sys.executable, "-m", "gemyahoo", "--mute")
        x.window()
        before = x.settled_screen()
        x.key("space")
        until(lambda: (x.screen() != before).any(), "the dice to roll")

Nothing here sleeps for a fixed time and hopes: wait for what you expect with `until`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

CHECKOUT = Path(__file__).resolve().parents[1]
COMMAND = (
    [os.environ["GEMYAHOO_COMMAND"]]
    if "GEMYAHOO_COMMAND" in os.environ
    else [sys.executable, "-m", "gemyahoo"]
)
"""The game; the scripts in .ci/ name installed copies here."""
PATIENCE = 60
"""Seconds. Only a failing test waits this long, so it can allow for a very busy machine."""


def need(*tools):
    """Skip the test where a program is missing, except in CI, which must run everything."""
    if missing := ", ".join(tool for tool in tools if not shutil.which(tool)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {missing}")


def until(condition, what="a condition", timeout=PATIENCE):
    """Poll until `condition()` is true, and return its value. `what` may be a function, called on failure."""
    end, pause = time.monotonic() + timeout, 0.005
    while not (value := condition()):
        if time.monotonic() > end:
            pytest.fail(f"waited {timeout} s for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    return value


class Program(subprocess.Popen):
    """A process whose output can be read at any time."""

    def __init__(self, command, log, **options):
        self._log = log
        with log.open("wb") as file:
            super().__init__([str(word) for word in command], stdout=file, stderr=file, **options)

    @property
    def output(self):
        """Standard output and standard error so far."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def stop(self):
        """As the desktop would at logout. Returns the exit status."""
        self.terminate()
        try:
            return self.wait(10)
        except subprocess.TimeoutExpired:
            self.kill()
            return self.wait()


class XServer:
    """Xvfb, with Openbox if asked. Leaving the `with` ends everything that was started on it."""

    def __init__(self, size=(1920, 1080), window_manager=False):
        need("Xvfb", "xdotool", "xwininfo", *(["openbox"] if window_manager else []))
        self.size = size
        self._window_manager = window_manager

    def __enter__(self):
        with ExitStack() as self._stack:
            self.home = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="xserver")))
            self._started = 0
            self.env = _private_environment(self.home)
            self.env["DISPLAY"] = self._start_server()
            if self._window_manager:
                ready = self.home / "openbox-is-ready"
                openbox = self.run("openbox", "--sm-disable", "--startup", f"touch {ready}")
                until(ready.exists, lambda: f"Openbox to start: {openbox.output}")
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _start_server(self):
        screen = f"{self.size[0]}x{self.size[1]}x24"
        reader, writer = os.pipe()
        with os.fdopen(reader) as answer:
            options = ["-displayfd", writer, "-screen", 0, screen, "-noreset", "-nolisten", "tcp"]
            server = self.run("Xvfb", *options, pass_fds=[writer])
            os.close(writer)
            number = answer.readline().strip()
        assert number, f"Xvfb did not start: {server.output}"
        return f":{number}"

    def run(self, *command, env=None, cwd=CHECKOUT, **options):
        """Start a program on this display, with a home folder of its own and no sound card."""
        self._started += 1
        log = self.home / f"{self._started}.log"
        program = Program(command, log, env=self.env | (env or {}), cwd=cwd, **options)
        self._stack.callback(program.stop)
        return program

    def tool(self, *command, check=True):
        """Run an X client to its end, and return what it printed."""
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, timeout=PATIENCE)
        assert not (check and done.returncode), f"{words}: {done.stderr}"
        return done.stdout.strip()

    def xdotool(self, *words):
        return self.tool("xdotool", *words)

    def key(self, *keys):
        """In xdotool's names: "space", "Return", "ctrl+z"."""
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", "--", text)

    def move(self, x, y):
        self.xdotool("mousemove", x, y)

    def click(self, x, y, button=1):
        """Button 3 is the right one; 4 and 5 turn the wheel."""
        self.xdotool("mousemove", x, y, "click", "--delay", 0, button)

    def window(self, program=None):
        """Wait for the game's window (or that program's), give it the keyboard, return its id."""
        wanted = ["--pid", program.pid] if program else ["--class", "gemyahoo"]

        def focused():
            found = self.tool("xdotool", "search", "--onlyvisible", *wanted, check=False).split()
            if found and self.tool("xdotool", "getwindowfocus", "-f", check=False) == found[0]:
                return found[0]
            if found:
                verb = "windowactivate" if self._window_manager else "windowfocus"
                self.tool("xdotool", verb, found[0], check=False)
            return None

        return until(focused, "the window to open")

    def geometry(self, window):
        """x, y, width and height of the window's inside, on the screen."""
        lines = self.tool("xwininfo", "-id", window).splitlines()
        facts = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return tuple(int(facts[name]) for name in names)

    def screen(self):
        """Rows of red, green, blue, without the pointer."""
        return np.asarray(ImageGrab.grab(xdisplay=self.env["DISPLAY"]))

    def settled_screen(self, quiet=0.3):
        """The screen, once it shows something that has stayed the same for `quiet` seconds."""
        last, since = None, 0.0

        def settled():
            nonlocal last, since
            now = self.screen()
            if not np.array_equal(now, last):
                last, since = now, time.monotonic()
            return last.any() and time.monotonic() - since >= quiet

        until(settled, "the screen to settle")
        return last


def _private_environment(home):
    """Nothing of the desktop that the tests were started from."""
    foreign = ("SDL_", "XDG_", "WAYLAND_", "DBUS_", "SESSION_MANAGER", "XAUTHORITY", "XMODIFIERS")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    return kept | {
        "HOME": str(home),
        "LC_ALL": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
    }
