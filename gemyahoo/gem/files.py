"""Opening GEM's binary files, so that every failure names the file."""

import errno
import os
import stat
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gemyahoo.causes import about, cause_of
from gemyahoo.errors import GemYahooError, named
from gemyahoo.language import Phrase

T = TypeVar("T")


def read_with(parse: Callable[[bytes], T], path: Path, limit: int, error: type[GemYahooError]) -> T:
    """Hand the file to `parse`: of one longer than `limit`, just enough for `parse` to refuse it."""
    name = named("".join(c if c.isprintable() else "?" for c in str(path)))
    try:
        if not os.path.lexists(path):  # Unlike `stat`, this also takes a name that no file could have.
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        # A pipe or a device could keep us waiting for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise error(Phrase("it is not a plain file"))
        with path.open("rb") as file:
            return parse(file.read(limit + 1))
    except OSError as failure:
        raise error(about(name, cause_of(failure))) from None
    except error as failure:
        raise error(about(name, failure.brief)) from None
