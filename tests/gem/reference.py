"""The pictures that a real GEM drew, with their inputs."""

import json
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from gemyahoo.assets import FONTS
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.resource_reader import read_resource
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.modes import MODES
from tests.conftest import SHARED

FOLDER = SHARED / "gem" / "reference"
_resource = cache(read_resource)


@cache
def reference_fonts():
    return SystemFonts.load(FOLDER / "fonts")


@cache
def own_fonts():
    """For the tests that hold with any font, and so need no reference data."""
    return SystemFonts.load(FONTS)


class Scene(NamedTuple):
    name: str
    kind: str
    rsc: str | None
    tree_index: int | None
    mode: str
    three_d: bool
    png: str
    inputs: dict | None

    def look(self):
        return Look(MODES[self.mode], self.three_d, reference_fonts())

    def canvas(self):
        return Canvas(MODES[self.mode])

    def resource(self):
        return _resource(FOLDER / self.rsc)

    def tree(self):
        return self.resource().tree(self.tree_index, self.look())

    def pixels(self):
        with Image.open(FOLDER / self.png) as picture:
            return np.array(picture)

    def palette(self):
        with Image.open(FOLDER / self.png) as picture:
            return np.array(picture.getpalette()).reshape(-1, 3)

    def differences(self, pixels, masked=()):
        """Empty if the picture is the same outside the masked rectangles, else how it differs."""
        wrong = pixels != self.pixels()
        for x, y, w, h in masked:
            wrong[y : y + h, x : x + w] = False
        if not wrong.any():
            return []
        rows, columns = np.nonzero(wrong)
        span = f"x {columns.min()}-{columns.max()}, y {rows.min()}-{rows.max()}"
        return [f"{self.name}: {len(rows)} pixels differ within {span}"]


def scenes(call):
    """Those of one system call, or with "rsc" the plain trees."""
    entries = json.loads((FOLDER / "manifest.json").read_text(encoding="utf-8"))
    keys = "name", "kind", "rsc", "tree", "mode", "three_d", "png", "inputs"
    every = [Scene(*(entry[key] for key in keys)) for entry in entries]
    return [scene for scene in every if (scene.inputs["call"] if scene.inputs else scene.kind) == call]
