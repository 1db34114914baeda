"""The root of every error that is meant for the player's eyes, and how a message names a file.

An alert calls a file by its drive and the terminal by its host path, so a message only marks the path:

>>> spelled(f"{named('a.txt')} is empty", str.upper)
'A.TXT is empty'
"""

import os
import re
from collections.abc import Callable

# Unicode's own brackets for a piece of foreign text. No player's name holds them.
_OPEN, _CLOSE = "\u2068", "\u2069"


def named(path: os.PathLike[str] | str) -> str:
    """A file or folder, to be put in a message."""
    return _OPEN + os.fspath(path).replace(_OPEN, "?").replace(_CLOSE, "?") + _CLOSE


def spelled(message: str, name_of: Callable[[str], str] = str) -> str:
    """The message as it is shown: with host paths, unless told what to call each."""
    return re.sub(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}", lambda found: name_of(found[1]), message)


class GemYahooError(Exception):
    """Something the player can mend. The message is one line that names the cause."""

    def __str__(self) -> str:
        return spelled(self.brief)

    @property
    def brief(self) -> str:
        """The message for an alert, or for a longer message: its files are still to be `spelled`."""
        message = self.args[0] if len(self.args) == 1 else None
        # A `Phrase` must stay one.
        return message if isinstance(message, str) else super().__str__()
