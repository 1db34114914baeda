"""Classic Yahoo and Yatzy: their boxes, the joker, and records of up to eight."""

import json
from itertools import combinations_with_replacement

import pytest

from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.fields import BadRecord
from gemyahoo.rules.game import Game, IllegalMove, Throw
from gemyahoo.rules.record import from_record
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.rules.yatzy import YATZY
from tests.rules import plain
from tests.rules.games import ANN, dice, scored

LOWER = ["three-kind", "four-kind", "full-house", "small-straight", "large-straight", "chance"]


def five_fours(yahoo, *filled):
    """Those dice lie thrown, after the Yahoo box has taken `yahoo` and some others a poor throw."""
    game = Game.new(CLASSIC, [ANN])
    game = scored(game, yahoo, "yahtzee", 1) if yahoo else game
    for box in filled:
        game = scored(game, "12256", box, 1)
    return game.after(Throw(dice("44444")))


def offers(game):
    return {cell.box: tuple(game.entry(cell)) for cell in game.legal_cells}


@pytest.mark.parametrize(("variant", "points"), [(CLASSIC, plain.points), (YATZY, plain.yatzy_points)])
def test_every_throw_scores_right_in_every_box(variant, points):
    assert [box.key for box in variant.boxes] == plain.BOXES[variant.key]
    card = Card.empty(variant)
    for a, b, c, d, e in combinations_with_replacement(range(1, 7), 5):
        ours = [variant.entry(card, cell, (d, a, e, c, b), 1) for cell in variant.cells]
        assert ours == [(points(cell.box, (a, b, c, d, e)), 0) for cell in variant.cells]


@pytest.mark.parametrize(("variant", "bonus"), [(CLASSIC, 35), (YATZY, 50)])
@pytest.mark.parametrize(("ones", "won"), [("11234", False), ("11123", True)])
def test_the_bonus_begins_at_63(variant, bonus, ones, won):
    game = scored(Game.new(variant, [ANN]), ones, "ones", 1)
    for face in range(2, 7):
        game = scored(game, f"{face}" * 3 + "11", plain.UPPER[face - 1], 1)
    assert game.card.total == (63 + bonus if won else 62)


@pytest.mark.parametrize(("yahoo", "extra"), [("22222", 100), ("12256", 0)])
def test_a_joker_goes_in_its_own_box_or_else_a_lower_one_or_else_any(yahoo, extra):
    assert offers(five_fours(yahoo)) == {"fours": (20, extra)}
    pays = zip(LOWER, (20, 20, 25, 30, 40, 20), strict=True)
    assert offers(five_fours(yahoo, "fours")) == {box: (points, extra) for box, points in pays}
    assert offers(five_fours(yahoo, *LOWER, *plain.UPPER[2:])) == {"ones": (0, extra), "twos": (0, extra)}


@pytest.mark.parametrize(
    ("filled", "where"), [((), "Fours"), (("fours",), "a lower box"), (("fours", *LOWER[:-1]), "Chance")]
)
def test_a_refusal_says_where_the_joker_must_go(filled, where):
    with pytest.raises(IllegalMove, match=f"^This joker must go in {where}$"):
        five_fours("22222", *filled).after(Cell("ones", 0))


def test_five_alike_are_ordinary_dice_while_their_box_is_open():
    found = offers(five_fours(None, "fours"))
    assert len(found) == 12
    assert [found[box] for box in ("full-house", "large-straight", "yahtzee")] == [(0, 0), (0, 0), (50, 0)]


def test_thirteen_times_five_alike_make_the_highest_total():
    game = scored(Game.new(CLASSIC, [ANN]), "66666", "yahtzee", 1)
    for face, box in [*enumerate(plain.UPPER, 1), *((6, box) for box in LOWER)]:
        game = scored(game, f"{face}" * 5, box, 1)
    assert game.card.total == 1575


def test_finished_games_have_the_totals_that_another_program_gives(shared):
    games = json.loads((shared / "cases/one-column.json").read_text("utf-8"))["games"]
    assert {case["yah"]["game"] for case in games} == {"classic", "yatzy"}
    for case in games:
        game = from_record(case["yah"])
        assert game.finished and [card.total for card in game.cards] == case["totals"]


def record(game, players=1, **column):
    turn = {"throws": ["12256"], "box": "twos", **column}
    return {"format": 1, "game": game, "players": ["Ann"] * players, "turns": [turn]}


def test_only_a_record_of_one_column_may_leave_the_column_out():
    assert from_record(record("yatzy")) == from_record(record("yatzy", column=1))
    assert from_record(record("classic", column="")).card.total == 4
    with pytest.raises(BadRecord, match="Yatzy has no column 2"):
        from_record(record("yatzy", column=2))
    with pytest.raises(BadRecord, match='"column" is missing'):
        from_record(record("triple"))


@pytest.mark.parametrize(("game", "most"), [("triple", 4), ("top", 4), ("classic", 8), ("yatzy", 8)])
def test_each_game_seats_so_many(game, most):
    assert len(from_record(record(game, most, column=3 if most == 4 else 1)).players) == most
    with pytest.raises(BadRecord, match=f"1 to {most} players, not {most + 1}"):
        from_record(record(game, most + 1))
    with pytest.raises(IllegalMove, match=f"1 to {most} players"):
        Game.new(VARIANTS[game], [ANN] * (most + 1))
