import errno
import itertools
import os
import stat
import sys
from types import SimpleNamespace

import pytest

from gemyahoo.storage.disk.atomic import write_atomically
from tests.storage.faults import at_step, contents, fail, intercepted, killed_at, needs_fork
from tests.systems import make_link, make_pipe, unix_only


@pytest.fixture
def path(tmp_path):
    (tmp_path / "A.YAH").write_bytes(b"old")
    return tmp_path / "A.YAH"


def test_a_failure_at_any_step_leaves_the_old_file_and_no_litter(path):
    outcomes = set()
    for step in range(15):
        path.write_bytes(b"old")
        try:
            with at_step(step, lambda: fail(errno.EIO)):
                write_atomically(path, b"new")
        except OSError:
            outcomes.add(expected := b"old")
        else:
            outcomes.add(expected := b"new")
        assert contents(path.parent) == {"A.YAH": expected}
    assert outcomes == {b"old", b"new"}


@needs_fork
def test_a_kill_at_any_step_leaves_a_whole_file_and_the_next_write_tidies_up(path):
    outcomes = set()
    for step in itertools.count():
        if not killed_at(step, lambda: write_atomically(path, b"new")):
            break
        outcomes.add(path.read_bytes())
        write_atomically(path, b"old")
        assert contents(path.parent) == {"A.YAH": b"old"}
    assert outcomes == {b"old", b"new"}


def test_the_content_is_on_disk_before_its_name_and_the_name_after(path):
    calls = []

    def note(name, arguments):
        if name in ("fsync", "replace"):
            calls.append((name, b"new" in contents(path.parent).values(), path.read_bytes()))

    with intercepted(note):
        write_atomically(path, b"new")
    assert calls[:2] == [("fsync", True, b"old"), ("replace", True, b"old")]
    assert calls[2:] == [("fsync", True, b"new")] * (os.name == "posix")


@unix_only("permission bits")
def test_links_and_permissions_survive(path):
    path.chmod(0o600)
    link = path.with_name("link")
    make_link(link, path.name)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (True, b"new", 0o600)


@unix_only("room for a path of more than 260 characters")
def test_the_longest_name_can_be_written(path):
    long = path.with_name("x" * 251 + ".YAH")
    write_atomically(long, b"new")
    assert long.read_bytes() == b"new"


@pytest.mark.parametrize(("make", "cause"), [(os.mkdir, "a folder"), (make_pipe, "not an ordinary file")])
def test_only_files_are_replaced(tmp_path, make, cause):
    make(tmp_path / "A.YAH")
    with pytest.raises(OSError, match=cause):
        write_atomically(tmp_path / "A.YAH", b"new")
    assert not contents(tmp_path)


@pytest.mark.parametrize("refused", [False, True])
def test_a_mac_is_asked_to_empty_the_drives_own_cache(path, monkeypatch, refused):
    calls = []

    def fcntl(descriptor, command):
        calls.append(command)
        if refused:
            fail(errno.ENOTSUP)

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        write_atomically(path, b"new")
    assert (calls[0], "plain" in calls, path.read_bytes()) == ("full", refused, b"new")
