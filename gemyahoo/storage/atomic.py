"""Writing a file so that a kill or a full disk leaves the old content or the new, whole."""

import _thread
import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    """Replaces the file, or the file that a link points to, keeping its permissions. Raises `OSError`."""
    target = Path(os.path.realpath(path)) if path.is_symlink() else path
    mode = _mode_to_keep(target)
    with _freed_later(target):
        _replace(target, content, mode)
        sync_folder(target.parent)


def _replace(target: Path, content: bytes, mode: int | None) -> None:
    # Always the same name, so that the next write clears away whatever a kill left.
    draft = target.with_name(f".{target.name[:48]}.tmp")
    try:
        draft.unlink(missing_ok=True)
        if not _write_unseen(draft, content):
            with draft.open("xb", buffering=0) as file:
                _fill(file.fileno(), content)
        if mode is not None:
            with suppress(OSError):  # Memory sticks have no permissions.
                draft.chmod(mode)
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def sync_folder(folder: Path) -> None:
    """Makes the folder's list of names survive a power cut, on systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def free_name(path: Path) -> Path:
    """That path, or else the first with a number before its extension that nothing has."""
    free, number = path, 1
    while os.path.lexists(free):
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    return free


@contextmanager
def _freed_later(old: Path) -> Iterator[None]:
    """Freeing a replaced file's blocks can take milliseconds. Held open, it is freed by whoever closes it."""
    held = None
    with suppress(OSError):
        # Windows does not replace a file that is open.
        held = os.open(old, os.O_RDONLY | os.O_NONBLOCK) if os.name == "posix" else None
    try:
        yield
    finally:
        if held is not None:
            # Unlike a Thread, this does not wait for its start.
            _thread.start_new_thread(os.close, (held,))


def _mode_to_keep(target: Path) -> int | None:
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "it is a folder" if stat.S_ISDIR(mode) else "it is not an ordinary file")
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    return stat.S_IMODE(mode)


def _write_unseen(draft: Path, content: bytes) -> bool:
    """Linux can fill a file before it has a name, so a kill meanwhile leaves nothing. False elsewhere."""
    try:
        descriptor = os.open(draft.parent, getattr(os, "O_TMPFILE") | os.O_WRONLY, 0o666)  # noqa: B009
    except (AttributeError, OSError):
        return False
    try:
        _fill(descriptor, content)
        with suppress(OSError):
            # Python follows the link only when given a descriptor, which an absolute path then ignores.
            os.link(f"/proc/self/fd/{descriptor}", draft, src_dir_fd=descriptor)
            return True
        return False
    finally:
        os.close(descriptor)


def _fill(descriptor: int, content: bytes) -> None:
    rest = memoryview(content)
    while rest:
        rest = rest[os.write(descriptor, rest) :]
    os.fsync(descriptor)
