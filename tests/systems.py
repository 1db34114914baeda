"""For tests that need what Windows, or Wine, lacks."""

import os
import sys

import pytest

WINDOWS = sys.platform == "win32"

windows_only = pytest.mark.skipif(not WINDOWS, reason="needs Windows")


def unix_only(lacking):
    """A marker: `@unix_only("permission bits")`."""
    return pytest.mark.skipif(WINDOWS, reason=f"Windows lacks {lacking}")


def make_pipe(path):
    if WINDOWS:
        pytest.skip("Windows lacks named pipes among its files")
    os.mkfifo(path)


def make_link(path, target):
    """Windows lets only some users make a symbolic link, and Wine only says that it has."""
    try:
        path.symlink_to(target)
    except OSError:
        if not WINDOWS:
            raise
    if not path.is_symlink():
        pytest.skip("needs symbolic links")


def set_home(monkeypatch, folder):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
