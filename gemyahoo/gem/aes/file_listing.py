"""The host's folders as the file selector lists them."""

import os
import re
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from fnmatch import translate
from pathlib import Path
from typing import NamedTuple

from gemyahoo.causes import cause_of
from gemyahoo.gem.aes.drives import Drive
from gemyahoo.language import Phrase

_DIGITS = re.compile(r"[0-9]+")


class FolderEntry(NamedTuple):
    name: str
    label: str
    is_folder: bool


class FolderContents(NamedTuple):
    entries: tuple[FolderEntry, ...] = ()
    trouble: str = ""
    """Why the folder could not be read."""


def is_mask(name: str) -> bool:
    return "*" in name or "?" in name


def matcher(mask: str) -> Callable[[str], object]:
    """Only * and ? are wild, letter case is ignored, and *.* takes names without a dot too."""
    pattern = "*" if mask == "*.*" else mask.replace("[", "[[]")
    return re.compile(translate(pattern), re.IGNORECASE).match


def read_folder(drive: Drive, folder: Path, mask: str) -> FolderContents:
    """Folders, then the files that match. A mask that starts with a dot asks for hidden ones."""
    matches, entries = matcher(mask), []
    try:
        with os.scandir(folder) as found:
            for item in found:
                if mask.startswith(".") or not _hidden(item):
                    entries.append(
                        FolderEntry(item.name, drive.label_of(folder, item.name), _is_folder(item))
                    )
    except (FileNotFoundError, UnicodeError):
        # Windows says the same of a drive with nothing on it.
        return (
            FolderContents()
            if is_folder(folder)
            else FolderContents(trouble=Phrase("There is no such folder."))
        )
    except OSError as error:
        return FolderContents(trouble=Phrase("This folder can't be read: {cause}.", cause=cause_of(error)))
    return FolderContents(tuple(sorted((e for e in entries if e.is_folder or matches(e.name)), key=_order)))


def is_folder(path: Path) -> bool:
    """Unlike pathlib's, this raises nothing for a name that is too long or out of reach."""
    return os.path.isdir(path)  # noqa: PTH112


def _hidden(item: os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        with suppress(OSError):
            if item.stat(follow_symlinks=False).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN:
                return True
    return item.name.startswith(".")


def _is_folder(item: os.DirEntry[str]) -> bool:
    try:
        return item.is_dir()
    except OSError:
        return False


def _order(entry: FolderEntry) -> tuple[bool, str, str]:
    """GAME2 comes before GAME10."""
    return not entry.is_folder, _DIGITS.sub(lambda n: n[0].zfill(20), entry.label.lower()), entry.name
