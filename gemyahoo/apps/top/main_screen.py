"""The main screen: the boards of the game on the table, above the dice."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial

from gemyahoo.apps.top import board_marks
from gemyahoo.apps.top.board_layout import NAME, SIGNS, BoardLayout
from gemyahoo.apps.top.boards import Boards, Spine
from gemyahoo.apps.top.name_editor import NameEditor
from gemyahoo.apps.top.seating import Seating
from gemyahoo.apps.top.tray import tray_sheets
from gemyahoo.apps.top.tray_layout import tray_layout
from gemyahoo.apps.top.window import MainWindow
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Button, Event, Key, Mod, Press, Text
from gemyahoo.gem.aes.kernel import Message
from gemyahoo.gem.aes.marks import CHEQUER, Align, Mark
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.vdi.canvas import Write
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import RED, WHITE
from gemyahoo.language import Phrase, tr
from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.top import TOP, is_late
from gemyahoo.views.card.box_highlights import box_highlights, pencilled
from gemyahoo.views.card.card_face import CardFace
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.screen.status import round_of
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.seat_names import seat_names


@dataclass(frozen=True)
class Name:
    """The spot of a player's name, or of a vacant seat's."""

    seat: int


class MainScreen(Boards):
    def __init__(self, window: MainWindow, gestures: Gestures, seating: Seating) -> None:
        super().__init__(window, window.view.table)
        self._gestures, self._seating = gestures, seating
        self._editor: NameEditor | None = None

    @property
    def edited(self) -> int | None:
        return self._editor.seat if self._editor else None

    @property
    def status_place(self) -> Rect:
        """On the screen, at the left of the tray, with the line along its top."""
        work = self.window.work
        tray = tray_layout(self.window.theme, work.w)
        return Rect(work.x, work.bottom - tray.size.y, tray.status.w, tray.status.bottom)

    def spoken(self) -> list[Part]:
        return [self._editor.spoken()] if self._editor else []

    def left(self) -> None:
        self.end_editing()
        self.view.hover = None

    def hovered(self, spot: Hashable | None) -> None:
        self.view.hover = spot if isinstance(spot, Cell) else None

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if isinstance(spot, Spine):
            self.unfold(spot.seat)
        elif not isinstance(spot, Name):
            await self._gestures.click(self.window, spot, press)
        elif press.button is Button.LEFT and spot.seat < len(self.shown.game.players):
            self.edit_name(spot.seat)
        elif press.button is Button.LEFT and press.clicks == 1:
            await self._seating.play_with(spot.seat + 1)

    async def key(self, key: Key) -> bool:
        """No key turns this page: they are all the game's."""
        return False

    def reveal_cursor(self) -> None:
        self.unfold(self.shown.game.seat)
        if cursor := self.view.cursor:
            layout = self.layout
            cell = layout.cell(*cursor).moved(*layout.places(self.first)[self.shown.game.seat][:2])
            self.window.reveal(cell._replace(h=cell.h + 1 + self.foot_height(self.room.x)))

    def edit_name(self, seat: int | None = None) -> None:
        """By default, that of the player on turn."""
        seat = self.shown.game.seat if seat is None else seat
        self.window.turn_to(self)
        if self._seating.is_fixed:
            self.view.say(Phrase("In a tournament the names stay."))
            return
        self.unfold(seat)
        self.window.scroll_to(self.window.offset.x, 0)
        self._editor = NameEditor(seat, self.shown.game.players[seat].name)

    def end_editing(self) -> None:
        """Accept the name as it stands."""
        if editor := self._editor:
            self._editor = None
            self._seating.rename(editor.seat, editor.name)

    def edits(self, event: Event | Message | None) -> bool:
        """Whether the event went into a name. A click or a command accepts the name, and goes its way."""
        editor = self._editor
        if editor is None or event is None:
            return False
        if isinstance(event, Text):
            editor.type(event.text)
            self.view.gem.key_click()
        elif not isinstance(event, Key) or self._is_command(event):
            self.end_editing()
            return False
        elif not editor.key(event.name) and event.name in ("return", "escape", "tab") and not event.repeat:
            self.end_editing()
            if event.name == "tab":
                self.edit_name(
                    (editor.seat + (-1 if Mod.SHIFT in event.mods else 1)) % len(self.shown.game.players)
                )
            else:
                self.unfold(self.shown.game.seat)
        return True

    def foot_height(self, width: int) -> int:
        return tray_layout(self.window.theme, width).size.y

    def foot(self, rect: Rect) -> Iterator[Sheet]:
        return tray_sheets(
            self.view,
            self.window.theme,
            self.window.work,
            rect,
            tr("Type a name, then press Return.") if self._editor else "",
        )

    def beside_boards(self, layout: BoardLayout, view: Sheet) -> Iterator[Sheet]:
        table = self.view.table
        choosing = self.view.my_turn and table.game.dice and not self.view.tumble
        cell = self.view.peek or ((self.view.hover or self.view.cursor) if choosing else None)
        yield view._replace(marks=board_marks.label(layout, cell.box, lit=True) if cell else ())
        yield view._replace(
            marks=_round_marks(layout, self.shown.game.round if self.shown.on_turn is not None else 0)
        )

    def on_board(self, layout: BoardLayout, seat: int, view: Sheet) -> Iterator[Sheet]:
        table, drawing = self.view.table, tuple(turn_marks(self.view, layout, seat))
        yield view._replace(marks=drawing, spots=_boxes(layout) if seat == self.shown.on_turn else {})
        editor = self._editor if seat == self.edited else None
        field = tuple(editor.marks(layout.row(NAME), layout.font)) if editor else ()
        yield view._replace(marks=field, spots={Name(seat): layout.row(NAME)} if table.live else {})

    def vacant(self, layout: BoardLayout, seat: int, view: Sheet) -> Sheet:
        invite = not self.view.table.in_progress
        names = tuple(each.name for each in self._seating.entrants)
        drawing = board_marks.vacant_marks(layout, names[seat], names, invite)
        return view._replace(
            marks=drawing, spots={Name(seat): layout.board._replace(w=layout.vacant_w)} if invite else {}
        )

    def _is_command(self, key: Key) -> bool:
        """Letters alone are wanted for the name."""
        return self.view.app.command_for(key) is not None and (len(key.name) > 1 or key.mods != Mod.NONE)


@lru_cache(maxsize=4)
def _boxes(layout: BoardLayout) -> Mapping[Hashable, Rect]:
    """Each box with the rules that close it, so that no click falls between two."""
    return {
        cell: layout.cell(*cell)._replace(w=layout.column_w, h=layout.row(cell.box).h) for cell in TOP.cells
    }


@lru_cache(maxsize=4)
def _round_marks(layout: BoardLayout, round: int) -> tuple[Mark, ...]:
    """In the corner above the row names."""
    room = Rect(0, 0, layout.labels_w, layout.row(SIGNS).bottom)
    rounds = len(TOP.cells)
    texts = round_of(round, rounds), round_of(round, rounds, brief=True), tr("Round {round}", round=round)
    longest = (text for text in texts if layout.small_font.width(text + " " * (round < 10)) <= room.w)
    return (marks.label(room, next(longest, "") if round else "", layout.small_font, WHITE, Align.CENTRE),)


def turn_marks(view: TableView, layout: BoardLayout, seat: int) -> Iterator[Mark]:
    game, colours = view.table.game, layout.colours
    on_turn = seat == view.table.on_turn
    taken = pencilled(view) if on_turn else {}
    arrows = board_marks.next_box_marks(layout, game.cards[seat])
    yield from (arrow for cell, arrow in arrows.items() if cell not in taken)
    # Greyed as GEM greys whatever is of no use: these boxes can only be given a 0 now.
    for cell in game.legal_cells if on_turn else ():
        if is_late(cell, len(game.throws)):
            yield marks.fill(layout.cell(*cell), colours.plain.faint, CHEQUER, Write.TRANSPARENT)

    def figures(card: Card) -> tuple[Mark, ...]:
        names = seat_names(game)
        plates = board_marks.plate_marks(layout, names[seat], names, card.total, None, False)
        return *board_marks.number_marks(layout, card), *plates

    accent, number = layout.theme.ink(RED, colours.plain.paper), partial(board_marks.number, layout)
    yield from box_highlights(
        view, seat, CardFace(colours, accent, layout.font, layout.cell, number, figures)
    )
