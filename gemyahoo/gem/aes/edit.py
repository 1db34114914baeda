"""The text of an editable field, changed key by key (objc_edit)."""

import unicodedata

from gemyahoo.gem.vdi.charset import drawn_place, to_atari

_FILE_NAME = "_!#$%&'()-@^`{}~"
_ALSO = {
    "9": "",
    "A": " ",
    "a": " ",
    "N": " ",
    "n": " ",
    "f": _FILE_NAME,
    "F": _FILE_NAME + "?*:",
    "p": _FILE_NAME + "\\:",
    "P": _FILE_NAME + "\\:?*.",
}


def validated(char: str, rule: str) -> str | None:
    """The character as a place with that validation character stores it, or None if it is refused."""
    if unicodedata.category(char) in ("Cc", "Cs"):
        return None
    if rule in "ANfFpPx" and len(char.upper()) == 1:
        char = char.upper()
    if rule not in _ALSO:
        return char
    digit, letter = char in "0123456789" and rule not in "Aa", char.isalpha() and rule != "9"
    return char if digit or letter or char in _ALSO[rule] else None


class Field:
    """Holds text in any script. With a `limit` beyond the template's places, the text scrolls."""

    def __init__(self, template: str, valid: str, value: str = "", limit: int | None = None) -> None:
        self._template, self._valid = template, valid or "X"
        self.places = template.count("_")
        self._limit = self.places if limit is None else limit
        self._first = 0
        self.offered = False
        """Whether the text is only a suggestion: typing replaces it, and an editing key goes on from it."""
        self.set(value)

    def set(self, value: str) -> None:
        self.value, self.cursor = value, len(value)

    def type(self, text: str) -> None:
        if self.offered:
            self.offered = False
            self.set("")
        for char in text:
            at = min(self.cursor, self._limit - 1)
            if (accepted := validated(char, self._valid[min(at, len(self._valid) - 1)])) is not None:
                self.value = (self.value[:at] + accepted + self.value[at:])[: self._limit]
                self.cursor = at + 1
            else:
                self._jump_past(char)

    def key(self, name: str) -> bool:
        """Apply an editing key; say whether it was one."""
        value, at = self.value, self.cursor
        moves = {"left": at - 1, "right": at + 1, "home": 0, "end": len(value)}
        if name in moves:
            self.cursor = max(0, min(moves[name], len(value)))
        elif name == "backspace":
            self.cursor = max(0, at - 1)
            self.value = value[: self.cursor] + value[at:]
        elif name == "delete":
            self.value = value[:at] + value[at + 1 :]
        elif name == "escape" and value:
            self.set("")
        else:
            return False
        self.offered = False
        return True

    def shown(self) -> tuple[str, int]:
        """What stands in the places, in the Atari's letters, and the place of the cursor."""
        text, cursor = to_atari(self.value), len(to_atari(self.value[: self.cursor]))
        self._first = max(0, cursor - self.places, min(self._first, cursor - 1, len(text) - self.places))
        text = text[self._first : self._first + self.places]
        return text, drawn_place(text, cursor - self._first)

    def _jump_past(self, char: str) -> None:
        """A refused character that stands later in the template pads the text up to there."""
        starts = [n for n, mark in enumerate(self._template) if mark == "_"]
        if self.cursor >= len(starts):
            return
        # Just past a separator, typing it again must not jump to the next one of its kind.
        found = self._template.find(char, starts[self.cursor - 1] if self.cursor else starts[0])
        place = self._template[:found].count("_")
        if found >= 0 and self.cursor < place < self.places:
            self.set(self.value[: self.cursor].ljust(place))
