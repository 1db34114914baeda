"""Makes a folder that runs by double click, on this kind of system, with no Python installed."""

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bootstrap import CHECKOUT, VENV, run

_NAME = "gemyahoo"
_ICON = CHECKOUT / "resources" / ("GEMYAHOO.ICO" if sys.platform == "win32" else "GEMYAHOO.PNG")
_UNUSED = ("PIL", "fontTools", "mypy", "pkg_resources", "pytest", "setuptools", "tkinter", "yaml")
"""What PyInstaller would take along from a developer's environment."""
_HOSTS_OWN = ("libX*.so.*", "libasound.so.*", "libgcc_s.so.*", "libstdc++.so.*", "libxcb.so.*")
"""Every Linux desktop has these, and its drivers need its own versions."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument("parent", nargs="?", type=Path, default=CHECKOUT / "dist", help="default: dist")
    parent = parser.parse_args().parent.absolute()
    if not importlib.util.find_spec("PyInstaller") and Path(sys.prefix) != VENV:
        run("tools.bundle", [str(parent)], dev=True)
    bundle = parent / _NAME
    if bundle.exists() and not (bundle / "_internal").is_dir():
        sys.exit(f"tools.bundle: {bundle} is in the way, and is no earlier bundle")
    with TemporaryDirectory() as work:
        command = [sys.executable, "-m", "PyInstaller", *_options(parent, work)]
        if subprocess.call([*command, str(Path(__file__).with_name("start.py"))]):
            sys.exit("tools.bundle: PyInstaller failed; the cause is above")
    for pattern in _HOSTS_OWN:
        for library in (bundle / "_internal").glob(pattern):
            library.unlink()
    shutil.copy(CHECKOUT / "LICENSE", bundle)
    print(f"Made {bundle}")


def _options(parent: Path, work: str) -> Iterator[str]:
    yield from ("--name", _NAME, "--noconfirm", "--log-level=WARN", f"--paths={CHECKOUT}")
    yield from (f"--distpath={parent}", f"--workpath={work}", f"--specpath={work}")
    # A Linux program has neither an icon of its own nor a console to do without.
    if sys.platform != "linux":
        yield from ("--windowed", f"--icon={_ICON}")
    # The metadata holds our version and the libraries' licences.
    yield from (f"--recursive-copy-metadata={_NAME}", "--collect-data=anyascii")
    yield from (f"--exclude-module={module}" for module in _UNUSED)
    for folder in ("fonts", "resources", "sounds"):
        yield f"--add-data={CHECKOUT / folder}{os.pathsep}{_NAME}/data/{folder}"
    for file in (CHECKOUT / _NAME).rglob("*"):
        if file.is_file() and file.suffix not in (".py", ".pyc"):
            yield f"--add-data={file}{os.pathsep}{file.parent.relative_to(CHECKOUT)}"


if __name__ == "__main__":
    main()
