"""Text that is safe to print, and lines up, on any terminal."""

import json
import os
import stat
import sys
import unicodedata
from collections.abc import Sequence

# Control codes, line separators, half surrogates, and the marks that turn text around.
_UNSAFE = ("Cc", "Zl", "Zp", "Cs")
_TURNING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def printable(text: str) -> str:
    """The text with whatever a terminal would obey spelled out as an escape."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _UNSAFE or char in _TURNING else char
        for char in text
    )


def errors_go_unseen() -> bool:
    """Whether standard error is missing or the null device, as under most file managers."""
    try:
        return stat.S_ISCHR(os.fstat(sys.stderr.fileno()).st_mode) and not sys.stderr.isatty()
    except (AttributeError, OSError):
        return sys.stderr is None


def can_print(text: str) -> bool:
    """Whether the output's encoding has all those characters."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def legible(text: str) -> str:
    """A player's text for the output: `printable`, with look-alikes for letters that its encoding lacks."""
    text = printable(text)
    if can_print(text):
        return text
    from anyascii import anyascii

    return "".join(char if can_print(char) else anyascii(char) for char in text)


def width(text: str) -> int:
    """How many cells the text takes: two for a wide character, none for an accent."""
    return sum(map(_cells, text))


def pad(text: str, cells: int, align: str = "<") -> str:
    """The text filled out to that width; `align` is one of < ^ >."""
    spare = max(0, cells - width(text))
    left = {"<": 0, "^": spare // 2, ">": spare}[align]
    return " " * left + text + " " * (spare - left)


def print_table(rows: Sequence[Sequence[str]], aligns: str) -> None:
    """Prints rows in columns, each aligned by its character of `aligns`."""
    cells = [[legible(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(pad, row, widths, aligns)).rstrip())


def print_json(value: object) -> None:
    """In ASCII, so that it means the same in every encoding."""
    print(json.dumps(value, indent=2))


def _cells(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1
