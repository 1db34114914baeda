"""Windows's shortcut files, written by the shell itself.

Its scripting object, WScript.Shell, would be shorter, but spoils every name outside the local code page.
"""

import ctypes
import sys
from pathlib import Path
from uuid import UUID

assert sys.platform == "win32"

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_PROCESS = 1
# A COM method is known by its place in the interface's table.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 0, 2, 6, 11, 17, 20


def write_shortcut(path: Path, program: str, arguments: str, icon: str) -> None:
    """Raises `OSError`."""
    link, file = ctypes.c_void_p(), ctypes.c_void_p()
    ole = ctypes.oledll.ole32
    ole.CoInitialize(None)
    ole.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, ctypes.byref(link))
    try:
        _call(link, _SET_PATH, ctypes.c_wchar_p(program))
        _call(link, _SET_ARGUMENTS, ctypes.c_wchar_p(arguments))
        _call(link, _SET_ICON_LOCATION, ctypes.c_wchar_p(icon), ctypes.c_int(0))
        _call(link, _QUERY_INTERFACE, ctypes.c_char_p(_I_PERSIST_FILE), ctypes.pointer(file))
        _call(file, _SAVE, ctypes.c_wchar_p(str(path)), ctypes.c_int(1))
    finally:
        for interface in filter(None, (file, link)):
            _call(interface, _RELEASE)


def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
    ctypes.WINFUNCTYPE(ctypes.HRESULT, *map(type, arguments))(place, "method")(interface, *arguments)
