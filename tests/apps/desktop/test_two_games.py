"""Two games at once on one desktop."""

import pytest

from gemyahoo.gem.aes.window_control import frame_parts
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
    rect = frame_parts(top.game_windows.window)["title"]
    pilot.key("ctrl-w", "ctrl-w")
    pilot.click(rect.centre)
    assert pilot.app is top and pilot.repaint_agrees()


def test_quitting_one_leaves_the_other_and_quitting_the_last_leaves_the_program(pilot):
    pilot.key("space")
    pilot.rest()
    before = pilot.screen
    pilot.key("ctrl-tab", "ctrl-q")
    pilot.rest()
    assert pilot.app.variant is TRIPLE and (pilot.screen == before).all()
    pilot.key("ctrl-q")
    pilot.click("Quit")
    assert not pilot.gem.apps


def test_a_computer_plays_on_behind_the_other_games_dialog_and_its_result_waits(start, tmp_path):
    game = played(-3, (Player("Hal", "novice"),), TRIPLE)
    pilot = start("--mode", "st-high", saved(tmp_path, game))
    triple = pilot.app
    pilot.key("ctrl-tab", "ctrl-l")
    selector = pilot.form
    assert not triple.table.game.finished
    pilot.advance(60)
    assert triple.table.game.finished and pilot.gem.overlays == [selector] and pilot.repaint_agrees()
    pilot.key("escape")
    assert pilot.form is None and pilot.app.variant is TOP
    pilot.key("ctrl-1")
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
