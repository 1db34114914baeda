"""Running text in a dialog."""

from collections.abc import Iterable

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.marks import Align
from gemyahoo.language import worded


def set_prose(form: Form, name: str, paragraphs: Iterable[str], align: Align = Align.LEFT) -> None:
    """Fill one of the root's children with paragraphs, and fit its height, and the dialog's, to them."""
    font, room = form.gem.look.font, form[name]
    lines: list[tuple[int, str]] = []
    y = 0
    for paragraph in paragraphs:
        y += font.height // 2 if lines else 0
        for line in marks.wrapped(worded(paragraph), font, room.rect.w):
            lines.append((y, line))
            y += font.height + 1
    form.close_up(room, room.rect.h - y)
    form.drawings[name] = lambda rect: [
        marks.label(rect._replace(y=rect.y + top, h=font.height), line, font, align=align)
        for top, line in lines
    ]
