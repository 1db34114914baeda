"""Hands out every font that the player can choose, by name and size."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from gemyahoo.assets import AssetError
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.borrowing import atari_part, with_every_letter
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import MAX_POINTS, MIN_POINTS, OWN_FACES, SYSTEM, Face, is_outline, own_file
from gemyahoo.gem.vdi.font_file import FontError, SystemFonts, read_font
from gemyahoo.gem.vdi.modes import squaring_zoom
from gemyahoo.language import Phrase

if TYPE_CHECKING:
    from gemyahoo.gem.vdi.font_search import Findings, Labels, OutlineScaler

CACHED_FONTS = 48

_OWN = {face.name: face for face in OWN_FACES}
# How many pixels, across and down, make a square.
_Zoom = tuple[int, int]


class FontLibrary:
    """Opens nothing until asked. Without `outlines` there are only bitmap faces."""

    def __init__(
        self, system: SystemFonts, own_folder: Path, user_folder: Path, outlines: OutlineScaler | None
    ) -> None:
        self._system = dict(zip(SYSTEM.sizes, (system.small, system.medium, system.large), strict=True))
        self._own_folder, self._own_path = own_folder, cache(own_folder.joinpath)
        self._user_folder = user_folder
        self._outlines = outlines
        self._labels: Labels = ()
        self._problems: list[str] = []
        self._missed: set[str] = set()
        self._found: dict[str, Face] | None = None
        self._bitmap = lru_cache(CACHED_FONTS)(self._read)
        self._scaled = lru_cache(CACHED_FONTS)(self._scale)

    def search(self) -> Callable[[], Findings]:
        """The slow part of `faces`, for a thread: it touches nothing of the library's."""
        from gemyahoo.gem.vdi.font_search import search_fonts

        return partial(search_fonts, self._user_folder, self._outlines, self._labels)

    def faces(self, findings: Findings | None = None) -> list[Face]:
        """System, ours, the player's, the host's. Searches the folders, unless that has been done."""
        found, problems, self._labels = findings or self.search()()
        self._found = {face.name: face for face in found}
        self._problems += problems
        self._bitmap.cache_clear()  # the player may have replaced a file
        self._scaled.cache_clear()
        return [SYSTEM, *(face for face in OWN_FACES if self._outlines or not face.outline), *found]

    def take_problems(self) -> list[str]:
        """A line for each broken or missing font met since the last call."""
        problems, self._problems = self._problems, []
        return problems

    def stand_in_for(self, error: GemYahooError) -> None:
        """Note, once, that the system font is used in place of one that has failed."""
        if str(error) not in self._missed:
            self._missed.add(str(error))
            self._problems.append(Phrase("{trouble}. The system font stands in.", trouble=error.brief))

    def font(
        self,
        name: str,
        points: int,
        width: int | None = None,
        shape: tuple[int, int] = (1, 1),
        file: str | None = None,
    ) -> Font:
        """A bitmap face at its nearest size, or an outline face at `points` high and `width` points wide.

        On pixels whose `shape` (width, height) is not square, every face but System is stretched to keep
        its proportions. `file`, from `Face.file`, saves the search for a face that is not ours.

        Raises AssetError if a file of ours is missing or damaged, and FontError if any other is.
        """
        if name == SYSTEM.name:
            return self._system[_nearest(SYSTEM.sizes, points)]
        zoom = squaring_zoom(shape)
        if name not in _OWN:
            paths = [self._user_folder / line for line in self._where(name, file).split("\n")]
            if is_outline(paths[0]):
                return self._scaled(paths[0], name, points, self._em(name, points, width, zoom))
            # The face lives on when one of its sizes is removed.
            left = [path for path in paths if os.path.lexists(path)] or paths
            sizes = {self._bitmap(path, (1, 1)).points: path for path in left}
            return self._bitmap(sizes[_nearest(sizes, points)], zoom)
        face = _OWN[name]
        em = self._em(name, points, width, zoom) if face.outline else None
        try:
            if em:
                return self._scaled(self._own_path(face.file), name, points, em)
            return self._bitmap(self._own_path(own_file(name, _nearest(face.sizes, points))), zoom)
        except FontError as error:
            raise AssetError(error.brief) from None

    def _where(self, name: str, file: str | None) -> str:
        if self._found is None and not file:
            self.faces()
        if self._found and name in self._found:
            return self._found[name].file
        if not file:
            raise FontError(Phrase("the font {name} is not installed", name=name))
        return file

    def _em(self, name: str, points: int, width: int | None, zoom: _Zoom) -> tuple[int, int]:
        """In pixels. Raises FontError if an outline font cannot be had at that size."""
        width = points if width is None else width
        if not self._outlines:
            raise FontError(Phrase("{name} is an outline font, and those cannot be drawn here", name=name))
        if not MIN_POINTS <= min(points, width) <= max(points, width) <= MAX_POINTS:
            raise FontError(
                Phrase(
                    "{name} comes in sizes from {least} to {most} points",
                    name=name,
                    least=MIN_POINTS,
                    most=MAX_POINTS,
                )
            )
        return width * zoom[0], points * zoom[1]

    def _scale(self, path: Path, name: str, points: int, em: tuple[int, int]) -> Font:
        assert self._outlines, "an em is only given where there is a scaler"
        return self._completed(self._outlines.font(path, name, points, em))

    def _read(self, path: Path, zoom: _Zoom) -> Font:
        font = read_font(path)
        return zoomed(font if path.parent == self._own_folder else self._completed(atari_part(font)), zoom)

    def _completed(self, font: Font) -> Font:
        lender = min(self._system.values(), key=lambda each: abs(each.ascent - font.ascent))
        return with_every_letter(font, lender)


def _nearest(sizes: Iterable[int], points: int) -> int:
    """Of two that are as near, the smaller, which is sure to fit."""
    return min(sizes, key=lambda size: (abs(size - points), size))


def zoomed(font: Font, zoom: tuple[int, int]) -> Font:
    """With each pixel repeated so many times, across and down."""
    across, down = zoom
    top, ascent, half = ((rows + 1) * down - 1 for rows in (font.top, font.ascent, font.half))
    return replace(
        font,
        top=top,
        ascent=ascent,
        half=half,
        descent=font.descent * down,
        bottom=font.bottom * down,
        bitmap=font.bitmap.repeat(down, axis=0).repeat(across, axis=1),
        edges=tuple(edge * across for edge in font.edges),
        offsets={code: (before * across, after * across) for code, (before, after) in font.offsets.items()},
        left_offset=font.left_offset * down,
        right_offset=font.right_offset * down,
        thicken=font.thicken * across,
        underline_size=font.underline_size * down,
    )
