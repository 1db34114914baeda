import itertools
import random

import pytest

from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.game import Game, IllegalMove, Throw
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from tests.rules import plain
from tests.rules.games import ANN, BOB, dice, scored

BOTH = pytest.mark.parametrize("variant", [TRIPLE, TOP], ids=["triple", "top"])


def solo(variant, *turns):
    game = Game.new(variant, [ANN])
    for turn in turns:
        game = scored(game, *turn)
    return game


@BOTH
def test_every_throw_scores_right_in_every_box(variant):
    assert [box.key for box in variant.boxes] == plain.BOXES[variant.key]
    card, throws = Card.empty(variant), list(itertools.product(range(1, 7), repeat=5))
    assert len(throws) == 7776
    for box in plain.BOXES[variant.key]:
        ours = [variant.entry(card, Cell(box, 2), faces, 3) for faces in throws]
        assert ours == [(plain.points(box, faces), 0) for faces in throws], box


@BOTH
@pytest.mark.parametrize("seed", range(8))
def test_whole_games_agree_with_the_plain_scorer_after_every_turn(variant, seed):
    chance = random.Random(seed)
    game, turns = Game.new(variant, [ANN, BOB]), ([], [])
    while not game.finished:
        seat, throws = game.seat, chance.choice([1, 1, 2, 3])
        # Loaded dice, so that bonuses of both kinds are won.
        faces = [chance.randint(1, 6)] * 5 if chance.random() < 0.4 else chance.choices(range(1, 7), k=5)
        cells = plain.open_cells(variant.key, turns[seat])
        assert set(game.card.legal_cells) == cells
        box, column = max(sorted(cells), key=lambda cell: plain.points(cell[0], faces) * chance.random())
        game = scored(game, faces, box, column + 1, throws)
        turns[seat].append((faces, throws, box, column))
        assert game.cards[seat].total == plain.TOTAL[variant.key](turns[seat])
    assert len(turns[1]) == {"triple": 39, "top": 52}[variant.key]


@BOTH
@pytest.mark.parametrize(("ones", "subtotal", "bonus"), [("11234", 62, 0), ("11123", 63, 35)])
def test_the_bonus_begins_at_63(variant, ones, subtotal, bonus):
    three_of_each = [(f"{face}" * 3 + "11", plain.UPPER[face - 1], 3) for face in range(2, 7)]
    card = solo(variant, (ones, "ones", 3), *three_of_each).card
    assert card.sums[2][:3] == (subtotal, bonus, subtotal + bonus)
    assert card.total == (subtotal + bonus) * variant.multipliers[2]
    assert card.bonus_needs(2) == (0 if bonus else None)
    assert card.bonus_needs(1) == 63


THREE_YAHOOS = [("22222", "yahoo", column) for column in (1, 2, 3)]


def extras(game):
    return [sums.extra for sums in game.card.sums]


def test_the_yahoo_bonus_goes_to_the_boxs_column_and_is_multiplied():
    assert extras(solo(TRIPLE, *THREE_YAHOOS)) == [0, 0, 0]
    game = solo(TRIPLE, *THREE_YAHOOS, ("44444", "fours", 3))
    assert extras(game) == [0, 0, 100]
    assert game.card.sums[2] == (20, 0, 20, 100, 150, 170, 510)


@pytest.mark.parametrize("third", [[], [("12345", "yahoo", 3)]], ids=["open", "zero"])
def test_the_yahoo_bonus_needs_50_in_all_three_yahoo_boxes(third):
    assert extras(solo(TRIPLE, *THREE_YAHOOS[:2], *third, ("44444", "fours", 1))) == [0, 0, 0]


def test_the_yahoo_bonus_pays_three_times_even_in_one_column():
    more = [("66666", box, 2) for box in ("sixes", "chance", "three-kind")]
    assert extras(solo(TRIPLE, *THREE_YAHOOS, *more, ("66666", "chance", 3))) == [0, 300, 0]


def test_five_alike_that_score_0_neither_pay_nor_use_up_a_bonus():
    zeros = [("66666", box, 1) for box in ("ones", "full-house", "small-straight", "large-straight")]
    assert solo(TRIPLE, *THREE_YAHOOS, *zeros).card.total == 300
    paying = [("66666", "chance", column) for column in (1, 2, 3)]
    assert extras(solo(TRIPLE, *THREE_YAHOOS, *zeros, *paying)) == [100, 100, 100]


def test_one_players_yahoos_earn_another_nothing():
    game = Game.new(TRIPLE, [ANN, BOB])
    for column in (1, 2, 3):
        game = scored(scored(game, "22222", "yahoo", column), "12346", "ones", column)
    game = scored(scored(game, "12346", "ones", 1), "44444", "fours", 1)
    assert [sums.extra for card in game.cards for sums in card.sums] == [0] * 6


@pytest.mark.parametrize(("column", "order"), [(1, plain.BOXES["top"][::-1]), (2, plain.BOXES["top"])])
def test_top_fills_two_columns_in_order(column, order):
    game = solo(TOP)
    for index, due in enumerate(order):
        for early in order[index + 1 :]:
            with pytest.raises(IllegalMove, match="comes next"):
                scored(game, "12345", early, column)
        game = scored(game, "12345", due, column)
    assert game.card.boxes_filled == 13


@pytest.mark.parametrize(("throws", "points"), [(1, 40), (2, 0), (3, 0)])
def test_tops_fourth_column_pays_only_for_a_first_throw(throws, points):
    assert solo(TOP, ("12345", "large-straight", 4, throws)).card.total == points
    assert solo(TOP, ("12345", "large-straight", 3, throws)).card.total == 40


@pytest.mark.parametrize(
    ("first", "second", "faces", "points"),
    [
        ("minimum", "maximum", "44445", 21),
        ("minimum", "maximum", "44444", 0),
        ("minimum", "maximum", "44443", 0),
        ("maximum", "minimum", "44443", 19),
        ("maximum", "minimum", "44444", 0),
        ("maximum", "minimum", "44445", 0),
    ],
)
def test_maximum_must_be_higher_than_minimum(first, second, faces, points):
    card = solo(TOP, ("23456", first, 3), (faces, second, 3)).card
    assert (card[Cell(first, 2)], card[Cell(second, 2)]) == (20, points)


def test_a_zero_or_another_column_binds_nothing():
    assert solo(TOP, ("11112", "maximum", 4, 2), ("66665", "minimum", 4)).card.total == 29
    assert solo(TOP, ("11112", "maximum", 3), ("66665", "minimum", 4)).card.total == 35


def test_a_preview_changes_nothing():
    game = solo(TRIPLE).after(Throw(dice("33636")))
    assert [game.entry(Cell(box, 0)).points for box in ("threes", "sixes", "full-house")] == [9, 12, 25]
    assert game.card.boxes_filled == 0
