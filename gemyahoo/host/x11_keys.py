"""What X knows of the keyboard's layout, and SDL does not pass on."""

import ctypes

_CAPS_LOCK_KEYSYM, _CONTROL_MASK = 0xFFE5, 4


def caps_lock_is_control() -> bool:
    """Whether the key is set up as by `caps:ctrl_modifier`, which SDL still reports as Caps Lock."""
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return False
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return False
    modifiers = xlib.XkbKeysymToModifiers(display, ctypes.c_ulong(_CAPS_LOCK_KEYSYM))
    xlib.XCloseDisplay(display)
    return bool(modifiers & _CONTROL_MASK)
