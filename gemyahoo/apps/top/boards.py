"""A page of score boards, of which some may be folded away."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from gemyahoo.apps.top import board_marks
from gemyahoo.apps.top.board_layout import BoardLayout, board_layout
from gemyahoo.apps.top.window import PAGE, MainWindow, TopPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Press
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, joined
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import tr
from gemyahoo.rules.game import Game
from gemyahoo.table.table import Finished, Table
from gemyahoo.views.screen.status import by_outcome, winners
from gemyahoo.views.style.seat_names import seat_names


@dataclass(frozen=True)
class Spine:
    """The spot of a folded board."""

    seat: int


class Boards(TopPage):
    """The boards scroll, if they must, above a foot that stays in view."""

    def __init__(self, window: MainWindow, shown: Table | Finished, following: TopPage | None = None) -> None:
        super().__init__(window, following)
        self._first = self._wanted = 0
        self.shown = shown

    @property
    def game_shown(self) -> Game:
        return self.shown.game

    @property
    def edited(self) -> int | None:
        """The seat whose name is being typed."""
        return None

    def foot_height(self, width: int) -> int:
        raise NotImplementedError

    def foot(self, rect: Rect) -> Iterator[Sheet]:
        """The sheets of the foot, which lies there on the screen."""
        raise NotImplementedError

    def on_board(self, layout: BoardLayout, seat: int, view: Sheet) -> Iterator[Sheet]:
        """Further sheets of an unfolded board, placed like `view`."""
        return iter(())

    def beside_boards(self, layout: BoardLayout, view: Sheet) -> Iterator[Sheet]:
        """Further sheets over the row names."""
        return iter(())

    def vacant(self, layout: BoardLayout, seat: int, view: Sheet) -> Sheet:
        return view._replace(marks=board_marks.vacant_marks(layout, "", (), invite=False))

    @property
    def layout(self) -> BoardLayout:
        return self._layout_in(self.room)

    @property
    def size(self) -> Point:
        return self.size_in(self.room)

    def size_in(self, room: Point) -> Point:
        width, height = self._layout_in(room).size
        return Point(width, height + self.foot_height(room.x))

    @property
    def first(self) -> int:
        """The first board that is unfolded."""
        layout = self.layout
        first = max(min(self._first, self._wanted), self._wanted - layout.unfolded + 1)
        return min(first, layout.boards - layout.unfolded)

    @property
    def hides_a_board(self) -> bool:
        return self.layout.unfolded < self.layout.boards

    def unfold(self, seat: int) -> None:
        self._wanted = seat
        self._first = self.first
        window, place = self.window, self.layout.places(self._first)[min(seat, self.layout.boards - 1)]
        window.reveal(place._replace(y=window.offset.y, h=1))

    def next_board(self) -> None:
        self.unfold((self.first + self.layout.unfolded) % self.layout.boards)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if isinstance(spot, Spine):
            self.unfold(spot.seat)
        elif press.clicks == 1:
            await super().clicked(spot, press)

    def places(self) -> list[Rect]:
        """Where on the screen the row names are, and then each player's board."""
        layout, work, offset = self.layout, self.window.work, self.window.offset
        places = (
            Rect(*layout.corner, layout.labels_w, layout.board.h),
            *layout.places(self.first)[: layout.boards],
        )
        return [
            place.moved(work.x - offset.x, work.y - offset.y).grown(1, 0).clipped(work) for place in places
        ]

    def content(self) -> Iterator[Sheet]:
        layout, window = self.layout, self.window
        work, offset = window.work, window.offset
        above = work._replace(h=work.h - self.foot_height(work.w))
        x, y = work.x - offset.x, work.y - offset.y
        whole = Rect(0, 0, *layout.size)
        yield Sheet(above, (layout.theme.backdrop(whole),), Point(x, y), {PAGE: whole})

        def view(place: Rect) -> Sheet:
            place = place.moved(x, y)
            return Sheet(place.grown(*layout.theme.gap).clipped(above), (), Point(place.x, place.y))

        labels = view(Rect(*layout.corner, layout.labels_w, layout.board.h))
        yield labels._replace(marks=board_marks.label_marks(layout))
        yield from self.beside_boards(layout, labels)
        for seat, place in enumerate(layout.places(self.first)):
            yield from self._board(layout, seat, view(place), folded=place.w < layout.board.w)
        yield from self.foot(work._replace(y=above.bottom, h=work.h - above.h))

    def _layout_in(self, room: Point) -> BoardLayout:
        above = Point(room.x, room.y - self.foot_height(room.x))
        return board_layout(self.window.theme, above, len(self.shown.game.players))

    def _board(self, layout: BoardLayout, seat: int, view: Sheet, folded: bool) -> Iterator[Sheet]:
        game = self.shown.game
        if seat >= len(game.players):
            yield self.vacant(layout, seat, view)
            return
        names = seat_names(game)
        name, card = names[seat], game.cards[seat]
        on_turn = None if self.shown.on_turn is None else seat == self.shown.on_turn
        lit = seat in game.leaders if game.finished else bool(on_turn)
        if folded:
            spine = board_marks.spine_marks(layout, name, names, card.total, lit)
            yield view._replace(marks=spine, spots={Spine(seat): layout.board._replace(w=layout.spine_w)})
            return
        yield view._replace(marks=board_marks.grid_marks(layout))
        yield view._replace(
            marks=board_marks.plate_marks(
                layout, "" if seat == self.edited else name, names, card.total, on_turn, lit
            )
        )
        yield view._replace(marks=board_marks.number_marks(layout, card))
        yield from self.on_board(layout, seat, view)


class FinishedBoards(Boards):
    """The boards of an earlier game, only to be looked at."""

    def spoken(self) -> Iterator[Part]:
        from gemyahoo.views.speech.sentences import cards

        yield Part(self, joined([cards(self.shown.game), tr("Return goes back.")]))

    def foot_height(self, width: int) -> int:
        theme = self.window.theme
        return marks.ink_height(theme.face("strong")) + 6 * theme.gap.y

    def foot(self, rect: Rect) -> Iterator[Sheet]:
        theme = self.window.theme
        room, strong, text = rect.grown(-3 * theme.gap.x, 0), theme.face("strong"), theme.face("text")
        game, back = self.shown.game, tr("Click to go back")
        taken = text.width(f"  {back}") + strong.width(_outcome(game, ""))
        outcome = _outcome(game, marks.shortened(winners(game), strong, room.w - taken))
        words = (
            marks.label(room, outcome, strong, theme.accent),
            marks.label(room, back, text, WHITE, Align.RIGHT),
        )
        yield Sheet(rect, (marks.fill(rect, BLACK), *words))


def _outcome(game: Game, names: str) -> str:
    return by_outcome(
        game,
        tr("{name}: scored {total}", name=names, total=game.best_total),
        tr("{name}: won with {total}", name=names, total=game.best_total),
        tr("{names}: tied at {total}", names=names, total=game.best_total),
    )
