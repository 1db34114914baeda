"""What goes into every game's resource file."""

from collections.abc import Callable, Iterable, Mapping

from gemyahoo.gem.aes.commands import Menus
from gemyahoo.gem.aes.objects import ColourIcon, Kind, Obj
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.views.style.art import GRAND_TROPHY, SHAPES
from tools.art.specs import Size
from tools.art.triple import grand_trophy, trophy
from tools.resources.dialogs import (
    earlier_games,
    guests,
    help,
    new_game,
    preferences,
    result,
    tournament,
    video,
)
from tools.resources.menu import menu_tree
from tools.resources.parts import Span, group, part, px
from tools.resources.writer import resource_bytes

Pictures = Mapping[str, Callable[[Size], ColourIcon]]


_DIALOGS = earlier_games, guests, help, new_game, preferences, result, tournament, video


def game_file(menus: Menus, own_trees: Iterable[Obj], pictures: Pictures) -> bytes:
    shared = [tree for module in _DIALOGS for tree in module.trees()]
    pictures = {"trophy": trophy, **pictures}
    icons = {f"{name}.{shape}": picture(shape) for name, picture in pictures.items() for shape in SHAPES}
    art = art_tree(icons | {"grand_trophy.large": grand_trophy()})
    return resource_bytes(Resource([menu_tree(menus), *own_trees, *shared, art]))


def art_tree(icons: Mapping[str, ColourIcon]) -> Obj:
    """A store for `gemyahoo.views.style.art`, never drawn as a whole."""
    parts = []
    for name, icon in icons.items():
        height, width = icon.mono.data.shape
        parts.append(part(Kind.CICON, 0, 0, Span(*divmod(width, 8)), px(height), icon, name))
    return group(0, 0, 60, px(GRAND_TROPHY), "art", parts)
