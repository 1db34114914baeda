"""The icon files: two desktop icons in monochrome and in colour, and the host's launcher icon."""

from collections.abc import Mapping
from dataclasses import replace

from gemyahoo.gem.aes.objects import ColourIcon
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.vdi.geometry import Point, Rect
from tools.art.desktop_icons import ball_and_die, floppy_disk, score_card, three_dice
from tools.art.launcher import launcher_files
from tools.art.picture import Picture
from tools.art.specs import Art, colour_icon, shelf
from tools.resources.writer import resource_bytes


def labelled(picture: Picture, text: str) -> ColourIcon:
    """Laid out as the desktop's own icons are: in the middle, over room for twelve small letters."""
    icon = colour_icon(picture, depths=(4, 8))
    return replace(icon, mono=replace(icon.mono, text=text, at=Point(20, 0), label=Rect(0, 32, 72, 8)))


def top_icons() -> tuple[ColourIcon, ColourIcon]:
    """TopYahtzee's program and saved game."""
    return labelled(ball_and_die(), "TOPYAHTZ"), labelled(floppy_disk(), "GAME.YAH")


def _file(icons: Mapping[str, Art]) -> bytes:
    return resource_bytes(Resource([shelf("icons", icons)]))


def build() -> dict[str, bytes]:
    icons = {"program": labelled(three_dice(), "TRIYAHOO"), "game": labelled(score_card(), "GAME.YAH")}
    png, ico = launcher_files()
    return {
        "resources/YAH_ICON.RSC": _file({name: icon.mono for name, icon in icons.items()}),
        "resources/YAH_CICN.RSC": _file(icons),
        "resources/GEMYAHOO.PNG": png,
        "resources/GEMYAHOO.ICO": ico,
    }
