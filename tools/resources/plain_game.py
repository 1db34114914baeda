"""The resource file of a `PlainApp`."""

from collections.abc import Callable

from gemyahoo.gem.aes.objects import ColourIcon, Obj
from gemyahoo.shell.plain_app import Words
from tools.art.icons import labelled
from tools.art.picture import Picture
from tools.art.plaque import blank
from tools.art.specs import Size, colour_icon, shelf
from tools.resources.game_file import game_file
from tools.resources.parts import Span, button_row, dialog, group, px

_WIDTH = 38


def plain_game_file(
    stem: str, words: Words, draw_logo: Callable[[Picture], None], program: Picture, saved_game: Picture
) -> dict[str, bytes]:
    def logo(size: Size) -> ColourIcon:
        draw_logo(picture := blank(size))
        return colour_icon(picture)

    icons = shelf("icons", {"program": labelled(program, stem), "game": labelled(saved_game, "GAME.YAH")})
    menus = words.menus
    return {f"resources/{stem}.RSC": game_file(menus, [_about(), icons], {"logo": logo})}


def _about() -> Obj:
    return dialog(
        "about",
        _WIDTH,
        Span(13, 44),
        [
            group(1, px(8), _WIDTH - 2, 4, "logo"),
            group(1, Span(4, 16), _WIDTH - 2, 8, "text"),
            *button_row(Span(12, 30), _WIDTH, 9, ("OK",), default="OK"),
        ],
    )
