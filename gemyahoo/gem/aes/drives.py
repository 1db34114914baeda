"""The host's folders as an Atari's drives: C:\\GAMES\\ANN.YAH for a path, and the path for such a name."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from types import MappingProxyType
from typing import NamedTuple

from gemyahoo.language import Phrase, worded

_SEPARATOR = re.compile(r"[\\/]")
_LETTERED = re.compile(r"([A-Za-z]):(.*)", re.DOTALL)


class Drive(NamedTuple):
    letter: str
    """Empty for a network share, which goes by its host path."""
    label: str
    folder: Path
    aliases: Mapping[str, str] = MappingProxyType({})
    """What some entries of its root are called, by their names on the host."""

    def label_of(self, folder: Path, name: str) -> str:
        """What an entry of that folder is called."""
        return worded(self.aliases.get(name, name) if folder == self.folder else name).upper()

    def name_of(self, path: Path) -> str:
        """The path must lie on the drive."""
        if not self.letter:
            return str(path)
        first, *rest = path.relative_to(self.folder).parts or ("",)
        return "\\".join([f"{self.letter}:", self.label_of(self.folder, first), *rest]).upper()

    def walk(self, folder: Path, steps: Iterable[str]) -> Path:
        """Where those names lead from a folder, whatever their letter case. The path need not exist."""
        for step in steps:
            folder = folder.parent if step == ".." else folder / self._entry(folder, step)
        return folder

    def _entry(self, folder: Path, step: str) -> str:
        names = [*self.aliases] if folder == self.folder else []
        if os.path.lexists(folder / step):
            names.append(step)
        else:
            with suppress(OSError, ValueError):
                names += sorted(os.listdir(folder))  # noqa: PTH208 (a folder may be large)
        return next((name for name in names if self.label_of(folder, name) == step.upper()), step)


class Drives:
    """Those that are handed in, then the home folder, then the host's root or drives as they are now."""

    def __init__(self, *own: Drive) -> None:
        self._own = own

    def __iter__(self) -> Iterator[Drive]:
        yield from self._own
        taken = {drive.letter for drive in self._own}
        roots = _host_roots()
        free = (letter for letter in ascii_uppercase[2:] + "AB" if letter not in {*taken, *roots})
        with suppress(RuntimeError):  # There may be no home.
            yield Drive(next(free, "A"), Phrase.within("drive", "Home"), Path.home())
        for letter, root in roots.items():
            if letter and letter not in taken:
                yield Drive(letter, "", root)
            else:
                yield Drive(
                    next(free, "B"), f"({letter}:)" if letter else Phrase.within("drive", "Root"), root
                )

    def drive_of(self, path: Path) -> Drive:
        """The first that holds an absolute path."""
        share = Drive("", "", Path(path.anchor))
        return next((drive for drive in self if path.is_relative_to(drive.folder)), share)

    def name_of(self, path: Path | str) -> str:
        path = Path(path).absolute()
        if ".." in path.relative_to(self.drive_of(path).folder).parts:
            path = Path(os.path.normpath(path))
        return self.drive_of(path).name_of(path)

    def typed(self, text: str, folder: Path, drive: Drive) -> tuple[Path, Drive | None]:
        """What a name, an Atari's path or a host's path means in a folder, with the drive if it says which.

        Blanks around it count only if a file has them.
        """
        literal = text != text.strip() or "\\" in text
        if literal and text.strip() and Path(text).name == text and os.path.lexists(folder / text):
            return folder / text, drive
        text = text.strip()
        # Unlike pathlib's, this leaves an unknown user's ~name as it is.
        on_host = Path(os.path.normpath(os.path.expanduser(text)))  # noqa: PTH111
        lettered = _LETTERED.fullmatch(text)
        if lettered and (named := next((each for each in self if each.letter == lettered[1].upper()), None)):
            ours = named.walk(named.folder, _SEPARATOR.split(lettered[2]))
            # Windows has a drive C: of its own, and a pasted path means that one.
            is_hosts = on_host.is_absolute() and _missing_steps(on_host) < _missing_steps(ours)
            return (on_host, None) if is_hosts else (ours, named)
        if on_host.is_absolute():
            return on_host, None
        return drive.walk(drive.folder if text.startswith("\\") else folder, _SEPARATOR.split(text)), drive


def _host_roots() -> dict[str, Path]:
    """By the host's own letters, if it has any."""
    if sys.platform == "win32":
        return {c: Path(f"{c}:\\") for c in ascii_uppercase if os.path.isdir(f"{c}:\\")}  # noqa: PTH112
    return {"": Path("/")}


def _missing_steps(path: Path) -> int:
    return sum(not os.path.lexists(step) for step in (path, *path.parents))
