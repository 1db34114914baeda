"""TRIYAHOO.RSC."""

from gemyahoo.apps.triple.menus import MENUS
from tools.resources.game_file import game_file


def build() -> dict[str, bytes]:
    return {"resources/TRIYAHOO.RSC": game_file(MENUS, [], {})}
