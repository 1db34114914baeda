"""The programs' icons, out of their resource files."""

from dataclasses import replace
from typing import Literal

from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.objects import ColourIcon, IconBlk
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.shell.description import Description
from gemyahoo.views.program_files import own_resource

Art = IconBlk | ColourIcon


def icon_art(gem: Gem, game: Description, which: Literal["program", "game"]) -> Art:
    """In colour where both machine and mode can show it. Raises `GemYahooError`."""
    colour = gem.look.coloured
    file = game.icon_files[colour] if game.icon_files else game.resource_file
    art = own_resource(file).spec("icons", which)
    assert isinstance(art, Art)
    return art if colour else mono(art)


def mono(art: Art) -> IconBlk:
    return art.mono if isinstance(art, ColourIcon) else art


def labelled(art: Art, text: str, label: Rect) -> Art:
    icon = replace(mono(art), text=text, label=label)
    return replace(art, mono=icon) if isinstance(art, ColourIcon) else icon
