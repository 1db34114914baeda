"""The screen paints nothing beneath a solid mark, so such a mark must leave no pixel as it was."""

from random import Random

import pytest

from gemyahoo import assets
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Snapshot, object_mark
from gemyahoo.gem.aes.objects import BoxSpec, Kind, State
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MODES

UNPAINTED = 200


@pytest.mark.parametrize("three_d", [False, True])
@pytest.mark.parametrize("mode", ["st-low", "st-high"])
def test_a_box_that_claims_to_be_solid_is(mode, three_d):
    look, rng, solid = Look(MODES[mode], three_d, SystemFonts.load(assets.FONTS)), Random(1), 0
    canvas = Canvas(look.mode)
    for _ in range(1500):
        state = rng.choice([State.NORMAL, State.OUTLINED, State.SHADOWED, State.SELECTED])
        spec = BoxSpec(rng.randrange(1 << 16), rng.randint(-5, 5))
        box = Snapshot(rng.choice([Kind.BOX, Kind.IBOX]), rng.randrange(4) << 9, state, spec)
        mark = object_mark(look, box, Rect(20, 20, rng.randint(0, 30), rng.randint(0, 30)))
        if mark.solid:
            canvas.pixels[:], solid = UNPAINTED, solid + 1
            mark.paint(canvas, mark.rect, *mark.args)
            x, y, w, h = mark.rect
            assert UNPAINTED not in canvas.pixels[y : y + h, x : x + w], box
    assert solid > 100
