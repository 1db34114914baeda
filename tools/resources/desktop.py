"""DESKTOP.RSC."""

from dataclasses import replace

from gemyahoo.apps.desktop.disk import DRIVE
from gemyahoo.apps.desktop.icon_art import RESOURCE_FILE
from gemyahoo.apps.desktop.menus import MENUS
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.vdi.geometry import Point
from tools.art import furniture
from tools.art.icons import labelled
from tools.art.specs import shelf
from tools.resources.dialogs import video
from tools.resources.menu import menu_tree
from tools.resources.writer import resource_bytes


def build() -> dict[str, bytes]:
    disk = labelled(furniture.drawer(), "HARD DISK")
    icons = {
        "disk": replace(disk, mono=replace(disk.mono, char=DRIVE, char_at=Point(10, 16))),
        "trash": labelled(furniture.trash_can(full=False), "TRASH"),
        "full_trash": labelled(furniture.trash_can(full=True), "TRASH"),
        "folder": labelled(furniture.folder(), "FOLDER"),
        "document": labelled(furniture.document(), "DOCUMENT"),
    }
    trees = [menu_tree(MENUS), *video.trees(), shelf("icons", icons)]
    return {f"resources/{RESOURCE_FILE}": resource_bytes(Resource(trees))}
