"""The hint: marks the best move, and lists what the next-best ones cost."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.chart_style import style_of
from gemyahoo.features.coaching.clear_place import clear_place
from gemyahoo.features.coaching.move_view import move_marks, move_width
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.alert import Icon, alert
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
from gemyahoo.views.colours import ink
from gemyahoo.views.spots import ALL_DICE, ROLL, Die
from gemyahoo.views.table_view import TableView

# What it costs to hide a pixel of each.
_VITAL, _LISTED, _PLAYABLE, _WORDS, _FIGURES, _OTHER = 1e7, 1e5, 1e3, 10.0, 1.0, 0.05


@dataclass(frozen=True)
class Row:
    """The spot of one of the listed moves; the best is 0."""

    rank: int


async def show_hint(view: TableView, windows: Sequence[Window]) -> None:
    """`windows` are those in which the game is played."""
    try:
        advice = await take_advice(view)
    except GemYahooError as error:
        await alert(view.app, f"There is no hint: {error}.", icon=Icon.STOP)
        return
    if advice:
        show_advice(view, windows, advice)


async def take_advice(view: TableView) -> list[Advice]:
    """The moves open now, best first, which makes the game assisted; none if it has moved on meanwhile."""
    view.land()
    game = view.table.game
    with view.gem.pointer("bee"):
        advice = await view.gem.offload(view.table.strategy.advise, game)
    if view.table.game is not game:
        return []
    view.table.mark_assisted()
    return advice


def show_advice(view: TableView, windows: Sequence[Window], advice: Sequence[Advice]) -> None:
    for window in view.app.windows:
        if isinstance(window, HintPanel):
            window.close()
    # The marks must be seen, and the keys must reach the table.
    for window in (
        *(each for each in view.app.windows if each in windows),
        *(each for each in windows if not each.is_open),
    ):
        window.open()
    # Should the player score rather than throw, the cursor comes up on the best box.
    view.cursor_start = next(move.choice for move in advice if isinstance(move.choice, Cell))
    _mark(view, advice[0].choice)
    panel = HintPanel(view, advice)
    panel.place(panel.clear_place())
    panel.open()
    view.app.spawn(panel.leave_with_the_move())


def keep_on(table: Table) -> Keep:
    """What throwing the patterned dice would keep."""
    assert table.game.dice
    return Keep(tuple(sorted(table.game.dice[place] for place in ALL - table.patterned)))


def _mark(view: TableView, choice: Choice) -> None:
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
        self._view = view
        self._game, self._style = view.table.game, style_of(view.gem.look, view.fonts)
        self.advice = advice[: 5 if self._style.large else 4]
        self._row_h = 11 * self._style.unit.y
        self._margin = 3 * self._style.unit.x

    @property
    def size(self) -> Point:
        style = self._style
        widest = max(move_width(style, self._game, move.choice) for move in self.advice)
        width = max(widest + style.font.width("  -000.0"), style.font.width("Hint   Expect 0000"))
        return Point(width + 2 * self._margin, (len(self.advice) + 1) * self._row_h)

    def clear_place(self) -> Rect:
        """Near the dice, hiding neither them nor, if that can be, any words or the card on turn."""
        things = [(window.rect.grown(self._margin), _OTHER) for window in self.app.windows]
        near = self.gem.look.desktop.centre
        for sheet in (sheet for window in self.app.windows for sheet in window.sheets()):
            for mark in (mark for mark in sheet.marks if mark.paint is paint_text):
                wordy = any(map(str.isalpha, str(mark.args[0])))
                things.append((sheet.on_screen(mark.rect), _WORDS if wordy else _FIGURES))
            for spot, rect in sheet.spots.items():
                things.append((sheet.on_screen(rect), self._worth(spot)))
                if spot == ROLL:
                    near = sheet.on_screen(rect).centre
        _, _, w, h = self.around(Rect(0, 0, *self.size))
        return clear_place(self.gem.look.desktop, Point(w + SHADOW, h + SHADOW), things, near)._replace(
            w=w, h=h
        )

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
            _mark(self._view, self.advice[spot.rank].choice)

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
            marks.fill(bar._replace(h=bar.h - 1), style.tints.accent),
            style.text(title, "Hint", WHITE),
            style.text(title, f"Expect {self.advice[0].expected:.0f}", WHITE, Align.RIGHT),
        ]
        places = [bar.moved(0, (rank + 1) * bar.h) for rank in range(len(self.advice))]
        for rank, place in enumerate(places):
            drawing += self._row_marks(rank, place)
        yield self.page(drawing, {Row(rank): place for rank, place in enumerate(places)})

    def _row_marks(self, rank: int, row: Rect) -> Iterator[Mark]:
        style, table, (choice, expected) = self._style, self._view.table, self.advice[rank]
        marked = choice == (self._view.cursor or keep_on(table))
        paper = style.tints.lit if marked else WHITE
        cost = self.advice[0].expected - expected
        verdict = "best" if not rank else "same" if cost < 0.05 else f"-{cost:.1f}"
        colour = style.tints.bad if verdict[0] == "-" else style.tints.good
        inside = row.grown(-self._margin, 0)
        yield marks.fill(row, paper)
        yield from move_marks(style, inside, self._game, choice, ink(self.gem, BLACK, paper))
        yield style.text(inside, verdict, ink(self.gem, colour, paper), Align.RIGHT)

    def _worth(self, spot: Hashable) -> float:
        if isinstance(spot, Die) or spot in (ROLL, self._view.cursor_start):
            return _VITAL
        if any(spot == move.choice for move in self.advice):
            return _LISTED
        if spot in (ALL_DICE, *self._game.legal_cells):
            return _PLAYABLE
        return _WORDS if isinstance(spot, Cell) else _OTHER
