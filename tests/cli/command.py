"""Running the `gemyahoo` command as a user does."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout

from gemyahoo.cli.main import main


def output(*argv):
    """What a command that succeeds prints."""
    status, out, err = _run(argv)
    assert (status, err) == (0, "")
    return out


def complaint(*argv):
    """The one line of a command that fails."""
    status, out, err = _run(argv)
    assert status and not out
    assert err.startswith("gemyahoo: ") and err.endswith("\n") and err[:-1].isprintable()
    return err


def process(*argv, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "gemyahoo", *map(str, argv)]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment, timeout=60
    )


def _run(argv):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main(list(map(str, argv)))
    return status, out.getvalue(), err.getvalue()
