"""A guest's windows. They fill the screen, so they can't be moved or closed."""

from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from gemyahoo.apps.guest import words
from gemyahoo.apps.guest.card_grid import TRACK
from gemyahoo.apps.guest.flow import Flow, squeezed, text_fonts
from gemyahoo.apps.guest.layout import GuestDiceLayout, WindowPlace, tiles
from gemyahoo.apps.guest.seat import SCORE, CardOf, GuestPage, GuestSeat
from gemyahoo.apps.guest.text_pages import coach_page
from gemyahoo.features.coaching.coach_dialog import LABELS, Answer
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Press
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import CHEQUER, Align, Mark, Snapshot
from gemyahoo.gem.aes.objects import Flag, Kind, State
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, RED, WHITE
from gemyahoo.language import Phrase, tr, worded
from gemyahoo.views.dice.dice_marks import button_marks, dice_marks, dice_spots
from gemyahoo.views.style.seat_names import seat_names
from gemyahoo.views.style.spots import ROLL
from gemyahoo.views.style.type_sizes import first_fitting

Click = Callable[[Window, Hashable | None, Press], Awaitable[None]]
_ANSWERS = {each: LABELS[each] for each in (Answer.PLAY_MINE, Answer.SHOW_ME, Answer.TAKE_BACK)}
"""The harmless one lies where ROLL was."""
# Translators: a button that shows the score card; at most 9 letters.
_CARD = {GuestPage.CARD: Phrase("CARD")}
_AFTER_OWN_GAME = _CARD | {GuestPage.RESULT: Phrase("RESULT"), GuestPage.REVIEW: Phrase("REVIEW")}
_AFTER_WATCHING = _CARD | {GuestPage.STANDINGS: Phrase("STANDINGS")}


class GuestWindow(Window):
    """What does not fit is dragged into sight. A slim track shows that there is more."""

    def __init__(self, seat: GuestSeat, click: Click) -> None:
        super().__init__(seat.view.app, "")
        self.seat, self.view, self._click = seat, seat.view, click

    def at(self, place: WindowPlace) -> Window:
        self.rect, self.gadgets = place
        return self

    def titles(self) -> Sequence[str]:
        """The first that has room is shown."""
        raise NotImplementedError

    @property
    def room(self) -> Rect:
        return self.work._replace(x=0, y=0)

    def sheets(self) -> Iterator[Sheet]:
        font, titles = self.gem.look.font, self.titles()
        width = self.rect.w - font.width("   ")
        title = next((each for each in titles if font.width(each) <= width), titles[-1])
        # GEM greys the title of a window that is not on top, which a phone can't be read by.
        lit = self.gem.top_window is self and font.width(title) <= width
        self.name = title if lit else ""
        yield from super().sheets()
        if self.gadgets and not lit:
            bar = self.rect._replace(h=self.work.y - self.rect.y).grown(-1)
            paper, ink = (BLUE, WHITE) if self.gem.top_window is self else (self.gem.look.grey, BLACK)
            label = squeezed(bar.grown(-3, 0), title, text_fonts(self.view), ink, Align.CENTRE)
            yield Sheet(bar, (marks.fill(bar, paper), label))
        if self.overflow.y:
            yield self._track()

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        await self._click(self, spot, press)

    def _track(self) -> Sheet:
        work, whole = self.work, self.size.y
        track = Rect(work.right - TRACK + 1, work.y, TRACK - 1, work.h)
        height = max(TRACK, work.h * work.h // whole)
        thumb = track._replace(y=work.y + (work.h - height) * self.offset.y // self.overflow.y, h=height)
        edge = track._replace(x=track.x - 1, w=1)
        return Sheet(
            work, (marks.fill(edge, BLACK), marks.fill(track, DARK_GREY, CHEQUER), marks.fill(thumb, BLUE))
        )


class CoachWindow(GuestWindow):
    """It takes the players' place, and leaves the card and the dice in sight."""

    def titles(self) -> Sequence[str]:
        return [tr("Coach")]

    @property
    def size(self) -> Point:
        return Point(self.work.w, self._flow().height)

    def content(self) -> Iterator[Sheet]:
        flow = self._flow()
        spare = max(0, self.work.h - flow.height)
        yield self.page(mark._replace(rect=mark.rect.moved(0, spare // 2)) for mark in flow.marks)

    def _flow(self) -> Flow:
        flow = Flow(self.view, self.work.w, TRACK)
        if self.seat.objection:
            coach_page(flow, self.view.table.game, self.seat.objection)
        return flow


class PlayersWindow(GuestWindow):
    """A button for each player, with their total."""

    def titles(self) -> Sequence[str]:
        return [tr("Players")]

    @property
    def size(self) -> Point:
        return Point(self.work.w, self._places()[-1].bottom)

    def content(self) -> Iterator[Sheet]:
        table, look, fonts = self.view.table, self.gem.look, text_fonts(self.view)
        places, names, shown = self._places(), seat_names(table.game), self.seat.card_shown
        one_line = all(
            look.font.width(f"{name}  0000") + 12 <= place.w
            for name, place in zip(names, places, strict=True)
        )
        drawing = [
            mark
            for n, (place, name, card) in enumerate(zip(places, names, table.game.cards, strict=True))
            for mark in _tile(look, fonts, place, one_line, name, card.total, n == shown, n == table.on_turn)
        ]
        yield self.page(drawing, {CardOf(number): place for number, place in enumerate(places)})

    @property
    def background(self) -> int:
        return self.gem.look.grey

    def _places(self) -> list[Rect]:
        return _player_places(self.room, seat_names(self.view.table.game), text_fonts(self.view))


class GuestDiceWindow(GuestWindow):
    inside: GuestDiceLayout

    def titles(self) -> Sequence[str]:
        return words.headline(self.view)

    @property
    def background(self) -> int:
        return self.gem.look.grey

    def content(self) -> Iterator[Sheet]:
        view, seat, inside, felt = self.view, self.seat, self.inside, self.inside.felt
        rule = felt._replace(y=felt.bottom, h=1)
        yield self.page((marks.fill(felt, view.preferences.dice_window), marks.fill(rule, BLACK)))
        spots = dice_spots(inside.dice, inside.roll, inside.all_dice)
        dice = {name: rect for name, rect in spots.items() if rect in inside.dice}
        yield self.page(dice_marks(view, inside.dice, inside.hop), dice)
        if seat.objection:
            yield self._buttons(_ANSWERS, None)
        elif view.table.on_turn is None:
            yield self._buttons(_AFTER_WATCHING if seat.situation.watches else _AFTER_OWN_GAME, seat.page)
        else:
            if view.my_turn and not view.table.may_throw:
                spots[SCORE] = spots.pop(ROLL)
            yield self.page(button_marks(view, inside.roll, inside.all_dice) if view.my_turn else (), spots)
            room = inside.words if view.my_turn else inside.words._replace(w=felt.w - 2 * inside.words.x)
            yield self.page(_advice(text_fonts(view), room, words.advice(seat)))

    def _buttons(self, labels: Mapping[Any, str], lit: Hashable) -> Sheet:
        """One for each spot's label."""
        fonts, panel = text_fonts(self.view), self.inside.panel.grown(-2)
        labels = {spot: worded(label) for spot, label in labels.items()}
        places = tiles(panel, [fonts[1].width(label) + 16 for label in labels.values()])
        spots = dict(zip(labels, places, strict=True))
        font = first_fitting(fonts, [(labels[spot], place.w - 14) for spot, place in spots.items()])
        drawing: list[Mark] = []
        for spot, place in spots.items():
            drawing += _button(self.gem.look, place.grown(-5), spot is lit)
            drawing += _lines(
                font, place.grown(-5), marks.wrapped(labels[spot], font, place.w - 12), Align.CENTRE
            )
        return self.page(drawing, spots)


def _button(look: Look, rect: Rect, lit: bool) -> list[Mark]:
    """A lit one is pressed in, and white."""
    state = State.SELECTED if lit else State.NORMAL
    button = marks.object_mark(look, Snapshot(Kind.BUTTON, Flag.INDICATOR, state, ""), rect)
    return [button, marks.fill(rect.grown(1), WHITE)] if lit else [button]


@lru_cache(maxsize=32)
def _player_places(room: Rect, names: tuple[str, ...], fonts: tuple[Font, ...]) -> list[Rect]:
    """For the largest font in which every name fits."""
    for font in fonts:
        needs = [font.width(name) + 8 for name in names]
        places = tiles(room, needs)
        if all(need <= place.w for need, place in zip(needs, places, strict=True)):
            break
    return places


@lru_cache(maxsize=128)
def _tile(
    look: Look,
    fonts: tuple[Font, ...],
    place: Rect,
    one_line: bool,
    name: str,
    total: int,
    shown: bool,
    on_turn: bool,
) -> tuple[Mark, ...]:
    """The button of the card that is shown is lit. Whoever is on turn is in red."""
    ink, room = RED if on_turn else BLACK, place.grown(-3)
    if one_line:
        name_room = total_room = room.grown(-4, 0)
        aligns = Align.LEFT, Align.RIGHT
    else:
        name_room = room.centred(room.w, 30)._replace(h=15)
        total_room, aligns = name_room.moved(0, 16), (Align.CENTRE, Align.CENTRE)
    return (
        *_button(look, room, shown),
        squeezed(name_room, name, fonts, ink, aligns[0]),
        squeezed(total_room, str(total), fonts, ink, aligns[1]),
    )


@lru_cache(maxsize=32)
def _advice(fonts: tuple[Font, ...], room: Rect, text: str) -> tuple[Mark, ...]:
    """In the largest font that has room. Failing that the beginning goes, since the end says what to do."""
    for font in fonts:
        lines, most = marks.wrapped(text, font, room.w), room.h // font.height
        if len(lines) <= most:
            break
    return _lines(font, room, lines[-most:], Align.LEFT)


def _lines(font: Font, room: Rect, lines: Sequence[str], align: Align) -> tuple[Mark, ...]:
    pitch = min(font.height + 1, room.h // len(lines))
    first = room.centred(room.w, len(lines) * pitch)._replace(h=pitch)
    return tuple(
        marks.label(first.moved(0, n * pitch), line, font, align=align) for n, line in enumerate(lines)
    )
