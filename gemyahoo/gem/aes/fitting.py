"""Fitting a dialog that was laid out for English to the words of another language.

Nothing moves while the words fit. Else the dialog grows wider, as far as the screen allows; a row of buttons
shares its room by their lengths; and what is still too long takes the small font, or another line.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.draw import extent
from gemyahoo.gem.aes.lettering import font_of
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import LEFT, Flag, Kind, Obj, State, TedInfo
from gemyahoo.gem.vdi.geometry import Rect

_WIDENINGS = 1, 1.15, 1.3, 1.45, 1.6
_EDGE = 3
"""Pixels that stay free inside a dialog's border, and between a caption and what it names."""


def fit_words(look: Look, root: Obj) -> None:
    scales = [scale for scale in _WIDENINGS if scale * root.rect.w + 2 * _EDGE <= look.mode.width] or [1]
    roomy = (scale for scale in scales if _lay_out(look, _widened(root.copy(), scale)))
    _lay_out(look, _widened(root, next(roomy, scales[-1])))


def write(look: Look, root: Obj, obj: Obj, text: str) -> None:
    """Set an object's text: small if only that fits, on more lines if it is a note, and else cut short."""
    obj.text = text
    obj.set_flag(Flag.SHRUNK, look.font.width(text) > obj.rect.w >= look.small_font.width(text))
    font = font_of(look, obj)
    if obj.kind == Kind.TEXT and font is look.small_font and obj in root.children:
        _wrap(look, root, obj)
    else:
        obj.text = marks.shortened(text, font, obj.rect.w)


def _widened(root: Obj, scale: float) -> Obj:
    for obj in root.family():
        obj.rect = obj.rect._replace(x=int(obj.rect.x * scale), w=int(obj.rect.w * scale))
    return root


def _lay_out(look: Look, root: Obj) -> bool:
    """Says whether all the words kept their size and their line."""
    is_roomy = True
    for parent in root.family():
        for row in _rows(parent):
            if any(_is_button(obj) and _need(look, obj) > obj.rect.w for obj in row):
                is_roomy &= _share(look, row, parent.rect.w)
    captions = [(obj, parent) for parent in root.family() for obj in parent.children if _is_caption(obj)]
    if any(
        _width(look, obj) > _room(look, obj, parent) for obj, parent in captions if obj.kind == Kind.STRING
    ):
        is_roomy = False
        for obj, _ in captions:
            obj.set_flag(Flag.SHRUNK)
    for obj, parent in sorted(captions, key=lambda each: each[0].rect.x):
        _make_room(look, obj, parent)
    for obj in [obj for obj in root.family() if obj.kind in (Kind.TEXT, Kind.BOXTEXT)]:
        if _width(look, obj) > obj.rect.w:
            is_roomy = False
            write(look, root, obj, obj.text)
    return is_roomy


def _rows(parent: Obj) -> Iterator[list[Obj]]:
    """The children that stand side by side, from the left."""
    waiting = sorted(parent.children, key=lambda obj: obj.rect.x)
    while first := next(filter(_is_button, waiting), None):
        row = [obj for obj in waiting if first.rect.y <= obj.rect.centre.y < first.rect.bottom]
        waiting = [obj for obj in waiting if obj not in row]
        yield row


def _share(look: Look, row: Sequence[Obj], width: int) -> bool:
    """Buttons that lie on each other keep doing so. Says whether the usual font would do."""
    slots = [[obj for obj in row if obj.rect.x == x] for x in dict.fromkeys(obj.rect.x for obj in row)]
    rims = [max(_rim(look, obj) for obj in slot) for slot in slots]
    left = min(row[0].rect.x - rims[0], _EDGE)
    room = width - left - min(width - row[-1].rect.right - rims[-1], _EDGE) - 2 * sum(rims) - len(slots) + 1

    def needs() -> list[int]:
        return [max(_need(look, obj) for obj in slot) for slot in slots]

    if not (is_roomy := sum(needs()) <= room):
        for obj in filter(_is_button, row):
            obj.set_flag(Flag.SHRUNK)
    wanted, buttons = needs(), sum(any(map(_is_button, slot)) for slot in slots)
    # What is left over goes to the buttons and the gaps alike.
    spare = max(0, room - sum(wanted))
    padding = min(2 * look.cw, spare // (buttons + len(slots) // 2))
    gap = (spare - padding * buttons) // (len(slots) + 1)
    x = left + gap
    for slot, need, rim in zip(slots, wanted, rims, strict=True):
        w = need + padding * any(map(_is_button, slot))
        for obj in slot:
            obj.rect = obj.rect._replace(x=x + rim, w=w)
        x += w + 2 * rim + gap + 1
    return is_roomy


def _make_room(look: Look, caption: Obj, parent: Obj) -> None:
    """A caption is as wide as its words. What follows it gives way, and keeps its right edge if it can."""
    width, neighbour = _width(look, caption), _neighbour(caption, parent)
    if (lack := width - _room(look, caption, parent)) > 0 and neighbour:
        x, _, w, _ = neighbour.rect
        keeps_width = neighbour.has(Flag.EDITABLE) or _is_button(neighbour)
        if keeps_width and (further := _neighbour(neighbour, parent)):
            further.rect = further.rect.moved(lack, 0)
        neighbour.rect = neighbour.rect._replace(x=x + lack, w=w if keeps_width else w - lack)
    if lack <= 0 or neighbour:
        # One that the program fills in later keeps its room.
        room = _room(look, caption, parent)
        caption.rect = caption.rect._replace(w=max(width, min(caption.rect.w, room)))


def _wrap(look: Look, root: Obj, note: Obj) -> None:
    """Its further lines are its children. The dialog grows for them, and never shrinks again."""
    assert isinstance(note.spec, TedInfo)
    note.text, *rest = marks.wrapped(note.text, look.small_font, note.rect.w)
    pitch = look.small_font.height + 1
    lines = [*rest, *[""] * (len(note.children) - len(rest))]
    if more := (len(lines) - len(note.children)) * pitch:
        for other in root.children:
            if other.rect.y >= note.rect.bottom:
                other.rect = other.rect.moved(0, more)
        root.rect = look.centred(root.rect.w, root.rect.h + more)
    note.children = [
        Obj(Kind.TEXT, note.rect._replace(x=0, y=n * pitch), note.spec._replace(text=line), note.flags)
        for n, line in enumerate(lines, 1)
    ]


def _room(look: Look, caption: Obj, parent: Obj) -> int:
    if neighbour := _neighbour(caption, parent):
        return min(_outline(look, neighbour).x - 1, neighbour.rect.x - _EDGE) - caption.rect.x
    return max(parent.rect.w - _EDGE, caption.rect.right) - caption.rect.x


def _neighbour(obj: Obj, parent: Obj) -> Obj | None:
    """The nearest on its right."""
    beside = (
        other
        for other in parent.children
        if other.rect.x > obj.rect.x and other.rect.y <= obj.rect.centre.y < other.rect.bottom
    )
    return min(beside, key=lambda other: other.rect.x, default=None)


def _is_button(obj: Obj) -> bool:
    """One with words of its own, unlike a popup."""
    return obj.kind == Kind.BUTTON and bool(obj.text) and not obj.is_(State.SHADOWED)


def _is_caption(obj: Obj) -> bool:
    is_left = obj.kind == Kind.TEXT and isinstance(obj.spec, TedInfo) and obj.spec.just == LEFT
    return bool(obj.text) and (obj.kind == Kind.STRING or is_left)


def _width(look: Look, obj: Obj) -> int:
    return font_of(look, obj).width(obj.text)


def _need(look: Look, obj: Obj) -> int:
    return _width(look, obj) + 2 * (not look.three_d) if _is_button(obj) else obj.rect.w


def _rim(look: Look, obj: Obj) -> int:
    """How far its border and shadow reach out."""
    return max(0, _outline(look, obj).right - obj.rect.right)


def _outline(look: Look, obj: Obj) -> Rect:
    return extent(look, replace(obj, spec="") if isinstance(obj.spec, str) else obj, obj.rect)
