"""Finds the faces in the player's and the host's font folders."""

import os
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple, Protocol

from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import OUTLINE_SIZES, OUTLINE_SUFFIXES, OWN_FACES, SYSTEM, Face, is_outline
from gemyahoo.gem.vdi.font_file import FontError, UnsuitableFont, read_font

BITMAP_SUFFIXES = (".fnt", ".vga", ".ega", ".cga")
"""The usual ones. PC GEM names a font after its screen or printer, so any other file is tried too."""
MAX_NAME_LENGTH = 64


class OutlineScaler(Protocol):
    """The host's scaler of outline fonts. A file that it cannot use raises FontError, naming the file."""

    def folders(self) -> Iterable[Path]:
        """Where the host keeps its fonts."""

    def name(self, path: Path) -> str:
        """The face's name, with its style."""

    def font(self, path: Path, name: str, points: int, em: tuple[int, int]) -> Font:
        """The face as a bitmap font, with an em of that width and height in pixels."""


class _Label(NamedTuple):
    """What a file says of itself. An outline font has no face id or size."""

    name: str
    face_id: int = 0
    points: int = 0


Labels = tuple[tuple[tuple[Path, int, int], _Label | None], ...]
"""Of the files met so far, each by its path, time and size. One is opened again only when it has changed."""


class Findings(NamedTuple):
    faces: tuple[Face, ...]
    problems: tuple[str, ...]
    labels: Labels


def search_fonts(user_folder: Path, outlines: OutlineScaler | None, known: Labels) -> Findings:
    search = _Search(user_folder, outlines, known)
    return Findings(tuple(search.faces()), tuple(search.problems), tuple(search.labels.items()))


class _Search:
    def __init__(self, user_folder: Path, outlines: OutlineScaler | None, known: Labels) -> None:
        self._user_folder = user_folder
        self._outlines = outlines
        self.labels = dict(known)
        self.problems: list[str] = []

    def faces(self) -> list[Face]:
        """The player's, then the host's, under names that no other face has."""
        faces: list[Face] = []
        taken = {face.name.casefold() for face in (SYSTEM, *OWN_FACES)}
        for face in self._user_faces():
            names = (f"{face.name} {number}" if number > 1 else face.name for number in count(1))
            faces.append(face._replace(name=next(name for name in names if name.casefold() not in taken)))
            taken.add(faces[-1].name.casefold())
        for face in self._host_faces():
            # Hosts often hold one font twice.
            if face.name.casefold() not in taken:
                faces.append(face)
                taken.add(face.name.casefold())
        return faces

    def _user_faces(self) -> list[Face]:
        suffixes = BITMAP_SUFFIXES + OUTLINE_SUFFIXES if self._outlines else BITMAP_SUFFIXES
        families: dict[tuple[str, int, int], dict[int, str]] = {}
        for path in _files(self._user_folder):
            if label := self._label(path, quiet=() if path.suffix.lower() in suffixes else (FontError,)):
                # A second file of one size, cut for another screen, starts a family of its own.
                keys = ((label.name, label.face_id if label.points else -1, number) for number in count())
                key = next(key for key in keys if label.points not in families.get(key, {}))
                families.setdefault(key, {})[label.points] = path.relative_to(self._user_folder).as_posix()
        return _by_name(_face(name, files) for (name, _, _), files in families.items())

    def _host_faces(self) -> list[Face]:
        folders = self._outlines.folders() if self._outlines else ()
        paths = (path for folder in folders for path in _files(folder.absolute()) if is_outline(path))
        labels = ((self._label(path, quiet=(UnsuitableFont,)), path) for path in paths)
        return _by_name(_face(label.name, {0: str(path)}) for label, path in labels if label)

    def _label(self, path: Path, quiet: tuple[type[FontError], ...]) -> _Label | None:
        """None for a file that is no use, which counts as a problem unless its error is a `quiet` one."""
        try:
            status = path.stat()
            key = path, status.st_mtime_ns, status.st_size
        except OSError:
            key = path, 0, 0
        if key not in self.labels:
            try:
                label = self._read_label(path)
                self.labels[key] = label._replace(name=_tidy(label.name) or _tidy(path.stem) or "Font")
            except FontError as error:
                self.labels[key] = None
                if not isinstance(error, quiet):
                    self.problems.append(error.brief)
        return self.labels[key]

    def _read_label(self, path: Path) -> _Label:
        if self._outlines and is_outline(path):
            return _Label(self._outlines.name(path))
        font = read_font(path)
        return _Label(font.name, font.face_id, font.points)


def _files(folder: Path) -> Iterator[Path]:
    """In a fixed order, since it decides which of two namesakes keeps the name."""
    for parent, folders, names in os.walk(folder):
        folders.sort()
        for name in sorted(names):
            # A Mac leaves a hidden ._NAME.TTF, which is no font, beside each file that it copies.
            if not name.startswith("."):
                yield Path(parent, name)


def _face(name: str, files: dict[int, str]) -> Face:
    outline = 0 in files
    return Face(name, OUTLINE_SIZES if outline else tuple(sorted(files)), outline, "\n".join(files.values()))


def _by_name(faces: Iterable[Face]) -> list[Face]:
    return sorted(faces, key=lambda face: face.name.casefold())


def _tidy(name: str) -> str:
    """One line of printable text."""
    words = "".join(letter if letter.isprintable() else " " for letter in name).split()
    return " ".join(words)[:MAX_NAME_LENGTH].rstrip()
