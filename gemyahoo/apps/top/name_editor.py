"""A player's name while it is edited in place."""

import unicodedata
from collections.abc import Iterator

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.edit import Field
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.speech.parts import Part, field_part
from gemyahoo.gem.aes.typing_place import as_text_cursor
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import tr
from gemyahoo.rules.game import MAX_NAME
from gemyahoo.rules.record import clean_name
from gemyahoo.views.style.type_sizes import capitals


class NameEditor:
    """The old name starts out selected: typing replaces it, and an editing key goes on from it."""

    def __init__(self, seat: int, name: str) -> None:
        self.seat, self._old = seat, name
        self._field = Field("_" * MAX_NAME, "X", name)
        self._field.offered = True

    @property
    def name(self) -> str:
        """The old one if nothing was typed, or nothing is left."""
        typed = unicodedata.normalize("NFC", self._field.value)[:MAX_NAME]
        return self._old if self._field.offered else clean_name(_capitalised(typed), self._old)

    def type(self, text: str) -> None:
        field = self._field
        field.type(text)
        field.value = _capitalised(field.value)

    def key(self, name: str) -> bool:
        """Apply an editing key; say whether it was one."""
        return self._field.key(name)

    def spoken(self) -> Part:
        return field_part(self, tr("Name of player {number}", number=self.seat + 1), self._field)

    def marks(self, rect: Rect, font: Font) -> Iterator[Mark]:
        room, (text, cursor) = rect.grown(-3, 0), self._field.shown()
        while cursor and font.width(text[:cursor]) >= room.w:
            text, cursor = text[1:], cursor - 1
        while font.width(text) > room.w:
            text = text[:-1]
        yield marks.fill(rect, WHITE)
        line = room.grown(0, -1) if room.h > font.height + 2 else room
        if self._field.offered:
            yield marks.fill(line._replace(w=font.width(text)).grown(1, 0), BLACK)
        yield marks.label(
            capitals(room._replace(h=room.h - 1), font), text, font, WHITE if self._field.offered else BLACK
        )
        yield as_text_cursor(marks.fill(line._replace(x=room.x + font.width(text[:cursor]), w=1), BLACK))


def _capitalised(text: str) -> str:
    """With its first letter as a capital, where the script has one."""
    at = next((at for at, char in enumerate(text) if char.isalnum()), 0)
    capital = text[at : at + 1].title()
    return text[:at] + capital + text[at + 1 :] if len(capital) == 1 else text
