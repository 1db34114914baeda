"""The window of the card, and of the pages that take its place."""

from collections.abc import Hashable, Iterator, Sequence

from gemyahoo.apps.guest import words
from gemyahoo.apps.guest.card_page import CardPage
from gemyahoo.apps.guest.flow import Flow
from gemyahoo.apps.guest.layout import WindowPlace
from gemyahoo.apps.guest.seat import GuestPage, GuestSeat
from gemyahoo.apps.guest.situation import seat_in
from gemyahoo.apps.guest.standings_page import standings_page
from gemyahoo.apps.guest.text_pages import result_page, review_page
from gemyahoo.apps.guest.windows import Click, GuestWindow
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import RED
from gemyahoo.language import current, worded
from gemyahoo.rules.card import Cell
from gemyahoo.views.card.box_highlights import box_highlights
from gemyahoo.views.style.seat_names import seat_names


class PageWindow(GuestWindow):
    def __init__(self, seat: GuestSeat, click: Click) -> None:
        super().__init__(seat, click)
        self._set: tuple[object, Flow] | None = None
        """The last page that was set, with all that it was made from."""

    def at(self, place: WindowPlace) -> Window:
        super().at(place)
        self._card = CardPage(self.view, Point(self.work.w, self.work.h))
        return self

    def titles(self) -> Sequence[str]:
        game, shown = self.view.table.game, self.seat.card_shown
        if shown is None:
            return [worded(words.TITLES.get(self.seat.page, game.variant.title))]
        name = seat_names(game)[shown]
        return f"{game.variant.title}: {name}", name

    @property
    def size(self) -> Point:
        return Point(self.work.w, (self._flow() if self.seat.card_shown is None else self._card.grid).height)

    @property
    def text(self) -> str:
        """Of the page that stands in the card's place, if one does."""
        return self._flow().words if self.seat.card_shown is None else ""

    def reveal_box(self, cell: Cell) -> None:
        self.reveal(self._card.spots[cell], Point(0, self._card.grid.headings))

    def reveal_any(self, cells: Sequence[Cell]) -> None:
        """Of the guest's own card, so that it never seems to have no place for the dice."""
        if self.seat.card_shown == self.seat.number and not any(map(self.view.in_sight, cells)):
            self.reveal_box(cells[0])

    def hovered(self, spot: Hashable | None) -> None:
        self.view.hover = spot if isinstance(spot, Cell) else None

    def content(self) -> Iterator[Sheet]:
        seat, card, shown = self.seat, self._card, self.seat.card_shown
        back: dict[Hashable, Rect] = {GuestPage.CARD: Rect(0, 0, *self.size).joined(self.room)}
        if shown is None:
            has_buttons = seat.situation.sees_table and self.view.table.on_turn is None
            stays = has_buttons and seat.page not in (GuestPage.HELP, GuestPage.RULES)
            yield self.page(self._flow().marks, {} if stays else back)
            return
        # The columns' headings stay while the rest scrolls beneath them.
        work, headings = self.work, card.grid.headings
        yield Sheet(work._replace(h=headings), card.paper, Point(work.x, work.y))
        below = Rect(work.x, work.y + headings, work.w, work.h - headings)
        for sheet in (
            self.page(card.paper, card.spots if seat.other_card is None else back),
            self.page(card.numbers(self.view.table.game.cards[shown])),
            self.page(box_highlights(self.view, shown, card.face)),
        ):
            yield sheet._replace(clip=below)

    def _flow(self) -> Flow:
        seat = self.seat
        sources = current(), self.work.w, seat.page, seat.situation, seat.finished, seat.review
        if self._set is None or self._set[0] != sources:
            self._set = sources, Flow(self.view, self.work.w)
            self._write(self._set[1])
        return self._set[1]

    def _write(self, flow: Flow) -> None:
        seat, game, situation = self.seat, self.seat.finished, self.seat.situation
        number = seat_in(game, seat.invited_as) if game else None
        if seat.page is GuestPage.HELP:
            flow.blocks(words.HELP)
        elif seat.page is GuestPage.RULES:
            flow.blocks(words.rules(self.view.table.variant, seat.help))
        elif seat.page is GuestPage.REVIEW and game and number is not None:
            if isinstance(seat.review, str):
                flow.text(seat.review)
            else:
                review_page(flow, game, seat.review)
        else:
            if notice := words.notice(situation):
                flow.text(notice, RED)
                flow.row(4)
            if seat.page is GuestPage.RESULT and game and number is not None:
                result_page(flow, game, number)
                flow.row(10)
            if situation.tournament:
                standings_page(flow, situation.tournament, seat.invited_as)
