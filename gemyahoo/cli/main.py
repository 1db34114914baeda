"""The `gemyahoo` command: runs what was asked, turning any failure into one line."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from gemyahoo.cli.arguments import UsageError, parse
from gemyahoo.cli.terminal import printable
from gemyahoo.errors import GemYahooError

FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    _spare_start_up_time()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except GemYahooError as error:
        _complain(str(error))
        return MISUSED if isinstance(error, UsageError) else FAILED
    except OSError as error:
        if _is_closed_pipe(error):
            _abandon_output()
            return PIPE_CLOSED
        _complain(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
        _abandon_output()
        return FAILED
    except Exception as error:
        if os.environ.get("GEMYAHOO_TRACEBACK"):
            raise
        _complain(f"internal error: {error!r} (GEMYAHOO_TRACEBACK=1 shows where)")
        return FAILED
    return 0


def _run(argv: Sequence[str]) -> None:
    if args := parse(argv):
        _command(args.command)(args)
    if sys.stdout:
        sys.stdout.flush()


def _command(name: str) -> Callable[[argparse.Namespace], None]:
    """Only the one that runs is imported: the text commands need no pygame, and most no numpy."""
    match name:
        case "advise":
            from gemyahoo.cli.advise import run
        case "install-desktop":
            from gemyahoo.cli.install_desktop import run
        case "modes":
            from gemyahoo.cli.modes import run
        case "review":
            from gemyahoo.cli.review import run
        case "scores":
            from gemyahoo.cli.scores import run
        case "show":
            from gemyahoo.cli.show import run
        case "simulate":
            from gemyahoo.cli.simulate import run
        case "stats":
            from gemyahoo.cli.stats import run
        case _:
            from gemyahoo.cli.play import run
    return run


def _spare_start_up_time() -> None:
    """Must come before numpy and pygame are imported: a thread pool and setuptools cost them 150 ms."""
    # Imports make no garbage, so the collector need not look through them. A game sets it going again.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    sys.modules.setdefault("pkg_resources", None)  # type: ignore[arg-type]


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _complain(message: str) -> None:
    with suppress(OSError):
        print(f"gemyahoo: {printable(message)}", file=sys.stderr)


def _abandon_output() -> None:
    """Python flushes once more as it exits, and would report the same failure with a traceback."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
