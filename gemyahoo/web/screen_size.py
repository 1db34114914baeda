"""The Atari screen that suits a browser's window.

>>> mode, scale = screen_for(1170, 2280, 3)
>>> mode.width, mode.height, scale
(390, 760, 3)
"""

from gemyahoo.gem.vdi.modes import Mode

_AMPLE = (320, 520), (640, 300)
"""Upright and on its side: with more room than that, the pixels grow."""
LEAST = (300, 400), (480, 236)
"""With less room than that, the picture shrinks."""
MOST_SIDE = 1024


class BrowserMode(Mode):
    @property
    def cell(self) -> tuple[int, int]:
        """The large font even on a low screen, such as a phone on its side."""
        return 8, 16


def screen_for(width: int, height: int, ratio: float) -> tuple[Mode, float]:
    """For a window of so many device pixels: the mode, and how many of those make the side of one of ours.

    That is at least a CSS pixel, by which a finger is measured. Where there is room it is a whole number,
    so that every pixel is sharp.
    """

    def most_scale(room: tuple[int, int]) -> float:
        return min(width / room[0], height / room[1])

    least = LEAST[width > height]
    whole = int(max(map(most_scale, _AMPLE)))
    scale = whole if whole >= ratio else min(ratio, most_scale(least))
    w, h = (
        min(max(int(side / scale), low), MOST_SIDE) for side, low in zip((width, height), least, strict=True)
    )
    return BrowserMode(f"browser-{w}x{h}", w, h, 256, (1, 1), "falcon"), scale
