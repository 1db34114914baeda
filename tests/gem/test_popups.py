"""Popup menus: click and release, press and hold, and keys."""

import pytest

from gemyahoo.gem.aes.events import FocusLost, Key
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MODES
from tests.gem.program import SamplePilot

OUTSIDE = Point(5, 190)
UP, DOWN = "\x01", "\x02"
FEW = [Option("a", "Apple"), Option("b", "Bean"), Option("c", "Corn", enabled=False), Option("d", "Date")]
MANY = [Option(n, f"n{n}") for n in range(40)]
NESTED = [Option("x", "Plain"), Option(None, "Foods", submenu=FEW[2:] + FEW[:2])]


def offer(pilot, options, value):
    pilot.app.prepare = lambda form: form.offer("list", options, value)
    pilot.key("ctrl-p")
    return pilot.form


def rows(pilot):
    return pilot.text(pilot.gem.overlays[-1]).split()


def lit(pilot):
    return pilot.inverted(pilot.gem.overlays[-1])


def chosen(pilot):
    """The value, once the popup has closed."""
    assert pilot.gem.overlays == [pilot.form] and pilot.deadline is None
    return pilot.form.choices["list"]


@pytest.mark.parametrize(("target", "value"), [("Date", "d"), ("Corn", "b"), (OUTSIDE, "b")])
@pytest.mark.parametrize("held", [False, True])
def test_both_ways_pick_or_cancel(pilot, held, target, value):
    form = offer(pilot, FEW, "b")
    (pilot.press if held else pilot.click)("list")
    assert spot_rect(pilot.gem.overlays[-1], "Bean") == spot_rect(form, "list")
    pilot.move("Apple")
    assert lit(pilot) == ["Apple"]
    (pilot.release if held else pilot.click)(target)
    assert chosen(pilot) == value and not pilot.bells
    assert form["list"].text == {"b": "Bean", "d": "Date"}[value]


def test_a_click_on_an_arrow_scrolls_a_line_and_holding_repeats(pilot):
    offer(pilot, MANY, 0)
    pilot.click("list")
    assert rows(pilot) == [*(f"n{n}" for n in range(15)), DOWN]
    pilot.move(DOWN)
    pilot.advance(1)
    pilot.click(DOWN)
    assert rows(pilot)[:2] == [UP, "n2"]
    pilot.press(DOWN)
    pilot.advance(0.24)
    assert rows(pilot)[1] == "n3"
    pilot.advance(5)
    pilot.release()
    assert rows(pilot)[-1] == "n39" and pilot.deadline is None
    pilot.wheel("n30", -2)
    assert rows(pilot)[-2:] == ["n36", DOWN] and lit(pilot) == ["n28"]
    pilot.click("n28")
    assert chosen(pilot) == 28


def test_held_resting_on_an_arrow_scrolls_to_the_end_and_the_release_still_picks(pilot):
    offer(pilot, MANY, 20)
    pilot.press("list")
    pilot.move(UP)
    pilot.advance(5)
    assert rows(pilot)[0] == "n0"
    pilot.release("n1")
    assert chosen(pilot) == 1


def test_a_submenu_opens_after_a_rest(pilot):
    offer(pilot, NESTED, "x")
    pilot.press("list")
    pilot.move("Foods")
    pilot.advance(0.19)
    assert "Bean" not in rows(pilot)
    pilot.advance(0.02)
    pilot.move("Plain")
    assert "Bean" not in rows(pilot)
    pilot.move("Foods")
    pilot.advance(0.21)
    pilot.release("Bean")
    assert chosen(pilot) == "b"
    pilot.choose("list", "Foods", "Apple")
    assert chosen(pilot) == "a"


def test_keys(pilot):
    offer(pilot, NESTED, "x")
    pilot.key("tab", "tab", "tab", "space")
    pilot.post(Key("space", repeat=True))
    pilot.key("down", "right")
    assert lit(pilot) == ["Foods", "Date"]
    pilot.key("left", "return", "b", "return")
    assert chosen(pilot) == "b"
    pilot.key("space", "home", "escape")
    assert chosen(pilot) == "b" and not pilot.app.log


def test_keys_scroll_and_losing_focus_cancels(pilot):
    offer(pilot, MANY, 3)
    pilot.click("list")
    pilot.key("page-down", "down")
    assert lit(pilot) == ["n18"]
    pilot.key("end")
    assert lit(pilot) == ["n39"]
    pilot.post(FocusLost())
    assert chosen(pilot) == 3


@pytest.mark.parametrize("value", [0, 20, 39])
def test_a_box_stays_on_the_screen_and_a_submenu_beside_it(value):
    pilot = SamplePilot("st-low", "falcon")
    offer(pilot, [*MANY, Option(None, "Foods", submenu=FEW)], value)
    pilot.click("list")
    pilot.key("end", "right")
    box, submenu = (sheet.clip for sheet in pilot.gem.overlays[-1].sheets())
    below_bar = MODES["st-low"].rect._replace(y=10, h=190)
    assert below_bar.covers(box) and below_bar.covers(submenu) and not submenu.holds(box.centre)
    assert submenu.x < box.x and pilot.repaint_agrees()
