"""Object trees, and what holds for drawing any object at all."""

import random

import numpy as np
import pytest

from gemyahoo.assets import RESOURCES
from gemyahoo.gem.aes.draw import draw_object, extent, objc_find
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import BOXES, STRINGS, TEXTS, BoxSpec, Flag, Kind, Obj, State, TedInfo
from gemyahoo.gem.aes.resource_reader import read_resource
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import MODES
from tests.gem.reference import own_fonts


def box(name, rect, *children, flags=0):
    return Obj(Kind.BOX, Rect(*rect), BoxSpec(0x1100, 1), flags, children=list(children), name=name)


def form():
    hidden = box("hidden", (0, 0, 50, 50), box("within", (1, 2, 9, 9)), flags=Flag.HIDETREE)
    panel = box("panel", (10, 10, 40, 40), box("raised", (5, 5, 10, 10), flags=Flag.ACTIVATOR))
    return box("form", (100, 50, 90, 90), panel, box("later", (40, 40, 20, 20)), hidden)


def test_walking_skips_what_is_hidden_but_names_reach_it():
    root = form()
    assert [obj.name for obj, _ in root.walk()] == ["form", "panel", "raised", "later"]
    assert root.rect_of(root["within"]) == (101, 52, 9, 9)
    with pytest.raises(KeyError):
        root["absent"]


def test_a_copy_is_independent_however_deep():
    root = box("leaf", (1, 0, 1, 1))
    for _ in range(3000):
        root = box("", (1, 0, 1, 1), root)
    twin = root.copy()
    twin["leaf"].text = "x"
    assert (root["leaf"].text, twin["leaf"].text) == ("", "x")
    assert twin.rect_of(twin["leaf"]).x == 3001


def test_the_3d_kinds_are_told_apart():
    raised = form()["raised"]
    assert raised.has(Flag.ACTIVATOR) and not raised.has(Flag.INDICATOR) and not raised.has(Flag.BACKGROUND)


@pytest.mark.parametrize(
    ("point", "three_d", "name"),
    [
        ((113, 63), True, "raised"),
        ((113, 63), False, "panel"),
        ((145, 95), True, "later"),
        ((101, 52), True, "form"),
    ],
)
def test_the_mouse_finds_the_topmost_body(point, three_d, name):
    look = Look(MODES["st-high"], three_d, own_fonts())
    assert objc_find(look, form(), Point(*point)).name == name
    assert objc_find(look, form(), Point(99, 50)) is None


def test_a_typed_at_sign_shows():
    look, pictures = Look(MODES["st-high"], False, own_fonts()), []
    for kind, spec in ((Kind.FTEXT, TedInfo("@é", "____")), (Kind.TEXT, TedInfo("@e\u0301__"))):
        pictures.append(Canvas(look.mode))
        draw_object(pictures[-1], look, Obj(kind, Rect(0, 0, 0, 0), spec), Rect(0, 0, 32, 16))
    assert pictures[0].pixels.any() and np.array_equal(pictures[0].pixels, pictures[1].pixels)


def any_object(rng, pictures):
    kind, text = rng.choice([*Kind, 77]), rng.choice(("", "Ab", "Жук", "A rather long string"))
    word, thickness = rng.choice((0x1100, 0x1180, rng.getrandbits(16))), rng.randint(-5, 5)
    if kind in BOXES:
        spec = BoxSpec(word, thickness, text[:1])
    elif kind in TEXTS:
        spec = TedInfo(text, "N: __.__", "", rng.choice((3, 5)), rng.randrange(3), word, thickness)
    else:
        spec = text if kind in STRINGS else rng.choice(pictures.get(kind, [None]))
    rect = Rect(rng.randint(-9, 200), rng.randint(-9, 120), rng.randint(-3, 60), rng.randint(-3, 30))
    state = rng.getrandbits(7) & rng.getrandbits(7) | rng.choice((0, State.SELECTED))
    return Obj(kind, rect, spec, rng.getrandbits(11), state)


def test_an_object_stays_within_its_extent_and_ignores_the_clip():
    rng, pictures = random.Random(3), {}
    for name in ("GEM", "TRIYAHOO"):
        for root in read_resource(RESOURCES / f"{name}.RSC").trees:
            for obj in root.family():
                pictures.setdefault(obj.kind, []).append(obj.spec)
    noise = np.random.default_rng(3).integers(0, 256, (200, 320))
    for _ in range(1500):
        mode = MODES[rng.choice(("st-low", "falcon-320x200-4", "falcon-320x200-256"))]
        look, obj = Look(mode, rng.random() < 0.6, own_fonts()), any_object(rng, pictures)
        whole, parts = Canvas(mode), Canvas(mode)
        whole.pixels[:] = parts.pixels[:] = noise & mode.pens - 1
        draw_object(whole, look, obj, obj.rect)
        x, y, w, h = bounds = extent(look, obj, obj.rect)
        cut = rng.randint(0, max(w, 0))
        for clip in (
            Rect(x, y, cut, h),
            Rect(x + cut, y, w - cut, h // 2),
            Rect(x + cut, y + h // 2, 999, 999),
        ):
            with parts.clipped(clip.clipped(bounds)):
                draw_object(parts, look, obj, obj.rect)
        assert np.array_equal(whole.pixels, parts.pixels), obj
