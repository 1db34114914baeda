"""Disks that fail and programs that die, at a chosen step."""

import errno
import io
import itertools
import os
import sys
import traceback
from contextlib import contextmanager

import pytest

STEPS = ("open", "fsync", "chmod", "replace", "rename", "unlink", "mkdir")

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def contents(folder):
    """Every file below the folder but the empty locks."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@contextmanager
def intercepted(before):
    """Calls `before(name, arguments)` ahead of every system call that a write is made of."""

    def spy(name, real):
        def call(*arguments, **options):
            before(name, arguments)
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in STEPS:
            patch.setattr(os, name, spy(name, getattr(os, name)))
        patch.setattr(io, "open", spy("open file", io.open))
        yield


def fail(code):
    raise OSError(code, os.strerror(code))


def at_step(step, strike):
    """The many calls that it takes to get a lock are not counted."""
    steps = itertools.count()

    def count(name, arguments):
        callers = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe()))
        if not any(caller.endswith(".locks") for caller in callers) and next(steps) == step:
            strike()

    return intercepted(count)


def full_disk():
    return intercepted(lambda name, arguments: name == "fsync" and fail(errno.ENOSPC))


def read_only():
    def refuse(name, arguments):
        if name != "open file" or arguments[1] != "rb":
            fail(errno.EROFS)

    return intercepted(refuse)


def start(work):
    """Runs the work in a process of its own, whose status is 0 if it returns."""
    child = os.fork()
    if not child:
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    return child


def status(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def killed_at(step, work):
    """Whether the work died at that step, with no chance to clean up, rather than finishing before it."""

    def doomed():
        with at_step(step, lambda: os._exit(9)):
            work()

    code = status(start(doomed))
    assert code in (0, 9)
    return code == 9
