"""Where the Atari's picture lies in the host's window."""

from typing import NamedTuple

from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Mode

Size = tuple[int, int]

_BORDER = 14
"""The monitor's border is this fraction (one in so many) of the picture, on each side."""
_BARS = 72
"""The least height to leave beside a window, which is centred without regard to its title bar."""


class PictureLayout(NamedTuple):
    mode: Mode
    picture: Rect
    tube: Rect
    """The picture with its border, if it has one."""

    def point_at(self, position: tuple[int, int]) -> Point:
        """The Atari pixel under a position in the window, or the nearest one."""
        x, y, w, h = self.picture
        return Point(
            _source_pixel(position[0] - x, w, self.mode.width),
            _source_pixel(position[1] - y, h, self.mode.height),
        )

    def place_of(self, part: Rect) -> Rect:
        """Where a part of the Atari's screen lies in the window."""
        whole, (x, y, w, h) = self.mode.rect, self.picture
        return _scaled(part, w / whole.w, h / whole.h).moved(x, y)

    def scaled(self, across: float, down: float) -> "PictureLayout":
        return PictureLayout(self.mode, _scaled(self.picture, across, down), _scaled(self.tube, across, down))


def lay_out(mode: Mode, window: Size, scaling: str = "fill", border: bool = False) -> PictureLayout:
    """The largest picture that the scaling allows, centred."""
    whole = Rect(0, 0, *window)
    if not border:
        picture = whole.centred(*_fitted(mode, window, scaling))
        return PictureLayout(mode, picture, picture)
    room = window[0] * _BORDER // (_BORDER + 2), window[1] * _BORDER // (_BORDER + 2)
    picture = whole.centred(*_fitted(mode, room, scaling))
    # A little over, so that rounding leaves no black thread along the window's edge.
    tube = picture.grown(picture.w // _BORDER + 2, min(picture.h // _BORDER + 2, picture.h))
    return PictureLayout(mode, picture, tube.clipped(whole))


def first_window_size(mode: Mode, desktop: Size) -> Size:
    """A whole multiple of the mode where one fits."""
    return _fitted(mode, _room_on(desktop), "integer")


def window_size_within(size: Size, desktop: Size) -> Size:
    """That size if the desktop can show it, or else a smaller one of its shape."""
    if size[0] <= desktop[0] and size[1] < desktop[1]:
        return size
    room = _room_on(desktop)
    scale = min(room[0] / size[0], room[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _room_on(desktop: Size) -> Size:
    """Less a margin for the title bar and a panel."""
    return desktop[0] * 9 // 10, max(1, min(desktop[1] * 9 // 10, desktop[1] - _BARS))


def _scaled(rect: Rect, across: float, down: float) -> Rect:
    x, y = round(rect.x * across), round(rect.y * down)
    return Rect(x, y, max(1, round(rect.right * across) - x), max(1, round(rect.bottom * down) - y))


def _fitted(mode: Mode, room: Size, scaling: str) -> Size:
    width, height = mode.width * mode.shape[0], mode.height * mode.shape[1]
    if scaling == "4:3":
        width, height = 4, 3
    scale = min(room[0] / width, room[1] / height)
    if scaling == "integer" and scale >= 1:
        scale = int(scale)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _source_pixel(at: int, output: int, source: int) -> int:
    # A shrunk picture has pixels that no position names; the first and last must not be among them.
    if at <= 0:
        return 0
    if at >= output - 1:
        return source - 1
    return (2 * at + 1) * source // (2 * output)
