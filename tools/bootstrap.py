"""Sets up the checkout's .venv, so that one command works in a fresh clone.

This runs before anything is installed, on whatever Python the player has: it uses the standard library
only, and no syntax that would keep Python 3.6 from getting as far as being told that it is too old.
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
CHECKOUT = Path(__file__).resolve().parents[1]
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(module: str, arguments: "list[str]", dev: bool) -> None:
    """Become `python -m module` in .venv; `dev` adds what the tests and tools need."""
    set_up(dev)
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # On Windows, exec would give the prompt back while the program is still running.
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


def set_up(dev: bool) -> None:
    """Does nothing unless pyproject.toml, the checkout's place or Python has changed since the last time."""
    stamp, extra = VENV / "gemyahoo-installed", " dev" if dev else ""
    if PYTHON.exists() and stamp.exists() and stamp.read_text().startswith(_state() + extra):
        return
    try:
        _make_environment()
        print("Installing gemyahoo into .venv; the next start will be quick.", file=sys.stderr)
        _install(".[dev]" if dev else ".")
        # As pip does for an ordinary install: where Python may not cache bytecode, each start would compile.
        subprocess.call([str(PYTHON), "-m", "compileall", "-qq", "gemyahoo"], cwd=CHECKOUT)
        stamp.write_text(_state() + extra)
    except OSError as error:
        sys.exit(f"gemyahoo: cannot set up {VENV}: {error.strerror}")
    except KeyboardInterrupt:
        sys.exit(130)


def _state() -> str:
    # An upgrade of the system's Python moves the interpreter from under .venv, and leaves the packages.
    setting = ascii((CHECKOUT, PYTHON.resolve(), sys.version_info[:2])).encode()
    return hashlib.sha256((CHECKOUT / "pyproject.toml").read_bytes() + setting).hexdigest()


def _install(requirement: str) -> None:
    pip = str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"
    _step("pip could not install gemyahoo", *pip, "install", "--editable", requirement)
    # Before 3.13, Python reads a .pth file in the locale's encoding. A relative path is ASCII in any.
    for link in _installed("*gemyahoo*.pth"):
        link.write_text(os.path.relpath(CHECKOUT, link.parent) + "\n")
    # This system has changed from one pygame to the other, and their files are mixed.
    if _installed("pygame-*.dist-info") and _installed("pygame_ce-*.dist-info"):
        _step("pip could not remove pygame", *pip, "uninstall", "--yes", "pygame", "pygame-ce")
        _install(requirement)


def _installed(pattern: str) -> "list[Path]":
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    return list(VENV.glob(f"{packages}/{pattern}"))


def _make_environment() -> None:
    check = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    if PYTHON.exists() and not subprocess.call([str(PYTHON), "-c", check], stderr=subprocess.DEVNULL):
        return
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
        sys.exit(f"gemyahoo: needs Python {needed} or newer, and this is {found}")
    if not all(map(importlib.util.find_spec, ("venv", "ensurepip"))):
        sys.exit("gemyahoo: this Python has no venv module (on Debian and Ubuntu: apt install python3-venv)")
    _step(f"could not make {VENV}", sys.executable, "-m", "venv", "--clear", str(VENV))


def _step(failure: str, *command: str) -> None:
    # Standard output is the game's: it may be on its way to a JSON reader.
    if subprocess.call(command, cwd=CHECKOUT, stdout=sys.stderr):
        sys.exit(f"gemyahoo: {failure}; the cause is above")
