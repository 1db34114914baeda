"""The host on a real X server, under a window manager."""

import signal
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from gemyahoo.gem.aes.events import (
    Button,
    FocusLost,
    Key,
    Mod,
    Modifiers,
    Motion,
    Press,
    Quit,
    Release,
    Text,
    Wheel,
)
from gemyahoo.gem.vdi.geometry import Point, Rect
from tests.xserver import XServer, need, until

LAPTOP = (1366, 768)


class Echo:
    """tests/host/echo.py, running."""

    def __init__(self, x, mode="st-low", windowed=False):
        self.x = x
        self.program = x.run(sys.executable, "-m", "tests.host.echo", mode, "yes" * windowed)
        self._read = 0
        self.expect("ready")
        self.window = x.window(self.program)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert self.program.stop() == 0, self.program.output

    def expect(self, event):
        """Wait for that event, and return those that came before it."""

        def news():
            return self.program.output.splitlines()[self._read :]

        until(lambda: str(event) in news(), lambda: f"{event}, after {news()}")
        before = news()[: news().index(str(event))]
        self._read += len(before) + 1
        return before

    def hears(self, *xdotool, kinds=("Key", "Text")):
        """The events of those kinds that an xdotool command causes, and no others."""
        self.x.xdotool(*xdotool, "key", "F12")
        # On a busy machine any key may be down for long enough to repeat.
        heard = [line for line in self.expect(Key("f12")) if "repeat=True" not in line]
        return [line for line in heard if line.startswith(kinds)]

    def shows_card(self, x, y, w, h):
        """Whether the test card lies exactly there, whole."""
        inside = self.x.screen()[y : y + h, x : x + w]
        lower_right, upper, left = inside[h // 2 + 1 :, w // 2 + 1 :], inside[: h // 2], inside[:, : w // 2]
        return (lower_right == (0, 255, 0)).all() and all(
            (part == (255, 0, 0)).all() for part in (upper, left)
        )


def told(*events):
    return [str(event) for event in events]


@pytest.fixture(scope="module")
def laptop():
    with XServer(LAPTOP, window_manager=True) as x:
        yield x


@pytest.fixture
def echo(laptop):
    with Echo(laptop) as echo:
        yield echo


def test_f11_ten_times_keeps_the_windows_size_and_place(laptop):
    with Echo(laptop, windowed=True) as echo:
        assert laptop.geometry(echo.window)[2:] == (960, 600)
        laptop.xdotool("windowsize", echo.window, 800, 500, "windowmove", echo.window, 123, 45)
        until(lambda: laptop.geometry(echo.window)[0] < 150, "the window to move")
        place = laptop.geometry(echo.window)
        assert place[2:] == (800, 500)
        until(lambda: echo.shows_card(*place), "a repaint at the new size")
        for _ in range(5):
            assert echo.hears("key", "F11") == []
            until(lambda: echo.shows_card(68, 0, 1229, 768), "fullscreen")
            laptop.key("F11")
            until(lambda: laptop.geometry(echo.window) == place and echo.shows_card(*place), "the window")


@pytest.mark.parametrize("window_manager", [True, False])
def test_f11_from_a_fullscreen_start_gives_a_window_and_goes_back(window_manager):
    with XServer(LAPTOP, window_manager) as x, Echo(x) as echo:
        x.key("F11")
        until(lambda: x.geometry(echo.window)[2:] == (960, 600), "a window")
        until(lambda: echo.shows_card(*x.geometry(echo.window)), "the picture in it")
        x.window(echo.program)
        x.key("F11")
        until(lambda: echo.shows_card(68, 0, 1229, 768), "fullscreen again")


def test_the_window_comes_back_within_a_desktop_that_has_shrunk():
    need("xrandr")
    with XServer((1920, 1080), window_manager=True) as x, Echo(x, windowed=True) as echo:
        x.xdotool("windowsize", echo.window, 1200, 750, "windowmove", echo.window, 700, 300)
        until(lambda: x.geometry(echo.window)[0] >= 700, "the window to move")
        until(lambda: echo.shows_card(*x.geometry(echo.window)), "a repaint")
        x.key("F11")
        until(lambda: echo.shows_card(96, 0, 1728, 1080), "fullscreen")
        x.tool("xrandr", "--newmode", "small", 40, 800, 840, 968, 1056, 600, 601, 605, 628)
        x.tool("xrandr", "--addmode", "screen", "small")
        x.tool("xrandr", "--output", "screen", "--mode", "small")
        until(lambda: echo.shows_card(0, 50, 800, 500), "fullscreen on the small desktop")
        x.key("F11")
        until(lambda: x.geometry(echo.window)[2:] == (720, 450), "a smaller window")
        until(lambda: Rect(0, 10, 800, 590).covers(Rect(*x.geometry(echo.window))), "it to be on the screen")
        x.key("F11")
        until(lambda: echo.shows_card(0, 50, 800, 500), "fullscreen again")


@pytest.mark.parametrize(
    ("size", "mode", "last"),
    [
        (LAPTOP, "tt-high", (1279, 959)),
        ((2560, 1440), "tt-low", (319, 479)),
    ],
)
def test_the_pointer_reaches_all_four_corners_at_the_hosts_own_resolution(size, mode, last):
    with XServer(size, window_manager=True) as x, Echo(x, mode) as echo:
        until(lambda: x.geometry(echo.window) == (0, 0, *size), "fullscreen")
        assert x.screen().shape[1::-1] == size
        for right, low in [(0, 0), (1, 0), (0, 1), (1, 1)]:
            x.click(right * (size[0] - 1), low * (size[1] - 1))
            echo.expect(Press(Point(right * last[0], low * last[1])))


def test_a_click_lands_on_the_pixel_under_it():
    with XServer((1000, 700)) as x, Echo(x) as echo:
        x.click(201, 100, button=3)
        echo.expect(Press(Point(64, 20), Button.RIGHT))
        until(lambda: x.screen()[100, 201].min() > 240, "a white dot under the pointer")
        assert np.count_nonzero(x.screen()[..., 2]) <= 25


def test_switching_away_and_back_repaints_and_leaves_nothing_stuck(laptop, echo):
    laptop.xdotool("mousemove", 68, 0, "keydown", "shift", "keydown", "Left", "mousedown", 1)
    echo.expect(Press(Point(0, 0), mods=Mod.SHIFT))
    with Echo(laptop, "falcon-256", windowed=True):
        echo.expect(FocusLost())
        laptop.xdotool("mouseup", 1, "keyup", "Left", "keyup", "shift")
        until(lambda: not echo.shows_card(68, 0, 1229, 768), "the other window to cover ours")
    laptop.window(echo.program)
    until(lambda: echo.shows_card(68, 0, 1229, 768), "a repaint")
    assert echo.hears("key", "Left", "click", 1, kinds=("Key", "Press")) == told(
        Key("left"), Press(Point(0, 0))
    )


def test_mouse_buttons_the_wheel_and_modifiers(laptop, echo):
    at = Point(0, 0)
    laptop.move(68, 0)
    echo.expect(Motion(at))
    clicks = ["keydown", "shift", "click", 3, "keyup", "shift", "click", 2, "click", 5, "click", 6]
    assert echo.hears(*clicks, kinds=("Mod", "Press", "Release", "Wheel")) == told(
        Modifiers(Mod.SHIFT),
        Press(at, Button.RIGHT, Mod.SHIFT),
        Release(at, Button.RIGHT),
        Modifiers(Mod.NONE),
        Wheel(at, 0, 1),
        Wheel(at, -1, 0),
    )
    laptop.move(500, 500)


def test_a_held_key_is_flagged_as_repeating(laptop, echo):
    laptop.xdotool("keydown", "Return")
    try:
        before = echo.expect(Key("return", repeat=True))
    finally:
        laptop.xdotool("keyup", "Return")
    assert [line for line in before if line.startswith("Key")] == told(Key("return"))


# X keycodes name places: 10 is the 1 of the top row, 24 to 29 are QWERTY, 52 is Z, 87 the keypad's 1.
CONTROL, SHIFT, ALT, ALTGR = 37, 50, 64, 108
LAYOUTS = {
    "us": {
        "87": [Key("1")],
        "104": [Key("return")],
        f"{SHIFT}+12": [Key("3", Mod.SHIFT), Text("#")],
        f"{ALT}+38": [Key("a", Mod.ALTERNATE)],
        "65": [Key("space"), Text(" ")],
    },
    "fr": {
        "10": [Key("1"), Text("&")],
        "15": [Key("6"), Text("-")],
        f"{SHIFT}+11": [Key("2", Mod.SHIFT), Text("2")],
        "24": [Key("a"), Text("a")],
        "58": [Text(",")],
        f"{CONTROL}+25": [Key("z", Mod.CONTROL)],
        f"{CONTROL}+10": [Key("1", Mod.CONTROL)],
    },
    "de": {
        f"{CONTROL}+29": [Key("z", Mod.CONTROL)],
        f"{ALTGR}+24": [Key("q"), Text("@")],
        "48": [Text("ä")],
        "35": [Key("+"), Text("+")],
    },
    "ru": {
        "52": [Key("z"), Text("я")],
        f"{CONTROL}+52": [Key("z", Mod.CONTROL)],
        f"{SHIFT}+12": [Key("3", Mod.SHIFT), Text("№")],
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_keyboard_layouts(layout):
    need("setxkbmap")
    with XServer((640, 400)) as x:
        # The layout is set on the keyboard that typed last.
        x.key("shift")
        x.tool("setxkbmap", layout)
        with Echo(x) as echo:
            heard = {keys: echo.hears("key", "--delay", 0, keys) for keys in LAYOUTS[layout]}
    assert heard == {keys: told(*events) for keys, events in LAYOUTS[layout].items()}


@pytest.mark.parametrize(("option", "mods"), [("caps:ctrl_modifier", Mod.CONTROL), ("", Mod.NONE)])
def test_caps_lock_is_control_only_where_it_was_set_up_so(option, mods):
    need("setxkbmap")
    with XServer((640, 400)) as x:
        x.key("shift")
        x.tool("setxkbmap", "us", "-option", option)
        with Echo(x) as echo:
            heard = echo.hears("key", "--delay", 0, "66+52", "53", kinds=("Key",))
    assert heard == told(Key("z", mods), Key("x"))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_arrives_as_quit(echo, number):
    echo.program.send_signal(number)
    echo.expect(Quit())
    assert echo.program.wait() == 0


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_waiting_does_not_wake_up_to_look_but_ends_with_offloaded_work(echo):
    def wakes():
        status = Path(f"/proc/{echo.program.pid}/status").read_text()
        return int(status.split("voluntary_ctxt_switches:")[1].split()[0])

    def sleeps_through():
        before = wakes()
        time.sleep(0.5)
        return wakes() == before

    time.sleep(1)  # Past the look for gamepads.
    until(sleeps_through, "half a second without a wake")
    echo.x.key("F9")
    echo.expect("woken")


def test_the_screen_saver_still_starts():
    need("xset")
    with XServer((640, 400), window_manager=True) as x, Echo(x) as echo:
        until(lambda: echo.shows_card(0, 0, 640, 400), "the picture")
        x.tool("xset", "s", "noblank", "s", 1)
        until(lambda: not echo.shows_card(0, 0, 640, 400), "the screen saver")
