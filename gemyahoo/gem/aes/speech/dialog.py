"""A dialog in sentences: its words, and the object that has the focus."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.objects import Flag, Kind, Obj, State, TedInfo
from gemyahoo.gem.aes.popup_box import leaves
from gemyahoo.gem.aes.speech.drawn import plain, words_in
from gemyahoo.gem.aes.speech.parts import Part, check_state, field_part, joined, listed
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import tr, worded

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
            yield Part("buttons", "", tr("Buttons: {labels}", labels=listed(*map(self.name_of, buttons))))
        for obj in buttons:
            if obj.has(Flag.DEFAULT):
                yield Part("default", listed(self.name_of(obj), tr("default button")), is_focus=True)

    def name_of(self, obj: Obj) -> str:
        """A control's own words, or else its caption's. Those of a column are told apart by their numbers."""
        if (caption := self._captions.get(obj)) is None:
            return self._own_name(obj) or ("" if self._shows_value(obj) else plain(obj.text))
        words = plain(caption.text).rstrip(":")
        sharers = [o for o, other in self._captions.items() if other is caption and o.kind == obj.kind]
        # A number in its own name holds from page to page.
        number = re.search(r"\d+$", obj.name)
        return f"{words} {number[0] if number else sharers.index(obj) + 1}" if sharers[1:] else words

    def _words(self, obj: Obj) -> Iterator[Part]:
        form = self._form
        if obj.name in form.readings:
            yield Part(obj, form.readings[obj.name]())
            return
        if obj.kind == Kind.TEXT and obj.children:  # A note of several lines.
            yield Part(obj, plain(" ".join(line.text for line in obj.family())))
            return
        if not obj.has(_CONTROL) and obj not in self._captions.values():
            yield Part(obj, plain(obj.text))
        if obj.name not in form.options:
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
            kind, state = tr("popup"), plain(worded(next(chosen, obj.text)))
        elif obj.has(Flag.RBUTTON):
            kind, state = tr("radio button"), tr("selected") if is_on else tr("not selected")
        elif obj.has(Flag.SELECTABLE) and not obj.has(Flag.EXIT):
            kind, state = tr("check box"), check_state(is_on)
        else:
            return Part(name, listed(self.name_of(obj), tr("button")), is_focus=True)
        return Part(name, state, listed(self.name_of(obj), kind, state), is_focus=True)

    def _shows_value(self, obj: Obj) -> bool:
        return obj.has(Flag.EDITABLE) or obj.name in self._form.options or obj.is_(State.SHADOWED)

    def _own_name(self, obj: Obj) -> str:
        """What the program calls it, or what is written on it, unless that is its value or a bare number."""
        if obj.name in self._form.captions:
            return worded(self._form.captions[obj.name])
        if obj.has(Flag.EDITABLE) and isinstance(obj.spec, TedInfo):
            return plain(obj.spec.template.partition("_")[0]).rstrip(":")
        if self._shows_value(obj):
            return ""
        text = plain(obj.text) or joined([self._drawn(obj), *(plain(o.text) for o in obj.children)])
        return text.rstrip(".") if any(map(str.isalpha, text)) else ""

    def _caption_of(self, obj: Obj, texts: Mapping[Obj, Rect]) -> Obj | None:
        """The nearest text on its left, or one just above it; beneath another of its kind, that one's."""
        rect = self._places[obj]
        beside = [t for t, at in texts.items() if at.x < rect.x and rect.y <= at.centre.y < rect.bottom]
        if beside:
            return max(beside, key=lambda text: texts[text].x)

        def is_above(other: Obj) -> bool:
            at = self._places[other]
            is_aligned = abs(at.x - rect.x) <= self._form.gem.look.cw
            return is_aligned and at.y < rect.y and rect.y - at.bottom <= 2 * rect.h

        alike = [other for other in self.controls if other.kind == obj.kind]
        above = filter(is_above, [*(text for text in texts if not _is_heading(text)), *alike])
        nearest = max(above, key=lambda other: self._places[other].y, default=None)
        return self._caption_of(nearest, texts) if nearest and nearest in alike else nearest


def _is_heading(obj: Obj) -> bool:
    return isinstance(obj.spec, TedInfo) and obj.spec.thickness != 0
