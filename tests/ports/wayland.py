"""The game in sway, which is nested in a private X server so that xdotool can work it."""

import getpass
import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from gemyahoo.host.pane import HAS_REAL_PIXELS
from tests.ports.mirror import SIZE, Mirror
from tests.xserver import XServer, need, until

CONFIG = """
output * mode {0}x{1}
swaybg_command -
xwayland force
for_window [title=.*] floating enable
exec xhost +si:localuser:{player} && env >{told}.new && mv {told}.new {told}
"""


class Sway:
    def __init__(self, x, home):
        config, told = home / "config", home / "environment"
        config.write_text(CONFIG.format(*SIZE, player=getpass.getuser(), told=told))
        # sway refuses to run as root. The game may, and so needs no way into the checkout for another user.
        user = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}
        if user:
            shutil.chown(home, user["user"])
        own = {
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "WLR_BACKENDS": "x11",
            "WLR_RENDERER": "pixman",
        }
        sway = x.run("sway", "--config", config, env=own, cwd=home, **user)
        until(told.exists, lambda: f"sway to start: {sway.output}")
        inside = dict(line.partition("=")[::2] for line in told.read_text().splitlines())
        self.env = {name: inside[name] for name in ("WAYLAND_DISPLAY", "DISPLAY", "XDG_RUNTIME_DIR")}
        self.x, self._socket = x, inside["SWAYSOCK"]

    def tell(self, *words):
        return json.loads(self.x.tool("swaymsg", "--socket", self._socket, "--raw", *words))

    def window(self, fullscreen):
        def find(node):
            if node.get("name") == "gemyahoo" and node["fullscreen_mode"] == fullscreen:
                return node
            return next(filter(None, map(find, node["nodes"] + node["floating_nodes"])), None)

        until(lambda: find(self.tell("-t", "get_tree")), f"the window, with fullscreen {fullscreen}")
        self.x.settled_screen(quiet=1.5)
        return until(lambda: find(self.tell("-t", "get_tree")), "the window to stay so")


@pytest.fixture
def sway():
    need("sway", "swaymsg", "Xwayland", "xhost")
    with tempfile.TemporaryDirectory() as home, XServer(SIZE) as x:
        del x.env["SDL_VIDEODRIVER"]
        yield Sway(x, Path(home))


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("driver", ["default", "x11" if HAS_REAL_PIXELS else "wayland"])
def test_a_turn_by_mouse_and_a_window_with_its_title_bar_on_the_screen(sway, tmp_path, driver, scale):
    sway.tell("output", "X11-1", "scale", scale)
    env = sway.env | ({} if driver == "default" else {"SDL_VIDEODRIVER": driver})
    native = driver == "wayland" or (driver == "default" and HAS_REAL_PIXELS)
    # This mode has as many pixels as the screen, so any that we failed to use would be missed.
    with Mirror(sway.x, tmp_path, "tt-high", env, exact=scale == 1 or (HAS_REAL_PIXELS and native)) as game:
        assert sway.window(fullscreen=1)["shell"] == ("xdg_shell" if native else "xwayland")
        game.wait_for_picture()
        for _ in range(2):
            sway.x.key("F11")
            window = sway.window(fullscreen=0)
            x, y, width, height = (window["rect"][side] for side in ("x", "y", "width", "height"))
            assert x >= 0 and y >= window["deco_rect"]["height"] > 0
            assert x + width <= SIZE[0] / scale and y + height <= SIZE[1] / scale
            sway.x.key("F11")
            sway.window(fullscreen=1)
        game.play_a_turn()
        assert game.process.stop() == 0
