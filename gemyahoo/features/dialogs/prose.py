"""Running text in a dialog."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.vdi.font import Font
from gemyahoo.language import worded

if TYPE_CHECKING:
    from gemyahoo.gem.aes.form import Form

_OUTLINE = 6
"""Pixels that a dialog's outline takes, above and below together."""


def set_prose(form: Form, name: str, paragraphs: Iterable[str], align: Align = Align.LEFT) -> None:
    """Fill one of the root's children with paragraphs, and fit its height, and the dialog's, to them.

    They take the small font if the screen would be too low.
    """
    look, room, texts = form.gem.look, form[name], [*map(worded, paragraphs)]
    most = look.desktop.h - _OUTLINE - (form.root.rect.h - room.rect.h)
    for font in look.font, look.small_font:
        lines, y = _lines(texts, font, room.rect.w)
        if y <= most:
            break
    form.close_up(room, room.rect.h - y)
    form.drawings[name] = lambda rect: [
        marks.label(rect._replace(y=rect.y + top, h=font.height), line, font, align=align)
        for top, line in lines
    ]


def _lines(paragraphs: Iterable[str], font: Font, width: int) -> tuple[list[tuple[int, str]], int]:
    """Each with its top, and the height of them all."""
    lines: list[tuple[int, str]] = []
    y = 0
    for paragraph in paragraphs:
        y += font.height // 2 if lines else 0
        for line in marks.wrapped(paragraph, font, width):
            lines.append((y, line))
            y += font.height + 1
    return lines, y
