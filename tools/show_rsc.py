"""Count what a GEM resource file holds, or draw one of its trees with our own AES."""

import argparse
import sys
from pathlib import Path

from gemyahoo import assets
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.draw import draw_object
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import Obj
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.resource_reader import read_resource
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.modes import MACHINES, mode_named
from gemyahoo.gem.vdi.palette import palette
from gemyahoo.gem.vdi.png import png_bytes
from tools.terminal import Parser, print_figures


def objc_draw(canvas: Canvas, look: Look, root: Obj) -> None:
    for obj, rect in root.walk():
        draw_object(canvas, look, obj, rect)


def main(arguments: list[str] | None = None) -> int:
    parser = Parser(prog="show_rsc", description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE.RSC")
    parser.add_argument("--json", action="store_true", help="print the counts as one JSON object")
    parser.add_argument("--png", type=Path, metavar="OUT", help="draw a tree, centred on a white screen")
    parser.add_argument("--tree", default="0", metavar="N", help="its number, from 0, or its name")
    parser.add_argument("--mode", default="st-high", metavar="M")
    parser.add_argument("--look", type=str.lower, choices=("flat", "3d"), help="by default the mode's own")
    parser.add_argument("--system-fonts", type=Path, default=assets.FONTS, metavar="DIR")
    options = parser.parse_args(arguments)
    try:
        resource = read_resource(options.file)
        if options.png:
            options.png.write_bytes(_picture(resource, options))
    except (GemYahooError, OSError) as error:
        return parser.fail(error)
    if options.json or not options.png:
        trees, objects, icons = len(resource.trees), resource.object_count, resource.colour_icon_count
        print_figures({"trees": trees, "objects": objects, "color_icons": icons}, as_json=options.json)
    return 0


def _picture(resource: Resource, options: argparse.Namespace) -> bytes:
    mode = mode_named(options.mode)
    machine = MACHINES["st" if mode.machine == "ste" else mode.machine]
    three_d = options.look == "3d" if options.look else machine.three_d
    look = Look(mode, three_d, SystemFonts.load(options.system_fonts))
    numbers = {str(number): number for number in range(len(resource.trees))}
    root = resource.tree(numbers.get(options.tree, options.tree), look)
    root.rect = look.centred(root.rect.w, root.rect.h)
    canvas = Canvas(mode)
    objc_draw(canvas, look, root)
    return png_bytes(canvas.pixels, palette(mode, machine))


if __name__ == "__main__":
    sys.exit(main())
