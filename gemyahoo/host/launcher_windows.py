"""The Start-menu launcher and .YAH association on Windows, for this user only."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

ICON = "GEMYAHOO.ICO"
_FILE_TYPE = "gemyahoo.game"
_EXTENSION_KEY = r"Software\Classes\.yah"
_TYPE_KEY = rf"Software\Classes\{_FILE_TYPE}"
_EARLIER_OWNER = "EarlierOwner"
_ASSOCIATIONS_CHANGED = 0x08000000


def install(command: Sequence[str], icon: Path) -> list[str]:
    """Returns lines that tell the player what was done."""
    python = Path(command[0])
    without_console = python.with_name("pythonw.exe")
    program = str(without_console if without_console.exists() else python)
    arguments = subprocess.list2cmdline(command[1:])

    if (owner := _get(_EXTENSION_KEY)) not in ("", _FILE_TYPE):
        _set(_TYPE_KEY, owner, _EARLIER_OWNER)
    _set(_TYPE_KEY, "Saved dice game")
    _set(rf"{_TYPE_KEY}\DefaultIcon", str(icon))
    _set(rf"{_TYPE_KEY}\shell\open\command", f'"{program}" {arguments}'.replace("%", "%%") + ' "%1"')
    _set(_EXTENSION_KEY, _FILE_TYPE)
    _tell_explorer()

    try:
        _make_shortcut(program, arguments, icon)
        launcher = f"Added the launcher {_shortcut()}"
    except (OSError, subprocess.CalledProcessError) as error:
        launcher = f"No launcher could be added to the Start menu: {error}"
    return [launcher, ".YAH files now open in gemyahoo."]


def remove() -> bool:
    """Returns whether there was anything to remove."""
    found = _shortcut().exists() or bool(_get(_TYPE_KEY))
    _shortcut().unlink(missing_ok=True)
    if _get(_EXTENSION_KEY) == _FILE_TYPE:
        _give_back_extension(_get(_TYPE_KEY, _EARLIER_OWNER))
    for below in (r"\shell\open\command", r"\shell\open", r"\shell", r"\DefaultIcon", ""):
        with suppress(FileNotFoundError):
            _registry().DeleteKey(_registry().HKEY_CURRENT_USER, _TYPE_KEY + below)
    _tell_explorer()
    return found


def _give_back_extension(owner: str) -> None:
    if owner:
        _set(_EXTENSION_KEY, owner)
        return
    registry = _registry()
    with registry.CreateKey(registry.HKEY_CURRENT_USER, _EXTENSION_KEY) as key:
        registry.DeleteValue(key, "")
        keys, values, _ = registry.QueryInfoKey(key)
    if not keys and not values:
        registry.DeleteKey(registry.HKEY_CURRENT_USER, _EXTENSION_KEY)


def _make_shortcut(program: str, arguments: str, icon: Path) -> None:
    if sys.platform == "win32":
        from gemyahoo.host.shortcut_windows import write_shortcut

        _shortcut().parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder:
            write_shortcut(draft := Path(folder, _shortcut().name), program, arguments, str(icon))
            # What the Microsoft Store's Python itself writes under AppData, no other program sees.
            # The paths travel in the environment, so nothing in them is read as a command.
            paths = {"DRAFT": os.path.realpath(draft), "LINK": str(_shortcut())}
            move = 'move /y "%DRAFT%" "%LINK%"'
            subprocess.run(move, shell=True, env=os.environ | paths, capture_output=True, check=True)


def _shortcut() -> Path:
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming")
    return roaming / "Microsoft/Windows/Start Menu/Programs/gemyahoo.lnk"


def _tell_explorer() -> None:
    if windll := getattr(ctypes, "windll", None):
        windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)


def _get(path: str, name: str = "") -> str:
    registry = _registry()
    try:
        with registry.OpenKey(registry.HKEY_CURRENT_USER, path) as key:
            return str(registry.QueryValueEx(key, name)[0])
    except FileNotFoundError:
        return ""


def _set(path: str, value: str, name: str = "") -> None:
    registry = _registry()
    with registry.CreateKey(registry.HKEY_CURRENT_USER, path) as key:
        registry.SetValueEx(key, name, 0, registry.REG_SZ, value)


def _registry() -> ModuleType:
    import winreg

    return winreg
