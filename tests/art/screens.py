"""Drawing art with the product's own AES, from the bytes of a resource file."""

from functools import cache

from gemyahoo import assets
from gemyahoo.gem.aes.draw import draw_object
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import Kind, Obj
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MODES


@cache
def look_of(mode):
    return Look(MODES[mode], False, SystemFonts.load(assets.FONTS))


def drawn(icon, mode, background):
    """The pixels of a colour icon on that screen."""
    look = look_of(mode)
    canvas = Canvas(look.mode)
    canvas.fill(look.mode.rect, background)
    h, w = icon.mono.data.shape
    rect = Rect(0, 0, w, h)
    draw_object(canvas, look, Obj(Kind.CICON, rect, icon), rect)
    return canvas.pixels[:h, :w]
