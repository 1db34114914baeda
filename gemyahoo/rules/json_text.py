"""The JSON in which everything is stored: written one way, read however an editor left it."""

import json
import math
import re

from gemyahoo.rules import fields
from gemyahoo.rules.fields import FORMAT, BadRecord, Json

MAX_NESTING = 16

_CONTROL_CODE = re.compile(rb"[\x00-\x08]")
_BINARY = "is binary, not JSON text; the 1994 program's own files are undocumented and can't be read"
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
            raise BadRecord("is not whole: it breaks off in the middle of a character") from None
        line = content.count(b"\n", 0, error.start) + 1
        raise BadRecord(
            f"is not UTF-8, -16 or -32 text (line {line}): open it in an editor and save it again as UTF-8"
        ) from None
    # Old editors end a file with Control-Z, and some add a second byte-order mark.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a \t\r\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text:
        raise BadRecord("holds nothing but zero bytes" if set(content) == {0} else "is empty")
    if not text.lstrip().startswith(("{", "[")) and _CONTROL_CODE.search(content):
        raise BadRecord(_BINARY)
    return text


def _value(text: str) -> object:
    too_deep = BadRecord(f"is nested too deeply: the limit is {MAX_NESTING} levels")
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
            raise BadRecord(f"is cut short: its JSON breaks off in line {error.lineno}") from None
        found = fields.shown(text[error.pos : error.pos + 12])
        raise BadRecord(
            f"is not valid JSON at line {error.lineno}, column {error.colno}: {found} ({error.msg})"
        ) from None
    except ValueError:
        raise BadRecord("holds NaN, Infinity or a number that is too large") from None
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
