"""Playing for the win, against another solver's figures and against brute force."""

import json
from dataclasses import replace
from functools import cache

import pytest

from gemyahoo.cli.main import main
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import places_to_throw
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.record import from_record
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.strategy.moves import Keep, choice_text
from tests import games
from tests.solver import advise, choose, expected, judge, review
from tests.strategy.positions import PlainTurn, card_with, keeps, played


def test_every_move_of_the_duels_has_the_other_solvers_chance(shared):
    for case in json.loads((shared / "cases/duels.json").read_text()):
        advice = advise(game := from_record(case["yah"]))
        assert {choice_text(move.choice): move.win for move in advice} == pytest.approx(case["win"], abs=2e-6)
        ranks = [(move.win, move.expected) for move in advice]
        assert ranks == sorted(ranks, reverse=True)
        assert choose(game, "expert") == advice[0].choice
        alone = replace(game, players=(game.player,), cards=(game.card,), turns=())
        assert expected(advice) == expected(advise(alone))


@pytest.mark.parametrize(
    ("name", "move", "win"), [("SUREWIN", "score chance 1", 1), ("LONGSHOT", "keep 366", 0.208)]
)
def test_advise_puts_the_winning_move_first(shared, capsys, name, move, win):
    assert not main(["advise", str(shared / f"cases/{name}.YAH"), "--json"])
    best = json.loads(capsys.readouterr().out)["moves"][0]
    assert (best["move"], best["win"]) == (move, pytest.approx(win, abs=0.001))


@pytest.mark.parametrize(
    ("players", "turns_left", "key"),
    [
        (1, 1, None),
        (2, 5, None),
        (2, 4, "win"),
        (3, 4, None),
        (3, 3, "win_estimate"),
        (3, 2, "win_estimate"),
        (3, 1, "win"),
    ],
)
def test_win_is_given_only_where_it_is_exact(tmp_path, capsys, players, turns_left, key):
    game = games.played(-turns_left, "ABC"[:players], YATZY, thrown=True)
    main(["advise", str(games.saved(tmp_path, game)), "--json"])
    for move in json.loads(capsys.readouterr().out)["moves"]:
        assert set(move) == {"move", "expected", key} - {None}


def plain_duel(mine, theirs):
    """The turn with each card after it worth the chance to win, by the rules alone."""
    return PlainTurn(mine, lambda after: 1 - plain_chance(theirs, after))


@cache
def plain_chance(mine, theirs):
    if not mine.legal_cells:
        return (mine.total > theirs.total) + (mine.total == theirs.total) / 2
    return plain_duel(mine, theirs).keep((), 0)


YAHOOS = {Cell("yahoo", column): 50 for column in range(3)}
DUELS = {
    "Triple, two rounds": (
        card_with(TRIPLE, [Cell("full-house", 1), Cell("yahoo", 0)], {Cell("chance", 0): 20}),
        card_with(TRIPLE, [Cell("small-straight", 0), Cell("large-straight", 0)], {Cell("chance", 0): 30}),
    ),
    "Triple, both bonuses": (
        card_with(
            TRIPLE,
            [Cell("full-house", 2)],
            {
                Cell("chance", 2): 30,
                Cell("three-kind", 2): 30,
                Cell("four-kind", 2): 30,
                Cell("chance", 1): 30,
            },
        ),
        card_with(
            TRIPLE,
            [Cell("ones", 0)],
            YAHOOS | {Cell("sixes", 0): 30, Cell("fives", 0): 20, Cell("twos", 0): 10},
        ),
    ),
    "Top, first throw only": (
        card_with(TOP, [Cell("small-straight", 3), Cell("large-straight", 2)], {Cell("sixes", 2): 12}),
        card_with(TOP, [Cell("small-straight", 0), Cell("large-straight", 0)], {Cell("fours", 2): 12}),
    ),
    "Top, over a Minimum": (
        card_with(TOP, [Cell("maximum", 2)], {Cell("minimum", 2): 25}),
        card_with(TOP, [Cell("twos", 1)], {Cell("minimum", 2): 22, Cell("sixes", 2): 24}),
    ),
}


@pytest.mark.parametrize("cards", DUELS.values(), ids=DUELS)
def test_brute_force_agrees_on_small_endgames(cards):
    plain, game = plain_duel(*cards), replace(Game.new(cards[0].variant, [Player("Ann")] * 2), cards=cards)
    found = set()
    for throws, dice in enumerate([(1, 2, 3, 4, 4), (3, 5, 5, 6, 6), (5, 5, 6, 6, 6)], 1):
        game = game.after(Throw(dice))
        due = {cell: plain.score(cell, dice, throws) for cell in game.legal_cells}
        due |= {Keep(keep): plain.keep(keep, throws) for keep in keeps(dice) if throws < 3}
        assert {move.choice: move.win for move in advise(game)} == pytest.approx(due, abs=1e-8)
        found |= set(due.values())
    assert len(found) > 5


def test_the_review_does_not_charge_for_a_sure_win(shared):
    game = read_game(shared / "cases/SUREWIN.YAH")
    assert judge(game, Cell("chance", 0)).loss.weight(YATZY) == 0
    before, won = review(game)[2], review(game.after(Cell("chance", 0)))[2]
    assert (won.skill, won.mistakes, won.chances[-1]) == (before.skill, before.mistakes, 1)
    assert won.start + won.luck + won.skill == won.total == 149


def test_the_review_marks_a_win_thrown_away(shared):
    game = read_game(shared / "cases/SUREWIN.YAH")
    greedy = max(advise(game), key=lambda move: move.expected)
    game = game.after(game.throw_of((1,) * 5, places_to_throw(game.dice, greedy.choice.faces)))
    cy = review(game.after(Cell("chance", 0)))[2]
    [last] = [mistake for mistake in cy.mistakes if (mistake.round, mistake.choice) == (15, greedy.choice)]
    assert (last.choice, last.better, last.loss) == (greedy.choice, Cell("chance", 0), (0, greedy.win, 1))
    assert cy.start + cy.luck + cy.skill == cy.total


@pytest.mark.parametrize("levels", [("novice", "expert"), ("expert", "casual", "expert")], ids=len)
def test_the_chances_add_up_from_even_odds_to_the_result(levels):
    game = played(YATZY, *levels)
    reviews = review(game)
    first, *_, last = turns = list(zip(*(each.chances for each in reviews), strict=True))
    assert len(turns) == len(game.turns) + 1
    assert list(map(sum, turns)) == pytest.approx([1] * len(turns))
    assert first == pytest.approx([1 / len(levels)] * len(levels))
    assert last == tuple(seat in game.leaders for seat in range(len(levels)))
    assert [not each.mistakes for each in reviews] == [level == "expert" for level in levels]
    for stop in (3, len(game.turns) - 1):
        assert review(game.before_score(stop))[0].chances == reviews[0].chances[: stop + 1]
