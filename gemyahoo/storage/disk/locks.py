"""Locks between copies of the program. The system frees them when a copy dies."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gemyahoo.storage.disk.json_file import FileError, make_folder, unwritable

PATIENCE = 3.0
"""Seconds to wait for another copy to finish with a file."""

_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP}
"""How some network shares and memory sticks answer every request for a lock."""

Release = Callable[[], None]


def lock_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def try_lock(path: Path, patience: float = 0) -> Release | None:
    """Takes the lock on that file, and gives what releases it; None if it is taken. Raises `FileError`.

    Where the disk has no locks, everyone gets one: saving unlocked is better than not saving.
    """
    import filelock

    make_folder(path.parent)
    # A "soft" lock would outlive a copy that is killed.
    lock = filelock.FileLock(lock_path(path), thread_local=False, fallback_to_soft=False)
    try:
        lock.acquire(timeout=patience, poll_interval=0.005)
    except filelock.Timeout:
        return None
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise unwritable(path, error) from None
    return lock.release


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
        raise FileError(path, "is in use by another copy of the program")
    try:
        yield
    finally:
        release()
