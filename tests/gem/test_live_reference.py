"""The running AES, worked by the mouse, shows the pixels that a real GEM showed."""

import pytest

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.frame import Gadget, Slider, frame_colours
from gemyahoo.gem.aes.objects import State
from gemyahoo.gem.aes.popup import popup
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import WHITE
from tests.gem.program import Sample, SamplePilot
from tests.gem.reference import reference_fonts, scenes

pytestmark = pytest.mark.usefixtures("shared")


def running(scene, start=Sample):
    pilot = SamplePilot(scene.mode, "st", reference_fonts(), start)
    # The pictures have the 3D look on machines that never came with it.
    pilot.gem.look = scene.look()
    return pilot


def menu_bar(scene):
    (tree := scene.resource().trees[scene.tree_index].copy()).name = "menu"
    pilot = running(scene, lambda gem, name: Application(gem, name, Resource([tree]), {}))
    for point in scene.inputs["mouse"]:
        pilot.move(Point(*point))
    return pilot, []


class Blank:
    def __init__(self, rect):
        self.rect = rect

    def sheets(self):
        yield Sheet(self.rect, (marks.fill(self.rect, WHITE),))


def menu_popup(scene):
    pilot, tree, inputs = running(scene), scene.tree(), scene.inputs
    options = [Option(row, row.text.strip(), not row.is_(State.DISABLED)) for row in tree.children]
    checked = next(row for row in tree.children if row.is_(State.CHECKED))
    over = tree.rect._replace(x=inputs["x"], y=inputs["y"])
    pilot.gem.overlays.append(Blank(scene.look().mode.rect))
    pilot.call(lambda app: popup(app.gem, options, checked, over, inputs["start_item"] - 1))
    pilot.move(Point(*inputs["mouse"]))
    return pilot, []


class Pictured(Window):
    sliders = None

    def __init__(self, app, inputs):
        super().__init__(app, inputs["name"][1:-1])
        self.gadgets = Gadget(sum(Gadget[name] for name in inputs["gadgets"]))
        self.rect, self.info = Rect(*inputs["rect"]), inputs["info"]
        self.sliders = tuple(Slider(inputs.get(f"{a}size"), inputs.get(f"{a}pos", 0)) for a in "hv")


def windows(scene):
    """The pictures have no menu bar, and stale pixels in the corners that a shadow leaves open."""
    pilot, masked = running(scene), [Rect(0, 0, 640, scene.look().bh)]
    for inputs in scene.inputs["windows"]:
        (window := Pictured(pilot.app, inputs)).open()
        pilot.post()
        x, y, w, h = window.rect
        masked += Rect(x + w, y, 2, 1), Rect(x, y + h, 1, 2)
    return pilot, masked


@pytest.mark.parametrize(("play", "at_least"), [(menu_bar, 12), (menu_popup, 8), (windows, 16)])
def test_no_pixel_differs(play, at_least):
    # Live windows are always coloured where they can be; the other pictures test the frames alone.
    chosen = [
        scene
        for scene in scenes(play.__name__)
        if play is not windows or ("colours" in scene.inputs) == bool(frame_colours(scene.look()))
    ]
    wrong = []
    for scene in chosen:
        pilot, masked = play(scene)
        wrong += scene.differences(pilot.screen, masked)
    assert len(chosen) >= at_least
    assert not wrong, "\n".join(wrong)
