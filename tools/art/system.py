"""The art that the AES itself needs."""

from gemyahoo.gem.aes.objects import BitBlk, IconBlk, Obj
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.views.style.strokes import shifted, spread
from tools.art.sheet import Sketch, read_sheet
from tools.art.specs import shelf


def _images(sheet: str) -> Obj:
    return shelf(sheet, {name: BitBlk(sketch.where("#")) for name, sketch in read_sheet(sheet).items()})


def _pointer(sketch: Sketch) -> IconBlk:
    form = sketch.where("#o")
    corners = [shifted(form, dx, dy) for dx in (-1, 1) for dy in (-1, 1)]
    mask = spread(form) | corners[0] | corners[1] | corners[2] | corners[3]
    return IconBlk(sketch.where("#"), mask, char_at=Point(*sketch.numbers))


def trees() -> list[Obj]:
    pointers = shelf("pointers", {name: _pointer(sketch) for name, sketch in read_sheet("pointers").items()})
    return [_images("alerts"), pointers, _images("bombs")]
