"""Where typing would go, so that the host's input method can be on there and nowhere else."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE

_MARGIN = 2


def as_text_cursor(mark: Mark) -> Mark:
    """The same drawing, known to stand where typing goes."""
    return Mark(mark.rect, _paint_cursor, (mark.paint, *mark.args))


class TypingPlace:
    """A layer: it shows at the text cursor what an input method is composing, until that is accepted."""

    def __init__(self, look: Callable[[], Look]) -> None:
        self._look = look
        self.cursor: Rect | None = None
        self.composed = ""
        self.on_move: Callable[[Rect | None], None] = lambda cursor: None

    def find_in(self, sheets: Iterable[Sheet]) -> None:
        """Follow the text cursor among the sheets of whatever has the keyboard."""
        cursors = (s.on_screen(mark.rect) for s in sheets for mark in s.marks if mark.paint is _paint_cursor)
        if (cursor := next(cursors, None)) != self.cursor:
            self.cursor = cursor
            self.composed = self.composed if cursor else ""
            self.on_move(cursor)

    def sheets(self) -> Iterator[Sheet]:
        if not (self.cursor and self.composed):
            return
        look = self._look()
        font, screen = look.font, look.mode.rect
        # The end is what is being typed.
        text = marks.abridged(self.composed, screen.w // look.cw - 2)
        box = self.cursor.centred(0, font.height + 2 * _MARGIN)._replace(w=font.width(text) + 2 * _MARGIN)
        box = box._replace(x=min(box.x, screen.right - box.w))
        words = marks.label(box.grown(-_MARGIN), text, font, effects=Effect.UNDERLINE)
        yield Sheet(box, (marks.fill(box, WHITE), words, marks.ring(box, BLACK)))


def _paint_cursor(canvas: Canvas, rect: Rect, paint: Callable[..., None], *args: Hashable) -> None:
    paint(canvas, rect, *args)
