"""Locks between copies of the program. The system frees them when a copy dies."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gemyahoo.language import Phrase
from gemyahoo.storage.disk.json_file import FileError, make_folder, unwritable

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

PATIENCE = 3.0
"""Seconds to wait for another copy to finish with a file."""
_BETWEEN_TRIES = 0.005

_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP}
"""How some network shares and memory sticks answer every request for a lock."""

Release = Callable[[], None]


def lock_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def try_lock(path: Path, patience: float = 0) -> Release | None:
    """Takes the lock on that file, and gives what releases it; None if it is taken. Raises `FileError`.

    Where the disk has no locks, everyone gets one: saving unlocked is better than not saving.
    """
    make_folder(path.parent)
    end = time.monotonic() + patience
    while True:
        try:
            return _take(lock_path(path))
        except BlockingIOError:
            if time.monotonic() >= end:
                return None
        except OSError as error:
            if error.errno in _NO_LOCKS:
                return lambda: None
            raise unwritable(path, error) from None
        time.sleep(_BETWEEN_TRIES)


def _take(lock: Path) -> Release:
    """Raises `BlockingIOError` if another has it. A library for this would take 25 ms to import."""
    with ExitStack() as holding:
        if sys.platform == "win32":
            holding.callback(_tidy, lock)
        holding.callback(os.close, descriptor := os.open(lock, os.O_RDWR | os.O_CREAT, 0o666))
        if sys.platform == "win32":
            try:
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            except PermissionError:
                raise BlockingIOError from None
            holding.callback(msvcrt.locking, descriptor, msvcrt.LK_UNLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not os.fstat(descriptor).st_nlink:  # Its last holder has just removed it.
                return _take(lock)
        return holding.pop_all().close


def _tidy(lock: Path) -> None:
    """Windows doesn't hide the file, and refuses to remove it while another copy has it open."""
    with suppress(OSError):
        lock.unlink()


def is_locked(path: Path) -> bool:
    """Whether any copy, this one included, holds the lock on that file."""
    try:
        if not os.path.lexists(lock_path(path)):
            return False
        if release := try_lock(path):
            release()
        return release is None
    except FileError:
        return False


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other copies from changing the file meanwhile. Raises `FileError`."""
    release = try_lock(path, PATIENCE)
    if release is None:
        raise FileError(path, Phrase("is in use by another copy of the program"))
    try:
        yield
    finally:
        release()
