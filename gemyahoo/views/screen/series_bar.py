"""How a series stands, at the right end of the menu bar, where no window can cover it."""

from collections.abc import Iterator
from typing import NamedTuple

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.aes.menu import MenuBar
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.names import cut_apart, told_apart
from gemyahoo.gem.vdi.palette import BLACK, WHITE, YELLOW
from gemyahoo.language import cache_by_language, tr
from gemyahoo.rules.game import MAX_NAME
from gemyahoo.rules.schedule import SERIES
from gemyahoo.rules.standings import WIN
from gemyahoo.table.table import Table
from gemyahoo.views.screen.table_view import TableView

_LEAST_ROOM = 200
"""Pixels. Where the titles leave fewer, all but the first two give way until a menu drops."""


class SeriesStanding(NamedTuple):
    game: int
    games: int
    names: tuple[str, ...]
    points: tuple[int, ...]
    """The leader comes first in both."""

    def words(self, letters: int = MAX_NAME, players: int | None = None) -> str:
        """Such as "Game 2 of 3: Ann 1, Bob 0", with names of so many letters, and so many of the best."""
        shown = cut_apart(self.names, lambda text: len(text) <= letters)
        wins = [f"{shown[name]} {wins_of(each)}" for name, each in zip(self.names, self.points, strict=True)]
        standing = ", ".join(wins[:players])
        if self.game > self.games:
            # Translators: an extra game that decides a tied series. {standing} is such as "Ann 1, Bob 1".
            return tr("Decider: {standing}", standing=standing)
        return tr("Game {game} of {games}: {standing}", game=self.game, games=self.games, standing=standing)


def wins_of(points: int) -> str:
    """A shared win is half of one."""
    whole, half = divmod(points, WIN)
    return f"{whole or ''}½" if half else str(whole)


def series_standing(table: Table) -> SeriesStanding | None:
    """Of the series that is being played, or that waits between two games. It reads the disk."""
    series = table.history.tournament.read()
    if not series or series.terms.kind != SERIES:
        return None
    if not (fixture := series.fixture_of(table.game) if table.live else series.next):
        return None
    names, ranked = told_apart([each.name for each in series.terms.players]), [t for _, t in series.table]
    return SeriesStanding(
        fixture.game,
        series.terms.games,
        tuple(names[each.player] for each in ranked),
        tuple(each.points for each in ranked),
    )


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
            self._read_at, self._standing = now, series_standing(table)
        return self._standing

    def sheets(self) -> Iterator[Sheet]:
        bar, *dropped = super().sheets()
        yield bar
        look, titles = self._gem.look, self._title_rects
        is_narrow = look.mode.width - titles[-1].right < _LEAST_ROOM
        if (standing := self.standing) and not (is_narrow and dropped):
            left = titles[1 if is_narrow else -1].right
            room = Rect(left, 0, look.mode.width - left, look.bh - 1)
            yield Sheet(room, _standing_marks(look, self._view.fonts, room, standing))
        yield from dropped


@cache_by_language(2)
def _standing_marks(look: Look, fonts: FontLibrary, room: Rect, standing: SeriesStanding) -> tuple[Mark, ...]:
    sans = (fonts.font("Yahoo Sans", points, shape=look.mode.shape) for points in (11, 9, 7))
    sizes = [font for font in (look.font, *sans, look.small_font) if ink_height(font) <= room.h]
    small = min(sizes, key=lambda font: font.width(standing.words()))
    wordings = [
        *((font, standing.words()) for font in sizes),
        *((small, standing.words(letters)) for letters in (8, 6, 5, 4)),
        *((small, standing.words(4, players)) for players in range(len(standing.names) - 1, 0, -1)),
    ]
    font, text = next(((f, text) for f, text in wordings if f.width(text) + 6 <= room.w), wordings[-1])
    width = min(room.w, font.width(text) + 2 * look.cw)
    plate = room._replace(x=room.right - width, w=width)
    paper, ink = (YELLOW, BLACK) if look.mode.pens >= 16 else (BLACK, WHITE)
    return (
        marks.fill(room, WHITE),
        marks.fill(plate, paper),
        marks.label(plate, text, font, ink, Align.CENTRE),
    )
