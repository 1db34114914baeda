"""Keeps out of the process what a game does not need, or not yet."""

import ctypes
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec

_LATER = [
    f"pygame.{name}" for name in ("font", "sysfont", "mixer", "mixer_music", "sndarray", "surfarray", "scrap")
]
_OWN_HASHES = ("_md5", "_sha1", "_sha3", "_blake2", "_sha2" if sys.version_info >= (3, 12) else "_sha256")
_M_ARENA_MAX = -8


def import_leanly() -> None:
    """Import pygame without its optional parts. Whoever wants one of those imports it by name."""
    if "pygame" in sys.modules:
        return
    sys.modules.update(dict.fromkeys(_LATER))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in _LATER:
            del sys.modules[name]
    # The file lock imports hashlib, which loads all of OpenSSL unless it has to do without.
    if all(map(find_spec, _OWN_HASHES)):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    # Our threads take turns anyway, so they may as well reuse each other's memory.
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
