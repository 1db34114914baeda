"""The Atari ST's character set and the letters that our fonts add to it, to and from Unicode."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_HEBREW = bytes.fromhex("D0 D1 D2 D3 D4 D5 D6 D7 D8 D9 DB DC DE E0 E1 E2 E4 E6 E7 E8 E9 EA DF DA DD E3 E5")
# By code. The first 32 have no Unicode of their own, and stand for their glyphs.
ATARI = (
    "".join(map(chr, range(0x7F)))
    + "∆ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥ßƒáíóúñÑªº¿⌐¬½¼¡«»ãõØøœŒÀÃÕ¨´†¶©®™ĳĲ"
    + "".join(chr(0x500 + low) for low in _HEBREW)
    + "§∧∞αβΓπΣσµτΦΘΩδ∮φ∈∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²³¯"
)
ADDED = "ÁÂÈÊËÌÍÎÏÒÓÔÙÚÛŸČčĆćĐđŠšŽž"
"""They follow from code 256 on. Fonts are stored by code, so a new one goes at the end."""
CHARACTERS = ATARI + ADDED
_CODES = {ord(character): code for code, character in enumerate(CHARACTERS)} | {0xA0: ord(" ")}
"""A no-break space stays what it is until it is drawn, so that no line is broken at it."""
_LOOK_ALIKES = {
    **dict(zip("⇧⇩⇨⇦↑↓→←✓♪ə", "\x01\x02\x03\x04\x01\x02\x03\x04\x08\x0b\x1a", strict=True)),
    **dict(zip("×•μΔ\u202f", "x∙µ∆\xa0", strict=True)),
    **dict.fromkeys("‘’‚", "'"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‐‑–—−", "-"),
    "…": "...",
}
_RIGHT_TO_LEFT = re.compile("[א-ת]+(?:(?:[-.']{1,2} ?| )[א-ת]+)*")
"""Hebrew words, with what joins them within a name."""


def to_atari(text: str) -> str:
    """The text with a stand-in for every character that our fonts lack."""
    if text.isascii():
        return text
    return "".join(c if ord(c) in _CODES else _stand_in(c) for c in unicodedata.normalize("NFC", text))


def glyph_codes(text: str) -> Sequence[int]:
    """The codes in a font of any text, stand-ins included."""
    return text.encode("ascii") if text.isascii() else [_CODES.get(ord(c), ord(c)) for c in to_atari(text)]


def encode(text: str) -> bytes:
    """Any text as an Atari's files hold it, where the added letters have stand-ins too."""
    return bytes(glyph_codes("".join(_stand_in(c) if c in ADDED else c for c in to_atari(text))))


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
    return codes.decode("latin-1").translate(ATARI)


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
