"""Advice that arrives after another screen has changed the game."""

import pytest

from gemyahoo.rules.card import Cell
from gemyahoo.storage.games.saved_game import read_game
from tests.games import with_dice
from tools.late_host import LateHost
from tools.pilot import Pilot


@pytest.fixture
def pilot(data, tmp_path):
    pilot = Pilot(data, with_dice(tmp_path, "23366", names=("Ann", "Bob")), host=LateHost())
    yield pilot
    pilot.kill()


def finish_work(pilot):
    assert pilot.host.waiting
    while pilot.host.waiting:
        pilot.host.finish(-1)
        pilot.post()


def test_a_hint_for_dice_that_are_gone_is_dropped(pilot, data):
    table = pilot.app.table
    pilot.key("h")
    table.score(Cell("chance", 0))
    table.throw()
    finish_work(pilot)
    assert "Hint" not in [window.name for window in pilot.gem.windows]
    assert not (table.patterned or pilot.app.view.cursor or read_game(data / "TRIYAHOO.SAV").assisted)


def test_a_move_that_waited_for_the_coach_is_not_made_for_the_next_player(pilot):
    table = pilot.app.table
    pilot.key("ctrl-h", "1", "2", "3", "space")
    table.score(Cell("chance", 0))
    finish_work(pilot)
    assert not (table.game.throws or table.game.assisted or pilot.form)


def test_keys_typed_while_the_hint_is_worked_out_follow_it(pilot):
    pilot.key("h", "return")
    assert len(pilot.app.table.game.throws) == 1
    finish_work(pilot)
    assert len(pilot.app.table.game.throws) == 2


def test_cancelled_preferences_do_not_bring_back_a_hint_that_has_left(pilot):
    pilot.key("h")
    finish_work(pilot)
    pilot.key("ctrl-p")
    pilot.choose("dice", "Small Dice")
    pilot.click("CANCEL")
    pilot.click(Cell("chance", 0))
    assert "Hint" not in [window.name for window in pilot.gem.windows]
    assert pilot.app.table.game.player.name == "Bob"
