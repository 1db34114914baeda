"""Finds a sound's file by name: the player's if there is a good one, else ours."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from gemyahoo.causes import cause_of
from gemyahoo.errors import named
from gemyahoo.language import Phrase
from gemyahoo.sound.errors import BadSound
from gemyahoo.sound.speaker import Clip

if TYPE_CHECKING:
    from gemyahoo.sound.dosound import Script
    from gemyahoo.sound.samples import Sample

MAX_MEGABYTES = 6
_MAX_BYTES = MAX_MEGABYTES << 20


class SoundLibrary:
    """Looks afresh each time, so a file that is dropped in or mended counts at once."""

    def __init__(self, own_folder: Path, user_folder: Path) -> None:
        self._own_folder = own_folder
        self._user_folder = user_folder
        self._named: set[Path] = set()
        self._problems: list[str] = []

    def script(self, name: str) -> Clip | None:
        from gemyahoo.sound.dosound import read_script

        return self._read(name, self._own_folder / f"{name}.SND", read_script)

    def sample(self, name: str) -> Clip | None:
        from gemyahoo.sound.samples import read_sample

        for path in (*self._replacements(name), self._own_folder / f"{name}.AVR"):
            if clip := self._read(name, path, read_sample):
                return clip
        return None

    def take_problems(self) -> list[str]:
        # One at a time, since the speaker's thread may be adding to them.
        return [self._problems.pop(0) for _ in range(len(self._problems))]

    def _replacements(self, name: str) -> Iterator[Path]:
        for folder in (*_entries(self._user_folder, "SOUNDS"), self._user_folder):
            yield from _entries(folder, f"{name}.AVR", f"{name}.WAV")

    def _read(self, name: str, path: Path, parse: "Callable[[bytes], Sample | Script]") -> Clip | None:
        try:
            return Clip(name, parse(_contents(path)))
        except BadSound as fault:
            if path not in self._named:
                self._named.add(path)
                self._problems.append(
                    Phrase(
                        "The program's sound {file} is skipped: {cause}.", file=named(path), cause=fault.brief
                    )
                    if path.parent == self._own_folder
                    else Phrase("Your sound {file} is skipped: {cause}.", file=named(path), cause=fault.brief)
                )
            return None


def _entries(folder: Path, *names: str) -> list[Path]:
    """What the folder holds under those names, in any letter case."""
    try:
        return sorted(path for path in folder.iterdir() if path.name.upper() in names)
    except OSError:
        return []


def _contents(path: Path) -> bytes:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise BadSound(Phrase("it is larger than {n} MB", n=MAX_MEGABYTES))
        if not path.is_file():
            raise BadSound(Phrase("it is not a file"))
        return path.read_bytes()
    except FileNotFoundError:
        raise BadSound(Phrase("it is missing")) from None
    except OSError as error:
        raise BadSound(Phrase("it cannot be read ({cause})", cause=cause_of(error))) from None
