"""A modal dialog, as its program sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.draw import cursor_rect, extent
from gemyahoo.gem.aes.edit import Field
from gemyahoo.gem.aes.events import Event
from gemyahoo.gem.aes.fitting import fit_words, write
from gemyahoo.gem.aes.focus import Focus
from gemyahoo.gem.aes.form_do import FormDo
from gemyahoo.gem.aes.look import TITLE_WORD
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.objects import Flag, Obj, State, TedInfo
from gemyahoo.gem.aes.popup import popup
from gemyahoo.gem.aes.popup_box import Option, leaves
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.aes.typing_place import as_text_cursor
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import ENGLISH, worded

if TYPE_CHECKING:
    from gemyahoo.gem.aes.gem import Gem


class Form:
    """Fill it in by its objects' names, then await `do` until it names the button that ends the dialog."""

    def __init__(self, gem: Gem, root: Obj) -> None:
        self.gem, self.root = gem, root
        if gem.language != ENGLISH and root.is_(State.OUTLINED):
            fit_words(gem.look, root)
        root.rect = gem.look.centred(root.rect.w, root.rect.h)
        self.cancel: str | None = "cancel" if "cancel" in root else None
        """The button that Escape presses; without one, the default button."""
        self.fields: dict[str, Field] = {}
        self.choices: dict[str, Any] = {}
        """The value that each popup button shows."""
        self.drawings: dict[str, Callable[[Rect], Iterable[Mark]]] = {}
        """What the program draws over an object, given its place: GEM's USERDEF."""
        self.readings: dict[str, Callable[[], str]] = {}
        """What a screen reader says for an object, in place of the words drawn in it."""
        self.captions: dict[str, str] = {}
        """What it calls a control that has no words on it, on its left or above it."""
        self.spots: dict[str, Rect] = {}
        """Named places of the screen within those drawings."""
        self.on_change: Callable[[str], None] = lambda name: None
        """Told the name of each field, toggle or popup that the user has changed."""
        self.intercept: Callable[[Event], str | bool] = lambda event: False
        """Sees input first. True takes it; a name ends `do` with that name."""
        self.clicks = 0
        """Of the press that ended `do`; 0 after a key."""
        self.options: dict[str, Sequence[Option]] = {}
        """What each popup button offers."""
        self._focus = Focus(root)
        self._do = FormDo(self, self._focus, self.options)
        for obj in root.family():
            if isinstance(obj.spec, TedInfo) and obj.spec.word == TITLE_WORD:
                obj.spec = obj.spec._replace(word=gem.look.title_word)
            if obj.has(Flag.EDITABLE):
                self.edit(obj.name, obj.text)

    def __getitem__(self, name: str) -> Obj:
        return self.root[name]

    @property
    def focus(self) -> Obj | None:
        """The field with the cursor, or the object that Space presses."""
        return self._focus.obj

    @focus.setter
    def focus(self, obj: Obj | None) -> None:
        self._focus.put(obj)
        if field := self.field:
            field.set(field.value)

    @property
    def field(self) -> Field | None:
        """The one with the cursor."""
        return self.fields.get(self.focus.name) if self.focus else None

    def show_focus(self, obj: Obj) -> None:
        """Move the focus as a key does."""
        self.focus, self._focus.shown = obj, True

    def edit(self, name: str, value: str, limit: int | None = None) -> None:
        """Put text in a field; with a limit, it may be longer than the field is wide."""
        spec = self[name].spec
        assert isinstance(spec, TedInfo)
        self.fields[name] = Field(spec.template, spec.valid, value, limit)

    def offer(self, name: str, options: Sequence[Option], value: object) -> None:
        """Make a button pop up those options, showing `value` for now."""
        self.options[name], self.choices[name] = options, value
        self.set_label(name, next((o.label for o in leaves(options) if o.value == value), str(value)))

    def set_label(self, name: str, text: str) -> None:
        """Set an object's text. One that is too long gets the small font, or else is cut."""
        write(self.gem.look, self.root, self[name], worded(text))

    def show(self, name: str, visible: bool) -> None:
        self[name].set_flag(Flag.HIDETREE, not visible)

    def close_up(self, obj: Obj, height: int) -> None:
        """Take unused height from the foot of one of the root's children, and so from the dialog."""
        for other in self.root.children:
            if other.rect.y >= obj.rect.bottom:
                other.rect = other.rect.moved(0, -height)
        obj.rect = obj.rect._replace(h=obj.rect.h - height)
        self.root.rect = self.gem.look.centred(self.root.rect.w, self.root.rect.h - height)

    def enable(self, name: str, enabled: bool) -> None:
        self[name].set_state(State.DISABLED, not enabled)

    def select(self, name: str, selected: bool) -> None:
        self[name].set_state(State.SELECTED, selected)

    def selected(self, name: str) -> bool:
        return self[name].is_(State.SELECTED)

    async def pop_up(self, name: str, options: Sequence[Option], value: object) -> Option | None:
        """Run a popup over one of the buttons."""
        return await popup(self.gem, options, value, self.root.rect_of(self[name]))

    def sheets(self) -> Iterator[Sheet]:
        self._focus.check()
        look, drawing = self.gem.look, list[Mark]()
        spots: dict[str, Rect] = {}
        for obj, rect in self.root.walk():
            if field := self.fields.get(obj.name):
                obj.text = field.shown()[0]
            drawing.append(marks.object_mark(look, obj, rect))
            if obj.name in self.drawings:
                drawing += self.drawings[obj.name](rect)
            if obj.name:
                spots[obj.name] = rect
        drawing += self._focus_marks()
        yield Sheet(extent(look, self.root, self.root.rect), tuple(drawing), spots=spots | self.spots)

    def spoken(self) -> Iterator[Part]:
        from gemyahoo.gem.aes.speech.dialog import SpokenDialog

        return SpokenDialog(self).parts()

    async def do(self) -> str:
        """Run the dialog until an EXIT or TOUCHEXIT object ends it; give that object's name."""
        return await self._do.run()

    def _focus_marks(self) -> Iterable[Mark]:
        obj, field, look = self.focus, self.field, self.gem.look
        if obj and field:
            rect = self.root.rect_of(obj)
            cursor = cursor_rect(look, obj, rect, field.shown()[1])
            if field.offered and field.value:
                cursor = cursor.joined(cursor_rect(look, obj, rect, 0)).grown(0, -2)
            return [as_text_cursor(marks.invert(cursor))]
        return self._focus.outline(look)
