"""Given the same input and fonts, we draw the pixels that a real GEM drew."""

import numpy as np
import pytest

from gemyahoo.gem.aes.alert_tree import alert_tree, parse_alert
from gemyahoo.gem.aes.draw import cursor_rect
from gemyahoo.gem.aes.frame import COLOURED, Gadget, Slider, frame_tree, outer_rect, work_area
from gemyahoo.gem.aes.objects import BitBlk
from gemyahoo.gem.vdi.canvas import LINE_STYLES, Write
from gemyahoo.gem.vdi.charset import decode
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.gem.vdi.palette import GREEN, WHITE, palette
from gemyahoo.gem.vdi.patterns import SOLID, hatch, pattern
from gemyahoo.gem.vdi.text import draw_text
from tests.gem.reference import reference_fonts, scenes
from tools.show_rsc import objc_draw

pytestmark = pytest.mark.usefixtures("shared")


def draw_tree(scene, canvas):
    look, root = scene.look(), scene.tree()
    root.rect = look.centred(root.rect.w, root.rect.h)
    objc_draw(canvas, look, root)
    if scene.inputs:
        objects = list(root.family())
        for field in (objects[index] for index in scene.inputs["edit_objects"]):
            canvas.invert(cursor_rect(look, field, root.rect_of(field), len(field.text)))


def draw_calls(scene, canvas):
    fonts = reference_fonts()
    for call in scene.inputs["calls"]:
        colour, write = call["colour"], Write(call["mode"])
        if "fill" in call:
            x, y, right, bottom = call["fill"]
            fill = {1: lambda _: SOLID, 2: pattern, 3: hatch}[call["interior"]](call["style"])
            canvas.fill(Rect(x, y, right - x + 1, bottom - y + 1), colour, fill, write)
        elif "line" in call:
            ends = Point(*call["line"][:2]), Point(*call["line"][2:])
            canvas.line(*ends, colour, write, LINE_STYLES[call["type"] - 1])
        else:
            font = {"6x6": fonts.small, "8x8": fonts.medium, "8x16": fonts.large}[call["font"]]
            text = decode(call["text"].encode("latin-1"))
            draw_text(canvas, font, Point(*call["at"]), text, colour, Effect(call["effects"]), write)


def draw_windows(scene, canvas):
    """Returns the corners that the shadows leave open, where GEM shows stale pixels."""
    look, windows, corners = scene.look(), scene.inputs["windows"], []
    canvas.fill(look.desktop, GREEN, pattern(4))
    for window in windows:
        gadgets, rect = Gadget(sum(Gadget[name] for name in window["gadgets"])), Rect(*window["rect"])
        work = work_area(look, gadgets, rect)
        assert list(work) == window["work_area"], scene.name
        assert outer_rect(look, gadgets, work) == rect
        frame = frame_tree(
            look,
            gadgets,
            rect,
            top=window is windows[-1],
            name=window["name"],
            info=window["info"],
            horizontal=Slider(window.get("hsize"), window.get("hpos", 0)),
            vertical=Slider(window.get("vsize"), window.get("vpos", 0)),
            colours=scene.inputs.get("colours"),
        )
        objc_draw(canvas, look, frame)
        canvas.fill(work, WHITE)
        corners += Rect(rect.right, rect.y, 2, 1), Rect(rect.x, rect.bottom, 1, 2)
    return corners


def draw_alert(scene, canvas):
    """Returns the place of the icon, which is our own."""
    number, lines, buttons = parse_alert(scene.inputs["text"])
    icon = BitBlk(np.ones((32, 32), bool)) if number else None
    root = alert_tree(scene.look(), icon, lines, buttons, scene.inputs["default"])
    objc_draw(canvas, scene.look(), root)
    return [root.rect_of(root["icon"])] if icon else []


@pytest.mark.parametrize(
    ("call", "draw", "at_least"),
    [
        ("rsc", draw_tree, 166),
        ("objc_edit", draw_tree, 3),
        ("vdi", draw_calls, 14),
        ("windows", draw_windows, 22),
        ("form_alert", draw_alert, 20),
    ],
)
def test_no_pixel_differs(call, draw, at_least):
    wrong = []
    for scene in scenes(call):
        canvas = scene.canvas()
        masked = draw(scene, canvas) or ()
        wrong += scene.differences(canvas.pixels, masked)
    assert len(scenes(call)) >= at_least
    assert not wrong, "\n".join(wrong)


def test_one_wrong_pixel_is_noticed():
    scene = scenes("rsc")[0]
    pixels = scene.pixels()
    pixels[5, 7] ^= 1
    assert scene.differences(pixels, [Rect(8, 5, 9, 9)])
    assert not scene.differences(pixels, [Rect(7, 5, 1, 1)])


def test_palettes_are_the_machines():
    by_mode = {scene.mode: scene for scene in scenes("rsc")}
    assert len(by_mode) == 7
    for name, scene in by_mode.items():
        ours = palette(MODES[name], MACHINES[name.partition("-")[0]])
        assert np.array_equal(ours, scene.palette()), name


def test_coloured_frames_use_the_pictured_words():
    pictured = next(scene.inputs["colours"] for scene in scenes("windows") if "colours" in scene.inputs)
    assert {part: list(words) for part, words in COLOURED.items()} == pictured
