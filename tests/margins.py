"""Judges the screen by its pixels: words that touch a border, and how much lies bare."""

from functools import cache

import numpy as np

from gemyahoo.gem.aes.marks import paint_text
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.gem.vdi.text import draw_text, text_extent

CONTRAST = 100
"""Of 255. A rule that is paler than this against the ground does not run together with a letter."""
LEAST_CAPITALS = 8
"""Lower letters are used where the screen has no line to spare, so only their sides are judged."""


def margin_faults(pilot):
    """For the words in the windows, none of which may be covered."""
    light = (pilot.host.palette @ (0.3, 0.59, 0.11)).astype(np.int16)[pilot.host.pixels]
    letters, found = np.zeros(light.shape, bool), []
    for window in pilot.gem.windows:
        for sheet in window.content():
            for mark in sheet.marks:
                if mark.paint is paint_text and mark.args[0].strip():
                    text, font, _, effects, pen = mark.args
                    pen = Point(sheet.origin.x + mark.rect.x + pen.x, sheet.origin.y + mark.rect.y + pen.y)
                    ink, bits = _ink(text, font, effects)
                    if sheet.clip.covers(ink := ink.moved(*pen)):
                        letters[_part(ink)] |= bits
                        found.append((text, font, Rect(ink.x, pen.y - font.ascent, ink.w, font.ascent + 1)))
    for text, font, capitals in found:
        beneath = light[_part(capitals)][~letters[_part(capitals)]]
        if not beneath.size:  # a lone stem, such as a small 1
            continue
        ground = np.partition(beneath, beneath.size // 2)[beneath.size // 2]
        for side, line in _surroundings(capitals, pilot.host.mode.shape[0]):
            border = (abs(light[_part(line)] - ground) > CONTRAST) & ~letters[_part(line)]
            # Half of a dotted rule is ground.
            if 5 * np.count_nonzero(border) >= 2 * border.size:
                yield f"{text!r} in {font.name} has no margin {side}"


def bare_share(pilot, also=()):
    """The share of the screen that neither the menu bar nor a window covers, with those rectangles."""
    bare = np.zeros(pilot.host.pixels.shape, bool)
    bare[_part(pilot.gem.look.desktop)] = True
    for window in pilot.gem.windows:
        bare[_part(window.rect)] = False
    for rect in also:
        bare[_part(rect)] = True
    return bare.mean()


def _surroundings(capitals, pixel_width):
    """The lines around a text that must be clear: more of them beside larger letters."""
    for distance in range(1 + capitals.h // pixel_width // 10):
        yield "on its left", capitals._replace(x=capitals.x - 1 - distance, w=1)
        yield "on its right", capitals._replace(x=capitals.right + distance, w=1)
    if capitals.h >= LEAST_CAPITALS:
        yield "above", capitals._replace(y=capitals.y - 1, h=1)
        yield "below", capitals._replace(y=capitals.bottom, h=1)


@cache
def _ink(text, font, effects):
    """The rectangle around the text's pixels, from the left end of its baseline, and those pixels."""
    extent = text_extent(font, Point(0, 0), text, effects)
    canvas = Canvas(Mode("scrap", extent.w, extent.h, 2, (1, 1), "st"))
    draw_text(canvas, font, Point(-extent.x, -extent.y), text, BLACK, effects)
    rows, columns = (np.flatnonzero(canvas.pixels.any(axis=axis)).tolist() for axis in (1, 0))
    ink = Rect(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0])
    return ink.moved(extent.x, extent.y), canvas.pixels[_part(ink)] == BLACK


def _part(rect):
    return slice(rect.y, rect.bottom), slice(rect.x, rect.right)
