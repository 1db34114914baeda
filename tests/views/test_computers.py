"""Computer players at the table."""

import pytest

from gemyahoo.gem.aes.events import Press
from gemyahoo.rules.game import LEVELS
from gemyahoo.views.spots import Die


@pytest.fixture
def computers_turn(start):
    pilot = start("--players", "Ann,cpu:casual,cpu:expert")
    pilot.key("space", "down", "return")
    return pilot


def test_computers_play_visibly_and_hand_the_turn_back(computers_turn):
    pilot = computers_turn
    pilot.advance(0.3)
    assert "Casual" in pilot.text(pilot.window("Dice"))
    assert len(pilot.app.table.game.turns) == 1
    pilot.rest()
    assert pilot.host.time > 3
    assert len(pilot.app.table.game.turns) == 3
    assert "Ann Round 2" in pilot.text()


def test_a_key_hurries_them(computers_turn):
    pilot = computers_turn
    pilot.key("1")
    pilot.advance(0.5)
    assert len(pilot.app.table.game.turns) == 3


def test_a_person_cannot_pattern_a_computers_dice(computers_turn):
    pilot = computers_turn
    pilot.advance(0.4)
    assert pilot.app.table.game.dice
    pilot.post(Press(pilot.find(Die(0))))
    assert not pilot.app.table.patterned


def test_they_play_on_under_a_menu_but_wait_for_a_dialog(computers_turn):
    pilot = computers_turn
    pilot.key("ctrl-n")
    pilot.rest()
    assert len(pilot.app.table.game.turns) == 1
    pilot.key("escape")
    pilot.move("Game")
    pilot.rest()
    assert len(pilot.app.table.game.turns) == 3


@pytest.mark.parametrize("killed", [False, True])
def test_undo_takes_their_turns_back_and_they_replay_with_the_same_dice(computers_turn, start, killed):
    pilot = computers_turn
    pilot.rest()
    first = pilot.app.table.game
    pilot.key("ctrl-z")
    assert pilot.app.table.game.player.name == "Ann"
    assert not pilot.app.table.game.turns
    if killed:
        pilot.kill()
        pilot = start()
        pilot.key("return")
    pilot.key("down", "down", "return")
    pilot.rest()
    second = pilot.app.table.game
    assert second.turns[0].cell != first.turns[0].cell
    assert second.turns[1:] == first.turns[1:]
    assert second.seed is None and second.recalled == ()


def test_each_level_is_chosen_per_seat_in_the_dialog(start):
    pilot = start()
    pilot.key("return")
    for seat, level in enumerate(LEVELS, 1):
        pilot.choose(f"kind{seat}", level.title())
    pilot.click("PLAY")
    assert [player.computer for player in pilot.app.table.game.players] == list(LEVELS)


def test_a_game_of_computers_reaches_its_end_and_stays_out_of_the_high_scores(start):
    pilot = start("--players", "cpu:strong", "--mode", "st-low")
    before = pilot.app.store.high_scores()
    pilot.key("x")
    pilot.rest()
    assert "Game Over" in pilot.text(pilot.form)
    pilot.key("return")
    assert pilot.app.store.high_scores() == before
    assert pilot.app.store.archived(pilot.app.table.game.id).finished
