"""Trouble with the files, waiting to be told to the player."""

from collections import deque
from collections.abc import Iterable

from gemyahoo.language import Phrase
from gemyahoo.storage.disk.json_file import FileError


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._told: dict[str, str] = {}
        self._for_later: dict[str, str] = {}

    def add(self, line: str) -> None:
        if line not in self._waiting:
            self._waiting.append(line)

    def add_lasting(self, line: str, later: str = "") -> None:
        """Says where a file has gone, which is still news at the next start, if need be in other words."""
        self.add(line)
        self._for_later[line] = later or line

    def lasting(self, untold: Iterable[str]) -> list[str]:
        """What the next start should say, if the program ends with those lines untold."""
        return [self._for_later[line] for line in untold if line in self._for_later]

    def tell(self, subject: str, line: str) -> None:
        """Queues the line, unless it is what was last said about that subject."""
        if self._told.get(subject) != line:
            self.add(line)
        self._told[subject] = line

    def tell_left(self, error: FileError) -> None:
        self.tell(f"reading {error.path}", Phrase("{trouble}. It is left as it is.", trouble=error.brief))

    def forget(self, subject: str) -> None:
        """The next trouble with that subject is news again."""
        self._told.pop(subject, None)

    def take(self) -> list[str]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
