"""How the Hall of Fame looks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gemyahoo.apps.top import paint
from gemyahoo.apps.top.theme import Theme
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import tr, worded
from gemyahoo.record.high_scores import HighScore, HighScores
from gemyahoo.views.windows.score_list import LEGEND, signs

_HALVES = 2
_LEAST_DIGITS, _DATED_DIGITS, _MOST_DIGITS = 19, 29, 42
"""A row's width: the least, the least with a date, and the most."""
_PODIUM = 3


class HallLayout(NamedTuple):
    """The table stands in two halves, side by side."""

    theme: Theme
    font: Font
    size: Point
    head: Rect
    first_row: Rect
    pitch: Point
    rows: int
    foot: Rect

    def row(self, rank: int) -> Rect:
        half, row = divmod(rank - 1, self.rows)
        return self.first_row.moved(half * self.pitch.x, row * self.pitch.y)

    def name(self, rank: int, name: str) -> Rect:
        """What opens an entry's card. The rest of the row, like the rest of the page, leads on."""
        row, digit = self.row(rank), self.font.width("0")
        return row._replace(w=min(4 * digit + self.font.width(name), row.w // 2))


@lru_cache(maxsize=4)
def hall_layout(theme: Theme, room: Point, entries: int) -> HallLayout:
    gap, rows = theme.gap, max(1, -(-entries // _HALVES))
    head_h, foot_h = ink_height(theme.face("heading")) + 8 * gap.y, ink_height(theme.face("text")) + 5 * gap.y
    margin = 4 * gap.x

    def needs(font: Font, digits: int = _LEAST_DIGITS) -> Point:
        return Point(
            _HALVES * (digits * font.width("0") + margin) + margin,
            head_h + rows * (ink_height(font) + 2 * theme.dot.y + gap.y) + 2 * gap.y + foot_h,
        )

    def fits(font: Font, digits: int = _LEAST_DIGITS) -> bool:
        return needs(font, digits).x <= room.x and needs(font).y <= room.y

    font = theme.card_font(lambda font: fits(font, _DATED_DIGITS) and theme.is_large(font), fits)
    w, h = max(room.x, needs(font).x), max(room.y, needs(font).y)
    spare = h - head_h - foot_h - 2 * gap.y
    pitch = Point(
        min((w - margin) // _HALVES, _MOST_DIGITS * font.width("0")),
        min(spare // rows, 3 * ink_height(font)),
    )
    table = Rect(0, head_h + 2 * gap.y, w, spare).centred(_HALVES * pitch.x - margin, rows * pitch.y - gap.y)
    first_row = table._replace(w=pitch.x - margin, h=pitch.y - gap.y)
    head, foot = Rect(0, 0, w, head_h), Rect(0, h - foot_h, w, foot_h)
    return HallLayout(theme, font, Point(w, h), head, first_row, pitch, rows, foot)


@lru_cache(maxsize=2)
def hall_marks(layout: HallLayout, scores: HighScores, fresh: HighScores) -> tuple[Mark, ...]:
    names = [score.name for score in scores]
    rows = (
        mark
        for rank, score in enumerate(scores, 1)
        for mark in _row(layout, rank, score, names, score in fresh)
    )
    return layout.theme.backdrop(Rect(0, 0, *layout.size)), *_head(layout), *rows, *_foot(layout, scores)


def _head(layout: HallLayout) -> Iterator[Mark]:
    """The heading, between wings of copper bars."""
    theme, head = layout.theme, layout.head
    font, gap, text = theme.face("heading"), theme.gap, tr("HALL OF FAME")
    yield from theme.shadowed(head.moved(0, font.descent // 2), text, font, theme.accent)
    inner, bar_h = font.width(text) // 2 + 6 * gap.x, 3 * gap.y
    for step in range(3):
        y = head.centre.y - bar_h // 2 + (step - 1) * (bar_h + theme.dot.y)
        length = (head.centre.x - layout.first_row.x - inner) * (6 - step) // 6
        for x in head.centre.x - inner - length, head.centre.x + inner:
            yield paint.copper(Rect(x, y, length, bar_h), theme.ramps["bar"])


def _row(layout: HallLayout, rank: int, score: HighScore, among: list[str], fresh: bool) -> Iterator[Mark]:
    theme, font, row = layout.theme, layout.font, layout.row(rank)
    digit, small, colours = font.width("0"), theme.face("small"), theme.colours()
    small = small if small.height <= font.height else font
    badge, badge_plate = row._replace(w=3 * digit), "hot" if rank <= _PODIUM else "steel"
    body = row._replace(x=badge.right + theme.dot.x, w=row.w - badge.w - theme.dot.x)
    inks = theme.inks_on(theme.plates["gold"].paper) if fresh else colours.plain
    yield theme.plate(badge, badge_plate)
    numeral = theme.ink(WHITE if rank <= _PODIUM else BLACK, theme.plates[badge_plate].paper)
    yield marks.label(badge, str(rank), font, numeral, Align.CENTRE)
    yield theme.plate(body, "gold") if fresh else marks.fill(body, inks.paper)
    room = body.grown(-digit // 2, 0)
    if row.w >= _DATED_DIGITS * digit:
        yield marks.label(
            room,
            score.day,
            small,
            inks.faint if theme.colourful and not fresh else inks.text,
            Align.RIGHT,
        )
        room = room._replace(w=room.w - small.width(" 0000-00-00"))
    room = room._replace(w=room.w - font.width("*+"))
    yield marks.label(room._replace(x=room.right), signs(score), font, inks.text)
    yield marks.label(room, str(score.total), font, inks.score, Align.RIGHT)
    room = room._replace(w=room.w - font.width(f" {score.total}"))
    yield marks.fitted(room, score.name, font, inks.text, among=among)


def _foot(layout: HallLayout, scores: HighScores) -> Iterator[Mark]:
    theme, foot = layout.theme, layout.foot
    font, room = theme.face("text"), foot.grown(-layout.first_row.x, 0)
    cards = any(score.game_id for score in scores)
    prompt = tr("Click to go on, or a name for its card") if cards else tr("Click, or press Return, to go on")
    yield marks.fill(foot, BLACK)
    legend = worded(LEGEND) if any(map(signs, scores)) else ""
    font = font if font.width(f"{prompt} {legend}") <= room.w else theme.face("small")
    # Where both have no room, the signs have more need of words.
    prompt = prompt if not legend or font.width(f"{prompt} {legend}") <= room.w else tr("Click to go on")
    yield marks.label(room, legend, font, WHITE, Align.RIGHT)
    yield marks.label(room, prompt, font, theme.accent, Align.LEFT if legend else Align.CENTRE)
