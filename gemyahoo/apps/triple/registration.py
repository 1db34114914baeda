"""Who owns this copy, and the keycode that goes with a name."""

import unicodedata
import zlib
from typing import NamedTuple, Self

from gemyahoo.storage.game_store import GameStore

# No I, O, S or Z: on paper they pass for digits, and typed they count as such.
_LETTERS = "0123456789ABCDEFGHJKLMNPQRTUVWXY"
_LOOK_ALIKES = str.maketrans("IOSZ", "1052")


def keycode_for(name: str) -> str:
    """The same for a name however it is spaced or capitalised. Stored keycodes depend on this rule.

    >>> keycode_for("Ann Smith") == keycode_for(" ann  SMITH ")
    True
    """
    plain = "".join(unicodedata.normalize("NFKC", name).casefold().split())
    number = zlib.crc32(plain.encode("utf-8", "replace"))
    code = "".join(_LETTERS[number >> 5 * place & 31] for place in range(6))
    return f"TY-{code[:3]}-{code[3:]}"


def _bare(keycode: str) -> str:
    signs = unicodedata.normalize("NFKC", keycode).upper().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, signs))


class Registration(NamedTuple):
    name: str = ""
    street: str = ""
    town: str = ""
    email: str = ""
    keycode: str = ""

    @classmethod
    def stored(cls, store: GameStore) -> Self:
        """Whatever is not text counts as left blank."""
        found = store.preferences().get("registration")
        values = (found.get(key) for key in cls._fields) if isinstance(found, dict) else ()
        return cls(*(" ".join(value.split()) if isinstance(value, str) else "" for value in values))

    def save(self, store: GameStore) -> bool:
        return store.save_preferences({"registration": self._asdict()})

    @property
    def valid(self) -> bool:
        return bool(self.name) and _bare(self.keycode) == _bare(keycode_for(self.name))
