"""Reading the program's own resource files and fonts."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from gemyahoo import assets
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.resource_reader import read_resource
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.language import Phrase


@cache
def own_resource(name: str) -> Resource:
    """Raises `AssetError`."""
    with _reinstalling_mends():
        return read_resource(assets.RESOURCES / name)


@cache
def system_fonts() -> SystemFonts:
    """Raises `AssetError`."""
    with _reinstalling_mends():
        return SystemFonts.load(assets.FONTS)


@contextmanager
def _reinstalling_mends() -> Iterator[None]:
    try:
        yield
    except GemYahooError as error:
        raise assets.AssetError(
            Phrase("{trouble}; installing gemyahoo again will mend it", trouble=error.brief)
        ) from None
