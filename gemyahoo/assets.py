"""Where the program's own files lie, in a wheel or in a checkout."""

from pathlib import Path

from gemyahoo.errors import GemYahooError

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
FONTS = ROOT / "fonts"
RESOURCES = ROOT / "resources"
SOUNDS = ROOT / "sounds"


class AssetError(GemYahooError):
    """One of the program's own files is missing or damaged."""
