"""SDL itself, for the little that pygame does not pass on."""

import ctypes
import os
import struct
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from itertools import count, takewhile
from pathlib import Path

import pygame

_TAKE_EVENT, _DROPPED_FILE, _DROPPED_TEXT = 2, 0x1000, 0x1001
_EVENT_SIZE, _DROP_EVENT = 56, "IIP"
_ERROR_BOX = 0x10
_WM_INFO_SIZE, _WM_INFO = 128, "3BiP"
"""SDL's version, the kind of desktop, and that desktop's handle of the window."""


@cache
def sdl_library() -> ctypes.CDLL | None:
    """The very SDL that pygame has loaded."""
    base = Path(pygame.base.__file__)
    # Windows does not look for a symbol in a library's dependencies.
    for path in (base, base.with_name("SDL2.dll")):
        with suppress(OSError):
            library = ctypes.CDLL(str(path))
            if hasattr(library, "SDL_WaitEventTimeout"):
                return library
    return None


def on_x11() -> ctypes.CDLL | None:
    """The same, if it shows its windows through X11."""
    return sdl_library() if pygame.display.get_driver() == "x11" else None


def is_bare(window_id: int) -> bool:
    """Whether this is an X11 window that no window manager has put a frame around."""
    sdl = on_x11()
    if sdl is None:
        return False
    top = ctypes.c_int()
    sdl.SDL_GetWindowBordersSize(_window(sdl, window_id), ctypes.byref(top), None, None, None)
    return top.value == 0


def move_pointer(window_id: int, x: int, y: int) -> None:
    """Unlike `pygame.mouse.set_pos`, this also fetches a pointer that is outside the window."""
    if sdl := sdl_library():
        sdl.SDL_WarpMouseInWindow(_window(sdl, window_id), x, y)


def native_window(window_id: int) -> int:
    """Its HWND on Windows, its NSWindow on macOS."""
    sdl, info = sdl_library(), ctypes.create_string_buffer(_WM_INFO_SIZE)
    assert sdl, "pygame has no window without SDL"
    sdl.SDL_GetVersion(info)
    sdl.SDL_GetWindowWMInfo(_window(sdl, window_id), info)
    return int(struct.unpack_from(_WM_INFO, info)[-1])


def show(window_id: int) -> None:
    """Unlike pygame's, this lets other threads run while it waits. It needs `on_x11`."""
    if sdl := on_x11():
        sdl.SDL_ShowWindow(_window(sdl, window_id))


def update_window(window_id: int, areas: Sequence[tuple[int, int, int, int]]) -> bool:
    """pygame-ce can only show a window's whole surface. False if this can't be done."""
    if sdl := sdl_library():
        rects = b"".join(struct.pack("4i", *area) for area in areas)
        sdl.SDL_UpdateWindowSurfaceRects(_window(sdl, window_id), rects, len(areas))
    return bool(sdl)


def take_dropped_files() -> list[Path]:
    """Take all that was dropped out of SDL's queue. pygame would fail on any that is not UTF-8."""
    sdl, event, files = sdl_library(), ctypes.create_string_buffer(_EVENT_SIZE), []
    while sdl and sdl.SDL_PeepEvents(event, 1, _TAKE_EVENT, _DROPPED_FILE, _DROPPED_TEXT) > 0:
        kind, _, name = struct.unpack_from(_DROP_EVENT, event)
        if kind == _DROPPED_FILE:
            files.append(Path(os.fsdecode(ctypes.string_at(name))))
        sdl.SDL_free(ctypes.c_void_p(name))
    return files


def set_clipboard(text: str) -> bool:
    """Says whether that worked."""
    sdl = sdl_library()
    return sdl is not None and sdl.SDL_SetClipboardText(text.encode()) == 0


def preferred_languages() -> list[str]:
    """The user's, the most wanted first. Windows and macOS keep them in no variable."""
    sdl = sdl_library()
    if sdl is None:
        return []
    # Pairs of a language and a country, up to one without a language.
    sdl.SDL_GetPreferredLocales.restype = ctypes.POINTER(ctypes.c_char_p)
    if not (locales := sdl.SDL_GetPreferredLocales()):
        return []
    codes = [code.decode(errors="replace") for code in takewhile(bool, (locales[n] for n in count(0, 2)))]
    sdl.SDL_free(locales)
    return codes


def show_error_box(title: str, message: str) -> None:
    """The host's own alert, which needs nothing of ours to work."""
    if sdl := sdl_library():
        sdl.SDL_ShowSimpleMessageBox(_ERROR_BOX, title.encode(), message.encode(errors="replace"), None)


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Sound and window systems complain straight to the file descriptor, past Python."""
    if sdl := sdl_library():
        # SDL's log stays off for good. On Windows it would go on writing to the handle that is closed below,
        # and so into whichever file is opened next. Any harmless C function will do in its place.
        sdl.SDL_LogSetOutputFunction(sdl.SDL_GetTicks, None)
    with ExitStack() as undo:
        with suppress(OSError):  # A program started from a desktop may have no standard error.
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            sink = os.open(os.devnull, os.O_WRONLY)
            os.dup2(sink, 2)
            os.close(sink)
        yield


def _window(sdl: ctypes.CDLL, window_id: int) -> ctypes.c_void_p:
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window_id))
