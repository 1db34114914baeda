"""The mouse form as the host's own cursor, so that moving it costs no frame."""

from contextlib import suppress

import numpy as np
import pygame

from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.pointer import Pointer
from gemyahoo.host.picture_layout import PictureLayout
from gemyahoo.host.scaler import Scaler


def show_pointer(pointer: Pointer, layout: PictureLayout, palette: Pixels) -> None:
    """As large as the picture makes it, but never smaller than its own pixels."""
    height, width = pointer.mask.shape
    across = max(layout.mode.shape[0], layout.picture.w / layout.mode.width)
    down = max(layout.mode.shape[1], layout.picture.h / layout.mode.height)
    size = round(width * across), round(height * down)

    white, black = palette[:2].tolist()
    colours = np.array([[*white, 0], [*white, 255], [*black, 255]], np.uint8).view(np.uint32).ravel()
    form = np.where(pointer.data, 2, pointer.mask).astype(np.uint8)
    rgba = np.empty((size[1], size[0], 4), np.uint8)
    Scaler((width, height), size).draw(form, colours, Rect(0, 0, width, height), rgba.view(np.uint32)[..., 0])
    # Hosts disagree on whether a cursor's alpha is premultiplied, so a pixel is all there or not at all.
    # The scaler blends squares, which puts half cover at 255 / √2.
    solid = rgba[..., 3] >= 180
    rgba[solid, 3] = 255
    rgba[~solid] = 0

    x, y = pointer.hot_spot
    hot_spot = min(int((x + 0.5) * across), size[0] - 1), min(int((y + 0.5) * down), size[1] - 1)
    with suppress(pygame.error):  # Some drivers have no cursors.
        pygame.mouse.set_cursor(hot_spot, _surface_of(rgba))


def _surface_of(rgba: Pixels) -> pygame.Surface:
    return pygame.image.frombytes(rgba.tobytes(), (rgba.shape[1], rgba.shape[0]), "RGBA")
