"""TOPYAHTZ.RSC."""

from gemyahoo.apps.top.menus import MENUS
from gemyahoo.gem.aes.objects import Obj
from tools.art.icons import top_icons
from tools.art.specs import shelf
from tools.art.top import logo
from tools.resources.game_file import game_file
from tools.resources.parts import Span, button_row, dialog, group, px

_WIDTH = 38


def _about() -> Obj:
    """The program draws the logo and the credits, in its own typefaces."""
    poster = Span(10, 64)
    return dialog(
        "about",
        _WIDTH,
        poster + Span(1, 24),
        [
            group(1, px(6), _WIDTH - 2, poster, "poster"),
            *button_row(poster + px(14), _WIDTH, 9, ("OK",), default="OK"),
        ],
    )


def build() -> dict[str, bytes]:
    icons = shelf("icons", dict(zip(("program", "game"), top_icons(), strict=True)))
    return {"resources/TOPYAHTZ.RSC": game_file(MENUS, [_about(), icons], {"logo": logo})}
