"""Values out of JSON, however a person spelled them.

Each reader takes the value and what to call it in an error, and raises `BadRecord`.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable
from datetime import date
from typing import Any

from gemyahoo.errors import GemYahooError
from gemyahoo.language import Phrase

FORMAT = 1
"""The number in a stored file, unless an earlier release could not read what it holds."""
SERIES_FORMAT = 2
"""The first release knew no series. A higher number keeps it from setting the file aside as damaged."""

MAX_DIGITS = 30
"""Far more than any number or throw has, so that nothing longer need be read to the end."""

# Translators: this and the other short phrases of this file are the {what} and the {expected} in "{what} must
# be {expected}, not {value}". They tell of a damaged file; its keys, in quotes, stay English.
IT = Phrase("it")
TEXT = Phrase("text")

Json = dict[str, Any]


class BadRecord(GemYahooError):
    """The value is not what belongs in that place."""


class NewerFormat(BadRecord):
    """A later release wrote this, so it is not ours to judge or to change."""


def shown(value: object) -> str:
    """A value as an error may quote it: short, on one line."""
    if isinstance(value, dict):
        return Phrase("an object")
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= 30 else text[:27] + "..."


def wrong(value: object, what: str, expected: str) -> BadRecord:
    if value is None:
        return BadRecord(Phrase("{what} is missing", what=what))
    return BadRecord(
        Phrase("{what} must be {expected}, not {value}", what=what, expected=expected, value=shown(value))
    )


def each_of(what: str) -> Phrase:
    return Phrase("each of {what}", what=what)


def unique(pairs: Iterable[tuple[str, Any]]) -> Json:
    """The pairs as an object. A key with two different values is refused, not guessed."""
    found: Json = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise BadRecord(Phrase("the key {key} is given twice, with different values", key=shown(key)))
    return found


def fields(value: object, what: str) -> Json:
    """An object, with its keys trimmed and in lower case."""
    if not isinstance(value, dict):
        raise wrong(value, what, Phrase("an object in {braces}", braces="{ }"))
    return unique((key.strip().lower(), item) for key, item in value.items())


def document(value: object, newest: int = FORMAT) -> Json:
    """The fields of a whole file, once its `format` is known to be ours."""
    found = fields(value, Phrase("the file"))
    number = integer(found.get("format"), '"format"')
    if number > newest:
        raise NewerFormat(
            Phrase(
                "its format, {number}, needs a newer gemyahoo (this one reads {newest})",
                number=shown(number),
                newest=newest,
            )
        )
    if number < 1:
        raise wrong(number, '"format"', str(FORMAT))
    return found


def absent(value: object) -> bool:
    """Whether an optional value was left out or left empty."""
    return value is None or (isinstance(value, str) and not value.strip())


def items(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise wrong(value, what, Phrase("a list in [ ]"))
    return value


def objects(value: object, what: str) -> list[Json]:
    return [fields(each, each_of(what)) for each in items(value, what)]


def text(value: object, what: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise wrong(value, what, TEXT)
    return str(value).strip()


def integer(value: object, what: str) -> int:
    """
    >>> integer(3, "it"), integer(3.0, "it"), integer(" 3 ", "it")
    (3, 3, 3)
    """
    if isinstance(value, str) and (
        match := re.fullmatch(rf"\s*([-+]?\d{{1,{MAX_DIGITS}}})(\.0*)?\s*", value)
    ):
        return int(match[1])
    if (type(value) is int or (isinstance(value, float) and value.is_integer())) and abs(
        value
    ) < 10**MAX_DIGITS:
        return int(value)
    raise wrong(value, what, Phrase("a whole number"))


def day(value: object, what: str) -> date:
    try:
        return date.fromisoformat(text(value, what))
    except ValueError:
        raise wrong(value, what, Phrase("a date like 1994-12-31")) from None


def flag(value: object, what: str) -> bool:
    """Yes or no; no if left out."""
    spelled = str(value).strip().lower()
    if absent(value) or spelled in ("false", "no", "0"):
        return False
    if spelled in ("true", "yes", "1"):
        return True
    raise wrong(value, what, Phrase("true or false"))


def word(value: object, what: str, choices: Collection[str]) -> str:
    """
    >>> word(" Full House", "it", ["full-house"])
    'full-house'
    """
    if isinstance(value, str):
        if value in choices:
            return value
        plain = unicodedata.normalize("NFKC", value.strip()[:100]).lower().removesuffix(".")
        if (spelled := re.sub(r"[\s_\-\u2010-\u2015]+", "-", plain)) in choices:
            return spelled
    raise wrong(value, what, Phrase("one of {choices}", choices=", ".join(choices)))


def digits(value: object, what: str) -> tuple[int, ...]:
    """
    >>> {digits(value, "it") for value in ("133", 133, "1 3 3", "1, 3, 3", [1, "3", 3.0])}
    {(1, 3, 3)}
    """
    if isinstance(value, list):
        return tuple(integer(item, Phrase("each die of {what}", what=what)) for item in value[:MAX_DIGITS])
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    spelled = re.sub(r"(?<=\d)-(?=\d)|[\s,;]", "", str(value))
    if not spelled.isdecimal():
        raise wrong(value, what, Phrase("dice in digits"))
    return tuple(map(int, spelled[:MAX_DIGITS]))
