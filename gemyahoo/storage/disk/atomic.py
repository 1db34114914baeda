"""Changing files so that a kill or a full disk leaves the old content or the new, whole."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Container
from contextlib import suppress
from pathlib import Path

from gemyahoo.language import Phrase

_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16)
"""Seconds between the tries on a file that another program has open."""


def write_atomically(path: Path, content: bytes) -> None:
    """Replaces the file, or the file that a link points to, keeping its permissions. Raises `OSError`."""
    target = Path(os.path.realpath(path)) if path.is_symlink() else path
    mode = _mode_to_keep(target)
    # Always the same name, so that the next write clears away whatever a kill left.
    draft = target.with_name(f".{target.name[:48]}.tmp")
    try:
        remove(draft)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # Memory sticks have no permissions.
                draft.chmod(mode)
        patiently(lambda: draft.replace(target))
    except BaseException:
        with suppress(OSError):
            remove(draft)
        raise
    sync_folder(target.parent)


def remove(path: Path) -> None:
    """Deletes the file, if there is one. Raises `OSError`."""
    patiently(lambda: path.unlink(missing_ok=True))


def patiently(change: Callable[[], object]) -> None:
    """Renames or deletes, waiting out a virus scanner: on Windows, a file that is open can't be changed."""
    for pause in _PAUSES:
        try:
            change()
            return
        except OSError as error:
            if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
                raise
        time.sleep(pause)
    change()


def is_write_protected(path: Path) -> bool:
    """Whether the file is there and read-only, even if an administrator could write it all the same."""
    try:
        return not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))
    except OSError:
        return False


def sync_folder(folder: Path) -> None:
    """Makes the folder's list of names survive a power cut, on systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def free_name(path: Path, promised: Container[str] = ()) -> Path:
    """That path, or else the first with a number before its extension that nothing has or is promised."""
    free, number = path, 1
    while free.name in promised or os.path.lexists(free):
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    return free


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # A Mac's fsync stops at the drive's cache. Network drives know no better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _mode_to_keep(target: Path) -> int | None:
    if sys.platform == "win32" and is_device_name(target.name):
        raise OSError(errno.EINVAL, Phrase("Windows keeps that name for a device"))
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(
            errno.EINVAL,
            Phrase("it is a folder") if stat.S_ISDIR(mode) else Phrase("it is not an ordinary file"),
        )
    if is_write_protected(target):
        raise PermissionError(errno.EACCES, Phrase("the file is read-only"))
    return stat.S_IMODE(mode)


def is_device_name(name: str) -> bool:
    """Whether Windows keeps that name for a device, whatever its extension.

    >>> [is_device_name(name) for name in ("Con", "com1.YAH", "CONNIE.YAH")]
    [True, True, False]
    """
    return bool(_DEVICE.match(name))
