"""What lets a table be read from across the room, and by a child."""

import numpy as np
import pytest

from gemyahoo.gem.aes.marks import paint_text
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MACHINES, mode_named
from gemyahoo.rules.card import Cell
from gemyahoo.rules.variants import VARIANTS
from tests.fit import whole_texts
from tests.games import played, saved
from tools.pilot import texts_of

MODES = "st-low", "st-medium", "st-high", "falcon-256", "960x540"
NAMES = "Casual", "Grandma", "Expert", "Strong", "Ann", "Novice", "Bob", "Ida"


@pytest.fixture
def table(start, tmp_path):
    def table(game, seats, turns=0, *arguments):
        return start(saved(tmp_path, played(turns, NAMES[:seats], VARIANTS[game], thrown=True)), *arguments)

    return table


def in_each_mode(pilot):
    for name in MODES:
        mode = mode_named(name)
        pilot.gem.set_mode(mode, MACHINES[mode.machine])
        pilot.post()
        yield name


def hidden(pilot):
    """The windows that lie over or under the dice, and the high scores if they are not whole."""
    dice, scores = pilot.window("Dice"), pilot.window("High Scores")
    met = [each.name for each in pilot.gem.windows if each is not dice and each.rect.meets(dice.rect)]
    return met + ["scrolls"] * any(scores.overflow)


@pytest.mark.parametrize(("game", "seats"), [("triple", 1), ("triple", 4), ("classic", 2), ("yatzy", 8)])
def test_the_high_scores_and_the_dice_never_hide_each_other(table, game, seats):
    pilot = table(game, seats)
    for mode in in_each_mode(pilot):
        for key in "f4", "ctrl-e", "ctrl-f", "ctrl-e":
            pilot.key(key)
            assert hidden(pilot) == [], f"{mode}, after {key}"


@pytest.mark.parametrize("mode", ["st-low", "falcon-256"])
def test_the_high_scores_leave_the_button_free_at_the_end(table, mode):
    pilot = table("triple", 2, -1, "--mode", mode)
    pilot.score()
    pilot.rest()
    pilot.click("OK")
    assert hidden(pilot) == []


def test_the_dice_make_room_for_the_high_scores_and_take_it_back(table):
    pilot = table("classic", 2)
    dice, card = pilot.window("Dice"), pilot.window("Score Card")
    before = dice.rect
    pilot.key("f4")
    assert dice.rect.h < before.h and not pilot.window("High Scores").rect.meets(card.rect)
    pilot.key("escape")
    assert dice.rect == before and pilot.repaint_agrees()


def test_the_high_scores_open_clear_of_dice_that_were_moved(table):
    pilot = table("classic", 2)
    pilot.drag(title := pilot.gadget(pilot.window("Dice"), "name"), Point(title.x - 370, title.y + 200))
    pilot.key("f4")
    assert not pilot.window("High Scores").rect.meets(pilot.window("Dice").rect)


def test_a_throw_brings_the_card_from_under_the_high_scores(start):
    pilot = start("--players", "Ann", "--mode", "st-low")
    pilot.key("f4", "space")
    assert pilot.gem.top_window.name == "Score Card"


@pytest.mark.parametrize(
    ("game", "seats"), [("triple", 4), ("top", 3), ("classic", 3), ("yatzy", 6), ("classic", 8)]
)
def test_the_game_is_named_and_no_ordinary_name_is_cut(table, game, seats):
    pilot = table(game, seats)
    for mode in in_each_mode(pilot):
        words = set(pilot.text().split())
        assert VARIANTS[game].title in pilot.text() and "Casual" in whole_texts(pilot.gem), mode
        assert not {f"{name[:n]}." for name in NAMES for n in range(1, len(name))} & words, mode


@pytest.mark.parametrize("game", ["classic", "top"])
def test_a_preview_is_as_large_as_a_score_and_looks_different(table, game):
    pilot = table(game, 1, 3)
    pilot.app.preference_keeper.change(show_points=True)
    for mode in in_each_mode(pilot):
        window = pilot.gem.top_window
        texts = [shown for shown in texts_of(window) if shown.mark.paint is paint_text]
        points = {str(entry.points) for entry in pilot.app.table.game.card.entries if entry}
        score = next(shown.mark for shown in texts if shown.text in points)
        previews = [shown.mark for shown in texts if shown.text.startswith("+")]
        assert previews and {mark.args[1] for mark in previews} == {score.args[1]}, mode
        assert mode == "st-high" or score.args[2] not in {mark.args[2] for mark in previews}, mode


def blots(bits):
    """How many patches the set pixels make."""
    left, count = set(map(tuple, np.argwhere(bits))), 0
    while left:
        patch, count = [left.pop()], count + 1
        for y, x in patch:
            near = {(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)} & left
            left -= near
            patch += near
    return count


@pytest.mark.parametrize("mode", ["st-high", "falcon-256", "960x540"])
def test_each_upper_box_has_a_die_with_its_pips(table, mode):
    pilot = table("classic", 2, 0, "--mode", mode)
    for box in VARIANTS["classic"].boxes[:6]:
        x, y, _, h = spot_rect(pilot.window("Score Card"), Cell(box.key, 0))
        assert blots(pilot.screen[y : y + h - 1, x - 36 : x - 1] == 1) == box.face + 1


def test_a_name_of_two_words_takes_two_lines_rather_than_be_cut(start):
    pilot = start("--players", "Miljenko Vranković,Èlise,Bo", "--game", "classic")
    assert "Miljenko Vranković" in pilot.text(pilot.window("Score Card"))
