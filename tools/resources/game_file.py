"""What goes into every game's resource file."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module

from gemyahoo.gem.aes.commands import Menus
from gemyahoo.gem.aes.objects import ColourIcon, Kind, Obj
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.views.art import GRAND_TROPHY, SHAPES
from tools.art.specs import Size
from tools.art.triple import grand_trophy, trophy
from tools.resources import dialogs
from tools.resources.menu import menu_tree
from tools.resources.parts import Span, group, part, px
from tools.resources.writer import resource_bytes

Pictures = Mapping[str, Callable[[Size], ColourIcon]]


def game_file(menus: Menus, own_trees: Iterable[Obj], pictures: Pictures) -> bytes:
    modules = sorted(module.name for module in pkgutil.iter_modules(dialogs.__path__))
    shared = [tree for name in modules for tree in import_module(f"{dialogs.__name__}.{name}").trees()]
    art = _art_tree({"trophy": trophy, **pictures})
    return resource_bytes(Resource([menu_tree(menus), *own_trees, *shared, art]))


def _art_tree(pictures: Pictures) -> Obj:
    """A store for `gemyahoo.views.art`, never drawn as a whole."""
    icons = {f"{name}.{shape}": picture(shape) for name, picture in pictures.items() for shape in SHAPES}
    icons["grand_trophy.large"] = grand_trophy()
    parts = []
    for name, icon in icons.items():
        height, width = icon.mono.data.shape
        parts.append(part(Kind.CICON, 0, 0, Span(*divmod(width, 8)), px(height), icon, name))
    return group(0, 0, 60, px(GRAND_TROPHY), "art", parts)
