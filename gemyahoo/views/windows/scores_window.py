"""The High Scores window."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Button, Key, Press
from gemyahoo.gem.aes.focus import focus_marks
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase, cache_by_language, tr, tr_within, worded
from gemyahoo.record.high_scores import HighScore, HighScores
from gemyahoo.rules.game import Game
from gemyahoo.table.table import Table
from gemyahoo.views.card.card_colours import CardColours, Inks
from gemyahoo.views.card.card_font import CardType
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.type_sizes import capitals, margin, name_font
from gemyahoo.views.windows.score_list import LEGEND, ScoreList, ShowCard, open_card, signs

_LEAST_COLUMNS, _USUAL_COLUMNS, _FULL_COLUMNS = 25, 31, 36
_DATE, _BEFORE_DATE = "0000-00-00", 19
"""A date is set in narrower print, or left out, so that the rest of its line keeps so many columns."""


class _Measures(NamedTuple):
    font: Font
    date_font: Font
    width: int
    row_h: int
    places: int

    @property
    def has_dates(self) -> bool:
        return self.date_font.width(_DATE) + _BEFORE_DATE * self.font.width("0") <= self.width

    def row(self, index: int) -> Rect:
        """The heading is row 0."""
        return Rect(0, index * self.row_h, self.width, self.row_h - 1)

    def cells(self, index: int) -> tuple[Rect, ...]:
        """Rank, name, total, signs, date."""
        row, digit = self.row(index), self.font.width("0")
        date_w = self.date_font.width(_DATE) * self.has_dates
        date = Rect(row.right - margin(self.font) - 1 - date_w, row.y, date_w, row.h)
        sign = date._replace(x=date.x - 2 * digit, w=2 * digit)
        total = sign._replace(x=sign.x - 5 * digit, w=5 * digit)
        rank = row._replace(x=digit // 2, w=2 * digit)
        return rank, row._replace(x=rank.right + digit, w=total.x - rank.right - digit), total, sign, date


class ScoresWindow(Window):
    def __init__(
        self, stage: Stage, table: Table, ink: CardType, show_card: ShowCard, toggled: Callable[[], None]
    ) -> None:
        """`toggled` is called when it has been opened or closed."""
        super().__init__(stage.app, Phrase("High Scores"))
        self._table, self._ink, self._history, self._show_card = table, ink, table.history, show_card
        self._stage, self._toggled = stage, toggled
        self.reload(())

    def reload(self, fresh: Sequence[HighScore] | None = None) -> None:
        """Read the table again, with these entries highlighted, or else the same as before."""
        self._list: ScoreList = ScoreList(self._history, self._list.fresh if fresh is None else fresh)

    def open(self, grow_from: Rect | None = None) -> None:
        self._history.archive.refresh()
        self.reload()
        super().open(grow_from)
        self._toggled()

    def close(self) -> None:
        super().close()
        self._toggled()

    @property
    def game_shown(self) -> Game | None:
        return self._list.chosen_game

    @property
    def size(self) -> Point:
        return self._size(_LEAST_COLUMNS, leading=0)

    @property
    def usual_size(self) -> Point:
        return self._size(_USUAL_COLUMNS, leading=0)

    @property
    def full_size(self) -> Point:
        return self._size(_FULL_COLUMNS, leading=self._ink.font.height // 4)

    @property
    def line(self) -> Point:
        """The rows stretch with the window, up to a point."""
        height = max(self.size.y, min(self.work.h, 2 * self.size.y))
        return Point(2 * self._ink.font.width("0"), (height + 1) // (self._history.scores.places + 2))

    @property
    def background(self) -> int:
        return self._ink.colours.plain.paper

    def content(self) -> Iterator[Sheet]:
        font, width = self._ink.font, max(self.work.w, self.size.x)
        date_font = self._stage.name_font(font, (_DATE,), width - _BEFORE_DATE * font.width("0"))
        measures = _Measures(font, date_font, width, self.line.y, self._history.scores.places)
        listed = self._list
        drawing = _table_marks(measures, self._stage.fonts, self._ink.colours, listed.scores, listed.fresh)
        chosen = focus_marks(measures.row(listed.chosen).grown(-3, -1), 2) if listed.chosen else ()
        yield self.page((*drawing, *chosen), {rank: measures.row(rank) for rank in listed.with_cards})

    def spoken(self) -> Iterator[Part]:
        return self._list.spoken(self.name)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if isinstance(spot, int) and press.button is Button.LEFT and press.clicks == 1:
            await open_card(self.app, self._history, self._list.scores[spot - 1], self._show_card)

    async def key(self, key: Key) -> bool:
        """Up, down and Return choose a card, unless they are wanted for scoring the dice that lie."""
        listed = self._list
        choosing = listed.with_cards and not self._table.game.dice
        if key.name == "escape":
            self.close()
        elif choosing and key.name in ("up", "down"):
            listed.step(key.name)
        elif choosing and key.name == "return" and listed.chosen and not key.repeat:
            await open_card(self.app, self._history, listed.scores[listed.chosen - 1], self._show_card)
        else:
            return await super().key(key)
        return True

    def _size(self, characters: int, leading: int) -> Point:
        font = self._ink.font
        return Point(
            characters * font.width("0"),
            (ink_height(font) + 1 + leading) * (self._history.scores.places + 2) - 1,
        )


@cache_by_language(2)
def _table_marks(
    measures: _Measures,
    fonts: FontLibrary,
    colours: CardColours,
    scores: HighScores,
    fresh: HighScores,
) -> tuple[Mark, ...]:
    font, drawing, names = measures.font, list[Mark](), [score.name for score in scores]
    notes, names_font = measures.date_font, name_font(fonts, font, tuple(names), measures.cells(1)[1].w)

    def add_row(index: int, texts: Sequence[str], inks: Inks, number_colour: int) -> None:
        row = measures.row(index)
        drawing.append(marks.fill(row, inks.paper))
        rule = row._replace(y=row.bottom, h=1)
        drawing.append(
            marks.fill(rule, *colours.rule)
            if 0 < index < measures.places
            else marks.fill(rule, colours.frame)
        )
        aligns = Align.RIGHT, Align.LEFT, Align.RIGHT, Align.LEFT
        *cells, date = measures.cells(index)
        for column, (cell, text, align) in enumerate(zip(cells, texts[:-1], aligns, strict=True)):
            face = names_font if index and column == 1 else font
            shown = marks.shortened(text, face, cell.w, among=names) if column == 1 else text
            drawing.append(
                marks.label(
                    capitals(cell, face), shown, face, number_colour if column == 2 else inks.text, align
                )
            )
        if measures.has_dates:
            drawing.append(marks.label(capitals(date, notes), texts[-1], notes, inks.text, Align.RIGHT))

    # Translators: over a column of totals; at most 6 letters.
    points = tr_within("heading", "Score")
    add_row(0, ("", tr("Name"), points, "", tr("Date")), colours.shaded, colours.shaded.text)
    for rank, score in enumerate(scores, 1):
        inks = colours.lit if score in fresh else colours.plain
        add_row(rank, (str(rank), score.name, str(score.total), signs(score), score.day), inks, inks.score)
    if not scores:
        return (*drawing, *_invitation(measures.row(1).joined(measures.row(measures.places)), font, colours))
    for rank in range(len(scores) + 1, measures.places + 1):
        add_row(rank, (str(rank), "", "", "", ""), colours.plain, colours.plain.score)
    # Translators: at most 26 letters.
    prompt = tr("Click a score for its card") if any(score.game_id for score in scores) else ""
    foot = worded(LEGEND) if any(map(signs, scores)) else prompt
    small, room = name_font(fonts, notes, (foot,), measures.width), measures.row(measures.places + 1)
    drawing.append(marks.label(room, foot, small, colours.plain.text, Align.CENTRE))
    return tuple(drawing)


def _invitation(room: Rect, font: Font, colours: CardColours) -> Iterator[Mark]:
    words = tr("No high scores yet.\nFinish a game, and yours is the first!")
    lines, line_h = marks.wrapped(words, font, room.w - 4 * font.width("0")), ink_height(font) * 4 // 3
    first = room.centred(room.w, len(lines) * line_h)._replace(h=line_h)
    for n, line in enumerate(lines):
        yield marks.label(first.moved(0, n * line_h), line, font, colours.plain.text, Align.CENTRE)
