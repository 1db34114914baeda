"""Which object of a dialog the keyboard works."""

from collections.abc import Iterable

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.draw import extent
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.objects import Flag, Obj, State
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE

_CLICKABLE = Flag.SELECTABLE | Flag.EXIT | Flag.TOUCHEXIT | Flag.EDITABLE


def focus_marks(rect: Rect, width: int = 1) -> tuple[Mark, ...]:
    """How anything shows that the keys work it: a black ring, kept from it by a white one.

    That shows on every colour. GEM's dotted outline does not: inverted, a 3D dialog's grey hardly changes.
    """
    return marks.ring(rect.grown(1), WHITE), *(marks.ring(rect.grown(2 + n), BLACK) for n in range(width))


class Focus:
    def __init__(self, root: Obj) -> None:
        self._root = root
        self.obj: Obj | None = None
        self.shown = False
        """A button's focus shows only once a key has moved it."""
        self.default = self.present_default
        """The dialog's own default button."""
        self.put(self._first_field())

    @property
    def present_default(self) -> Obj | None:
        """What Return presses now."""
        return next((obj for obj, _ in self._root.walk() if obj.has(Flag.DEFAULT)), None)

    def stops(self, flags: int = _CLICKABLE) -> list[Obj]:
        """What Tab goes through."""
        return [obj for obj, _ in self._root.walk() if obj.has(flags) and not obj.is_(State.DISABLED)]

    def put(self, obj: Obj | None) -> None:
        """A button in focus becomes the default, so that Return never presses another than the one marked."""
        if not (self.obj and self.obj.has(Flag.EXIT)):
            self.default = self.present_default or self.default
        self.obj = obj
        default = obj if obj and obj.has(Flag.EXIT) else self.default
        for other in self._root.family():
            other.set_flag(Flag.DEFAULT, other is default)

    def check(self) -> None:
        """Leave an object that is now hidden or disabled."""
        if self.obj and self.obj not in self.stops():
            self.put(self._first_field())

    def neighbour(self, step: int, among_fields: bool, start: Obj | None) -> Obj | None:
        """The next or previous stop. Tab wraps around; the arrows between fields don't."""
        stops = self.stops(Flag.EDITABLE if among_fields else _CLICKABLE)
        place = (stops.index(start) if start in stops else -1 if step > 0 else 0) + step
        return stops[place % len(stops)] if stops and (0 <= place < len(stops) or not among_fields) else None

    def outline(self, look: Look) -> Iterable[Mark]:
        if not (self.obj and self.shown):
            return ()
        return focus_marks(extent(look, self.obj, self._root.rect_of(self.obj)))

    def _first_field(self) -> Obj | None:
        return next(iter(self.stops(Flag.EDITABLE)), None)
