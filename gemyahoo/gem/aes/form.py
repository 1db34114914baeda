"""A modal dialog (form_do)."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gemyahoo.gem.aes import graf, marks
from gemyahoo.gem.aes.draw import body, cursor_rect, extent, objc_find
from gemyahoo.gem.aes.edit import Field
from gemyahoo.gem.aes.events import Button, Event, Key, Mod, Press, Text
from gemyahoo.gem.aes.focus import Focus
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.mouse import DOUBLE_CLICK
from gemyahoo.gem.aes.objects import SMALL_FONT, Flag, Obj, State, TedInfo
from gemyahoo.gem.aes.popup import popup
from gemyahoo.gem.aes.popup_box import Option, leaves
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect

if TYPE_CHECKING:
    from gemyahoo.gem.aes.gem import Gem

_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}


class Form:
    """Fill it in by its objects' names, then await `do` until it names the button that ends the dialog."""

    def __init__(self, gem: Gem, root: Obj) -> None:
        self.gem, self.root = gem, root
        root.rect = gem.look.centred(root.rect.w, root.rect.h)
        self.cancel: str | None = "cancel" if "cancel" in root else None
        """The button that Escape presses; without one, the default button."""
        self.fields: dict[str, Field] = {}
        self.choices: dict[str, Any] = {}
        """The value that each popup button shows."""
        self.drawings: dict[str, Callable[[Rect], Iterable[Mark]]] = {}
        """What the program draws over an object, given its place: GEM's USERDEF."""
        self.on_change: Callable[[str], None] = lambda name: None
        """Told the name of each field, toggle or popup that the user has changed."""
        self.intercept: Callable[[Event], str | bool] = lambda event: False
        """Sees input first. True takes it; a name ends `do` with that name."""
        self.clicks = 0
        """Of the press that ended `do`; 0 after a key."""
        self._options: dict[str, Sequence[Option]] = {}
        self._held: tuple[Obj, float] | None = None
        self._typing: Key | None = None
        self._focus = Focus(root)
        for obj in root.family():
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
        if field := self._field:
            field.set(field.value)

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
        self._options[name], self.choices[name] = options, value
        self.set_label(name, next((o.label for o in leaves(options) if o.value == value), str(value)))

    def set_label(self, name: str, text: str) -> None:
        """Set an object's text, cut to its width."""
        obj, look = self[name], self.gem.look
        small = isinstance(obj.spec, TedInfo) and obj.spec.font == SMALL_FONT
        obj.text = marks.shortened(text, look.small_font if small else look.font, obj.rect.w)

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
        self._held = None
        return await popup(self.gem, options, value, self.root.rect_of(self[name]))

    def sheets(self) -> Iterator[Sheet]:
        self._focus.check()
        look, drawing = self.gem.look, list[Mark]()
        spots: dict[Hashable, Rect] = {}
        for obj, rect in self.root.walk():
            if field := self.fields.get(obj.name):
                obj.text = field.shown()[0]
            drawing.append(marks.object_mark(look, obj, rect))
            if obj.name in self.drawings:
                drawing += self.drawings[obj.name](rect)
            if obj.name:
                spots[obj.name] = rect
        drawing += self._focus_marks()
        yield Sheet(extent(look, self.root, self.root.rect), tuple(drawing), spots=spots)

    async def do(self) -> str:
        """Run the dialog until an EXIT or TOUCHEXIT object ends it; give that object's name."""
        for obj, _ in self.root.walk():
            if obj.has(Flag.EXIT) and not obj.has(Flag.RBUTTON):
                obj.set_state(State.SELECTED, False)
        while True:
            event = await self.gem.input(self._held[1] if self._held else None)
            self._focus.check()
            self._note(event)
            taken = self.intercept(event) if event else False
            if isinstance(taken, str):
                self.clicks, self._typing = 0, None
                return taken
            if not taken and (ended := await self._handle(event)):
                return ended.name

    @property
    def _field(self) -> Field | None:
        return self.fields.get(self.focus.name) if self.focus else None

    def _note(self, event: Event | None) -> None:
        if Button.LEFT not in self.gem.mouse.held or (
            isinstance(event, Press) and event.button is Button.LEFT
        ):
            self._held = None
        if isinstance(event, Key) and not event.repeat:
            self._typing = event

    async def _handle(self, event: Event | None) -> Obj | None:
        match event:
            case None if self._held:
                obj, self._held = self._held[0], (self._held[0], self.gem.now() + graf.REPEAT)
                self.clicks = 1
                return obj if self._body(obj).holds(self.gem.mouse.at) else None
            case Press(at, Button.LEFT):
                self.clicks = event.clicks
                return await self._press(at)
            case Key():
                self.clicks = 0
                return await self._key(event)
            # A key that opened this dialog, or pressed one of its buttons, has done its work.
            case Text(text, key) if key is None or key is self._typing:
                self._edit(lambda field: field.type(text))
        return None

    def _edit(self, change: Callable[[Field], object]) -> bool:
        """Apply a change to the field with the cursor; say whether there was one that took it."""
        obj, field = self.focus, self._field
        if not (obj and field):
            return False
        before = field.value
        taken = change(field)
        if field.value != before:
            self.gem.key_click()
            self.on_change(obj.name)
        return bool(taken)

    async def _press(self, at: Point) -> Obj | None:
        obj = objc_find(self.gem.look, self.root, at)
        if obj is None:
            self.gem.bell()
            return None
        if obj.has(Flag.TOUCHEXIT):
            self._held = None if obj.name in self._options else (obj, self.gem.now() + DOUBLE_CLICK)
        elif obj.has(Flag.RBUTTON):
            ended = await self._activate(obj)
            return obj if ended and await graf.watch_box(self.gem, self._body(obj), lambda _: None) else None
        elif obj.has(Flag.SELECTABLE) and not obj.is_(State.DISABLED):
            was = obj.is_(State.SELECTED)
            if not await graf.watch_box(
                self.gem, self._body(obj), lambda on: obj.set_state(State.SELECTED, on != was)
            ):
                return None
        return await self._activate(obj)

    async def _activate(self, obj: Obj) -> Obj | None:
        """What a finished click does, or Space on the focus (form_button)."""
        if obj.is_(State.DISABLED):
            return obj if obj.has(Flag.TOUCHEXIT) and obj.name not in self._options else None
        if obj.name in self._options:
            options = self._options[obj.name]
            if option := await self.pop_up(obj.name, options, self.choices[obj.name]):
                self.offer(obj.name, options, option.value)
                self.on_change(obj.name)
            return None
        if obj.has(Flag.EDITABLE):
            self.focus = obj
        if obj.has(Flag.SELECTABLE):
            for sibling in self._radio_group(obj):
                sibling.set_state(State.SELECTED, False)
            obj.set_state(State.SELECTED, not obj.is_(State.SELECTED))
            if not obj.has(Flag.EXIT):
                self.on_change(obj.name)
        return obj if obj.has(Flag.EXIT | Flag.TOUCHEXIT) else None

    async def _key(self, key: Key) -> Obj | None:
        """What a key does (form_keybd)."""
        editing = self._field is not None
        if self._edit(lambda field: field.key(key.name)):
            return None
        if key.name == "tab" and Mod.CONTROL not in key.mods:
            self._move_focus(-1 if Mod.SHIFT in key.mods else 1, among_fields=False)
        elif key.name in _STEPS:
            self._move_focus(_STEPS[key.name], among_fields=editing)
        elif not key.repeat and (target := self._target(key.name, editing)):
            self._typing = None
            return None if target.is_(State.DISABLED) else await self._activate(target)
        return None

    def _target(self, key: str, editing: bool) -> Obj | None:
        if key == "return":
            return self._focus.present_default
        if key == "escape":
            return self[self.cancel] if self.cancel else self._focus.default
        return self.focus if key == "space" and not editing else None

    def _move_focus(self, step: int, among_fields: bool) -> None:
        # Among buttons alone, the arrows start from the one that Return would press.
        start = self.focus or (None if self.fields or self._options else self._focus.present_default)
        if obj := self._focus.neighbour(step, among_fields, start):
            self.show_focus(obj)

    def _focus_marks(self) -> Iterable[Mark]:
        obj, field, look = self.focus, self._field, self.gem.look
        if obj and field:
            return [marks.invert(cursor_rect(look, obj, self.root.rect_of(obj), field.shown()[1]))]
        return self._focus.outline(look)

    def _radio_group(self, obj: Obj) -> list[Obj]:
        if not obj.has(Flag.RBUTTON):
            return []
        family = next((p.children for p, _ in self.root.walk() if any(c is obj for c in p.children)), [obj])
        return [sibling for sibling in family if sibling.has(Flag.RBUTTON)]

    def _body(self, obj: Obj) -> Rect:
        return body(self.gem.look, obj, self.root.rect_of(obj))
