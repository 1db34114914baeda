"""Our own screens, pixel for pixel as they were approved. `--renew-pictures` approves them anew."""

from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.rules.variants import VARIANTS
from tests.games import played, saved

APPROVED = Path(__file__).with_name("approved")
NAMES = "Emma", "Bob", "Carla", "Dev", "Erin", "Finn", "Gus", "Maximilian"
# The game, the mode, how many play, how many turns are over, and the keys pressed then.
SCREENS = {
    "triple-falcon-256": ("triple", "falcon-256", 2, 40, "2 4 down"),
    "triple-st-low": ("triple", "st-low", 4, 61, "2 4"),
    "triple-about-st-high": ("triple", "st-high", 2, 10, "ctrl-a"),
    "top-falcon-256": ("top", "falcon-256", 3, 70, "1"),
    "top-st-low": ("top", "st-low", 2, 41, "1"),
    "classic-st-high": ("classic", "st-high", 8, 50, "5"),
    "yatzy-st-medium": ("yatzy", "st-medium", 3, 22, "3"),
    "yatzy-scores-tt-medium": ("yatzy", "tt-medium", 2, 14, "f4"),
}


@pytest.fixture(autouse=True)
def no_outline_fonts(monkeypatch):
    """FreeType's pixels vary with its version."""
    monkeypatch.setattr(FontLibrary, "_scale", lambda *_: pytest.fail("an outline font was used"))


@pytest.mark.parametrize("name", SCREENS)
def test_the_screen_is_the_approved_one(start, tmp_path, pytestconfig, name):
    key, mode, seats, turns, keys = SCREENS[name]
    game = replace(played(turns, NAMES[:seats], VARIANTS[key], thrown=True), seed=1)
    pilot = start(saved(tmp_path, game), "--mode", mode)
    pilot.key(*keys.split())
    pilot.rest()
    approved, shown = APPROVED / f"{name}.png", tmp_path / f"{name}.png"
    pilot.png(shown)
    if pytestconfig.getoption("--renew-pictures"):
        pilot.png(approved)
    with Image.open(shown) as now, Image.open(approved) as before:
        assert now.size == before.size
        changed = ImageChops.difference(now.convert("RGB"), before.convert("RGB")).getbbox()
    assert not changed, f"{shown} differs from {approved}"


def test_every_approved_picture_is_compared():
    assert {path.stem for path in APPROVED.iterdir()} == set(SCREENS)
