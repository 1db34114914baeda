"""The JSON in which everything is stored: written one way, read however an editor left it."""

import json
import math
import re

from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import FORMAT, BadRecord, Json

MAX_NESTING = 16

_CONTROL_CODE = re.compile(rb"[\x00-\x08]")
_BINARY = Phrase("is binary, not JSON text; the 1994 program's own files are undocumented and can't be read")
_PARSERS_WORDS: dict[str, str] = {
    words: words
    for words in (
        Phrase("Expecting value"),
        Phrase("Expecting property name enclosed in double quotes"),
        Phrase("Expecting {sign} delimiter", sign="','"),
        Phrase("Expecting {sign} delimiter", sign="':'"),
        Phrase("Extra data"),
        Phrase("Invalid {escape}", escape="\\escape"),
    )
}
"""What the `json` module says, so that it can be translated."""
_spell = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def encode(value: Json) -> bytes:
    """A line for each field, and for each object in a list."""
    lines = []
    for key, item in ({"format": FORMAT} | value).items():
        if item and isinstance(item, list) and isinstance(item[0], dict):
            text = "[\n  " + ",\n  ".join(map(_spell, item)) + "]"
        else:
            text = _spell(item)
        lines.append(f"{_spell(key)}: {text}")
    # Half a surrogate pair, as in an undecodable file name, becomes its JSON escape.
    return ("{" + ",\n ".join(lines) + "}\n").encode("utf-8", "backslashreplace")


def decode(content: bytes) -> object:
    """Raises `BadRecord`."""
    return _value(_text(content))


def _text(content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        if b"{" not in content[:16] and _CONTROL_CODE.search(content):
            raise BadRecord(_BINARY) from None
        if error.end == len(content):
            raise BadRecord(Phrase("is not whole: it breaks off in the middle of a character")) from None
        line = content.count(b"\n", 0, error.start) + 1
        raise BadRecord(
            Phrase(
                "is not UTF-8, -16 or -32 text (line {line}): "
                "open it in an editor and save it again as UTF-8",
                line=line,
            )
        ) from None
    # Old editors end a file with Control-Z, and some add a second byte-order mark.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a \t\r\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text:
        raise BadRecord(Phrase("holds nothing but zero bytes") if set(content) == {0} else Phrase("is empty"))
    if not text.lstrip().startswith(("{", "[")) and _CONTROL_CODE.search(content):
        raise BadRecord(_BINARY)
    return text


def _value(text: str) -> object:
    too_deep = BadRecord(Phrase("is nested too deeply: the limit is {n} levels", n=MAX_NESTING))
    decoder = json.JSONDecoder(
        object_pairs_hook=fields.unique, parse_float=_finite, parse_constant=_finite, strict=False
    )
    try:
        try:
            value = decoder.decode(text)
        except json.JSONDecodeError:
            text = _tidied(text)
            value = decoder.decode(text)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise BadRecord(
                Phrase("is cut short: its JSON breaks off in line {line}", line=error.lineno)
            ) from None
        found = fields.shown(text[error.pos : error.pos + 12])
        advice = _PARSERS_WORDS.get(error.msg, error.msg)
        raise BadRecord(
            Phrase(
                "is not valid JSON at line {line}, column {column}: {found} ({cause})",
                line=error.lineno,
                column=error.colno,
                found=found,
                cause=advice,
            )
        ) from None
    except ValueError:
        raise BadRecord(Phrase("holds NaN, Infinity or a number that is too large")) from None
    if _nests_deeper(value, MAX_NESTING):
        raise too_deep
    return value


def _nests_deeper(value: object, levels: int) -> bool:
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    if inside is None or not levels:
        return inside is not None
    # The first test is for speed: the archive's index has many lists of plain numbers.
    return not {dict, list}.isdisjoint(map(type, inside)) and any(
        _nests_deeper(item, levels - 1) for item in inside
    )


def _tidied(text: str) -> str:
    """Without comments, code fences and trailing commas; every line keeps its number."""
    string = r'"(?:[^"\\]|\\.)*+"?'
    # Each match is either a stretch to keep, in which strings are skipped whole, or a piece of litter.
    for litter in (r"//[^\n]*|^```\w*", r",(?=\s*[]}])"):
        text = re.sub(f"((?:{string}|(?!{litter}).)++)|{litter}", r"\1", text, flags=re.M | re.S)
    return text.rstrip()


def _finite(spelled: str) -> float:
    number = float(spelled)
    if not math.isfinite(number):
        raise ValueError(spelled)
    return number
