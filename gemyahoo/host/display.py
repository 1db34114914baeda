"""Keeping the host's window up to date with the Atari's screen."""

from collections.abc import Sequence

import numpy as np
import pygame
import pygame.surfarray

from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.pointer import Pointer
from gemyahoo.host.axis import Words
from gemyahoo.host.cursor import show_pointer
from gemyahoo.host.differences import take_changes
from gemyahoo.host.picture_layout import lay_out
from gemyahoo.host.scaler import Scaler
from gemyahoo.host.window import Window

_PAPER_AND_INK = np.array([(233, 231, 220), (22, 23, 26)], np.uint8)
_BYTE_MASKS = {0xFF << shift for shift in (0, 8, 16, 24)}


class Display:
    """One mode with one look, in a window of one size. When any of them changes, make another."""

    def __init__(
        self, window: Window, mode: Mode, palette: Pixels, scaling: str, monitor: frozenset[str]
    ) -> None:
        self._window, surface = window, window.surface
        self._size, self._points = surface.get_size(), window.size
        self._drawn = lay_out(mode, self._size, scaling, border="border" in monitor)
        self.layout = self._drawn.scaled(self._points[0] / self._size[0], self._points[1] / self._size[1])
        """In the window's points, for the mouse. A dense screen has several pixels to each."""
        picture = self._drawn.picture
        self._scanlines = "scanlines" in monitor
        self._scaler = Scaler((mode.width, mode.height), (picture.w, picture.h), self._scanlines)
        self._palette = _PAPER_AND_INK if mode.colours == 2 and "paper" in monitor else palette

        # The scaler needs a byte for each channel. On any other window, SDL converts from a copy.
        direct = surface.get_bytesize() == 4 and _BYTE_MASKS.issuperset(surface.get_masks()[:3])
        self._copy = None if direct else pygame.Surface(self._size, 0, 32)
        self._colours = _packed(self._palette, self._copy or surface)
        self.shown: Pixels | None = None

    @property
    def fits_window(self) -> bool:
        return (self._window.surface.get_size(), self._window.size) == (self._size, self._points)

    def show_pointer(self, pointer: Pointer) -> None:
        show_pointer(pointer, self.layout, self._palette)

    def present(self, pixels: Pixels, painted: Sequence[Rect] = ()) -> None:
        if self.shown is None:
            self.shown = pixels.copy()
            self.repaint()
            return
        changes = [take_changes(self.shown, pixels, part) for part in painted or [self.layout.mode.rect]]
        if parts := list(filter(None, changes)):
            self._update(self._draw(self.shown, parts))

    def repaint(self) -> None:
        if self.shown is None:
            return
        (self._copy or self._window.surface).fill((0, 0, 0))
        if self._drawn.tube != self._drawn.picture:
            self._draw_border()
        self._draw(self.shown, [self.layout.mode.rect])
        self._update([Rect(0, 0, *self._size)])

    def _draw(self, pixels: Pixels, parts: list[Rect]) -> list[Rect]:
        x, y, _, _ = self._drawn.picture
        view = self._view(self._drawn.picture)
        return [self._scaler.draw(pixels, self._colours, part, view).moved(x, y) for part in parts]

    def _draw_border(self) -> None:
        """A colour monitor's border shows colour 0; the monochrome monitor's is dark."""
        mode, picture, tube = self._drawn
        # One column of three pictures, one above the other: its scanlines are in step with the middle one.
        lines = np.full((3 * mode.height, 1), mode.colours == 2, np.uint8)
        column = np.empty((3 * picture.h, 1), np.uint32)
        scaler = Scaler((1, len(lines)), (1, len(column)), self._scanlines)
        scaler.draw(lines, self._colours, Rect(0, 0, 1, len(lines)), column)
        self._view(tube)[:] = column[picture.h + tube.y - picture.y :][: tube.h]

    def _view(self, area: Rect) -> Words:
        """Never to be kept: it locks the surface, and its memory goes with the next resize."""
        x, y, w, h = area
        return pygame.surfarray.pixels2d(self._copy or self._window.surface).T[y : y + h, x : x + w]

    def _update(self, areas: list[Rect]) -> None:
        if self._copy:
            for area in areas:
                self._window.surface.blit(self._copy, area, area)
        self._window.update(areas)


def _packed(palette: Pixels, surface: pygame.Surface) -> Words:
    """All 256 VDI colours as the scaler takes them; those that the palette lacks are black."""
    rgb = np.zeros((256, 3), np.uint32)
    rgb[: len(palette)] = palette
    opaque = surface.get_masks()[3] & 0xFFFFFFFF
    if not opaque and (rgb == rgb[:, :1]).all():
        return rgb[:, 0].astype(np.uint8)
    shifts = np.array(surface.get_shifts()[:3], np.uint32)
    return np.asarray((rgb << shifts).sum(axis=1) | opaque, np.uint32)
