"""Changing mode, machine and monitor in mid-game."""

import pytest

from gemyahoo.gem.aes.window_control import frame_parts
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.views.style.colours import brightness
from tests.fit import screen_faults


def video(pilot):
    return pilot.host.mode.name, pilot.gem.machine.name


@pytest.fixture
def pilot(start):
    pilot = start("--players", "Ann")
    pilot.key("ctrl-v")
    return pilot


@pytest.mark.parametrize("game", ["triple", "top"])
def test_nothing_is_lost_in_mid_turn_and_the_next_start_remembers(start, game):
    pilot = start("--players", "Ann,Bob", "--game", game)
    pilot.key("space", "down", "return", "space", "2", "4")
    table = pilot.app.table
    before = table.game, table.patterned, pilot.app.view.cursor
    pilot.key("ctrl-v")
    pilot.choose("mode", "ST", "Low")
    assert "320 x 200 pixels, 16 colors STE: flat look, DMA sound" in pilot.text(pilot.form)
    assert video(pilot) == ("falcon-256", "falcon")
    pilot.click("OK")
    assert (video(pilot), pilot.screen.shape) == (("st-low", "ste"), (200, 320))
    assert (table.game, table.patterned, pilot.app.view.cursor) == before
    assert pilot.repaint_agrees()
    assert not list(screen_faults(pilot.gem))
    pilot.key("space")
    assert table.game.throws_left == 1
    pilot.kill()
    again = start()
    assert (video(again), again.app.table.game) == (("st-low", "ste"), table.game)


def test_a_chosen_machine_stays_when_the_mode_changes(pilot):
    pilot.choose("machine", "ST")
    pilot.choose("mode", "TT", "Medium")
    assert "ST: flat look, chip sound" in pilot.text(pilot.form)
    pilot.key("return", "ctrl-v")
    pilot.choose("mode", "Falcon RGB", "640x400, true color")
    pilot.key("return")
    assert video(pilot) == ("falcon-true", "st")
    pilot.key("ctrl-v")
    pilot.choose("machine", "The mode's own (Falcon)")
    pilot.key("return")
    assert video(pilot) == ("falcon-true", "falcon")


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("st-high", "STE: flat look, DMA sound"),
        ("tt-medium", "TT: flat look, DMA sound"),
        ("falcon-16", "Falcon: 3D look, DMA sound"),
        ("800x600", "Falcon: 3D look, DMA sound"),
    ],
)
def test_each_mode_has_its_own_machines_look(start, mode, words):
    pilot = start("--players", "Ann", "--mode", mode)
    pilot.key("ctrl-v")
    assert words in pilot.text(pilot.form)
    assert pilot.gem.look.three_d == ("3D" in words)


def test_the_submenus_hold_every_mode(pilot):
    found = set()
    pilot.key("tab", "space", "home")
    for family in range(6):
        pilot.key("right")
        for end in "home", "end":
            pilot.key(end)
            found |= {
                (family, label) for label in list(pilot.gem.overlays[-1].sheets())[-1].spots if label[0] > " "
            }
        pilot.key("left", "down")
    assert sum(family < 5 for family, _ in found) == len(MODES)
    assert (5, "1920x1080") in found


def test_a_narrow_screen_leaves_the_families_in_reach(start):
    pilot = start("--players", "Ann", "--mode", "st-low")
    pilot.key("ctrl-v")
    pilot.choose("mode", "Falcon VGA", "320x240 true")
    pilot.key("return")
    assert video(pilot) == ("falcon-320x240-true", "falcon")


@pytest.mark.parametrize("typed", ["1000x700", " 1000 X 700 ", "1000×700"])
def test_a_card_of_any_size_can_be_typed(pilot, typed):
    pilot.click("card")
    pilot.type(typed)
    assert pilot.form["mode"].text == "Card 1000x700"
    pilot.key("return")
    assert pilot.screen.shape == (700, 1000)


@pytest.mark.parametrize("typed", ["100x100", "800x6000", "big"])
def test_an_impossible_card_is_refused(pilot, typed):
    pilot.click("card")
    pilot.type(typed)
    pilot.key("return")
    assert typed in pilot.text(pilot.form)
    assert "3840x2160" in pilot.text(pilot.form)
    pilot.key("return")
    pilot.click("CANCEL")
    assert video(pilot) == ("falcon-256", "falcon")


def test_the_monitor_shows_at_once_and_is_kept_only_by_ok(start):
    pilot = start("--players", "Ann", "--mode", "st-high")
    chosen = "integer", {"scanlines", "paper", "border"}
    for button, left in ("CANCEL", ("fill", set())), ("OK", chosen):
        pilot.key("ctrl-v")
        pilot.choose("scaling", "Integer: whole multiples")
        for look in "Scanlines", "Paper", "Border":
            pilot.click(look)
        assert pilot.host.picture == chosen
        pilot.click(button)
        assert pilot.host.picture == left
    pilot.kill()
    again = start("--players", "Ann")
    again.key("ctrl-v")
    assert again.host.picture == chosen
    assert again.form.selected("border")


@pytest.mark.parametrize("machine", MACHINES)
def test_white_titles_lie_on_a_dark_bar_on_every_machine(start, machine):
    pilot = start("--players", "Ann", "--machine", machine)
    pilot.key("ctrl-p")
    bars = [pilot.form.root.rect_of(pilot.form["heading"])]
    if pilot.gem.look.three_d:
        bars.append(frame_parts(pilot.gem.top_window)["name"])
    for x, y, _, _ in bars:
        assert brightness(pilot.gem, pilot.screen[y + 4, x + 4]) < 50


@pytest.mark.parametrize(
    ("screen", "card"),
    [
        ((1920, 1080), "960x540"),
        ((3440, 1440), "1146x480"),
        ((1366, 768), "1366x768"),
        ((240, 320), "320x320"),
    ],
)
def test_a_card_of_the_hosts_own_shape_is_offered(start, screen, card):
    pilot = start("--players", "Ann")
    pilot.host.screen_size = lambda: screen
    pilot.key("ctrl-v")
    pilot.choose("mode", "Graphics Card", "This screen's shape")
    pilot.choose("scaling", "4:3, as on a monitor")
    pilot.click("OK")
    pilot.kill()
    again = start()
    assert (again.host.mode.name, again.host.picture[0]) == (card, "4:3")
