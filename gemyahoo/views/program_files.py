"""Reading the program's own resource files."""

from functools import cache

from gemyahoo import assets
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.resource_reader import read_resource


@cache
def own_resource(name: str) -> Resource:
    """Raises `AssetError`."""
    try:
        return read_resource(assets.RESOURCES / name)
    except GemYahooError as error:
        raise assets.AssetError(f"{error}; installing gemyahoo again will mend it") from None
