"""Choosing the score card's font and size."""

import shutil
from dataclasses import replace

import pytest

from gemyahoo.assets import FONTS
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.font_file import read_font
from gemyahoo.host.outline_fonts import HostOutlines
from tools.fonts.writer import font_bytes


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    """A host without fonts, which counts how often it is asked for them."""
    asked = []
    monkeypatch.setattr(HostOutlines, "folders", lambda self: asked.append(1) or [])
    return asked


@pytest.fixture
def fonts(data):
    (folder := data / "fonts").mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture
def pilot(start):
    pilot = start("--players", "Ann")
    pilot.key("ctrl-p")
    return pilot


def install_family(fonts):
    for points in 11, 18:
        font = replace(read_font(FONTS / f"YSERI{points}.FNT"), name="Quill", face_id=900)
        (fonts / f"quill{points}.fnt").write_bytes(font_bytes(font))


def offered(pilot, button):
    pilot.click(button)
    labels = list(next(iter(pilot.gem.overlays[-1].sheets())).spots)
    pilot.key("escape")
    return labels


def retype(pilot, name, text):
    pilot.click(name)
    pilot.key(*["backspace"] * 3)
    pilot.type(text)


def test_fonts_are_searched_only_when_the_popup_opens(pilot, searches, fonts):
    assert not searches
    install_family(fonts)
    assert offered(pilot, "font")[::7] == ["System", "Quill"]
    assert searches


def test_a_dropped_family_sets_the_card_and_is_remembered_without_a_search(pilot, start, fonts, searches):
    install_family(fonts)
    pilot.choose("font", "Quill")
    assert offered(pilot, "sizes") == ["Auto", "11", "18"]
    assert spot_rect(pilot.form, "width") is None
    pilot.choose("sizes", "18")
    pilot.click("SAVE")
    pilot.kill()
    searches.clear()
    again = start("--players", "Ann")
    assert (again.app.game_windows.ink.font.name, again.app.game_windows.ink.font.points, searches) == (
        "Quill",
        18,
        [],
    )
    again.key("ctrl-p")
    assert offered(again, "sizes") == ["Auto", "11", "18"]


def test_an_outline_font_takes_any_size_and_width(pilot):
    def measures():
        return pilot.app.game_windows.ink.font.height, pilot.app.game_windows.ink.font.width("Grand Total")

    pilot.choose("font", "Yahoo Round")
    pilot.choose("sizes", "12")
    assert [pilot.form.fields[name].value for name in ("points", "width")] == ["12", "12"]
    height, width = measures()
    retype(pilot, "width", "23")
    assert measures()[0] == height
    assert measures()[1] > 1.7 * width
    retype(pilot, "points", "23")
    assert measures()[0] > 1.7 * height
    pilot.choose("sizes", "12")
    assert measures() == (height, width)


def test_a_dropped_outline_font_keeps_its_width_field_at_the_next_start(pilot, start, fonts):
    shutil.copy(FONTS / "YAHOO.TTF", fonts / "mine.ttf")
    pilot.choose("font", "Yahoo Round 2")
    pilot.click("SAVE")
    pilot.kill()
    again = start("--players", "Ann")
    again.key("ctrl-p")
    assert spot_rect(again.form, "width")


@pytest.mark.parametrize("typed", ["", "0"])
def test_no_size_means_the_largest_that_fits(pilot, typed):
    automatic = pilot.app.game_windows.ink.font
    pilot.type("8")
    assert pilot.app.game_windows.ink.font.height == 6
    retype(pilot, "points", typed)
    assert pilot.form["sizes"].text == "Auto"
    pilot.key("return")
    assert (pilot.form, pilot.app.game_windows.ink.font) == (None, automatic)


@pytest.mark.parametrize(
    ("name", "typed", "button"), [("points", "3", "OK"), ("points", "120", "SAVE"), ("width", "97", "OK")]
)
def test_a_size_out_of_range_is_refused(pilot, data, name, typed, button):
    pilot.choose("font", "Yahoo Round")
    retype(pilot, name, typed)
    pilot.click(button)
    assert f"Size can't be {typed}. Type 4 to 96" in pilot.text(pilot.form)
    pilot.key("return")
    assert pilot.form.focus.name == name
    assert not (data / "TRIYAHOO.PRF").exists()


def test_broken_fonts_are_named_and_skipped(pilot, fonts):
    for name in "a.fnt", "b.ttf", "c.otf":
        (fonts / name).write_bytes(b"not a font")
    pilot.click("font")
    assert r"C:\FONTS\A.FNT" in pilot.text(pilot.form)
    pilot.click("Next")
    assert "B.TTF" in pilot.text(pilot.form)
    pilot.click("Skip All")
    pilot.click("Yahoo Sans")
    pilot.click("OK")
    assert (pilot.form, pilot.app.game_windows.ink.font.name) == (None, "Yahoo Sans")


def test_the_system_font_stands_in_for_one_that_is_gone(pilot, start, fonts):
    install_family(fonts)
    pilot.choose("font", "Quill")
    pilot.click("SAVE")
    pilot.kill()
    shutil.rmtree(fonts)
    again = start("--players", "Ann")
    assert "The system font stands in" in again.text(again.form)
    again.key("return", "ctrl-p")
    assert again.app.game_windows.ink.font is again.gem.look.font
    assert again.form["font"].text == "Quill"
    assert offered(again, "sizes") == ["Auto", "8", "9", "10"]
