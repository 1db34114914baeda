"""The Score Card window."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache, partial

from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, joined
from gemyahoo.gem.aes.window import Window, usable_desktop
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase, worded
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.table.table import Finished, Table
from gemyahoo.views.card.box_highlights import box_highlights
from gemyahoo.views.card.card_colours import name_style
from gemyahoo.views.card.card_face import CardFace
from gemyahoo.views.card.card_font import CardType
from gemyahoo.views.card.card_layout import CardLayout, card_layout
from gemyahoo.views.card.card_marks import (
    CardStyle,
    grid_marks,
    label_marks,
    name_marks,
    number,
    number_marks,
)
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.seat_names import seat_names
from gemyahoo.views.style.type_sizes import narrowing_fonts


class CardWindow(Window):
    """Every player's card, side by side; the row names stay put while the players scroll."""

    name_w = 0
    """The columns are never too narrow for names of this width."""

    def __init__(self, view: TableView, ink: CardType, name: str, shown: Table | Finished) -> None:
        super().__init__(view.app, name)
        self.view, self.ink, self.shown = view, ink, shown

    @property
    def game_shown(self) -> Game:
        return self.shown.game

    @property
    def layout(self) -> CardLayout:
        return self.layout_in(Point(self.work.w, self.work.h))

    def layout_in(self, room: Point) -> CardLayout:
        return card_layout(
            self.shown.game.variant,
            self.ink.font,
            self.ink.small_font,
            len(self.shown.game.players),
            self.name_w,
            room,
        )

    @property
    def size(self) -> Point:
        return self.layout.size

    @property
    def full_size(self) -> Point:
        room = self.most_work
        return self.layout_in(Point(room.w, room.h)).size

    @property
    def line(self) -> Point:
        return Point(self.layout.column_w, self.layout.row_h)

    @property
    def background(self) -> int:
        return self.ink.colours.plain.paper

    def reveal_seat(self, seat: int) -> None:
        layout = self.layout
        if self._fixed_w:
            # From a player's edge, so that no sliver of another's digits is left beside the row names.
            self.scroll_to(round(self.offset.x / layout.seat_w) * layout.seat_w, self.offset.y)
        self.reveal(Rect(layout.seat_x(seat), self.offset.y, layout.seat_w - 1, 1), Point(self._fixed_w, 0))

    def content(self) -> Iterator[Sheet]:
        layout, work, offset, game = self.layout, self.work, self.offset, self.shown.game
        style = CardStyle(layout, self.ink.colours, self.ink.small_font)
        fixed, top = self._fixed_w, work.y - offset.y
        title_font = self.view.name_font(layout.font, (game.variant.title,), layout.title_room.w)
        labels = label_marks(style, title_font, self.gem.look.mode.shape)
        yield Sheet(work, labels, Point(work.x - (0 if fixed else offset.x), top))
        scrolling = Rect(work.x + fixed, work.y, work.w - fixed, work.h)
        # Before the first game the card is blank, though the table holds a stand-in player.
        named = self.shown.on_turn is not None or game.finished
        names = seat_names(game)
        widest = tuple(max(layout.name_lines(name), key=layout.font.width) for name in names)
        name_font = self.view.name_font(layout.font, widest, layout.name_room.w)
        for seat, card in enumerate(game.cards):
            origin = Point(work.x - offset.x + layout.seat_x(seat), top)
            clip = Rect(origin.x, work.y, layout.seat_w, work.h).clipped(scrolling)
            on_turn = None if self.shown.on_turn is None else seat == self.shown.on_turn
            name = name_marks(
                layout,
                names[seat] if named else "",
                names,
                name_font,
                *name_style(self.view.preferences, style.colours.shaded, on_turn),
            )
            yield Sheet(clip, grid_marks(style), origin, _boxes(layout) if on_turn else {})
            yield Sheet(clip, number_marks(style, card), origin)
            yield Sheet(clip, (*name, *self.highlights(style, seat)), origin)

    def highlights(self, style: CardStyle, seat: int) -> Iterator[Mark]:
        return iter(())

    @property
    def _fixed_w(self) -> int:
        """The row names' width; in a window too narrow for one player beside them, they scroll too."""
        layout = self.layout
        return layout.labels_w if layout.labels_w + layout.seat_w - 1 <= self.work.w else 0


class TableCard(CardWindow):
    """The cards of the game on the table, whose boxes take clicks."""

    def __init__(self, gestures: Gestures, ink: CardType) -> None:
        super().__init__(gestures.view, ink, Phrase("Score Card"), gestures.view.table)
        self._gestures = gestures

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        await self._gestures.click(self, spot, press)

    def hovered(self, spot: Hashable | None) -> None:
        self.view.hover = spot if isinstance(spot, Cell) else None

    def reveal_cursor(self) -> None:
        if cursor := self.view.cursor:
            cell = self.layout.cell(*cursor).moved(self.layout.seat_x(self.shown.game.seat), 0)
            self.reveal(cell, Point(self._fixed_w, 0))

    def highlights(self, style: CardStyle, seat: int) -> Iterator[Mark]:
        layout, colours, _ = style
        drawn = layout.font, layout.cell, partial(number, layout), partial(number_marks, style)
        return box_highlights(self.view, seat, CardFace(colours, colours.plain.name, *drawn))


class FinishedCard(CardWindow):
    """The cards of an earlier game, only to be looked at."""

    def __init__(self, view: TableView, ink: CardType, game: Game) -> None:
        super().__init__(view, ink, Phrase("Finished Game"), Finished(game))
        *_, narrowest = narrowing_fonts(view.fonts, ink.font)
        # As many whole names as leave every card on the screen.
        for name_w in (*sorted(map(narrowest.width, seat_names(game)), reverse=True), 0):
            self.name_w = name_w
            if self.least_w <= usable_desktop(self.gem.look).w:
                break

    @property
    def least_w(self) -> int:
        """Of the narrowest window that shows every card."""
        return self.around(Rect(0, 0, *self.layout_in(Point(0, self.most_work.h)).size)).w

    def spoken(self) -> Iterator[Part]:
        from gemyahoo.views.speech.sentences import cards

        yield Part(self, joined([worded(self.name), cards(self.shown.game)]))

    async def key(self, key: Key) -> bool:
        if key.name == "escape":
            self.close()
        return key.name == "escape" or await super().key(key)


@lru_cache(maxsize=4)
def _boxes(layout: CardLayout) -> Mapping[Hashable, Rect]:
    """Each box with the rules that close it, so that no click falls between two."""
    return {
        cell: layout.cell(*cell)._replace(w=layout.column_w, h=layout.row_h) for cell in layout.variant.cells
    }
