"""The screens that the Atari machines can show."""

import re
from typing import NamedTuple

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import Phrase

TRUE_COLOUR = 65536
SMALLEST_CARD = (320, 200)
LARGEST_CARD = (3840, 2160)


class Machine(NamedTuple):
    name: str
    three_d: bool
    dma: bool


MACHINES = {
    machine.name: machine
    for machine in (
        Machine("st", three_d=False, dma=False),
        Machine("ste", three_d=False, dma=True),
        Machine("tt", three_d=False, dma=True),
        Machine("falcon", three_d=True, dma=True),
    )
}


class Mode(NamedTuple):
    """`shape` is a pixel's width to its height; `machine` names the one that the mode is native to."""

    name: str
    width: int
    height: int
    colours: int
    shape: tuple[int, int]
    machine: str

    @property
    def cell(self) -> tuple[int, int]:
        """The size of a character of the system font."""
        return (8, 16) if self.height >= 400 else (8, 8)

    @property
    def planes(self) -> int:
        return self.colours.bit_length() - 1

    @property
    def pens(self) -> int:
        """How many VDI colours there are."""
        return min(self.colours, 256)

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)


_SQUARE, _TALL, _WIDE = (1, 1), (1, 2), (2, 1)
_VGA = (
    (640, 480, _SQUARE, (2, 4, 16, 256)),
    (640, 240, _TALL, (2, 4, 16, 256)),
    (320, 480, _WIDE, (4, 16, 256, TRUE_COLOUR)),
    (320, 240, _SQUARE, (4, 16, 256, TRUE_COLOUR)),
)
_RGB = (
    (640, 400, _SQUARE, (2, 4, 16, 256, TRUE_COLOUR)),
    (640, 200, _TALL, (2, 4, 16, 256, TRUE_COLOUR)),
    (320, 400, _WIDE, (4, 16, 256, TRUE_COLOUR)),
    (320, 200, _SQUARE, (4, 16, 256, TRUE_COLOUR)),
)
_OVERSCAN = tuple((w * 6 // 5, h * 6 // 5, shape, depths) for w, h, shape, depths in _RGB)
_SHORT_NAMES = {
    "falcon-640x480-16": "falcon-16",
    "falcon-640x480-256": "falcon-256",
    "falcon-640x400-true": "falcon-true",
}


def _falcon(width: int, height: int, colours: int, shape: tuple[int, int]) -> Mode:
    name = f"falcon-{width}x{height}-{'true' if colours == TRUE_COLOUR else colours}"
    return Mode(_SHORT_NAMES.get(name, name), width, height, colours, shape, "falcon")


_FALCON = [_falcon(w, h, n, shape) for w, h, shape, depths in _VGA + _RGB + _OVERSCAN for n in depths]
MODES = {
    mode.name: mode
    for mode in (
        Mode("st-low", 320, 200, 16, _SQUARE, "ste"),
        Mode("st-medium", 640, 200, 4, _TALL, "ste"),
        Mode("st-high", 640, 400, 2, _SQUARE, "ste"),
        Mode("tt-low", 320, 480, 256, _WIDE, "tt"),
        Mode("tt-medium", 640, 480, 16, _SQUARE, "tt"),
        Mode("tt-high", 1280, 960, 2, _SQUARE, "tt"),
        *sorted(_FALCON, key=lambda mode: mode.name not in _SHORT_NAMES.values()),
    )
}


def mode_named(name: str) -> Mode:
    """An Atari mode, or a graphics card given as WIDTHxHEIGHT. Raises GemYahooError."""
    key = name.strip().lower().replace("×", "x")
    key = _SHORT_NAMES.get(key, key)
    if key in MODES:
        return MODES[key]
    size = re.fullmatch(r"([0-9]{1,9}) *x *([0-9]{1,9})", key)
    if not size:
        raise GemYahooError(
            Phrase("there is no video mode {name}; 'gemyahoo modes' lists them", name=repr(name[:40]))
        )
    width, height = int(size[1]), int(size[2])
    (least_w, least_h), (most_w, most_h) = SMALLEST_CARD, LARGEST_CARD
    if not (least_w <= width <= most_w and least_h <= height <= most_h):
        raise GemYahooError(
            Phrase(
                "a graphics card shows {least_w}x{least_h} to {most_w}x{most_h}, not {width}x{height}",
                least_w=least_w,
                least_h=least_h,
                most_w=most_w,
                most_h=most_h,
                width=width,
                height=height,
            )
        )
    return Mode(f"{width}x{height}", width, height, 256, _SQUARE, "falcon")


def card_shaped_like(width: int, height: int) -> Mode:
    """The graphics card that fills a screen of that size with whole pixels, and is nearest to 640x480."""
    pixel = max(1, min(width // 640, height // 480))
    sides = zip((width // pixel, height // pixel), SMALLEST_CARD, LARGEST_CARD, strict=True)
    return mode_named("x".join(str(min(max(side, least), most)) for side, least, most in sides))


def squaring_zoom(shape: tuple[int, int]) -> tuple[int, int]:
    """How many pixels of that shape, across and down, come nearest to a square."""
    width, height = shape
    return max(1, round(height / width)), max(1, round(width / height))
