"""A guest's windows. They fill the screen, so they can't be moved or closed."""

from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from gemyahoo.apps.guest import words
from gemyahoo.apps.guest.card_page import CardPage
from gemyahoo.apps.guest.layout import GuestDiceLayout, WindowPlace, tiles
from gemyahoo.apps.guest.seat import CardOf, GuestPage, GuestScreen
from gemyahoo.apps.guest.text_pages import coach_page, own_game, result_page, review_page, text_page
from gemyahoo.features.coaching.coach import Answer, Objection
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Press
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark, Snapshot
from gemyahoo.gem.aes.objects import Flag, Kind, State
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, RED, WHITE
from gemyahoo.rules.card import Cell
from gemyahoo.views.card.box_highlights import box_highlights
from gemyahoo.views.dice.dice_marks import button_marks, dice_marks, dice_spots
from gemyahoo.views.style.seat_names import seat_names

Click = Callable[[Window, Hashable | None, Press], Awaitable[None]]
_ADVICE_LINE = 17
_ROOM_FOR_ONE_LINE = 156
"""The least width of a player's button that has the total beside the name."""


class GuestWindow(Window):
    def __init__(self, seat: GuestScreen, place: WindowPlace, click: Click) -> None:
        super().__init__(seat.view.app, "")
        self.seat, self.view, self._click = seat, seat.view, click
        self.rect, self.gadgets = place

    def title(self) -> str:
        raise NotImplementedError

    @property
    def room(self) -> Rect:
        return self.work._replace(x=0, y=0)

    def sheets(self) -> Iterator[Sheet]:
        font = self.gem.look.font
        self.name = marks.shortened(self.title(), font, self.rect.w - font.width("    "))
        return super().sheets()

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        await self._click(self, spot, press)


class PageWindow(GuestWindow):
    """A card, or one of the pages that take its place."""

    def __init__(self, seat: GuestScreen, place: WindowPlace, click: Click) -> None:
        super().__init__(seat, place, click)
        self._card = CardPage(self.view, Point(self.work.w, self.work.h))

    def title(self) -> str:
        seat, game = self.seat, self.view.table.game
        if seat.objection:
            return "Coach"
        if seat.page is GuestPage.CARD and seat.card_shown is not None:
            return f"{game.variant.title}: {seat_names(game)[seat.card_shown]}"
        return {GuestPage.RESULT: "Result", GuestPage.REVIEW: "Review", GuestPage.HELP: "How to Play"}.get(
            seat.page, game.variant.title
        )

    def hovered(self, spot: Hashable | None) -> None:
        self.view.hover = spot if isinstance(spot, Cell) else None

    def content(self) -> Iterator[Sheet]:
        seat, card = self.seat, self._card
        if seat.objection:
            yield self._warning(seat.objection)
        elif seat.page is GuestPage.CARD and (shown := seat.card_shown) is not None:
            yield self.page(card.paper, card.spots if shown == seat.number else {GuestPage.CARD: self.room})
            yield self.page(card.numbers(self.view.table.game.cards[shown]))
            yield self.page(box_highlights(self.view, shown, card.face))
        else:
            yield self.page(self._text(), {GuestPage.CARD: self.room} if seat.page is GuestPage.HELP else {})

    def _warning(self, objection: Objection) -> Sheet:
        labels = {Answer.SHOW_ME: "SHOW ME", Answer.TAKE_BACK: "TAKE BACK", Answer.PLAY_IT: "PLAY IT"}
        box = self.room.centred(min(self.room.w, 330), 200)
        panel = Rect(box.x, box.bottom - 56, box.w, 56)
        buttons, spots = _button_row(self.gem.look, panel, labels, None)
        return self.page(
            (
                *coach_page(self.view, box._replace(h=box.h - panel.h), self.view.table.game, objection),
                *buttons,
            ),
            spots,
        )

    def _text(self) -> Iterator[Mark]:
        view, seat, game = self.view, self.seat, self.seat.finished
        if seat.page is GuestPage.HELP:
            return text_page(view, self.room, words.HELP)
        if seat.page is GuestPage.CARD or game is None or (number := seat.seat_in(game)) is None:
            return text_page(view, self.room, words.WAITING)
        if seat.page is GuestPage.RESULT:
            return result_page(view, self.room, game, number)
        if isinstance(seat.review, str):
            return text_page(view, self.room, [seat.review])
        return review_page(view, self.room, own_game(game, number), seat.review)


class PlayersWindow(GuestWindow):
    """A button for each player, with their total."""

    def title(self) -> str:
        return "Players"

    def content(self) -> Iterator[Sheet]:
        seat, table, look = self.seat, self.view.table, self.gem.look
        if seat.number is None:
            return
        places, narrow = tiles(self.room, len(table.game.players)), self.view.fonts.font("Yahoo Sans", 11)
        one_line = min(place.w for place in places) >= _ROOM_FOR_ONE_LINE
        drawing = [
            mark
            for number, (place, name, card) in enumerate(
                zip(places, seat_names(table.game), table.game.cards, strict=True)
            )
            for mark in _tile(
                look,
                narrow,
                place,
                one_line,
                name,
                card.total,
                seat.page is GuestPage.CARD and number == seat.card_shown,
                number == table.on_turn,
            )
        ]
        yield self.page(drawing, {CardOf(number): place for number, place in enumerate(places)})

    @property
    def background(self) -> int:
        return self.gem.look.grey


class GuestDiceWindow(GuestWindow):
    def __init__(self, seat: GuestScreen, place: WindowPlace, click: Click, inside: GuestDiceLayout) -> None:
        super().__init__(seat, place, click)
        self._inside = inside

    def title(self) -> str:
        return "Dice" if self.seat.number is None else words.headline(self.view)

    @property
    def background(self) -> int:
        return self.gem.look.grey

    def content(self) -> Iterator[Sheet]:
        view, inside, felt = self.view, self._inside, self._inside.felt
        rule = felt._replace(y=felt.bottom, h=1)
        yield self.page((marks.fill(felt, view.preferences.dice_window), marks.fill(rule, BLACK)))
        if self.seat.number is None:
            return
        yield self.page(dice_marks(view, inside.dice, inside.hop))
        if view.table.on_turn is None:
            yield self._closing_buttons()
            return
        buttons = button_marks(view, inside.roll, inside.all_dice) if view.my_turn else ()
        yield self.page(buttons, dice_spots(inside.dice, inside.roll, inside.all_dice))
        room = inside.words if view.my_turn else inside.words._replace(w=felt.w - 2 * inside.words.x)
        yield self.page(_advice(self.gem.look.font, room, words.advice(self.seat)))

    def _closing_buttons(self) -> Sheet:
        panel = self.room._replace(y=self._inside.felt.bottom + 1, h=self.room.h - self._inside.felt.h - 1)
        pages = {GuestPage.CARD: "CARD", GuestPage.RESULT: "RESULT", GuestPage.REVIEW: "REVIEW"}
        return self.page(*_button_row(self.gem.look, panel, pages, self.seat.page))


def _button_row(
    look: Look, panel: Rect, labels: Mapping[Any, str], lit: Hashable
) -> tuple[list[Mark], dict[Hashable, Rect]]:
    """A button for each spot's label."""
    spots = dict(zip(labels, tiles(panel.grown(-4), len(labels)), strict=True))
    return [
        _button(look, spots[spot].grown(-7, -6), label, spot is lit) for spot, label in labels.items()
    ], spots


def _button(look: Look, rect: Rect, label: str, lit: bool) -> Mark:
    state = State.SELECTED if lit else State.NORMAL
    return marks.object_mark(look, Snapshot(Kind.BUTTON, Flag.INDICATOR, state, label), rect)


@lru_cache(maxsize=128)
def _tile(
    look: Look, narrow: Font, place: Rect, one_line: bool, name: str, total: int, shown: bool, on_turn: bool
) -> tuple[Mark, ...]:
    """The button of the card that is shown is pressed in, and white. Whoever is on turn is in red."""
    ink, room = RED if on_turn else BLACK, place.grown(-3)
    drawing = [_button(look, place.grown(-3), "", shown)]
    if shown:
        drawing.append(marks.fill(place.grown(-2), WHITE))
    if one_line:
        name_room = total_room = room.grown(-4, 0)
        name_room, aligns = name_room._replace(w=name_room.w - 40), (Align.LEFT, Align.RIGHT)
    else:
        name_room = room.centred(room.w, 32)._replace(h=16)
        total_room, aligns = name_room.moved(0, 17), (Align.CENTRE, Align.CENTRE)
    font = look.font if look.font.width(name) <= name_room.w else narrow
    drawing.append(marks.label(name_room, marks.shortened(name, font, name_room.w), font, ink, aligns[0]))
    return *drawing, marks.label(total_room, str(total), look.font, ink, aligns[1])


@lru_cache(maxsize=32)
def _advice(font: Font, room: Rect, text: str) -> tuple[Mark, ...]:
    lines = marks.wrapped(text, font, room.w)[: (room.h + 1) // _ADVICE_LINE]
    first = room.centred(room.w, len(lines) * _ADVICE_LINE)._replace(h=_ADVICE_LINE)
    return tuple(marks.label(first.moved(0, n * first.h), line, font) for n, line in enumerate(lines))
