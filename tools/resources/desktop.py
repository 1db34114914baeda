"""DESKTOP.RSC."""

from dataclasses import replace

from gemyahoo.apps.desktop.desktop import DRIVE
from gemyahoo.apps.desktop.icon_art import RESOURCE_FILE
from gemyahoo.apps.desktop.menus import MENUS
from gemyahoo.gem.aes.objects import Obj
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.vdi.geometry import Point
from tools.art import furniture
from tools.art.icons import labelled
from tools.art.specs import shelf
from tools.resources.dialogs import video
from tools.resources.menu import menu_tree
from tools.resources.parts import Span, button_row, dialog, field, group, heading, px
from tools.resources.writer import resource_bytes

_WIDTH = 38
_FACTS = 15
"""The rows that the lowest screen has room for."""


def _naming(name: str, title: str, facts: int) -> Obj:
    top = Span(2, 18)
    parts = [
        heading(title, _WIDTH),
        field(1, Span(1, 15), "Name: " + "_" * (_WIDTH - 10), "name"),
        *([group(1, top, _WIDTH - 2, facts, "facts")] if facts else []),
        *button_row(top + facts + px(8), _WIDTH, 10, ("OK", "Cancel"), default="OK"),
    ]
    return dialog(name, _WIDTH, top + facts + Span(1, 20), parts)


def build() -> dict[str, bytes]:
    disk = labelled(furniture.drawer(), "HARD DISK")
    icons = {
        "disk": replace(disk, mono=replace(disk.mono, char=DRIVE, char_at=Point(10, 16))),
        "trash": labelled(furniture.trash_can(full=False), "TRASH"),
        "full_trash": labelled(furniture.trash_can(full=True), "TRASH"),
        "folder": labelled(furniture.folder(), "FOLDER"),
        "document": labelled(furniture.document(), "DOCUMENT"),
    }
    naming = _naming("info", "Item Information", _FACTS), _naming("new_folder", "New Folder", 0)
    trees = [menu_tree(MENUS), *video.trees(), *naming, shelf("icons", icons)]
    return {f"resources/{RESOURCE_FILE}": resource_bytes(Resource(trees))}
