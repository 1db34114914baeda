"""The list of a hint's moves, which stands in for the status while it shows."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from gemyahoo.features.coaching.hint_layout import (
    ListedMove,
    dice_indent,
    heading_of,
    in_panel,
    in_strip,
    listed,
    sentences,
)
from gemyahoo.features.reports.chart_style import rows
from gemyahoo.features.reports.move_view import little_dice
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Button, Key, Press
from gemyahoo.gem.aes.frame import Gadget
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, joined
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import Phrase, worded
from gemyahoo.rules.dice import faces_kept, places_to_throw
from gemyahoo.strategy.advisor import Advice
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.table.table import Table
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.colours import ink
from gemyahoo.views.style.type_sizes import margin

MORE = "more"
_RIGHT_ARROW = "\x03"


@dataclass(frozen=True)
class MoveRow:
    """The spot of one of the listed moves; the best is 0."""

    rank: int


def keep_on(table: Table) -> Keep:
    """What throwing the patterned dice would keep."""
    assert table.game.dice
    return Keep(faces_kept(table.game.dice, table.patterned))


def mark(view: TableView, choice: Choice) -> None:
    """Leave the table so that Return plays that move."""
    table = view.table
    assert table.game.dice
    if isinstance(choice, Keep):
        view.table.pattern(places_to_throw(table.game.dice, choice.faces))
        view.say(Phrase("ROLL throws the patterned dice."))
    else:
        if table.patterned:
            view.table.pattern(frozenset())
        view.show_cursor(choice)
        view.advised = choice


class HintPanel(Window):
    """A window without a frame, since it closes by itself. A click on one of its moves marks that one.

    Where the status is too small or out of sight, the moves stand in one line over the title bars.
    """

    gadgets = Gadget(0)

    def __init__(self, view: TableView, advice: Sequence[Advice], status_place: Callable[[], Rect]) -> None:
        super().__init__(view.app, Phrase("Hint"))
        self._view, self._game, look = view, view.table.game, view.gem.look
        self.advice, self._moves = advice, listed(view.table.game, advice)
        self._heading = heading_of(advice)
        self._status_place, self._message, self._page = status_place, view.message, 0
        self._home = home = status_place()
        layout = in_panel(look, view.fonts, Point(home.w, home.h), self._heading, self._moves)
        if layout and look.desktop.covers(home):
            self.rect, self._layout, self._paper = home, layout, WHITE
        else:
            self.rect, self._paper = look.desktop._replace(h=look.bh - 1), BLACK
            self._layout = in_strip(look, self.size, self._heading, self._moves)

    @property
    def work(self) -> Rect:
        return self.rect

    def spoken(self) -> Iterator[Part]:
        yield Part(self, joined([worded(self.name), *sentences(self._game, self.advice)]))

    async def leave_with_the_move(self) -> None:
        """Or as soon as the status beneath has something to say, or moves away."""
        look, view = self.gem.look, self._view
        await self.gem.until(
            lambda: (
                view.table.game is not self._game
                or self.gem.look is not look
                or not self.is_open
                or view.message not in ("", self._message, view.said)
                or self._status_place() != self._home
            )
        )
        self.close()

    def close(self) -> None:
        """Without a shrink box, which would draw the eye from the dice."""
        if self.is_open:
            self.gem.windows.remove(self)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if press.button is not Button.LEFT or not self.is_open:
            return
        if isinstance(spot, MoveRow):
            mark(self._view, self.advice[spot.rank].choice)
            self._message = self._view.message
        elif spot == MORE:
            self._turn_page()

    async def key(self, key: Key) -> bool:
        """All but Escape and Page Down go where they would without the hint."""
        if key.name == "escape":
            self.close()
        elif key.name == "page-down" and len(self._layout.pages) > 1:
            self._turn_page()
        else:
            beneath = self.app.windows[-2:-1]
            return bool(beneath) and await beneath[0].key(key)
        return True

    def sheets(self) -> Iterator[Sheet]:
        layout, entries = self._layout, self._layout.pages[self._page]
        drawing = [marks.fill(Rect(0, 0, *self.size), self._paper), *self._head_marks()]
        spots: dict[Hashable, Rect] = {MoveRow(entry.rank): entry.rect for entry in entries}
        for entry in entries:
            drawing += self._entry_marks(entry)
        # A rule down the whole panel parts one list from the next.
        for x in {entry.rect.x for entry in entries if entry.rect.x and self._paper == WHITE}:
            drawing.append(marks.fill(Rect(x, 0, 1, self.rect.h), BLACK))
        if len(layout.pages) > 1:
            spots[MORE] = layout.head.joined(layout.arrow) if self._paper == WHITE else layout.arrow
        yield self.page(drawing, spots)

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(self._layout.pages)

    def _head_marks(self) -> Iterator[Mark]:
        layout, look = self._layout, self.gem.look
        head, font = layout.head, layout.head_font
        # A white line parts it from a marked move, which in monochrome is black too.
        yield marks.fill(head._replace(h=head.h - 1), BLACK)
        words = head.grown(-margin(font), 0)
        if len(layout.pages) > 1:
            arrow_font = look.font if look.ch <= head.h else look.fonts.medium
            yield marks.label(layout.arrow, _RIGHT_ARROW, arrow_font, WHITE, Align.CENTRE)
            words = words._replace(w=min(words.w, layout.arrow.x - words.x - margin(font)))
        has_title = font.width(f"{worded(self.name)}  {self._heading}") <= words.w
        if has_title:
            yield marks.label(words, worded(self.name), font, WHITE)
        yield marks.label(words, self._heading, font, WHITE, Align.RIGHT if has_title else Align.LEFT)

    def _entry_marks(self, entry: ListedMove) -> Iterator[Mark]:
        style, move = self._layout.style, self._moves[entry.rank]
        marked = self.advice[entry.rank].choice == (self._view.cursor or keep_on(self._view.table))
        paper = style.tints.lit if marked else WHITE
        yield marks.fill(entry.rect, paper)
        *_, last = places = rows(entry.rect.grown(-margin(style.font), 0), len(entry.lines))
        for place, line in zip(places, entry.lines, strict=True):
            yield marks.label(place, line, style.font, ink(self.gem, BLACK, paper))
        yield from little_dice(style, last.moved(dice_indent(style, entry.lines[-1]), 0), move.dice)
        colour = ink(self.gem, style.tints.bad if move.cost else style.tints.good, paper)
        yield marks.label(last, move.verdict, style.font, colour, Align.RIGHT)
