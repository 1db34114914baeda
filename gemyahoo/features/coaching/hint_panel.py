"""The list of a hint's moves, laid where it hides nothing that is needed."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from gemyahoo.features.coaching.chart_style import style_of, zoom_for
from gemyahoo.features.coaching.move_view import move_marks, move_width
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Button, Key, Press
from gemyahoo.gem.aes.frame import Gadget
from gemyahoo.gem.aes.marks import Align, Mark, paint_text
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import SHADOW, Window
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import ALL, places_to_throw
from gemyahoo.strategy.advisor import Advice
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.table.table import Table
from gemyahoo.views.clear_place import clear_place
from gemyahoo.views.colours import ink
from gemyahoo.views.spots import ALL_DICE, ROLL, Die
from gemyahoo.views.table_view import TableView

_ROOMY_WIDTH = 640
_MOST_MOVES = 5
# What it costs to hide a pixel of each.
_VITAL, _LISTED, _PLAYABLE, _WORDS, _FIGURES, _OTHER = 1e7, 1e5, 1e3, 100.0, 1.0, 0.05


@dataclass(frozen=True)
class Row:
    """The spot of one of the listed moves; the best is 0."""

    rank: int


def keep_on(table: Table) -> Keep:
    """What throwing the patterned dice would keep."""
    assert table.game.dice
    return Keep(tuple(sorted(table.game.dice[place] for place in ALL - table.patterned)))


def mark(view: TableView, choice: Choice) -> None:
    """Leave the table so that Return plays that move."""
    table = view.table
    assert table.game.dice
    if isinstance(choice, Keep):
        view.table.pattern(places_to_throw(table.game.dice, choice.faces))
        view.say("ROLL throws the patterned dice.")
    else:
        if table.patterned:
            view.table.pattern(frozenset())
        view.show_cursor(choice)
        view.advised = choice


class HintPanel(Window):
    """A window without gadgets, since it closes by itself. A click on one of its moves marks that one."""

    gadgets = Gadget(0)

    def __init__(self, view: TableView, advice: Sequence[Advice]) -> None:
        super().__init__(view.app, "Hint")
        self._view, self._game, look = view, view.table.game, view.gem.look
        style, self._narrow = style_of(look, zoom_for(look)), look.mode.width < _ROOMY_WIDTH
        self._style = style._replace(font=style.small) if self._narrow else style
        self.advice = advice[:_MOST_MOVES]
        self._row_h, self._margin = 10 * style.unit.y, 3 * style.unit.x
        self._expect = f"Expect {advice[0].expected:.0f}"

    @property
    def size(self) -> Point:
        title = self._style.font.width(f"Hint  {self._expect}") + 2 * self._margin
        return Point(
            max(title, *map(self._width, range(len(self.advice)))), (len(self.advice) + 1) * self._row_h
        )

    def find_place(self) -> bool:
        """Near the dice, hiding as little as can be. Says whether that spares all words and open boxes."""
        things = [(window.rect.grown(self._margin), _OTHER) for window in self.app.windows]
        near = self.gem.look.desktop.centre
        for sheet in (sheet for window in self.app.windows for sheet in window.sheets()):
            for text in (each for each in sheet.marks if each.paint is paint_text):
                wordy = any(map(str.isalpha, str(text.args[0])))
                things.append((sheet.on_screen(text.rect), _WORDS if wordy else _FIGURES))
            for spot, rect in sheet.spots.items():
                things.append((sheet.on_screen(rect), self._worth(spot)))
                if spot == ROLL:
                    near = sheet.on_screen(rect).centre
        _, _, w, h = self.around(Rect(0, 0, *self.size))
        found = clear_place(self.gem.look.desktop, Point(w + SHADOW, h + SHADOW), things, near)
        self.place(found._replace(w=w, h=h))
        return not any(found.meets(rect) for rect, cost in things if cost >= _WORDS)

    async def leave_with_the_move(self) -> None:
        look, table = self.gem.look, self._view.table
        await self.gem.until(
            lambda: table.game is not self._game or self.gem.look is not look or not self.is_open
        )
        self.close()

    def close(self) -> None:
        """Without a shrink box, which would draw the eye from the dice."""
        if self.is_open:
            self.gem.windows.remove(self)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if isinstance(spot, Row) and press.button is Button.LEFT and self.is_open:
            mark(self._view, self.advice[spot.rank].choice)

    async def key(self, key: Key) -> bool:
        """All but Escape go where they would without the hint."""
        if key.name == "escape":
            self.close()
            return True
        beneath = self.app.windows[-2:-1]
        return bool(beneath) and await beneath[0].key(key)

    def content(self) -> Iterator[Sheet]:
        style, bar = self._style, Rect(0, 0, self.work.w, self._row_h)
        title = bar.grown(-self._margin, 0)
        drawing = [
            marks.fill(bar._replace(h=bar.h - 1), BLACK),
            style.text(title, "Hint", WHITE),
            style.text(title, self._expect, WHITE, Align.RIGHT),
        ]
        places = {Row(rank): bar.moved(0, (rank + 1) * bar.h) for rank in range(len(self.advice))}
        for row, place in places.items():
            drawing += self._row_marks(row.rank, place)
        yield self.page(drawing, dict(places.items()))

    def _cost(self, rank: int) -> float:
        return round(self.advice[0].expected - self.advice[rank].expected, 1)

    def _verdict(self, rank: int) -> str:
        return "best" if not rank else f"-{cost:.1f}" if (cost := self._cost(rank)) else "same"

    def _width(self, rank: int) -> int:
        move = move_width(self._style, self._game, self.advice[rank].choice, self._narrow)
        return move + self._style.font.width(f" {self._verdict(rank)}") + 2 * self._margin

    def _row_marks(self, rank: int, row: Rect) -> Iterator[Mark]:
        style, choice, verdict = self._style, self.advice[rank].choice, self._verdict(rank)
        marked = choice == (self._view.cursor or keep_on(self._view.table))
        paper = style.tints.lit if marked else WHITE
        colour = style.tints.bad if self._cost(rank) else style.tints.good
        inside = row.grown(-self._margin, 0)
        words = inside._replace(w=inside.w - style.font.width(f" {verdict}"))
        yield marks.fill(row, paper)
        yield from move_marks(style, words, self._game, choice, ink(self.gem, BLACK, paper))
        yield style.text(inside, verdict, ink(self.gem, colour, paper), Align.RIGHT)

    def _worth(self, spot: Hashable) -> float:
        if isinstance(spot, Die) or spot in (ROLL, self._view.cursor_start):
            return _VITAL
        if any(spot == move.choice for move in self.advice):
            return _LISTED
        if spot in (ALL_DICE, *self._game.legal_cells):
            return _PLAYABLE
        return _WORDS if isinstance(spot, Cell) else _OTHER
