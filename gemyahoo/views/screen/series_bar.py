"""How a series stands, at the right end of the menu bar or, on a narrow screen, in a window's title bar."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.frame import Gadget
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.aes.menu import MenuBar
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.aes.window_control import frame_parts
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import OWN_SANS
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE, YELLOW
from gemyahoo.language import cache_by_language, worded
from gemyahoo.views.screen.table_view import TableView

if TYPE_CHECKING:
    from gemyahoo.views.screen.series_standing import SeriesStanding

_LEAST_ROOM = 160
"""Pixels, beside the menu's titles or a window's name."""


class SeriesBar(MenuBar):
    def __init__(self, view: TableView) -> None:
        super().__init__(view.app)
        self._view = view
        self._read_at: object = None
        self._standing: SeriesStanding | None = None

    @property
    def standing(self) -> SeriesStanding | None:
        table = self._view.table
        # A series changes as a game does, and in its dialogs.
        now = table.game.id, table.game.finished, table.live, self._gem.overlays[:1]
        if self._read_at != now:
            self._read_at, self._standing = now, None
            if tournament := table.history.tournament.read():
                from gemyahoo.views.screen.series_standing import series_standing

                self._standing = series_standing(tournament, table.game if table.live else None)
        return self._standing

    def sheets(self) -> Iterator[Sheet]:
        bar, *dropped = super().sheets()
        yield bar
        look = self._gem.look
        if (standing := self.standing) and not self._bearer:
            # With every window closed, it lies between the desktop's two columns of icons.
            between = look.desktop.centred(look.mode.width // 2, 0)._replace(y=look.bh, h=look.bh)
            room = self._room if self._room.w >= _LEAST_ROOM else between
            yield Sheet(room, _plate(look, self._view.fonts, room, standing))
        yield from dropped

    def title_sheets(self, window: Window) -> Iterator[Sheet]:
        if window is self._bearer and (standing := self.standing):
            bar = frame_parts(window)["name"].grown(-1)
            yield Sheet(bar, _title(self._gem.look, self._view.fonts, bar, worded(window.name), standing))

    @property
    def _room(self) -> Rect:
        look, left = self._gem.look, self._title_rects[-1].right
        return Rect(left, 0, look.mode.width - left, look.bh - 1)

    @property
    def _bearer(self) -> Window | None:
        """Where the menu bar has no room: the topmost of the wide windows, or else the widest."""
        if self._room.w >= _LEAST_ROOM:
            return None
        titled = (each for each in reversed(self._app.windows) if each.gadgets & Gadget.NAME)
        return max(titled, key=lambda each: min(each.rect.w, _LEAST_ROOM), default=None)


def _colours(look: Look) -> tuple[int, int]:
    return (YELLOW, BLACK) if look.mode.pens >= 16 else (BLACK, WHITE)


@cache_by_language(2)
def _title(
    look: Look, fonts: FontLibrary, bar: Rect, name: str, standing: SeriesStanding
) -> tuple[Mark, ...]:
    """The window's own name stays, at the left, if there is room for both."""
    (paper, ink), name_w = _colours(look), look.font.width(name) + look.cw
    if bar.w - name_w < _LEAST_ROOM:
        return marks.fill(bar, paper), marks.label(
            bar, *_wording(look, fonts, bar, standing), ink, Align.CENTRE
        )
    return (
        marks.fill(bar, WHITE),
        marks.label(bar._replace(w=name_w), name, look.font, BLACK, Align.CENTRE),
        *_plate(look, fonts, bar._replace(x=bar.x + name_w, w=bar.w - name_w), standing),
    )


@cache_by_language(2)
def _plate(look: Look, fonts: FontLibrary, room: Rect, standing: SeriesStanding) -> tuple[Mark, ...]:
    """At the right end of the room."""
    (text, font), (paper, ink) = _wording(look, fonts, room, standing), _colours(look)
    width = min(room.w, font.width(text) + 2 * look.cw)
    plate = room._replace(x=room.right - width, w=width)
    return marks.fill(plate, paper), marks.label(plate, text, font, ink, Align.CENTRE)


def _wording(look: Look, fonts: FontLibrary, room: Rect, standing: SeriesStanding) -> tuple[str, Font]:
    sans = (fonts.font(OWN_SANS.name, points, shape=look.mode.shape) for points in (11, 9, 7))
    sizes = [font for font in (look.font, *sans, look.small_font) if ink_height(font) <= room.h]
    small = min(sizes, key=lambda font: font.width(standing.words()))
    wordings = [
        *((standing.words(), font) for font in sizes),
        *((standing.words(letters), small) for letters in (8, 6, 5, 4)),
        *((standing.words(4, players), small) for players in range(len(standing.names) - 1, 0, -1)),
    ]
    return next(((text, font) for text, font in wordings if font.width(text) + 2 <= room.w), wordings[-1])
