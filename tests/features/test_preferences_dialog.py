"""Every setting of the Preferences dialog, and its four buttons."""

import json

import numpy as np
import pytest

from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.palette import BLUE, CYAN, GREEN, MAGENTA, RED, YELLOW
from gemyahoo.rules.card import Cell
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.die.picture import DiceStyle
from gemyahoo.views.style.spots import Die
from tests.fit import screen_faults
from tests.games import played, saved, with_dice

GAMES = pytest.mark.parametrize("game", ["triple", "top"])


def choose(pilot, *choices, then="OK"):
    """Each choice is a popup's name with its labels, or a toggle's name."""
    pilot.key("ctrl-p")
    for choice in choices:
        pilot.click(choice) if isinstance(choice, str) else pilot.choose(*choice)
    if then:
        pilot.click(then)


def move(pilot, window, dx, dy):
    at = pilot.gadget(window, "name")
    pilot.drag(at, Point(at.x + dx, at.y + dy))


def shows(pilot, name):
    return spot_rect(pilot.form, name) is not None


def stored(data):
    return json.loads((data / "TRIYAHOO.PRF").read_text())


@pytest.fixture
def midgame(start, tmp_path):
    def midgame(game="triple", *arguments):
        variant = VARIANTS[game]
        return start(saved(tmp_path, played(9, ("Ann", "Bob"), variant, thrown=True)), *arguments)

    return midgame


@pytest.mark.parametrize(("game", "for_names"), [("triple", ("Blue", BLUE)), ("top", ("Green", GREEN))])
def test_each_colour_paints_its_part(midgame, game, for_names):
    pilot = midgame(game, "--mode", "falcon-16")
    choose(pilot, ("dice", "Dice"))
    for name, label, colour in (
        ("name_color", *for_names),
        ("score_color", "Red", RED),
        ("text_color", "Magenta", MAGENTA),
        ("dice_color", "Yellow", YELLOW),
        ("background", "Cyan", CYAN),
        ("dice_window", "Blue", BLUE),
    ):
        before = (pilot.screen == colour).sum()
        choose(pilot, (name, label))
        assert (pilot.screen == colour).sum() > before, name


@GAMES
@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("dice", ["Dice", "Numbers", "Color Dice", "Small Dice"]),
        ("names", ["Bold", "Light", "Both", "Neither"]),
    ],
)
def test_each_style_looks_different(midgame, game, name, labels):
    pilot, pictures = midgame(game), set()
    for label in labels:
        choose(pilot, (name, label))
        pictures.add(pilot.screen.tobytes())
    assert len(pictures) == len(labels)


def test_a_change_shows_behind_the_dialog(midgame):
    pilot = midgame()
    choose(pilot, ("background", "Bright Hues", "40"), then=None)
    assert (pilot.screen == 40).sum() > 10_000
    assert pilot.repaint_agrees()


def test_sound_and_comments_decide_what_is_heard(start, tmp_path):
    def heard(*choices):
        choose(pilot, *choices)
        pilot.speaker.take()
        pilot.click(Cell("yahoo", 0))
        pilot.rest()
        names = [name.rstrip("123") + "!" * name[-1].isdigit() for name in pilot.speaker.take_names()]
        pilot.key("ctrl-z")
        return names

    pilot = start(with_dice(tmp_path, "12346"))
    assert heard(("comments", "100%")) == ["ZERO", "ZERO!"]
    assert heard(("sound", "Effects")) == ["ZERO"]
    assert heard(("sound", "Comments")) == ["ZERO!"]
    assert heard(("sound", "No Sound")) == []
    assert heard(("sound", "Play All"), ("comments", "0%")) == ["ZERO"]


def test_roll_sets_how_long_the_dice_spin(start):
    pilot, seconds = start("--players", "Ann", "--mode", "st-low"), []
    for speed in "Slow", "Medium", "Brisk", "Fast", "Instant":
        choose(pilot, ("roll", speed))
        began = pilot.host.time
        pilot.key("space")
        while pilot.app.view.tumble:
            pilot.advance(0.05)
        seconds.append(pilot.host.time - began)
        pilot.key("down", "return")
    assert seconds == sorted(set(seconds), reverse=True)
    assert seconds[-1] == 0


def test_the_three_options(start, tmp_path):
    pilot = start(with_dice(tmp_path, "62413"))
    table = pilot.app.table
    choose(pilot, "sorted_dice", "click_keeps", "confirm_zero")
    assert [table.game.dice[place] for place in pilot.app.view.order] == [1, 2, 3, 4, 6]
    pilot.click(Cell("yahoo", 0))
    assert "gets 0" in pilot.text(pilot.form)
    pilot.key("escape", "down", "return", "space")
    pilot.rest()
    pilot.click(Die(0))
    assert len(table.to_throw) == 4


def test_dice_color_shows_only_for_dice_that_have_one(start):
    pilot = start("--players", "Ann")
    pilot.key("ctrl-p")
    for label in "Dice", "Color Dice", "Numbers", "Small Dice":
        pilot.choose("dice", label)
        assert shows(pilot, "dice_color") == (label != "Color Dice")


def test_color_dice_cannot_be_picked_in_monochrome(start):
    pilot = start("--players", "Ann", "--mode", "st-high")
    choose(pilot, ("dice", "Numbers"), ("dice", "Color Dice"))
    assert pilot.app.view.preferences.dice is DiceStyle.NUMBERS


def test_choices_outlive_a_mode_that_cannot_show_them(start, data):
    first = start("--players", "Ann")
    choose(first, ("dice", "Numbers"), ("text_color", "Dark Hues", "200"), then="SAVE")
    first.kill()
    pilot = start("--players", "Ann", "--mode", "st-medium")
    choose(pilot, ("roll", "Slow"), "dice", then=None)
    assert pilot.gem.overlays == [pilot.form]
    assert pilot.form["dice"].text == "Small Dice"
    pilot.click("SAVE")
    assert [stored(data)[key] for key in ("dice", "text_color", "roll")] == ["numbers", 200, "slow"]


def test_ok_is_for_this_run_and_save_for_good(start):
    pilot = start("--players", "Ann")
    first = pilot.app.view.preferences
    choose(pilot, ("roll", "Slow"), then="SAVE")
    assert "Preferences Saved" in pilot.text()
    pilot.click("CANCEL")
    assert pilot.app.view.preferences == first
    choose(pilot, ("score_color", "Blue"))
    assert pilot.app.view.preferences == first._replace(score_color=BLUE)
    pilot.kill()
    assert start("--players", "Ann").app.view.preferences == first._replace(roll="slow")


@GAMES
def test_cancel_brings_back_every_pixel(midgame, game):
    pilot = midgame(game)
    choose(pilot)
    before = pilot.screen
    choose(
        pilot,
        ("dice", "Small Dice"),
        ("font", "Yahoo Serif"),
        ("background", "Cyan"),
        "sorted_dice",
        then=None,
    )
    pilot.key("escape")
    assert pilot.form is None
    assert np.array_equal(pilot.screen, before)


def test_cancel_after_load_puts_the_windows_back(start):
    pilot = start("--players", "Ann")
    app = pilot.app
    move(pilot, app.game_windows.dice, -20, 20)
    pilot.key("f4")
    choose(pilot, ("roll", "Slow"), then="SAVE")
    pilot.click("CANCEL")
    kept = [(window, window.rect) for window in app.windows]
    pilot.key("ctrl-w")
    move(pilot, app.game_windows.dice, 10, 20)
    pilot.key("f3")
    opened = [(window, window.rect) for window in app.windows]
    choose(pilot, then="LOAD")
    assert pilot.form["roll"].text == "Slow"
    assert {(window, window.rect) for window in app.windows} == set(kept)
    pilot.click("CANCEL")
    assert [(window, window.rect) for window in app.windows] == opened
    assert app.view.preferences.roll == "brisk"


def test_saved_windows_return_and_are_on_screen_in_another_mode(start):
    pilot = start("--players", "Ann")
    move(pilot, pilot.app.game_windows.dice, 0, 40)
    pilot.key("f4", "ctrl-d", "f2")
    place = pilot.app.game_windows.dice.rect
    move(pilot, pilot.app.game_windows.dice, -100, -100)
    assert pilot.app.game_windows.dice.rect != place
    pilot.key("ctrl-r")
    assert pilot.app.game_windows.dice.rect == place
    pilot.kill()
    pilot = start("--players", "Ann")
    assert pilot.app.game_windows.dice.rect == place
    pilot.kill()
    small = start("--players", "Ann", "--mode", "st-low")
    assert small.app.game_windows.scores.is_open
    assert all(small.gem.look.desktop.covers(window.rect) for window in small.app.windows)


def test_a_save_that_the_disk_refuses_says_so_at_once(start, data):
    pilot = start("--players", "Ann")
    (data / "TRIYAHOO.PRF").mkdir()
    choose(pilot, then="SAVE")
    assert "TRIYAHOO.PRF" in pilot.text(pilot.form)
    pilot.key("return")
    assert "Preferences Not Saved" in pilot.text(pilot.form)


def test_the_keyboard_alone_reaches_the_settings_in_their_order(start):
    pilot = start("--players", "Ann", "--mode", "st-high")
    pilot.key("ctrl-p", "tab", "space", "up", "return")
    order = [pilot.form.focus.name]
    while order[-1] != "ok":
        pilot.key("tab")
        order.append(pilot.form.focus.name)
    assert " ".join(order) == (
        "sound comments dice dice_color roll pace background dice_window names name_color score_color "
        "text_color font points sizes sorted_dice click_keeps confirm_zero ok"
    )
    pilot.key("return")
    assert pilot.app.view.preferences.sound.value == "comments"


@pytest.mark.parametrize("mode", ["st-low", "st-medium", "tt-low", "falcon-256"])
def test_it_fits_with_every_setting_in_sight(start, mode):
    pilot = start("--players", "Ann", "--mode", mode, "--machine", "falcon")
    choose(pilot, ("font", "Yahoo Round"), *[("dice", "Dice")] * (pilot.gem.look.ch > 8), then=None)
    assert shows(pilot, "width")
    assert shows(pilot, "dice_color")
    assert not list(screen_faults(pilot.gem))
