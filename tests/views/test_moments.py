"""Something happens when something happens, and never stands in the way."""

from dataclasses import replace

import numpy as np
import pytest

from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.palette import RED
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Player, Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.moments.feats import Rarity, of_score
from gemyahoo.views.style.spots import ROLL, Die
from tests.games import played, richest_cell, saved, with_dice


def after_turns(*turns, names=("Ann",), thrown="", variant=VARIANTS["triple"]):
    """Each turn is its faces, its box and perhaps its column."""
    game = played(0, names, variant)
    for faces, box, *column in turns:
        game = game.after(Throw(tuple(map(int, faces)))).after(Cell(box, sum(column)))
    return game.after(Throw(tuple(map(int, thrown)))) if thrown else game


@pytest.fixture
def five_alike(start, monkeypatch):
    """Starts a game whose first throw has just landed as five sixes."""

    def five_alike(*arguments):
        monkeypatch.setattr("gemyahoo.table.table.fresh_faces", lambda *_: (6,) * 5)
        pilot = start("--players", "Ann,Bob", *arguments)
        pilot.app.preference_keeper.change(roll="instant")
        pilot.key("space")
        return pilot

    return five_alike


@pytest.mark.parametrize(
    ("game", "mode"), list(zip(VARIANTS, ["falcon-256", "st-low", "st-high", "st-medium"], strict=True))
)
def test_five_alike_gets_a_banner_beside_the_dice_and_then_the_game_sleeps(five_alike, game, mode):
    pilot = five_alike("--game", game, "--mode", mode)
    pilot.advance(0.8)
    during, (layer,) = pilot.screen, pilot.gem.scenery
    banner = list(layer.sheets())[-1].clip
    assert "In one throw!" in pilot.text(layer) and pilot.repaint_agrees()
    assert pilot.gem.look.desktop.covers(banner)
    assert not any(banner.holds(pilot.find(spot)) for spot in (ROLL, *map(Die, range(5))))
    pilot.rest()
    assert pilot.host.time < 3 and not pilot.gem.scenery and pilot.repaint_agrees()
    assert (during != pilot.screen).mean() > 0.05
    assert "in one throw!" in pilot.text()


def test_any_input_ends_a_moment_and_counts(five_alike):
    pilot = five_alike()
    pilot.advance(0.2)
    pilot.post(Key("1"))
    assert (pilot.app.table.patterned, pilot.gem.scenery, pilot.deadline) == ({0}, [], None)


def test_a_pointer_that_reaches_under_the_banner_lifts_it(five_alike):
    pilot = five_alike()
    pilot.advance(0.2)
    pilot.move(Die(0))
    pilot.move(list(pilot.gem.scenery[0].sheets())[-1].clip.centre)
    assert not pilot.gem.scenery


@pytest.mark.parametrize("game", VARIANTS)
def test_a_score_lands_and_the_totals_count_up_over_their_true_figures(start, tmp_path, game):
    pilot = start(saved(tmp_path, after_turns(thrown="66612", variant=VARIANTS[game])), "--mode", "st-high")
    cell = next(cell for cell in pilot.app.table.game.legal_cells if cell.box == "sixes")
    x, y, w, h = next(filter(None, (spot_rect(window, cell) for window in pilot.gem.windows)))
    pilot.click(cell)
    words, frames = pilot.text(), []
    for _ in range(3):
        pilot.advance(0.18)
        frames.append(pilot.screen)
    assert pilot.repaint_agrees()
    pilot.rest()
    assert pilot.text() == words
    assert all(frame[y : y + h, x : x + w].mean() > 0.6 for frame in frames)
    assert not np.array_equal(frames[0][y + h :], frames[2][y + h :])


@pytest.mark.parametrize("game", ["triple", "top"])
def test_where_not_all_cards_fit_the_scorers_stays_until_the_score_has_landed(start, tmp_path, game):
    names = "Ann", "Bob", "Cy", "Di"
    pilot = start(saved(tmp_path, played(3, names, VARIANTS[game], thrown=True)), "--mode", "st-low")
    view, cell = pilot.app.view, richest_cell(pilot.app.table.game)
    at = pilot.find(cell)
    pilot.click(cell)
    pilot.advance(0.3)
    assert RED in pilot.screen[at.y, at.x - 3 : at.x + 8] and not view.in_sight(cell)
    pilot.rest()
    assert view.in_sight(cell)


def kind_of(game, box, column=0, record=None):
    feat = of_score(game, game.after(Cell(box, column)), record)
    return feat and feat.kind


def test_a_bonus_is_an_feat_when_it_is_won():
    turns = ("66666", "sixes"), ("55555", "fives"), ("44123", "fours")
    assert kind_of(after_turns(turns[0], thrown="55555"), "fives") is None
    assert kind_of(after_turns(*turns[:2], thrown="44123"), "fours") is Rarity.BONUS
    assert kind_of(after_turns(*turns, thrown="33312"), "threes") is None


def test_the_lead_is_news_only_if_it_is_more_than_a_turn_in_hand():
    two, small, large = ("Ann", "Bob"), ("12346", "ones"), ("23456", "large-straight")
    assert kind_of(after_turns(small, names=two, thrown="23456"), "chance") is None
    assert kind_of(after_turns(small, large, names=two, thrown="66666"), "yahoo") is None
    behind = after_turns(small, large, ("12346", "twos"), small, names=two, thrown="66666")
    assert kind_of(behind, "yahoo") is Rarity.LEAD
    assert kind_of(behind, "chance") is None


def test_a_record_is_a_persons_and_is_passed_once():
    game = after_turns(("23456", "large-straight"), thrown="66612")
    assert [kind_of(game, "sixes", record=best) for best in (39, 40, 57, 58)] == [
        None,
        *[Rarity.RECORD] * 2,
        None,
    ]
    assert kind_of(replace(game, players=(Player("Hal", "strong"),)), "sixes", record=40) is None


def test_confetti_falls_on_the_result_and_a_key_answers_that_at_once(start, tmp_path):
    pilot = start(saved(tmp_path, played(-1, thrown=True)))
    pilot.score()
    pilot.advance(1)
    assert pilot.form and sum(len(sheet.marks) for sheet in pilot.gem.scenery[0].sheets()) > 30
    pilot.key("return")
    assert not (pilot.form or pilot.gem.scenery)


def pencilled(pilot):
    return [word for word in pilot.text(pilot.window("Score Card")).split() if word.startswith("+")]


def test_every_box_that_would_pay_shows_its_points_unless_that_is_turned_off(start, tmp_path):
    pilot = start(with_dice(tmp_path, "22555"))
    assert sorted(pencilled(pilot)) == sorted(["+4", "+15", "+19", "+25", "+19"] * 3)
    pilot.menu("Extras", "Show Points")
    pilot.move(Cell("full-house", 0))
    assert not pencilled(pilot) and "25?" in pilot.text()


def test_a_preview_counts_the_yahoo_bonus(start, tmp_path):
    yahoos = [("66666", "yahoo", column) for column in range(3)]
    pilot = start(saved(tmp_path, after_turns(*yahoos, thrown="22222")))
    before = pilot.app.table.game.card.total
    pilot.move(cell := Cell("twos", 2))
    assert "110?" in pilot.text().split() and "Adds 330," in pilot.text()
    pilot.click(cell)
    assert pilot.app.table.game.card.total - before == 330


@pytest.mark.parametrize("mode", ["st-high", "falcon-256"])
def test_topyahtzees_fourth_column_is_greyed_after_the_first_throw(start, mode):
    pilot = start("--game", "top", "--players", "Ann", "--mode", mode, "--seed", 1)
    shares = []
    for keys in ["space"], ["1", "space"]:
        pilot.key(*keys)
        pilot.rest()
        x, y, w, h = spot_rect(pilot.gem.top_window, Cell("yahtzee", 3)).grown(-1)
        shares.append(np.count_nonzero(pilot.screen[y : y + h, x : x + w]) / (w * h))
    assert shares == pytest.approx([0, 0.5], abs=0.05)
