"""The Atari screen that suits a browser's window.

>>> mode, scale = screen_for(1170, 2280)
>>> mode.width, mode.height, scale
(390, 760, 3)
"""

from gemyahoo.gem.vdi.modes import Mode

LEAST_UPRIGHT = 320, 520
LEAST_WIDE = 640, 300
MOST_SIDE = 1024


class BrowserMode(Mode):
    @property
    def cell(self) -> tuple[int, int]:
        """The large font even on a low screen, such as a phone on its side."""
        return 8, 16


def screen_for(width: int, height: int) -> tuple[Mode, int]:
    """For a window of so many device pixels: the mode, and how many of those make the side of one of ours.

    The scale is a whole number, so that every pixel is sharp, and the largest that leaves enough room.
    """
    least_w, least_h = max(
        LEAST_UPRIGHT, LEAST_WIDE, key=lambda least: min(width / least[0], height / least[1])
    )
    scale = max(1, min(width // least_w, height // least_h))
    w = min(max(width // scale, least_w), MOST_SIDE)
    h = min(max(height // scale, least_h), MOST_SIDE)
    return BrowserMode(f"browser-{w}x{h}", w, h, 256, (1, 1), "falcon"), scale
