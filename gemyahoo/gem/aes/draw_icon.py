"""Drawing monochrome and colour icons."""

from functools import lru_cache, reduce

import numpy as np

from gemyahoo.gem.aes.lettering import PlacedText, justified
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import CENTRE, ColourIcon, ColourImage, IconBlk, Planar, State
from gemyahoo.gem.vdi.canvas import Bits, Canvas, Pixels
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE


def draw_icon(canvas: Canvas, look: Look, spec: IconBlk | ColourIcon, state: int, rect: Rect) -> None:
    icon, image = (spec, None) if isinstance(spec, IconBlk) else (spec.mono, _deepest(spec, look))
    selected = state & State.SELECTED
    ink, paper = (icon.background, icon.foreground) if selected else (icon.foreground, icon.background)
    at = Point(rect.x + icon.at.x, rect.y + icon.at.y)
    picture = image and (image.selected if selected and image.selected else image.normal)
    backing = icon.background if picture else paper
    if not (state & State.WHITEBAK and backing == WHITE):
        canvas.stencil(at, picture.mask if picture else icon.mask, backing)
        if icon.text:
            canvas.fill(icon.label.moved(rect.x, rect.y), paper)
    if image and picture:
        canvas.merge(at, _screen_values(picture, min(look.mode.planes, 8)))
        if selected and not image.selected:
            canvas.stencil(at, _shade(picture), BLACK)
    else:
        canvas.stencil(at, icon.data, ink)
    for words in _words(look, icon, rect):
        words.draw(canvas, look, ink)


def icon_extent(look: Look, spec: IconBlk | ColourIcon, rect: Rect) -> Rect:
    icon = spec if isinstance(spec, IconBlk) else spec.mono
    height, width = icon.data.shape
    parts = [words.rect for words in _words(look, icon, rect) if words.text]
    if icon.text:
        parts.append(icon.label.moved(rect.x, rect.y))
    return reduce(Rect.joined, parts, Rect(rect.x + icon.at.x, rect.y + icon.at.y, width, height))


def _words(look: Look, icon: IconBlk, rect: Rect) -> tuple[PlacedText, PlacedText]:
    """The character on the image, and the label."""
    x, y = rect.x + icon.at.x + icon.char_at.x, rect.y + icon.at.y + icon.char_at.y
    label = justified(look.small_font, icon.text, icon.label.moved(rect.x, rect.y), CENTRE)
    return PlacedText(look.small_font, x, y, to_atari(icon.char)), label


def _deepest(icon: ColourIcon, look: Look) -> ColourImage | None:
    depths = [planes for planes in icon.images if planes <= look.mode.planes]
    return icon.images[max(depths)] if depths else None


@lru_cache(maxsize=128)
def _shade(picture: Planar) -> Bits:
    """What darkens a selected icon that has no picture for being selected."""
    chequers: Bits = np.indices(picture.mask.shape).sum(axis=0) % 2 == 1
    return picture.mask & chequers


@lru_cache(maxsize=128)
def _screen_values(picture: Planar, planes: int) -> Pixels:
    """On a deeper screen the picture's black has to stay black."""
    if picture.planes == planes:
        return picture.values
    values = picture.values * picture.mask
    values[values == (1 << picture.planes) - 1] = (1 << planes) - 1
    return values
