"""A turn, by mouse and by keys."""

import random

import numpy as np
import pytest

from gemyahoo.gem.aes.events import Button, Key, Mod, Modifiers
from gemyahoo.rules.card import Cell
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.views.style.spots import Die
from tests.games import played, saved, with_dice

RIGHT = Button.RIGHT


@pytest.fixture
def lying(start, tmp_path):
    """Ann has thrown 3 3 6 3 6."""
    return start(with_dice(tmp_path, "33636", names=("Ann", "Bob")), "--seed", 1)


def patterned(pilot):
    return sorted(place + 1 for place in pilot.app.table.patterned)


def card_text(pilot):
    return pilot.text(pilot.window("Score Card")).split()


def test_only_the_patterned_dice_are_thrown_again(lying):
    for position in (2, 4, 0, 0):
        lying.click(Die(position))
    assert patterned(lying) == [3, 5]
    lying.click("ROLL")
    throw = lying.app.table.game.throws[-1]
    assert throw.thrown == {2, 4}
    assert [throw.faces[place] for place in (0, 1, 3)] == [3, 3, 3]


def test_roll_with_no_die_patterned_uses_no_throw_and_says_what_to_do(lying):
    lying.click("ROLL")
    assert len(lying.app.table.game.throws) == 1
    assert "First click the dice" in lying.text()


def test_after_the_third_throw_the_button_reads_score_and_only_says_what_to_do(lying):
    lying.key("0", "space", "0", "space")
    lying.rest()
    game = lying.app.table.game
    assert "SCORE" in lying.text()
    assert "No throws left" in lying.text()
    lying.key("1", "space")
    assert lying.app.table.game is game
    assert "Now click a box" in lying.text()


@pytest.mark.parametrize(
    "gesture",
    [
        lambda pilot: pilot.click(Die(2), RIGHT),
        lambda pilot: pilot.double_click(Die(4)),
        lambda pilot: pilot.key("shift-3"),
        lambda pilot: pilot.key("shift-tab", "shift-insert"),
    ],
)
def test_keeping_a_face_patterns_all_other_dice(lying, gesture):
    lying.key("3")
    gesture(lying)
    assert patterned(lying) == [1, 2, 4]


@pytest.mark.parametrize("gesture", [lambda pilot: pilot.click("ALL"), lambda pilot: pilot.key("0")])
def test_one_gesture_patterns_all_five_and_uncovers_them(lying, gesture):
    lying.key("2")
    gesture(lying)
    assert patterned(lying) == [1, 2, 3, 4, 5]
    gesture(lying)
    assert patterned(lying) == []


def test_a_double_click_on_roll_or_a_held_space_throws_once(start):
    pilot = start("--players", "Ann")
    pilot.app.preference_keeper.apply(type(pilot.app.view.preferences)(click_keeps=True, roll="instant"))
    pilot.double_click("ROLL")
    assert len(pilot.app.table.game.throws) == 1
    pilot.post(Key("space"), Key("space", repeat=True), Key("space", repeat=True))
    assert len(pilot.app.table.game.throws) == 2


def test_letting_go_beside_roll_throws_nothing(start):
    pilot = start("--players", "Ann")
    pilot.drag("ROLL", Die(0))
    assert pilot.app.table.game.dice is None


@pytest.mark.parametrize("top", ["f2", "f3", "f4"])
@pytest.mark.parametrize("button", Button)
def test_the_first_click_acts_whichever_window_is_on_top(lying, top, button):
    lying.key(top)
    if top == "f4":
        # High Scores opens over the dice, so it is first dragged down out of their way.
        title = lying.gadget(lying.window("High Scores"), "title")
        lying.drag(title, title._replace(y=lying.find("ROLL").y + 40))
    assert lying.gem.top_window.name == {"f2": "Dice", "f3": "Score Card", "f4": "High Scores"}[top]
    lying.click(Die(2), button)
    assert patterned(lying)
    lying.click("ROLL", button)
    assert len(lying.app.table.game.throws) == 2
    lying.click(Cell("chance", 0))
    assert lying.app.table.game.player.name == "Bob"


def test_a_click_scores_and_the_sums_follow(lying):
    lying.click(Cell("full-house", 2))
    assert lying.app.table.game.cards[0].total == 75
    assert card_text(lying).count("25") == 3
    assert card_text(lying).count("75") == 2
    assert "Bob Round 1 of 39 3 throws left Click ROLL" in lying.text()


def test_a_filled_box_is_refused_with_its_reason(start, tmp_path):
    game = played(1, thrown=True)
    pilot = start(saved(tmp_path, game))
    pilot.click(game.turns[0].cell)
    assert pilot.app.table.game.turns == game.turns
    assert "already filled" in pilot.text()


def test_a_box_before_the_first_throw_says_to_throw(start):
    pilot = start("--players", "Ann")
    pilot.click(Cell("chance", 0))
    assert not pilot.app.table.game.turns
    assert "Throw first" in pilot.text()


def test_the_right_button_previews_until_it_is_let_go(lying):
    lying.move(Cell("sixes", 1))
    resting = lying.screen
    lying.press(Cell("sixes", 1), RIGHT)
    assert "12?" in card_text(lying)
    assert not np.array_equal(lying.screen, resting)
    lying.release(button=RIGHT)
    assert np.array_equal(lying.screen, resting)
    assert not lying.app.table.game.turns


@pytest.mark.parametrize("mod", [Mod.ALTERNATE, Mod.SHIFT])
def test_a_click_with_alternate_or_shift_previews_until_the_key_is_let_go(lying, mod):
    lying.click(Cell("sixes", 1), mods=mod)
    lying.move(Die(0))
    assert "12?" in card_text(lying)
    lying.post(Modifiers(Mod.NONE))
    assert "12?" not in card_text(lying)
    assert not lying.app.table.game.turns


def test_resting_on_a_box_previews_it(lying):
    lying.move(Cell("threes", 0))
    assert "9?" in card_text(lying)
    lying.move(Die(0))
    assert "9?" not in card_text(lying)


def test_each_column_shows_how_far_it_is_from_its_bonus(lying):
    lying.click(Cell("sixes", 1))
    assert [word for word in card_text(lying) if "/" in word] == ["0/63", "12/63", *["0/63"] * 4]


@pytest.mark.parametrize("turns", [0, 17, 30, 37, 38])
def test_the_arrows_reach_every_open_box_and_no_other(start, tmp_path, turns):
    pilot = start(saved(tmp_path, played(turns, thrown=True)))
    table, reached = pilot.app.table, set()
    for arrow in random.Random(1).choices(["down", "up", "left", "right"], [6, 1, 1, 2], k=12 * (39 - turns)):
        pilot.key(arrow)
        reached.add(pilot.app.view.cursor)
    assert reached == set(table.game.card.legal_cells)
    cursor = pilot.app.view.cursor
    pilot.key("return")
    assert table.game.turns[-1].cell == cursor


def test_a_throw_is_on_the_disk_before_it_is_shown(start, data):
    pilot, on_disk = start("--players", "Ann"), []
    pilot.host.present = lambda *_: on_disk.append(read_game(data / "TRIYAHOO.SAV").dice)
    pilot.key("space")
    assert on_disk == [pilot.app.table.game.dice]
    assert on_disk[0]


def test_the_dice_tumble_by_the_clock_and_then_all_is_still(start):
    pilot = start("--players", "Ann", "--seed", 1)
    pilot.key("space")
    began, frames = pilot.host.time, pilot.host.frames
    pilot.rest()
    assert pilot.host.time - began == pytest.approx(0.5, abs=0.02)
    assert pilot.host.frames - frames > 20
    assert pilot.deadline is None
    assert pilot.repaint_agrees()


def test_input_during_a_tumble_ends_it_and_counts(start):
    pilot = start("--players", "Ann", "--seed", 1)
    pilot.post(Key("space"), Key("2"))
    assert patterned(pilot) == [2]
    assert pilot.deadline is None


def test_a_double_click_on_a_menu_item_does_not_score_beneath_it(lying):
    lying.move("Game")
    item = lying.find("Save Defaults")
    item = item._replace(x=lying.find(Cell("ones", 1)).x)
    lying.double_click(item)
    assert "Defaults saved" in lying.text()
    assert not lying.app.table.game.turns
    lying.click(item)
    assert lying.app.table.game.turns


def test_undo_restores_the_dice_and_the_turn_until_the_next_throw(lying, data):
    before = lying.app.table.game
    lying.click(Cell("ones", 0))
    lying.menu("Game", "Undo Score")
    assert lying.app.table.game == before == read_game(data / "TRIYAHOO.SAV")
    lying.key("down", "return", "space", "ctrl-z")
    assert lying.app.table.game.player.name == "Bob"


def test_a_kill_in_mid_turn_brings_back_the_same_dice(start):
    first = start("--players", "Ann,Bob")
    first.key("space", "down", "return", "space", "1", "2", "space")
    first.kill()
    second = start()
    second.key("return")
    assert second.form is None
    assert second.app.table.game == first.app.table.game


def test_a_seed_repeats_the_dice_and_entropy_does_not(start):
    def dice(*arguments):
        pilot = start("--players", "Ann", *arguments)
        pilot.key(*["space", "down", "return"] * 6)
        pilot.kill()
        return [turn.throws for turn in pilot.app.table.game.turns]

    assert dice("--seed", 7) == dice("--seed", 7) != dice("--seed", 8)
    assert dice() != dice()


def test_a_double_click_on_all_patterns_all(lying):
    lying.double_click("ALL")
    assert len(lying.app.table.patterned) == 5


def test_click_keeps_holds_at_once_when_set_in_mid_turn(lying):
    for dice_to_throw in (5, 0):
        lying.key("ctrl-p")
        lying.click("click_keeps")
        lying.click("OK")
        assert len(lying.app.table.patterned) == dice_to_throw
