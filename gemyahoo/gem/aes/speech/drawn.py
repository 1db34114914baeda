"""Reading the words off a drawing, for whatever does not describe itself."""

import re
from collections.abc import Iterable, Mapping

from gemyahoo.gem.aes.marks import Mark, Snapshot, paint_object, paint_text
from gemyahoo.gem.aes.objects import Obj
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import joined, listed
from gemyahoo.gem.vdi.geometry import Rect

_GLYPHS = re.compile(r"[\x00-\x20]+")
"""With the space, since the Atari's first 32 characters are arrows and other signs."""


def plain(text: str) -> str:
    """Without signs and padding; nothing, if it has no letter or digit."""
    return _GLYPHS.sub(" ", text).strip() if any(map(str.isalnum, text)) else ""


def words_on(sheets: Iterable[Sheet]) -> str:
    """Sheet after sheet, with what is scrolled out of sight."""
    return joined(words_in(sheet.marks) for sheet in sheets)


def words_in(drawing: Iterable[Mark], also: Mapping[Rect, str] | None = None) -> str:
    """Line by line from the top, and each from the left."""
    texts = [(mark.rect, text) for mark in drawing if (text := plain(_text_of(mark)))]
    texts += [(rect, text) for rect, text in (also or {}).items() if text]
    lines: list[list[tuple[Rect, str]]] = []
    for rect, text in sorted(texts, key=lambda each: each[0].centre.y):
        if not lines or rect.centre.y >= lines[-1][0][0].bottom:
            lines.append([])
        # The same words drawn twice are a shadow.
        if not any(text == other and rect.holds(place.centre) for place, other in lines[-1]):
            lines[-1].append((rect, text))
    sentences: list[str] = []
    for words in (listed(*(text for _, text in sorted(line))) for line in lines):
        # A line that starts small is most likely the rest of a wrapped one.
        sentences.append(f"{sentences.pop()} {words}" if sentences and words[0].islower() else words)
    return joined(sentences)


def _text_of(mark: Mark) -> str:
    if mark.paint is paint_text:
        return str(mark.args[0])
    if mark.paint is paint_object and isinstance(shown := mark.args[1], Snapshot):
        return Obj(shown.kind, mark.rect, shown.spec).text
    return ""
