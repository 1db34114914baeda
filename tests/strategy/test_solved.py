"""The games that have a table of every position."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.assets import RESOURCES, AssetError
from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.game import LEVELS, Game, Player, Throw
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.strategy.decisions import play_turn
from gemyahoo.strategy.moves import Keep
from gemyahoo.strategy.simulate import simulate
from gemyahoo.strategy.solved import SolvedModel
from gemyahoo.strategy.turn import TurnPlan
from gemyahoo.strategy.value_table import UNITS, ValueTable
from tests.cli.command import output
from tests.solver import advise, expected, review
from tests.strategy.positions import PlainTurn, card_with, final_total, keeps, played
from tools.train.solve import solve

OPTIMA = {CLASSIC: 254.5877, YATZY: 248.4400}
solved_games = pytest.mark.parametrize("variant", OPTIMA, ids=lambda variant: variant.key)


def by_table(card):
    model = strategy_of(card.variant).model
    return card.total + model.table(model.state(card))[0]


@solved_games
def test_the_table_is_small_and_starts_at_the_known_optimum(variant):
    assert (RESOURCES / strategy_of(variant).model.table_file).stat().st_size <= 1_500_000
    assert by_table(Card.empty(variant)) == pytest.approx(OPTIMA[variant], abs=2e-4)


@solved_games
def test_each_value_is_one_solved_turn_before_those_that_follow(variant):
    """In the positions of players of all kinds, from the best to the aimless."""
    model, chance, games = strategy_of(variant).model, np.random.default_rng(1), 300
    states = model.empty(games)
    for _ in range(model.turns):
        plan = TurnPlan.solve(model, states, model.table)
        assert np.abs(plan.start - model.table(states)).max() <= 1 / UNITS
        states = play_turn(plan, states, np.geomspace(0.1, 100, games), chance).states
    assert not model.table(states).any()


@solved_games
def test_hints_agree_with_the_rules_through_a_game_of_many_jokers(variant):
    chance, game = random.Random(5), Game.new(variant, [Player("Ann")])
    while not game.finished:
        dice = (chance.randint(1, 6),) * 5
        game = game.after(Throw(dice))
        if game.round % 3 == 1:
            plain = PlainTurn(game.card, ahead=by_table)
            due = {cell: plain.score(cell, dice, 1) for cell in game.legal_cells}
            due |= {Keep(keep): plain.keep(keep, 1) for keep in keeps(dice)}
            assert expected(advise(game)) == pytest.approx(due, abs=1e-8)
        game = game.after(advise(game)[0].choice if game.round == 1 else chance.choice(game.legal_cells))


@pytest.mark.parametrize("yahoo", [0, 50])
@pytest.mark.parametrize("boxes", [("ones", "sixes"), ("twos", "large-straight")])
def test_endings_with_every_kind_of_joker_are_worth_what_a_plain_solver_finds(yahoo, boxes):
    points = {Cell("yahtzee", 0): yahoo, Cell("fives", 0): 25, Cell("fours", 0): 20, Cell("threes", 0): 15}
    card = card_with(CLASSIC, [Cell(box, 0) for box in boxes], points)
    assert by_table(card) == pytest.approx(final_total(card), abs=1 / UNITS)


def test_advise_gives_the_values_of_another_solver_and_calls_them_exact(shared, tmp_path):
    positions = json.loads((shared / "cases/one-column.json").read_text("utf-8"))["positions"]
    assert positions
    for case in positions:
        (path := tmp_path / "CASE.YAH").write_text(json.dumps(case["yah"]))
        found = json.loads(output("advise", path, "--json"))
        assert found["exact"]
        values = {move["move"]: move["expected"] for move in found["moves"]}
        assert values == pytest.approx(case["values"], abs=1e-3)


@solved_games
def test_a_review_finds_no_fault_with_the_expert(variant):
    (expert,), (novice,) = review(played(variant, "expert")), review(played(variant, "novice"))
    assert (expert.start, expert.skill) == (pytest.approx(OPTIMA[variant], abs=2e-4), 0)
    assert novice.skill < -20 and novice.start + novice.luck + novice.skill == novice.total


@solved_games
def test_each_level_is_as_strong_as_promised(variant):
    share = OPTIMA[variant] / OPTIMA[CLASSIC]
    found = {level: simulate(strategy_of(variant).model, level, 300, seed=1).corrected for level in LEVELS}
    assert found.pop("expert") == pytest.approx(OPTIMA[variant], abs=1e-3)
    assert found == pytest.approx(
        {"novice": 180 * share, "casual": 215 * share, "strong": 240 * share}, abs=5
    )


def test_the_tool_solves_a_small_game_into_a_file(tmp_path):
    small = replace(YATZY, boxes=YATZY.boxes[:7])
    model = SolvedModel(small, "SMALL.TAB", {}, spread=1)
    (path := tmp_path / model.table_file).write_bytes(solve(model).to_bytes())
    card = card_with(
        small, [Cell("sixes", 0), Cell("one-pair", 0)], {Cell("fives", 0): 25, Cell("fours", 0): 20}
    )
    table = ValueTable.read(path, model.counters, model.boxes)
    assert card.total + table(model.state(card))[0] == pytest.approx(final_total(card), abs=1 / UNITS)


@pytest.mark.parametrize(
    "damage",
    [
        None,
        lambda good: b"",
        lambda good: good[:-20],
        lambda good: good[:999] + bytes([good[999] ^ 1]) + good[1000:],
        lambda good: (RESOURCES / "YATZY.TAB").read_bytes(),
    ],
    ids=["missing", "empty", "cut short", "one bit", "another game's"],
)
def test_a_bad_table_is_named(damage, tmp_path):
    path, model = tmp_path / "CLASSIC.TAB", strategy_of(CLASSIC).model
    if damage:
        path.write_bytes(damage((RESOURCES / path.name).read_bytes()))
    with pytest.raises(AssetError, match=r"CLASSIC\.TAB (cannot be read|is damaged)"):
        ValueTable.read(path, model.counters, model.boxes)
