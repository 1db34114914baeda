"""The launcher, icon and .YAH association on a freedesktop.org desktop."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.errors import GemYahooError
from gemyahoo.host.mime_apps import with_default, without_default
from gemyahoo.storage.disk.atomic import write_atomically

ICON = "GEMYAHOO.PNG"
_MIME_TYPE = "application/x-gemyahoo-game"
_NAME = "gemyahoo.desktop"

_LAUNCHER = Path("applications", _NAME)
_PICTURE = Path("icons/hicolor/256x256/apps/gemyahoo.png")
_FILE_TYPE = Path("mime/packages/gemyahoo.xml")

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=gemyahoo
GenericName=Dice Game
Comment=Triple Yahoo, TopYahtzee, Classic Yahoo and Yatzy, as on an Atari
Exec={command} %f
Icon=gemyahoo
Terminal=false
Categories=Game;BoardGame;
Keywords=dice;yahtzee;atari;
MimeType={mime_type};
StartupWMClass=gemyahoo
"""
# A pattern matches in any letter case; the second is for readers that overlook that.
_DEFINITION = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{_MIME_TYPE}">
    <comment>Saved dice game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gemyahoo"/>
    <glob pattern="*.yah"/>
    <glob pattern="*.YAH" case-sensitive="true"/>
  </mime-type>
</mime-info>
"""
_DERIVED_FROM_FILE_TYPES = """
XMLnamespaces aliases generic-icons globs globs2 icons magic mime.cache subclasses treemagic types version
"""


def install(command: Sequence[str], icon: Path) -> list[str]:
    """Returns lines that tell the player what was done."""
    data = _data_home()
    files = {
        _LAUNCHER: _entry(command),
        _PICTURE: icon.read_bytes(),
        _FILE_TYPE: _DEFINITION.encode(),
    }
    for path, content in files.items():
        _write(data / path, content)
    _write(_defaults(), with_default(_read(_defaults()), _MIME_TYPE.encode(), _NAME.encode()))
    _refresh("update-desktop-database", data / "applications")
    if _refresh("update-mime-database", data / "mime"):
        return [f"Added the launcher {data / _LAUNCHER}", ".YAH files now open in gemyahoo."]
    return [
        f"Added the launcher {data / _LAUNCHER}",
        ".YAH files will not open in it yet: update-mime-database is missing or failed.",
        "Install shared-mime-info and run this again.",
    ]


def remove() -> bool:
    """Returns whether there was anything to remove."""
    data = _data_home()
    ours = [data / path for path in (_LAUNCHER, _PICTURE, _FILE_TYPE) if os.path.lexists(data / path)]
    for path in ours:
        path.unlink()
    was_default = _forget_default()
    if ours:
        _forget_launcher(data / "applications")
        _forget_file_type(data / "mime")
    for path in ours:
        _prune(path.parent, data)
    return bool(ours) or was_default


def _entry(command: Sequence[str]) -> bytes:
    if not _is_plain(command[0]):
        # Desktops look the first word up before they unquote it, so that one has to be plain.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    try:
        return _ENTRY.format(command=" ".join(map(_quoted, command)), mime_type=_MIME_TYPE).encode()
    except UnicodeEncodeError:
        raise GemYahooError(
            "a launcher cannot name a path that is not UTF-8: move the game elsewhere"
        ) from None


def _is_plain(word: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9_/.+-]+", word))


def _quoted(word: str) -> str:
    """Escaped three times over: as an argument, against field codes, and as the value of a key."""
    if _is_plain(word):
        return word
    argument = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return argument.translate(str.maketrans({"%": "%%", "\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"}))


def _forget_default() -> bool:
    path = _defaults()
    before = _read(path)
    after = without_default(before, _MIME_TYPE.encode(), _NAME.encode())
    if after == before:
        return False
    if after or path.is_symlink():
        _write(path, after)
    else:
        path.unlink()
    return True


def _forget_launcher(folder: Path) -> None:
    _refresh("update-desktop-database", folder)
    if _read(folder / "mimeinfo.cache").strip() == b"[MIME Cache]":
        (folder / "mimeinfo.cache").unlink()


def _forget_file_type(folder: Path) -> None:
    _refresh("update-mime-database", folder)
    if not any((folder / "packages").glob("*")):
        for name in [*_DERIVED_FROM_FILE_TYPES.split(), f"{_MIME_TYPE}.xml"]:
            (folder / name).unlink(missing_ok=True)
        _prune(folder / "application", folder)


def _refresh(tool: str, folder: Path) -> bool:
    """Have the desktop's own tool renew its index of the folder."""
    program = shutil.which(tool)
    return program is not None and subprocess.run([program, folder], capture_output=True).returncode == 0


def _prune(folder: Path, keep: Path) -> None:
    with suppress(OSError):  # Not empty.
        while folder != keep:
            folder.rmdir()
            folder = folder.parent


def _data_home() -> Path:
    return _home("XDG_DATA_HOME", ".local/share")


def _defaults() -> Path:
    return _home("XDG_CONFIG_HOME", ".config") / "mimeapps.list"


def _home(variable: str, usual: str) -> Path:
    """The standard has a relative path in the variable ignored."""
    named = Path(os.environ.get(variable, ""))
    return named if named.is_absolute() else Path.home() / usual


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
    except OSError as error:
        raise GemYahooError(f"cannot write {path}: {error.strerror}") from error
