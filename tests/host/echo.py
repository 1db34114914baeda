"""The smallest program on PygameHost: shows a test card and prints each event.

A right click leaves a dot, and F9 offloads a little work.

python -m tests.host.echo MODE [windowed]
"""

import sys
import time

import numpy as np

from gemyahoo.gem.aes.events import Button, Key, Press, Quit
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.gem.vdi.pointer import Pointer

PALETTE = np.array([(255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 255, 0)], np.uint8)
ARROW = Pointer(Point(0, 0), np.tri(16, dtype=bool), np.tri(16, k=-2, dtype=bool) & (np.arange(16) > 0))


def card(mode):
    """Red, with a green lower right quarter."""
    pixels = np.full((mode.height, mode.width), 2, np.uint8)
    pixels[mode.height // 2 :, mode.width // 2 :] = 3
    return pixels


def main(mode_name, windowed=""):
    sys.modules["pkg_resources"] = None  # Halves the time that pygame takes to import.
    from gemyahoo.host.pygame_host import PygameHost
    from gemyahoo.host.window import Window

    mode = mode_named(mode_name)
    pixels = card(mode)
    with Window("Echo", bool(windowed)) as window, PygameHost(window) as host:
        host.set_mode(mode, PALETTE)
        host.set_pointer(ARROW)
        host.present(pixels)
        print("ready", flush=True)
        while True:
            for event in host.wait(None) or ["woken"]:
                print(event, flush=True)
                if isinstance(event, Quit):
                    return
                if event == Key("f9"):
                    host.offload(lambda: time.sleep(0.05))
                if isinstance(event, Press) and event.button is Button.RIGHT:
                    pixels[event.at.y, event.at.x] = 0
                    host.present(pixels)


if __name__ == "__main__":
    main(*sys.argv[1:])
