"""The dotted outlines, standing and in motion."""

import numpy as np
import pytest

from gemyahoo.gem.aes.graf import FRAME, DottedRects
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MODES
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from tests.gem.program import SamplePilot

SMALL, LARGE = Rect(10, 30, 32, 32), Rect(200, 100, 400, 280)


def ring(rect, shape):
    pixels = np.zeros(shape, bool)
    pixels[rect.y : rect.bottom, rect.x : rect.right] = True
    pixels[rect.y + 1 : rect.bottom - 1, rect.x + 1 : rect.right - 1] = False
    return pixels


@pytest.mark.parametrize("mode", MODES)
def test_on_the_desktop_every_white_pixel_of_an_outline_turns_black(mode):
    pilot, outlines = SamplePilot(mode, MODES[mode].machine), DottedRects()
    bare = pilot.screen
    for rect in Rect(40, 50, 30, 20), Rect(41, 50, 31, 21), Rect(40, 51, 30, 1), Rect(40, 50, 1, 30):
        outlines.rects = [rect]
        with pilot.gem.showing(outlines):
            pilot.post()
        assert np.array_equal(pilot.screen, np.where(ring(rect, bare.shape) & (bare == WHITE), BLACK, bare))


def frames_of(source, target):
    """The pixels that differ from the bare desktop, frame by frame."""
    pilot, frames = SamplePilot(), []
    bare = pilot.screen
    pilot.gem.zoom(source, target)
    pilot.post()
    while pilot.gem.overlays:
        frames.append(pilot.screen != bare)
        assert pilot.repaint_agrees()
        pilot.advance(FRAME)
    assert np.array_equal(pilot.screen, bare) and pilot.host.time < 0.25
    return frames


def shows(frame, rect):
    return frame[ring(rect, frame.shape)].mean() > 0.3


def test_a_grow_box_leaves_a_trail_and_then_its_corners_spread():
    frames, middle = frames_of(SMALL, LARGE), LARGE.centred(SMALL.w, SMALL.h)
    trail, last = frames[5], frames[-1]
    assert shows(frames[0], SMALL) and not shows(frames[0], middle)
    assert (
        shows(trail, SMALL) and shows(trail, middle) and trail.sum() > 5 * ring(SMALL, trail.shape).sum() / 2
    )
    top = last[LARGE.y, LARGE.x : LARGE.right]
    assert top[:16].sum() == top[-16:].sum() == 8 and not top[20:-20].any() and not shows(last, SMALL)


def test_a_shrink_box_is_the_reverse():
    frames = frames_of(LARGE, SMALL)
    assert frames[0][LARGE.y].any() and not shows(frames[0], SMALL)
    assert shows(frames[-1], SMALL) and not frames[-1][LARGE.bottom - 1].any()
