"""Locks between copies of the program. The system frees them when a copy dies."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from gemyahoo.storage.json_file import FileError, make_folder, unwritable

if TYPE_CHECKING:
    from filelock import BaseFileLock

PATIENCE = 3.0
"""Seconds to wait for another copy to finish with a file."""


def lock_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def try_lock(path: Path, patience: float = 0) -> BaseFileLock | None:
    """The lock on that file, held; None if another copy has it. Raises `FileError`."""
    import filelock

    make_folder(path.parent)
    lock = filelock.FileLock(lock_path(path), thread_local=False)
    try:
        lock.acquire(timeout=patience, poll_interval=0.005)
    except filelock.Timeout:
        return None
    except OSError as error:
        raise unwritable(path, error) from None
    return lock


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other copies from changing the file meanwhile. Raises `FileError`."""
    lock = try_lock(path, PATIENCE)
    if lock is None:
        raise FileError(path, "is in use by another copy of the program")
    try:
        yield
    finally:
        lock.release()
