"""Bitmaps packed as GEM's files hold them."""

import numpy as np

from gemyahoo.gem.aes.objects import Planar
from gemyahoo.gem.vdi.canvas import Bits, Pixels
from gemyahoo.gem.vdi.palette import values_of_colours


def packed(bits: Bits) -> bytes:
    return np.packbits(np.pad(bits, ((0, 0), (0, -bits.shape[1] % 16))), axis=1).tobytes()


def planar(planes: int, colours: Pixels, mask: Bits) -> Planar:
    """From VDI colours; what lies outside the mask is left clear."""
    values = values_of_colours(planes)[colours] * mask
    layers = [values >> plane & 1 == 1 for plane in range(planes)]
    return Planar(planes, mask.shape[1], mask.shape[0], packed(np.concatenate([*layers, mask])))
