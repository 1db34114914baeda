"""Several games that run at once, of which one is in sight."""

import pytest

from gemyahoo.rules.game import Player
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from tests.games import played, saved


@pytest.fixture
def pilot(start):
    return start("--mode", "st-high", "--players", "Ann", "--seed", 1)


def test_the_menu_bar_and_the_keys_belong_to_the_game_on_top(pilot):
    triple = pilot.app
    pilot.menu("Desk", TOP.title)
    top = pilot.app
    assert top.variant is TOP and top.menu_bar in pilot.gem.layers() and pilot.gem.top_window.app is top
    pilot.key("ctrl-1", "space")
    assert triple.menu_bar in pilot.gem.layers() and top.menu_bar not in pilot.gem.layers()
    assert triple.table.game.dice and not top.table.game.dice
    assert {window.app for window in pilot.gem.shown_windows} == {triple} and pilot.repaint_agrees()


def test_a_game_whose_first_dialog_is_cancelled_is_in_sight_and_the_last_comes_back_as_it_was(pilot):
    pilot.key("space")
    pilot.rest()
    before = pilot.screen
    pilot.key("ctrl-4")
    pilot.click("CANCEL")
    assert {window.app for window in pilot.gem.shown_windows} == {pilot.app} and "Two Pairs" in pilot.text()
    pilot.key("1", "ctrl-1")
    pilot.rest()
    assert pilot.app.variant is TRIPLE and (pilot.screen == before).all()


def test_a_key_for_a_game_whose_windows_are_closed_brings_them_back(pilot):
    pilot.key("space", "ctrl-u", "1")
    assert "ROLL" in pilot.text()


@pytest.mark.parametrize(("key", "title"), [("2", "TopYahtzee"), ("3", "Classic Yahoo"), ("4", "Yatzy")])
def test_one_quit_ends_the_program_and_the_next_start_is_where_it_was_left(pilot, start, key, title):
    pilot.key("space", f"ctrl-{key}", "return", "return", "space")
    game = pilot.app.table.game
    pilot.key("ctrl-q")
    assert game.dice and not pilot.gem.apps
    pilot.kill()
    pilot = start()
    assert (pilot.app.name, pilot.app.table.game.dice) == (title, game.dice)


def test_quit_works_over_a_dialog(pilot):
    pilot.key("ctrl-3", "ctrl-q")
    assert not pilot.gem.apps


def test_triple_yahoo_asks_and_then_ends_every_game(pilot):
    pilot.key("space", "ctrl-2", "ctrl-1", "ctrl-q")
    pilot.click("Quit")
    assert not pilot.gem.apps


def test_a_computer_waits_while_its_game_is_out_of_sight(start, tmp_path):
    game = played(-3, (Player("Hal", "novice"),), TRIPLE)
    pilot = start("--mode", "st-high", saved(tmp_path, game))
    triple = pilot.app
    pilot.key("ctrl-tab")
    pilot.rest()
    assert triple.table.game.turns == game.turns
    pilot.key("ctrl-1")
    pilot.rest()
    assert "Hal" in pilot.text(pilot.form)


def test_both_games_resume_after_a_kill(start):
    pilot = start("--mode", "st-high", "--players", "Ann", "--game", "top")
    pilot.key("space", "ctrl-1")
    for _ in ("About", "New Game"):
        pilot.key("return")
    pilot.key("space")
    dice = {app.variant: app.table.game.dice for app in pilot.gem.apps}
    pilot.kill()
    pilot = start()
    while pilot.form:
        pilot.key("escape")
    pilot.key("ctrl-2")
    assert {app.variant: app.table.game.dice for app in pilot.gem.apps} == dice and all(dice.values())
