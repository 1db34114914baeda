"""Pictures as the objects of a resource file."""

from collections.abc import Mapping

import numpy as np

from gemyahoo.gem.aes.objects import BitBlk, BoxSpec, ColourIcon, ColourImage, IconBlk, Kind, Obj
from gemyahoo.gem.aes.resource import cells
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.views.style.art import Shape
from tools.art.picture import Picture
from tools.packing import planar

Size = Shape

Art = BitBlk | IconBlk | ColourIcon

_KINDS = {BitBlk: Kind.IMAGE, IconBlk: Kind.ICON, ColourIcon: Kind.CICON}
_ACROSS = 8


def colour_icon(picture: Picture, depths: tuple[int, ...] = (2, 4, 8)) -> ColourIcon:
    """The picture lies in the middle of an icon whose width is a multiple of 16, as a real GEM needs."""
    spare = -picture.mask.shape[1] % 16
    margins = (0, 0), (spare // 2, spare - spare // 2)
    mask = np.pad(picture.mask, margins)
    mono = IconBlk(np.pad(picture.colours[1] == BLACK, margins), mask)
    images = {n: ColourImage(planar(n, np.pad(picture.colours[n], margins), mask)) for n in depths}
    return ColourIcon(mono, images)


def shelf(name: str, art: Mapping[str, Art]) -> Obj:
    """A tree that only holds pictures, laid out in rows as a resource editor would show them."""
    extents = [_extent(spec) for spec in art.values()]
    w, h = max(extent.right for extent in extents), max(extent.bottom for extent in extents)
    # In cells, of which the smallest are 8 pixels each way.
    across, down = w // 8 + 1, h // 8 + 1
    children = [
        Obj(
            _KINDS[type(spec)],
            Rect(cells(1 + i % _ACROSS * across), cells(1 + i // _ACROSS * down), cells(0, w), cells(0, h)),
            spec,
            name=title,
        )
        for i, (title, spec) in enumerate(art.items())
    ]
    columns, rows = min(len(art), _ACROSS), -(-len(art) // _ACROSS)
    rect = Rect(0, 0, cells(1 + columns * across), cells(1 + rows * down))
    return Obj(Kind.BOX, rect, BoxSpec(0x1100, 1), children=children, name=name)


def _extent(art: Art) -> Rect:
    if isinstance(art, BitBlk):
        return Rect(0, 0, art.bits.shape[1], art.bits.shape[0])
    icon = art.mono if isinstance(art, ColourIcon) else art
    return Rect(*icon.at, icon.data.shape[1], icon.data.shape[0]).joined(icon.label)
