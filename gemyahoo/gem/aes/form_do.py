"""What clicks and keys do in a dialog (form_do)."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from gemyahoo.gem.aes import graf
from gemyahoo.gem.aes.draw import body, objc_find
from gemyahoo.gem.aes.edit import Field
from gemyahoo.gem.aes.events import Button, Event, Key, Mod, Press, Text
from gemyahoo.gem.aes.focus import Focus
from gemyahoo.gem.aes.mouse import DOUBLE_CLICK
from gemyahoo.gem.aes.objects import Flag, Obj, State
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.vdi.geometry import Point, Rect

if TYPE_CHECKING:
    from gemyahoo.gem.aes.form import Form

_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}


class FormDo:
    def __init__(self, form: Form, focus: Focus, options: Mapping[str, Sequence[Option]]) -> None:
        """`options` are those of the form's popup buttons."""
        self._form, self._gem, self._focus, self._options = form, form.gem, focus, options
        self._held: tuple[Obj, float] | None = None
        """The TOUCHEXIT object under a held button, and when it acts again."""
        self._typing: Key | None = None
        """The last key, if its text is still to be typed."""

    async def run(self) -> str:
        for obj, _ in self._form.root.walk():
            if obj.has(Flag.EXIT) and not obj.has(Flag.RBUTTON):
                obj.set_state(State.SELECTED, False)
        while True:
            event = await self._gem.input(self._held[1] if self._held else None)
            self._focus.check()
            self._note(event)
            taken = self._form.intercept(event) if event else False
            if isinstance(taken, str):
                self._form.clicks, self._typing = 0, None
                return taken
            if not taken and (ended := await self._handle(event)):
                return ended.name

    def _note(self, event: Event | None) -> None:
        if Button.LEFT not in self._gem.mouse.held or (
            isinstance(event, Press) and event.button is Button.LEFT
        ):
            self._held = None
        if isinstance(event, Key) and not event.repeat:
            self._typing = event

    async def _handle(self, event: Event | None) -> Obj | None:
        match event:
            case None if self._held:
                obj, self._held = self._held[0], (self._held[0], self._gem.now() + graf.REPEAT)
                self._form.clicks = 1
                return obj if self._body(obj).holds(self._gem.mouse.at) else None
            case Press(at, Button.LEFT):
                self._form.clicks = event.clicks
                return await self._press(at)
            case Key():
                self._form.clicks = 0
                return await self._key(event)
            # A key that opened this dialog, or pressed one of its buttons, has done its work.
            case Text(text, key) if key is None or key is self._typing:
                self._edit(lambda field: field.type(text))
        return None

    def _edit(self, change: Callable[[Field], object]) -> bool:
        """Apply a change to the field with the cursor; say whether there was one that took it."""
        obj, field = self._form.focus, self._form.field
        if not (obj and field):
            return False
        before = field.value
        taken = change(field)
        if field.value != before:
            self._gem.key_click()
            self._form.on_change(obj.name)
        return bool(taken)

    async def _press(self, at: Point) -> Obj | None:
        obj = objc_find(self._gem.look, self._form.root, at)
        if obj is None:
            self._gem.bell()
            return None
        if obj.has(Flag.TOUCHEXIT):
            self._held = None if obj.name in self._options else (obj, self._gem.now() + DOUBLE_CLICK)
        elif obj.has(Flag.RBUTTON):
            ended = await self._activate(obj)
            return obj if ended and await graf.watch_box(self._gem, self._body(obj), lambda _: None) else None
        elif obj.has(Flag.SELECTABLE) and not obj.is_(State.DISABLED):
            was = obj.is_(State.SELECTED)
            if not await graf.watch_box(
                self._gem, self._body(obj), lambda on: obj.set_state(State.SELECTED, on != was)
            ):
                return None
        return await self._activate(obj)

    async def _activate(self, obj: Obj) -> Obj | None:
        """What a finished click does, or Space on the focus (form_button)."""
        if obj.is_(State.DISABLED):
            return obj if obj.has(Flag.TOUCHEXIT) and obj.name not in self._options else None
        if obj.name in self._options:
            options = self._options[obj.name]
            if option := await self._form.pop_up(obj.name, options, self._form.choices[obj.name]):
                self._form.offer(obj.name, options, option.value)
                self._form.on_change(obj.name)
            return None
        if obj.has(Flag.EDITABLE):
            self._form.focus = obj
            self._form.fields[obj.name].offered = False
        if obj.has(Flag.SELECTABLE):
            for sibling in self._radio_group(obj):
                sibling.set_state(State.SELECTED, False)
            obj.set_state(State.SELECTED, not obj.is_(State.SELECTED))
            if not obj.has(Flag.EXIT):
                self._form.on_change(obj.name)
        return obj if obj.has(Flag.EXIT | Flag.TOUCHEXIT) else None

    async def _key(self, key: Key) -> Obj | None:
        """What a key does (form_keybd)."""
        editing = self._form.field is not None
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
            return self._form[self._form.cancel] if self._form.cancel else self._focus.default
        return self._form.focus if key == "space" and not editing else None

    def _move_focus(self, step: int, among_fields: bool) -> None:
        # Among buttons alone, the arrows start from the one that Return would press.
        start = self._form.focus or (
            None if self._form.fields or self._options else self._focus.present_default
        )
        if obj := self._focus.neighbour(step, among_fields, start):
            self._form.show_focus(obj)

    def _radio_group(self, obj: Obj) -> list[Obj]:
        if not obj.has(Flag.RBUTTON):
            return []
        family = next(
            (p.children for p, _ in self._form.root.walk() if any(c is obj for c in p.children)), [obj]
        )
        return [sibling for sibling in family if sibling.has(Flag.RBUTTON)]

    def _body(self, obj: Obj) -> Rect:
        return body(self._gem.look, obj, self._form.root.rect_of(obj))
