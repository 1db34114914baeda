"""The solver's tables against the rules, and its values against known optima."""

import random
from dataclasses import replace

import numpy as np
import pytest

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.dice import places_to_throw
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy.decisions import SCORE
from gemyahoo.strategy.endgame import Endgame
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.simulate import play_batch
from gemyahoo.strategy.throws import throws
from gemyahoo.strategy.turn import TurnPlan
from tests.strategy.positions import card_with, cells_taking, outcomes

every_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def optimum(model, card):
    state = model.state(card)
    return TurnPlan.solve(model, state, Endgame(model, state)).start[0]


@pytest.mark.slow
def test_plain_solitaire_yahtzee_has_its_published_optimum():
    plain = replace(TRIPLE, multipliers=(1,))
    assert optimum(Model(plain), Card.empty(plain)) == pytest.approx(245.8708, abs=5e-5)


@pytest.mark.parametrize(("column", "worth"), [(0, 140.791), (1, 137.837)])
def test_the_ordered_columns_of_top_have_their_known_worth(column, worth):
    card = card_with(TOP, [cell for cell in TOP.cells if cell.column == column])
    assert optimum(strategy_of(TOP).model, card) == pytest.approx(worth, abs=5e-4)


def test_simulated_dice_fall_by_the_true_chances():
    keep, count = (2, 5), 100_000
    fallen = throws().after(np.full(count, throws().keeps.index(keep)), np.random.default_rng(1))
    seen = np.bincount(fallen, minlength=252)
    pairs = [(seen[throws().number(dice)], count * chance) for dice, chance in outcomes(keep)]
    assert sum(observed for observed, _ in pairs) == count
    # Chi-squared with 55 degrees of freedom passes 100 once in 5,000 times.
    assert sum((observed - due) ** 2 / due for observed, due in pairs) < 100


@every_game
def test_tables_agree_with_the_rules_on_random_cards(variant):
    """The dice are loaded, so that bonuses of every kind are won, lost and used up."""
    model, chance, counters = strategy_of(variant).model, random.Random(1), set()
    for _ in range(10):
        card = Card.empty(variant)
        while card.legal_cells:
            dice = tuple(chance.choices(chance.sample(range(1, 7), chance.choice([1, 1, 2, 6])), k=5))
            throw, state = chance.randrange(3), model.state(card)
            fallen = np.array([throws().number(dice)])
            plan = TurnPlan.solve(model, state, lambda ahead: np.zeros(len(ahead)))
            entries = {cell: variant.entry(card, cell, dice, throw + 1) for cell in cells_taking(card, dice)}
            gains = dict(zip(variant.cells, plan.cell_values(throw, fallen)[0], strict=True))
            assert {cell for cell, gain in gains.items() if gain > -np.inf} == set(entries)

            cell = chance.choices(list(entries), [1 + entry.points**2 for entry in entries.values()])[0]
            index = np.array([variant.cells.index(cell)])
            after, gain = model.after(state, index // model.boxes, plan.slots(throw, fallen)[0, index])
            card, total = card.filled(cell, entries[cell]), card.total
            assert gain[0] == gains[cell] == card.total - total
            assert after.tolist() == model.state(card).tolist()
            counters.add(after[0, -1])
    assert counters == {"triple": set(range(7)), "top": {6}, "classic": {0, 1}, "yatzy": {0}}[variant.key]


def test_a_zero_in_a_yahoo_box_ends_the_yahoo_bonus():
    model = strategy_of(TRIPLE).model
    cells = [Cell("yahoo", 2), Cell("chance", 0)]
    card = card_with(TRIPLE, cells, {Cell("yahoo", 0): 50, Cell("yahoo", 1): 50})
    slot = model.slot_of[TRIPLE.rows["yahoo"], [throws().number((1, 2, 3, 4, 6))]]
    after, _ = model.after(model.state(card), np.array([2]), slot)
    assert after.tolist() == model.state(card_with(TRIPLE, cells[1:])).tolist()


@every_game
@pytest.mark.parametrize("level", ["novice", "expert"])
def test_simulated_games_replay_through_the_rules(variant, level):
    turns = list(play_batch(strategy_of(variant).model, level, 4, np.random.default_rng(2)))
    for number in range(4):
        game = Game.new(variant, [Player("Ann")])
        for turn in turns:
            keep = ()
            for fallen, kept in zip(turn.fallen[:, number], turn.keeps[:, number], strict=True):
                game = game.after(throw_giving(game, keep, throws().faces[fallen]))
                if kept == SCORE:
                    break
                keep = throws().keeps[kept]
            game = game.after(variant.cells[turn.cells[number]])
        assert game.finished
        assert game.card.total == sum(turn.gains[number] for turn in turns)


def throw_giving(game, keep, faces):
    """The throw of all but `keep` that ends in these faces."""
    if game.dice is None:
        return Throw(faces)
    fresh = iter([faces[place] for place in places_to_throw(faces, keep)])
    thrown = places_to_throw(game.dice, keep)
    return Throw(tuple(next(fresh) if place in thrown else game.dice[place] for place in range(5)), thrown)
