"""Help, page by page."""

import pytest

from gemyahoo.gem.aes.commands import commands_of, key_label
from gemyahoo.gem.aes.marks import paint_text
from tests.fit import tree_faults
from tools.pilot import texts_of


def page_text(pilot):
    return " ".join(shown.text for shown in texts_of(pilot.form) if shown.mark.paint is paint_text)


def read_through(pilot):
    pilot.key("f1")
    pages = []
    for _ in range(int(pilot.form["number"].text.partition("/")[2])):
        paper = pilot.form.root.rect_of(pilot.form["page"])
        for mark in pilot.form.drawings["page"](paper):
            ink = mark.rect.grown(-mark.args[4].x, 0) if mark.paint is paint_text else mark.rect
            assert paper.covers(ink)
        assert not list(tree_faults(pilot.gem.look, pilot.form.root))
        pages.append(page_text(pilot))
        pilot.key("right")
    assert all(pages)
    return " ".join(pages)


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        ("triple", ["Yahoo Bonus", "Full House 25", "column 3 first", "Save Chance"]),
        ("top", ["a high Minimum is good", "bottom box upwards", "first throw"]),
    ],
)
def test_every_screen_tells_the_whole_story(start, game, phrases):
    stories = set()
    for mode in "st-low", "st-medium", "tt-low", "falcon-256":
        pilot = start("--players", "Ann", "--game", game, "--mode", mode, "--machine", "falcon")
        stories.add(story := read_through(pilot))
        items = [f"{key_label(command.key)} {command.name}" for command in commands_of(pilot.app.menus)]
        pilot.kill()
    assert len(stories) == 1
    for phrase in *phrases, *items, "^2 TopYahtzee", "Space Throw", "Insert", "Page Up", "ALL", "gamepad":
        assert phrase in story


def test_tabs_buttons_keys_and_wheel_turn_the_pages(start):
    pilot = start("--players", "Ann", "--mode", "st-low")
    pilot.key("help")
    first = page_text(pilot)
    pilot.click("back")
    assert page_text(pilot) == first
    pilot.click("Tips")
    assert page_text(pilot).startswith("Playing well")
    pilot.wheel("page", -1)
    assert (pilot.form.selected("score"), pilot.form.selected("tips")) == (True, False)
    pilot.click("next")
    assert page_text(pilot).startswith("Playing well")
    pilot.key("end", "page-down")
    assert pilot.form.selected("pad")
    pilot.key("home")
    assert page_text(pilot) == first
    pilot.key("escape")
    assert pilot.form is None
