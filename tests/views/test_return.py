"""Return does what the screen shows as the default."""

import numpy as np
import pytest

from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.palette import YELLOW
from gemyahoo.rules.card import Cell
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.style.spots import ROLL, Die
from tests.games import played, saved, with_dice

every_game = pytest.mark.parametrize("game", VARIANTS)


def picture_of(pilot, spot):
    x, y, w, h = next(filter(None, (spot_rect(window, spot) for window in pilot.gem.windows))).grown(2)
    return pilot.screen[y : y + h, x : x + w]


@every_game
def test_return_throws_the_patterned_dice(start, game):
    pilot = start("--game", game, "--players", "Ann")
    pilot.key("return", "1", "3", "return")
    assert [throw.thrown for throw in pilot.app.table.game.throws] == [{0, 1, 2, 3, 4}, {0, 2}]
    assert not pilot.app.table.game.turns


@every_game
def test_with_nothing_to_throw_return_first_shows_the_cursor(start, game):
    pilot = start("--game", game, "--players", "Ann")
    pilot.key("space", "return")
    cursor = pilot.app.view.cursor
    assert cursor and not pilot.app.table.game.turns
    pilot.key("return")
    assert [turn.cell for turn in pilot.app.table.game.turns] == [cursor]
    assert not pilot.app.table.game.throws


@every_game
def test_the_border_of_roll_tells_whether_return_throws(start, game):
    pilot = start("--game", game, "--players", "Ann")
    default = picture_of(pilot, ROLL)
    for keys, throws in (["space"], False), (["1"], True), (["down"], False), (["2"], True):
        pilot.key(*keys)
        pilot.rest()
        assert np.array_equal(picture_of(pilot, ROLL), default) == throws, keys
    pilot.key("down", "return")
    assert len(pilot.app.table.game.turns[0].throws) == 1


def test_return_in_a_tumble_throws_no_dice_that_nobody_has_seen(start, data):
    data.mkdir()
    (data / "TRIYAHOO.PRF").write_text('{"format": 1, "click_keeps": true}')
    pilot = start("--players", "Ann")
    pilot.key("return", "return")
    assert len(pilot.app.table.game.throws) == 1 and not pilot.app.view.cursor


def test_return_only_uncovers_a_cursor_that_is_out_of_sight(start, tmp_path):
    pilot = start(with_dice(tmp_path, "23456"))
    pilot.key("down")
    card, scores = pilot.app.game_windows.card, pilot.app.game_windows.scores
    for hide in card.close, lambda: (setattr(scores, "rect", card.rect), scores.open()):
        hide()
        pilot.key("return")
        assert not pilot.app.table.game.turns and pilot.gem.top_window is card
    pilot.key("return")
    assert pilot.app.table.game.turns


@every_game
def test_a_mouse_player_never_sees_the_cursor(start, game):
    pilot = start("--game", game, "--players", "Ann")
    for target in ROLL, Die(0), ROLL:
        pilot.click(target)
        pilot.rest()
        assert pilot.app.view.cursor is None
    pilot.click(pilot.app.table.game.legal_cells[0])
    pilot.key("ctrl-z")
    assert pilot.app.table.game.dice and pilot.app.view.cursor is None


def test_only_a_hint_is_yellow(start, tmp_path):
    pilot = start(with_dice(tmp_path, "23456"), "--mode", "falcon-16")
    pilot.key("down")
    assert YELLOW not in picture_of(pilot, pilot.app.view.cursor)
    pilot.key("h")
    assert YELLOW in picture_of(pilot, pilot.app.view.cursor)


def test_the_cursor_starts_on_chance_only_where_nothing_else_pays(start, tmp_path):
    pilot = start(with_dice(tmp_path, "12466"))
    pilot.key("down")
    assert pilot.app.view.cursor == Cell("sixes", 2)
    pilot.kill()
    pilot = start(saved(tmp_path, played(-1, thrown=True)))
    pilot.key("return", "down")
    assert pilot.app.view.cursor == pilot.app.table.game.legal_cells[0]
