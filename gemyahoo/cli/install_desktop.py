"""`gemyahoo install-desktop`: makes the game known to the host's desktop, or takes that back."""

import sys
from argparse import Namespace
from types import ModuleType

from gemyahoo.assets import RESOURCES, AssetError
from gemyahoo.cli.terminal import printable
from gemyahoo.errors import GemYahooError
from gemyahoo.host import launcher_windows, launcher_xdg


def run(args: Namespace) -> None:
    desktop = _desktop(sys.platform)
    if args.remove:
        removed = desktop.remove()
        print(
            "Removed the launcher, icon and .YAH association." if removed else "There was nothing to remove."
        )
        return
    icon = RESOURCES / desktop.ICON
    if not icon.is_file():
        raise AssetError(f"{icon} is missing: install gemyahoo again")
    # -P: a file manager starts us in the saved game's folder, and nothing there is to be imported.
    python_options = [] if getattr(sys, "frozen", False) else ["-P", "-m", "gemyahoo"]
    command = [sys.executable, *python_options, "--no-terminal"]
    if args.data_dir:
        command += ["--data-dir", str(args.data_dir.absolute())]
    # The real path, since the Microsoft Store's Python sees an AppData folder that Explorer doesn't.
    for line in desktop.install(command, icon.resolve()):
        print(printable(line))


def _desktop(platform: str) -> ModuleType:
    if platform == "win32":
        return launcher_windows
    if platform == "linux" or "bsd" in platform:
        return launcher_xdg
    system = "macOS" if platform == "darwin" else platform
    raise GemYahooError(
        f"cannot add a launcher or a .YAH association on {system}, only on Linux and Windows: "
        "start the game with `gemyahoo`, and drop a saved game on its window"
    )
