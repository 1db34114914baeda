"""The Dice window."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Press
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import TITLED, Window
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.gem.vdi.patterns import pattern
from gemyahoo.views.colours import ink
from gemyahoo.views.dice_layout import ARRANGEMENTS, DiceLayout, dice_layout, least_width
from gemyahoo.views.dice_view import button_marks, dice_marks, dice_spots, size_of_dice
from gemyahoo.views.gestures import Gestures
from gemyahoo.views.status import Status, status


class DiceWindow(Window):
    gadgets = TITLED

    def __init__(self, gestures: Gestures) -> None:
        super().__init__(gestures.view.app, "Dice")
        self._gestures, self._view = gestures, gestures.view

    def layout_for(self, width: int) -> DiceLayout:
        return dice_layout(self.gem.look, size_of_dice(self._view), width, self.most_work.h)

    @property
    def full_size(self) -> Point:
        return self.layout_for(self.work.w).size

    def place(self, rect: Rect) -> None:
        """It has no sizer, so a stored size that would cut off the dice or the status is put right."""
        frame, look = self.around(Rect(0, 0, 0, 0)), self.gem.look
        least = least_width(look, size_of_dice(self._view), ARRANGEMENTS[-1])
        size = self.layout_for(min(max(rect.w - frame.w, least), self.most_work.w)).size
        super().place(rect._replace(w=size.x + frame.w, h=size.y + frame.h))

    @property
    def is_covered(self) -> bool:
        """Whether another window lies over the dice or their buttons."""
        windows, work = self.gem.windows, self.work
        felt = self.layout_for(work.w).felt.moved(work.x, work.y)
        return any(other.rect.meets(felt) for other in windows[windows.index(self) + 1 :])

    @property
    def background(self) -> int:
        return self.gem.look.grey if self.gem.look.three_d else WHITE

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        await self._gestures.click(self, spot, press)

    def content(self) -> Iterator[Sheet]:
        view, layout = self._view, self.layout_for(self.work.w)
        look, cloth = self.gem.look, view.preferences.dice_window
        digits = ink(self.gem, WHITE, cloth) if cloth < look.mode.pens else BLACK
        yield self.page(_felt(look, layout, cloth, digits), _spots(layout))
        moving = *dice_marks(view, layout.dice, layout.hop), *button_marks(view, layout.roll, layout.all_dice)
        yield self.page(moving)
        yield self.page(status_marks(layout, status(view)))


@lru_cache(maxsize=2)
def _spots(layout: DiceLayout) -> Mapping[Hashable, Rect]:
    return dice_spots(layout.dice, layout.roll, layout.all_dice)


@lru_cache(maxsize=2)
def _felt(look: Look, layout: DiceLayout, cloth: int, digits: int) -> tuple[Mark, ...]:
    lacking = cloth >= look.mode.pens
    drawing = [
        # Where the mode lacks the colour, a sprinkle of dots stands for the cloth.
        marks.fill(layout.felt, BLACK, pattern(1)) if lacking else marks.fill(layout.felt, cloth),
        marks.fill(layout.felt._replace(y=layout.felt.bottom, h=1), BLACK),
    ]
    for key, die in enumerate(layout.dice if layout.keys_h else (), 1):
        room = Rect(die.x, die.bottom + 1, die.w, layout.keys_h)
        if lacking:
            drawing.append(marks.fill(room.centred(look.small_font.cell_width + 3, room.h), WHITE))
        drawing.append(marks.label(room, str(key), look.small_font, digits, Align.CENTRE))
    return tuple(drawing)


@lru_cache(maxsize=16)
def status_marks(layout: DiceLayout, words: Status) -> tuple[Mark, ...]:
    font, panel = layout.font, layout.status
    line = panel._replace(h=layout.line_h)
    bold = Effect.BOLD if font.height > 8 else Effect.NONE
    drawing = [marks.label(line, marks.shortened(words.who, font, panel.w, bold), font, effects=bold)]
    round_text, throws = words.round, words.throws
    if font.width(round_text) > panel.w or font.width("No throws left") > panel.w:
        round_text, throws = round_text.replace(" of ", "/"), throws.removesuffix(" left")
    line = line.moved(0, layout.line_h)
    drawing.append(marks.label(line, round_text, font))
    side_by_side = panel.w >= 30 * font.width("0")
    line = line.moved(0, 0 if side_by_side else layout.line_h)
    drawing.append(marks.label(line, throws, font, align=Align.RIGHT if side_by_side else Align.LEFT))
    line = line.moved(0, layout.hop // 2)
    for text in marks.wrapped(words.advice, font, panel.w):
        line = line.moved(0, layout.line_h)
        drawing.append(marks.label(line, text, font))
    return tuple(drawing)
