"""Input meant for one thing does not land on the next."""

import pytest

from gemyahoo.gem.aes.events import Button, Key, Mod, Press, Release
from gemyahoo.gem.aes.objects import State
from gemyahoo.gem.aes.screen import spot_at
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.sound.cues import SoundChoice
from gemyahoo.views.style.spots import ROLL, Die
from tests.games import played, saved, with_dice

every_game = pytest.mark.parametrize("game", VARIANTS)


def tap(pilot, at):
    pilot.post(Press(at), Release(at))


@every_game
@pytest.mark.parametrize("clicks", [2, 3])
def test_the_rest_of_a_double_click_presses_nothing_in_the_dialog_that_came_up(start, tmp_path, game, clicks):
    pilot = start(saved(tmp_path, played(-1, variant=VARIANTS[game], thrown=True)))
    pilot.click(pilot.app.table.game.legal_cells[0])
    result, at = pilot.form, pilot.gem.mouse.at
    # Wherever this game's last box lies, the button is to be under it.
    button = pilot.find("REMATCH")
    result.root.rect = result.root.rect.moved(at.x - button.x, at.y - button.y)
    for slip in range(1, clicks):
        pilot.advance(0.2)
        tap(pilot, Point(at.x + 3 * slip, at.y))
    assert pilot.form is result
    pilot.click(at)
    assert not pilot.app.table.game.started


def test_a_double_click_on_a_dialogs_button_does_not_reach_the_die_beneath(start, tmp_path):
    pilot = start(with_dice(tmp_path, "12345"))
    die = pilot.find(Die(2))
    pilot.key("ctrl-p")
    button = pilot.find("OK")
    pilot.form.root.rect = pilot.form.root.rect.moved(die.x - button.x, die.y - button.y)
    pilot.double_click(die, slip=4, gap=0.1)
    assert pilot.form is None and not pilot.app.table.patterned


@every_game
@pytest.mark.parametrize("press", ["space", "return", ROLL])
def test_hurrying_twice_does_not_throw_my_dice(start, game, press):
    pilot = start("--game", game, "--players", "Ann,cpu:novice")
    table, at = pilot.app.table, pilot.find(ROLL)
    pilot.key("space", "down", "return")
    for _ in range(3):
        tap(pilot, at) if press == ROLL else pilot.key(press)
        pilot.advance(0.25)
    assert pilot.app.view.my_turn and table.game.undone()
    pilot.advance(0.25)
    tap(pilot, at) if press == ROLL else pilot.key(press)
    assert table.game.dice


def test_another_key_is_no_echo_and_a_long_burst_gets_through(start):
    pilot = start("--players", "Ann,cpu:novice")
    pilot.key("space", "down", "return", "x")
    pilot.advance(0.25)
    pilot.post(*map(Key, ["space", "1", "3", "space", "down", "return"]))
    assert [len(turn.throws) for turn in pilot.app.table.game.turns[2:]] == [2]
    for _ in range(7):
        pilot.key("space")
        pilot.advance(0.25)
    assert pilot.app.view.my_turn and pilot.app.table.game.dice


@pytest.mark.parametrize("roll", ["instant", "slow"])
@pytest.mark.parametrize("slip", [3, 14])
def test_with_click_keeps_a_slipping_double_click_counts_once(start, roll, slip):
    pilot = start("--players", "Ann", "--seed", 1)
    pilot.app.preference_keeper.change(click_keeps=True, roll=roll)
    table = pilot.app.table
    pilot.double_click(ROLL, slip, gap=0.2)
    assert len(table.game.throws) == 1
    pilot.double_click(Die(0), slip, gap=0.2)
    dice = table.game.dice
    assert table.patterned == {place for place, face in enumerate(dice) if face != dice[0]}


@pytest.mark.parametrize(("roll", "gap"), [("instant", 0.25), ("slow", 0.8)])
def test_with_click_keeps_two_spaces_throw_no_dice_away_unseen(start, roll, gap):
    pilot = start("--players", "Ann")
    pilot.app.preference_keeper.change(click_keeps=True, roll=roll)
    pilot.key("space")
    pilot.advance(gap)
    pilot.key("space")
    assert len(pilot.app.table.game.throws) == 1


def test_quick_clicks_on_the_near_edges_of_two_dice_pattern_both(start, tmp_path):
    pilot = start(with_dice(tmp_path, "12345"), "--mode", "st-low")
    first, second = pilot.find(Die(0)), pilot.find(Die(1))
    line = [
        Point(x, first.y + (second.y - first.y) * (x - first.x) // (second.x - first.x))
        for x in range(first.x, second.x)
    ]
    spots = [spot_at(pilot.window("Dice"), at) for at in line]
    tap(pilot, line[spots.count(Die(0)) - 1])
    tap(pilot, line[spots.index(Die(1))])
    assert pilot.app.table.patterned == {0, 1}


def test_shift_with_the_right_button_keeps_a_second_face(start, tmp_path):
    pilot = start(with_dice(tmp_path, "25125"))
    pilot.click(Die(0), Button.RIGHT, Mod.SHIFT)
    assert pilot.app.table.patterned == {1, 2, 4}
    pilot.click(Die(1), Button.RIGHT, Mod.SHIFT)
    assert pilot.app.table.patterned == {2}
    pilot.click(Die(1), Button.RIGHT)
    assert pilot.app.table.patterned == {0, 2, 3}


@pytest.mark.parametrize(("keys", "name"), [([], "friday night.YAH"), (["home"], "friday nightMUM.YAH")])
def test_typing_replaces_the_offered_name_of_a_file(start, data, keys, name):
    pilot = start("--players", "Mum")
    pilot.key("space", "ctrl-s", *keys)
    pilot.type("friday night")
    pilot.key("return")
    assert [path.name for path in (data / "games").iterdir()] == [name]


@pytest.mark.parametrize(("machine", "shown"), [("st", "Effects"), ("ste", "Play All")])
def test_only_a_machine_that_can_speak_offers_comments(start, machine, shown):
    pilot = start("--players", "Ann", "--machine", machine)
    pilot.key("ctrl-p")
    assert pilot.form["sound"].text == shown
    assert pilot.form["comments"].is_(State.DISABLED) == (machine == "st")
    pilot.click("sound")
    pilot.key("c", "return")
    assert (pilot.app.view.preferences.sound is SoundChoice.COMMENTS) == (machine == "ste")


@pytest.mark.parametrize("mode", ["st-low", "st-high", "falcon-256"])
@pytest.mark.parametrize("fuller", [False, True], ids=["full size all", "fuller"])
def test_a_full_size_card_and_the_dice_never_hide_each_other(start, mode, fuller):
    pilot = start("--players", "Ann,Bob,Cy,Di", "--mode", mode)
    view, spots = pilot.app.view, [ROLL, *map(Die, range(5))]
    pilot.click(pilot.gadget(pilot.window("Score Card"), "fuller")) if fuller else pilot.key("ctrl-f")
    assert fuller or all(map(view.in_sight, spots))
    for _ in range(4):
        pilot.key("space")
        assert all(map(view.in_sight, [*spots, *view.table.game.legal_cells]))
        pilot.score()
