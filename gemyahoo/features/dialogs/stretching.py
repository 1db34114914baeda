"""Dialogs that are laid out for the smallest screen, and spread out on a larger one."""

from collections.abc import Callable

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.aes.objects import Kind, Obj
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.views.style.type_sizes import announcing_font

_HIGHER = 1.2


def is_wide(look: Look) -> bool:
    return look.mode.width >= 640


def stretched(app: Application, name: str, wider: float = 1.5) -> Callable[[Look], Obj]:
    """A tree of the resource, for `Application.dialog`. Buttons and texts keep their height."""

    def tree(look: Look) -> Obj:
        root = app.resource.tree(name, look)
        across, down = wider if is_wide(look) else 1, _HIGHER if look.ch > 8 else 1
        for obj in root.family():
            x, y, w, h = obj.rect
            box = obj.kind in (Kind.BOX, Kind.IBOX)
            obj.rect = Rect(int(x * across), int(y * down), int(w * across), int(h * down) if box else h)
        return root

    return tree


def enlarged(usual: Callable[[Look], Obj], fonts: FontLibrary) -> Callable[[Look], Obj]:
    """For a dialog that is written in the `announcing_font`. Its title and buttons keep GEM's own type."""

    def tree(look: Look) -> Obj:
        root, scale = usual(look), ink_height(announcing_font(fonts, look)) / ink_height(look.font)
        for obj in root.family():
            place = Rect(*(round(side * scale) for side in obj.rect))
            box = obj.kind in (Kind.BOX, Kind.IBOX)
            obj.rect = place if box else place.centred(place.w, (place.h + obj.rect.h) // 2)
        return root

    return tree
