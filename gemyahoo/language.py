"""Putting texts into a screen's language.

`tr` gives words at once, in the language of the screen that is running. What is kept, shared between screens
or made on a thread is a `Phrase` instead, which whoever shows it passes through `worded`.

>>> notice = Phrase("{name} is back.", name="Ann")
>>> notice == worded(notice) == "Ann is back."
True
"""

import gettext
import os
import re
import struct
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from typing import NamedTuple, ParamSpec, Protocol, Self, TypeVar

from gemyahoo.assets import RESOURCES

CATALOGUES = RESOURCES / "languages"

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Language(NamedTuple):
    code: str
    name: str
    """In the language itself."""

    @property
    def catalogue(self) -> gettext.NullTranslations:
        return _catalogue(self.code)


class HasLanguage(Protocol):
    """A screen, whose language may change while it speaks."""

    language: Language


ENGLISH = Language("en", "English")
_current = ContextVar[Language | HasLanguage]("language", default=ENGLISH)


class Phrase(str):
    """A text with its arguments. As a plain string it is English, as the terminal and files want it."""

    text: str
    arguments: Mapping[str, object]
    context = ""
    counted: tuple[str, int] | None = None
    """The plural's text, and how many there are."""

    def __new__(cls, text: str, /, **arguments: object) -> Self:
        phrase = super().__new__(cls, text.format_map(arguments) if arguments else text)
        phrase.text, phrase.arguments = text, arguments
        return phrase

    @classmethod
    def within(cls, context: str, text: str, /, **arguments: object) -> Self:
        """For an English text that has several translations, such as a short one."""
        phrase = cls(text, **arguments)
        phrase.context = context
        return phrase

    @classmethod
    def plural(cls, one: str, several: str, n: int, /, **arguments: object) -> Self:
        """Either text may hold `{n}`."""
        phrase = cls(one if n == 1 else several, n=n, **arguments)
        phrase.text, phrase.counted = one, (several, n)
        return phrase


def worded(value: object) -> str:
    """A phrase, or an error made from one, in the present language. Any other text, such as a name, stays."""
    phrase = value.args[0] if isinstance(value, Exception) and len(value.args) == 1 else value
    if not isinstance(phrase, Phrase):
        return str(value)
    catalogue = current().catalogue
    if phrase.counted:
        text = catalogue.ngettext(phrase.text, *phrase.counted)
    else:
        text = catalogue.pgettext(phrase.context, phrase.text) if phrase.context else translated(phrase.text)
    if not phrase.arguments:
        return str(text)
    arguments = {
        key: worded(each) if isinstance(each, Phrase | Exception) else each
        for key, each in phrase.arguments.items()
    }
    try:
        return text.format_map(arguments)
    except (LookupError, ValueError, AttributeError):  # A damaged catalogue.
        return str(phrase)


def tr(text: str, /, **arguments: object) -> str:
    return worded(Phrase(text, **arguments))


def tr_within(context: str, text: str, /, **arguments: object) -> str:
    return worded(Phrase.within(context, text, **arguments))


def tr_plural(one: str, several: str, n: int, /, **arguments: object) -> str:
    return worded(Phrase.plural(one, several, n, **arguments))


def numeral(value: float, spec: str) -> str:
    """As `format` spells it, but a `Phrase` where languages differ: in separators, and before a percent sign.

    >>> numeral(1234.56, ",.1f"), numeral(0.25, ".0%")
    ('1,234.6', '25%')
    """
    figures = format(value, spec)
    whole, _, decimals = figures.removesuffix("%").partition(".")
    number, *groups = whole.split(",")
    for group in groups:
        # Translators: the separator of thousands, as in 12,500.
        number = Phrase.within("number", "{thousands},{rest}", thousands=number, rest=group)
    if decimals:
        # Translators: the decimal point, as in 3.5.
        number = Phrase.within("number", "{whole}.{decimals}", whole=number, decimals=decimals)
    return Phrase.within("number", "{number}%", number=number) if figures.endswith("%") else number


def translated(english: str) -> str:
    """Of a text that the catalogues got from elsewhere than the source: from a resource file."""
    return current().catalogue.gettext(english) if english else ""


def current() -> Language:
    who = _current.get()
    return who if isinstance(who, Language) else who.language


@contextmanager
def speaking(who: Language | HasLanguage) -> Iterator[None]:
    token = _current.set(who)
    try:
        yield
    finally:
        _current.reset(token)


def cache_by_language(maxsize: int) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """An `lru_cache` for a function that writes or measures words."""

    def cached(function: Callable[_P, _T]) -> Callable[_P, _T]:
        in_language: Callable[..., _T] = lru_cache(maxsize)(
            lambda _, *args, **named: function(*args, **named)
        )
        return wraps(function)(lambda *args, **named: in_language(current(), *args, **named))

    return cached


@cache
def languages() -> dict[str, Language]:
    """By code, English first."""
    listed = []
    with suppress(OSError, ValueError):
        listed = (CATALOGUES / "INDEX.TXT").read_text(encoding="utf-8").splitlines()
    return {each.code: each for each in (ENGLISH, *(Language(*line.partition(" ")[::2]) for line in listed))}


def best_of(wishes: Iterable[str]) -> Language:
    """The first that we know of locales such as "de_AT.UTF-8" or "sv-FI"; else English."""
    codes = (re.split("[-_.@]", wish.strip().lower())[0] for wish in wishes)
    return next((languages()[code] for code in codes if code in languages()), ENGLISH)


def environments_wishes() -> list[str]:
    """As gettext reads them: the first of its variables that is set decides."""
    wishes = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((wish.split(":") for wish in wishes if wish), [])


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """English, where it is missing or damaged."""
    if code != ENGLISH.code:
        with (
            suppress(OSError, ValueError, LookupError, struct.error),
            (CATALOGUES / f"{code}.mo").open("rb") as file,
        ):
            return gettext.GNUTranslations(file)
    return gettext.NullTranslations()
