"""The measures of the score boards."""

from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from gemyahoo.apps.top.theme import Theme
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase, worded
from gemyahoo.rules.top import TOP
from gemyahoo.views.card.card_colours import CardColours

COLUMNS = len(TOP.columns)
NAME, SIGNS, BONUS, TO_GO, SUMS, TOTAL = "name", "signs", "bonus", "to-go", "sums", "total"
LABELS = {
    NAME: "",
    SIGNS: "",
    **{box.key: box.label for box in TOP.boxes if box.face},
    BONUS: Phrase("BONUS"),
    # Translators: the points that a column still lacks for its bonus; at most 10 letters.
    TO_GO: Phrase("TO GO"),
    **{box.key: box.label for box in TOP.boxes if not box.face},
    # Translators: the row of each column's total.
    SUMS: Phrase("COLUMN"),
    TOTAL: Phrase("TOTAL"),
}
"""The rows, from the top down."""
_SHORT_LABELS = LABELS | {box.key: box.short for box in TOP.boxes if box.short}
_ROW_OF = {key: index for index, key in enumerate(LABELS)}
_MOST_STRETCH = 2
_SEATS = TOP.most_players


class BoardLayout(NamedTuple):
    """A board's rectangles count from its own corner. A row includes the rule beneath it."""

    theme: Theme
    font: Font
    small_font: Font
    colours: CardColours
    size: Point
    """Of the page above the dice."""
    corner: Point
    """Where the row names begin."""
    labels_w: int
    column_w: int
    spine_w: int
    """That of a board which is folded away."""
    edges: tuple[int, ...]
    boards: int
    """How many players have one."""
    unfolded: int
    vacant_w: int
    """That of the ghost of a board for each seat that is not taken; 0 where they have no room."""
    long_labels: bool

    def label(self, key: str) -> str:
        return worded((LABELS if self.long_labels else _SHORT_LABELS)[key])

    @property
    def sums_font(self) -> Font:
        """Three digits must keep clear of the rules, which narrow columns allow only in small print."""
        return self.font if self.column_w >= _ample_column(self.font) else self.narrow_font

    @property
    def narrow_font(self) -> Font:
        return _narrower(self.font, self.small_font)

    @property
    def board(self) -> Rect:
        return Rect(0, 0, COLUMNS * self.column_w - 1, self.edges[-1])

    def row(self, key: str) -> Rect:
        """It is empty for TOTAL where the grand total shares the name's plate."""
        top, bottom = self.edges[_ROW_OF[key] : _ROW_OF[key] + 2]
        return Rect(0, top, self.board.w, bottom - top)

    def cell(self, key: str, column: int) -> Rect:
        """What lies between the rules."""
        row = self.row(key)
        return Rect(column * self.column_w, row.y, self.column_w - 1, row.h - 1)

    def places(self, first: int) -> list[Rect]:
        """Where each board stands, with those from `first` on unfolded."""
        gap, places = _between(self.theme), []
        x = self.corner.x + self.labels_w + gap
        for seat in range(_SEATS if self.vacant_w else self.boards):
            unfolded = first <= seat < first + self.unfolded
            width = self.board.w if unfolded else self.spine_w if seat < self.boards else self.vacant_w
            places.append(Rect(x, self.corner.y, width, self.board.h))
            x += width + gap
        return places


class _Least(NamedTuple):
    """The least room that the boards need in one font."""

    theme: Theme
    font: Font
    long_labels: bool = False

    @property
    def small_font(self) -> Font:
        look = self.theme.look
        small = look.small_font if look.ch == 8 and self.font.height < 12 else self.theme.face("small")
        return small if small.ascent <= self.font.ascent else self.font

    @property
    def labels_w(self) -> int:
        labels = LABELS if self.long_labels else _SHORT_LABELS
        return max(self.font.width(worded(each)) for each in labels.values()) + 2 * label_inset(
            self.theme, self.font
        )

    @property
    def column_w(self) -> int:
        return self.font.width("000") + 2

    @property
    def spine_w(self) -> int:
        return max(self.small_font.width("0000"), self.font.width("W")) + 2

    @property
    def vacant_w(self) -> int:
        return _narrower(self.font, self.small_font).width("Player-4") + 2 * self.theme.gap.x

    def width(self, boards: int, unfolded: int) -> int:
        wide = unfolded * (COLUMNS * self.column_w - 1) + (boards - unfolded) * self.spine_w
        return self.labels_w + wide + boards * _between(self.theme) + 2 * self.theme.gap.x

    @property
    def heights(self) -> dict[str, int]:
        font, dot = self.font, self.theme.dot.y
        row_h, thin = (
            max(font.ascent + 2 + dot, ink_height(font)),
            self.small_font.ascent + 1 + dot + self.small_font.ascent // 9,
        )
        return dict.fromkeys(LABELS, row_h) | {
            NAME: row_h + 2 * dot * (font.ascent > 7),
            SIGNS: thin,
            TO_GO: thin,
            TOTAL: 0,
        }

    @property
    def height(self) -> int:
        return sum(self.heights.values())


def label_inset(theme: Theme, font: Font) -> int:
    """From the edge of a plate to its words."""
    return max(theme.gap.x, theme.dot.x + font.ascent // 9 + (font.ascent > 7))


def _narrower(*fonts: Font) -> Font:
    """The system's small font is lower than our smallest, but wider."""
    return min(fonts, key=lambda font: font.width("0"))


def _ample_column(font: Font) -> int:
    return font.width("000") + 2 + 2 * (font.ascent // 6)


def _between(theme: Theme) -> int:
    return theme.gap.x + 2


@lru_cache(maxsize=8)
def board_layout(theme: Theme, room: Point, players: int) -> BoardLayout:
    """The largest font that shows every player's board, or else as many as can be. Vacant seats come last."""

    def fits(font: Font, unfolded: int) -> bool:
        least = _Least(theme, font)
        return least.width(players, unfolded) <= room.x and least.height <= room.y

    font = theme.card_font(*(partial(fits, unfolded=n) for n in (players, max(1, players - 1), 1)))
    least, vacancies = _Least(theme, font), _SEATS - players
    unfolded = max((n for n in range(1, players + 1) if least.width(players, n) <= room.x), default=1)
    if (wordy := least._replace(long_labels=True)).width(players, unfolded) <= room.x:
        least = wordy
    spare, columns = max(0, room.x - least.width(players, unfolded)), COLUMNS * unfolded
    ghosts_w = vacancies * (least.vacant_w + _between(theme))
    vacant_w = least.vacant_w if spare - ghosts_w >= columns * (_ample_column(font) - least.column_w) else 0
    spare -= ghosts_w if vacant_w else 0
    wider = min(spare // (columns + 1), least.column_w * (_MOST_STRETCH - 1))
    labels_wider = min(spare - wider * columns, 2 * wider + 2 * theme.gap.x)
    spare -= wider * columns + labels_wider
    if vacant_w and vacancies:
        ghosts_wider = min(spare // vacancies, COLUMNS * (least.column_w + wider) - 2 - vacant_w)
        vacant_w, spare = vacant_w + ghosts_wider, spare - ghosts_wider * vacancies
    edges = _edges(least, room.y)
    size = Point(max(room.x, least.width(players, unfolded)), max(room.y, edges[-1]))
    corner = Point(theme.gap.x + spare // 2, (size.y - edges[-1]) // 2)
    widths = least.labels_w + labels_wider, least.column_w + wider, least.spine_w
    colours = theme.colours()
    return BoardLayout(
        theme,
        font,
        least.small_font,
        colours,
        size,
        corner,
        *widths,
        edges,
        players,
        unfolded,
        vacant_w,
        least.long_labels,
    )


def _edges(least: _Least, room_h: int) -> tuple[int, ...]:
    """Spare height goes to a margin, to a row for the grand total, and then to all rows alike."""
    heights, gap = least.heights, least.theme.gap.y
    spare = max(0, room_h - least.height - 2)
    if spare >= heights[NAME] + 4 * gap:
        heights[TOTAL] = heights[NAME]
        spare -= heights[NAME] + 4 * gap
    taller = min(spare // (len(heights) + 1), heights[SUMS] * (_MOST_STRETCH - 1))
    heights = {key: height and height + taller for key, height in heights.items()}
    spare -= taller * len(heights)
    for key in SIGNS, NAME, TOTAL, TO_GO:
        extra = min(spare, (1 if key in (SIGNS, TO_GO) else 2) * gap) if heights[key] else 0
        heights[key], spare = heights[key] + extra, spare - extra
    return (0, *accumulate(heights.values()))
