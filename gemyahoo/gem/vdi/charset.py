"""The Atari ST's character set, to and from Unicode."""

import re
import unicodedata
from functools import lru_cache

_HEBREW = bytes.fromhex("D0 D1 D2 D3 D4 D5 D6 D7 D8 D9 DB DC DE E0 E1 E2 E4 E6 E7 E8 E9 EA DF DA DD E3 E5")
# By code. The first 32 have no Unicode of their own, and stand for their glyphs.
CHARACTERS = (
    "".join(map(chr, range(0x7F)))
    + "∆ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥ßƒáíóúñÑªº¿⌐¬½¼¡«»ãõØøœŒÀÃÕ¨´†¶©®™ĳĲ"
    + "".join(chr(0x500 + low) for low in _HEBREW)
    + "§∧∞αβΓπΣσµτΦΘΩδ∮φ∈∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²³¯"
)
_CODES = {ord(character): code for code, character in enumerate(CHARACTERS)}
_LOOK_ALIKES = {
    **dict(zip("⇧⇩⇨⇦↑↓→←✓♪ə", "\x01\x02\x03\x04\x01\x02\x03\x04\x08\x0b\x1a", strict=True)),
    **dict(zip("×•μΔ\xa0", "x∙µ∆ ", strict=True)),
    **dict.fromkeys("‘’‚", "'"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‐‑–—−", "-"),
    "…": "...",
}
_RIGHT_TO_LEFT = re.compile("[א-ת]+(?:(?:[-.']{1,2} ?| )[א-ת]+)*")
"""Hebrew words, with what joins them within a name."""


def to_atari(text: str) -> str:
    """The text with a stand-in for every character that the Atari lacks."""
    if text.isascii():
        return text
    return "".join(c if ord(c) in _CODES else _stand_in(c) for c in unicodedata.normalize("NFC", text))


def encode(text: str) -> bytes:
    """The Atari's codes for any text, stand-ins included."""
    if text.isascii():
        return text.encode("ascii")
    return to_atari(text).translate(_CODES).encode("latin-1")


def as_drawn(text: str) -> str:
    """The text from left to right, in the Atari's letters.

    Only the Hebrew words turn round. Unicode's full algorithm would also pull a total or a second name that
    follows them to their left, out of its place in an English sentence.
    """
    return text if text.isascii() else _RIGHT_TO_LEFT.sub(lambda run: run[0][::-1], to_atari(text))


def drawn_place(text: str, place: int) -> int:
    """Where a cursor that stands after so many of the Atari's letters is drawn."""
    run = next((run for run in _RIGHT_TO_LEFT.finditer(text) if run.start() <= place <= run.end()), None)
    return run.start() + run.end() - place if run else place


def decode(codes: bytes) -> str:
    return codes.decode("latin-1").translate(CHARACTERS)


@lru_cache(maxsize=1024)
def _stand_in(character: str) -> str:
    if character in _LOOK_ALIKES:
        return _LOOK_ALIKES[character]
    if character.isascii():
        return character
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):  # loose accents and invisible marks
        return ""
    letters = unicodedata.normalize("NFD", character)
    if letters[0].isascii():
        return letters[0]
    from anyascii import anyascii  # most players never need its tables

    spelled: str = anyascii(character)
    if len(spelled) > 2 and spelled[0] == spelled[-1] == ":":  # an emoji's name
        return f"({spelled[1:-1].replace('_', ' ')})"
    return spelled or "?"
