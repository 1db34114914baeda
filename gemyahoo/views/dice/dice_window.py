"""The Dice window."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Press
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import TITLED, Window
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import Phrase
from gemyahoo.rules.game import Game
from gemyahoo.views.card.card_font import CardType
from gemyahoo.views.dice.computer_faces import face_marks
from gemyahoo.views.dice.dice_layout import DiceLayout
from gemyahoo.views.dice.dice_marks import button_marks, dice_marks, dice_spots, felt_mark
from gemyahoo.views.dice.status_panel import name_width, status_marks, total_marks
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.screen.status import status
from gemyahoo.views.style.colours import ink
from gemyahoo.views.style.seat_names import seat_names


class DiceWindow(Window):
    gadgets = TITLED

    layout: DiceLayout
    """Set by whoever lays out the windows."""

    def __init__(self, gestures: Gestures, ink: CardType) -> None:
        super().__init__(gestures.view.app, Phrase("Dice"))
        self._gestures, self._view, self._ink = gestures, gestures.view, ink

    @property
    def game_shown(self) -> Game:
        return self._view.table.game

    @property
    def full_size(self) -> Point:
        return self.layout.size

    def place(self, rect: Rect) -> None:
        """It has no sizer, so only the corner counts."""
        super().place(self.around(Rect(0, 0, *self.layout.size))._replace(x=rect.x, y=rect.y))

    @property
    def is_covered(self) -> bool:
        """Whether another window lies over the dice or their buttons."""
        windows, work = self.gem.windows, self.work
        felt = self.layout.felt.moved(work.x, work.y)
        return any(other.rect.meets(felt) for other in windows[windows.index(self) + 1 :])

    @property
    def status_place(self) -> Rect:
        """On the screen: from the felt down to the totals."""
        work, status = self.work, self.layout.status
        height = status.totals[0].y - 1 if status.totals else status.height
        return Rect(work.x, work.y + self.layout.felt.bottom + 1, work.w, height)

    @property
    def background(self) -> int:
        return self.gem.look.grey if self.gem.look.three_d else WHITE

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        await self._gestures.click(self, spot, press)

    def content(self) -> Iterator[Sheet]:
        view, layout = self._view, self.layout
        look, cloth = self.gem.look, view.preferences.dice_window
        digits = ink(self.gem, WHITE, cloth) if cloth < look.mode.pens else BLACK
        yield self.page(_felt(look, layout, cloth, digits), _spots(layout))
        moving = (
            *dice_marks(view, layout.dice, layout.hop),
            *button_marks(view, layout.roll, layout.all_dice, layout.button_font),
        )
        yield self.page(moving)
        words = status(view, layout.status.brief)
        name_font = view.name_font(layout.status.font, (words.who,), layout.status.name.w)
        yield self.panel(status_marks(layout.status, words, name_font))
        yield self.panel(face_marks(view, layout.status.face))
        if layout.status.totals and (view.table.live or view.table.game.finished):
            yield self.panel(self._totals())

    def panel(self, drawing: tuple[Mark, ...]) -> Sheet:
        """A sheet whose corner is that of the panel beneath the felt."""
        work = self.work
        return Sheet(work, drawing, Point(work.x, work.y + self.layout.felt.bottom + 1))

    def _totals(self) -> tuple[Mark, ...]:
        game = self._view.table.game
        totals = tuple((name, card.total) for name, card in zip(seat_names(game), game.cards, strict=True))
        lit = frozenset(game.leaders if game.finished else [game.seat])
        panel = self.layout.status
        font = self._view.name_font(panel.font, seat_names(game), name_width(panel, str(game.best_total)))
        return total_marks(panel, self._ink.colours, totals, lit, font)


@lru_cache(maxsize=2)
def _spots(layout: DiceLayout) -> Mapping[Hashable, Rect]:
    return dice_spots(layout.dice, layout.roll, layout.all_dice)


@lru_cache(maxsize=2)
def _felt(look: Look, layout: DiceLayout, cloth: int, digits: int) -> tuple[Mark, ...]:
    lacking, small = cloth >= look.mode.pens, layout.lettering.small
    drawing = [
        felt_mark(look, layout.felt, cloth),
        marks.fill(layout.felt._replace(y=layout.felt.bottom, h=1), BLACK),
    ]
    for key, die in enumerate(layout.dice if layout.keys_h else (), 1):
        room = Rect(die.x, die.bottom + 1, die.w, layout.keys_h)
        if lacking:
            drawing.append(marks.fill(room.centred(small.width("0") + 3, room.h), WHITE))
        drawing.append(marks.label(room, str(key), small, digits, Align.CENTRE))
    return tuple(drawing)
