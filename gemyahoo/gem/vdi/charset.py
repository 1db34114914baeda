"""The Atari ST's character set, to and from Unicode."""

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
    # Emoji come back as ":their_names:", too long to stand for one character.
    if len(spelled) > 2 and spelled[0] == spelled[-1] == ":":
        return "?"
    return spelled or "?"
