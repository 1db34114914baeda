"""A dialog in sentences: its words, and the object that has the focus."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.objects import Flag, Obj, State, TedInfo
from gemyahoo.gem.aes.popup_box import leaves
from gemyahoo.gem.aes.speech.drawn import plain, words_in
from gemyahoo.gem.aes.speech.parts import Part, check_state, field_part, joined, listed
from gemyahoo.gem.vdi.geometry import Rect

if TYPE_CHECKING:
    from gemyahoo.gem.aes.form import Form

_CONTROL = Flag.SELECTABLE | Flag.EXIT | Flag.TOUCHEXIT | Flag.EDITABLE


class SpokenDialog:
    """Of a form as it is at one moment."""

    def __init__(self, form: Form) -> None:
        self._form = form
        self._places = places = dict(form.root.walk())
        self.controls = [obj for obj in places if obj.has(_CONTROL)]
        texts = {obj: rect for obj, rect in places.items() if not obj.has(_CONTROL) and plain(obj.text)}
        self._captions = {
            obj: caption
            for obj in self.controls
            if not self._own_name(obj) and (caption := self._caption_of(obj, texts))
        }

    def parts(self) -> Iterator[Part]:
        form = self._form
        yield from self._words(form.root)
        if form.focus:
            yield self._focus(form.focus)
            return
        buttons = [obj for obj in self.controls if obj.has(Flag.EXIT) and not obj.is_(State.DISABLED)]
        if len(buttons) > 1:
            yield Part("buttons", "", f"Buttons: {listed(*map(self.name_of, buttons))}")
        for obj in buttons:
            if obj.has(Flag.DEFAULT):
                yield Part("default", listed(self.name_of(obj), "default button"), is_focus=True)

    def name_of(self, obj: Obj) -> str:
        """A control's own words, or else its caption's. Those of a column are told apart by their numbers."""
        if (caption := self._captions.get(obj)) is None:
            return self._own_name(obj) or ("" if self._shows_value(obj) else plain(obj.text))
        shared = sum(other is caption for other in self._captions.values()) > 1
        number = re.search(r"\d*$", obj.name if shared else "")
        return f"{plain(caption.text).rstrip(':')} {number[0] if number else ''}".strip()

    def _words(self, obj: Obj) -> Iterator[Part]:
        form = self._form
        if obj.name in form.readings:
            yield Part(obj, form.readings[obj.name]())
            return
        if not obj.has(_CONTROL) and obj not in self._captions.values():
            yield Part(obj, joined([plain(obj.text)]) if _is_heading(obj) else plain(obj.text))
        if not (obj in self.controls and obj.name in form.options):
            yield Part((obj, "drawn"), self._drawn(obj))
        for child in sorted(obj.children, key=lambda child: child.rect.y):
            if child in self._places:
                yield from self._words(child)

    def _drawn(self, obj: Obj) -> str:
        draw = self._form.drawings.get(obj.name)
        return words_in(draw(self._places[obj])) if draw else ""

    def _focus(self, obj: Obj) -> Part:
        form, name, is_on = self._form, (obj, "focus"), obj.is_(State.SELECTED)
        if obj.name in form.fields:
            return field_part(name, self.name_of(obj), form.fields[obj.name])
        if obj.name in form.options:
            chosen = (o.label for o in leaves(form.options[obj.name]) if o.value == form.choices[obj.name])
            kind, state = "popup", plain(next(chosen, obj.text))
        elif obj.has(Flag.RBUTTON):
            kind, state = "radio button", "selected" if is_on else "not selected"
        elif obj.has(Flag.SELECTABLE) and not obj.has(Flag.EXIT):
            kind, state = "check box", check_state(is_on)
        else:
            return Part(name, listed(self.name_of(obj), "button"), is_focus=True)
        return Part(name, state, listed(self.name_of(obj), kind, state), is_focus=True)

    def _shows_value(self, obj: Obj) -> bool:
        return obj.has(Flag.EDITABLE) or obj.name in self._form.options or obj.is_(State.SHADOWED)

    def _own_name(self, obj: Obj) -> str:
        """What the program calls it, or what is written on it, unless that is its value or a bare number."""
        if obj.name in self._form.captions:
            return self._form.captions[obj.name]
        if obj.has(Flag.EDITABLE) and isinstance(obj.spec, TedInfo):
            return plain(obj.spec.template.partition("_")[0]).rstrip(":")
        if self._shows_value(obj):
            return ""
        text = plain(obj.text) or joined([self._drawn(obj), *(plain(o.text) for o in obj.children)])
        return text.rstrip(".") if any(map(str.isalpha, text)) else ""

    def _caption_of(self, obj: Obj, texts: Mapping[Obj, Rect]) -> Obj | None:
        """The nearest text on its left, or else one just above it, or above the column of its like."""
        rect = self._places[obj]
        beside = [t for t, at in texts.items() if at.x < rect.x and rect.y <= at.centre.y < rect.bottom]
        if beside:
            return max(beside, key=lambda text: texts[text].x)
        alike = [self._places[o] for o in self.controls if o.kind == obj.kind and o.flags == obj.flags]
        above = [t for t, at in texts.items() if at.y < rect.y and rect.x < at.right and at.x < rect.right]
        if not above:
            return None
        caption = max(above, key=lambda text: (texts[text].y, -abs(texts[text].x - rect.x)))
        at = texts[caption]
        top = min(each.y for each in alike if each.x == rect.x and each.y > at.y)
        # A text that starts elsewhere is a heading or a note.
        is_close = top - at.bottom <= 2 * rect.h and abs(at.x - rect.x) <= self._form.gem.look.cw
        return caption if is_close and not _is_heading(caption) else None


def _is_heading(obj: Obj) -> bool:
    return isinstance(obj.spec, TedInfo) and obj.spec.thickness != 0
