"""Luck and skill."""

from dataclasses import replace

import pytest

from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.strategy.moves import Keep
from tests.solver import advise, expected, review
from tests.strategy.positions import final_total, played


@pytest.mark.parametrize("variant", [TRIPLE, TOP], ids=str)
def test_a_finished_game_adds_up(variant):
    game = played(variant, "novice", "expert")
    novice, expert = reviews = review(game)
    for player, card in zip(reviews, game.cards, strict=True):
        assert player.start + player.luck + player.skill == player.total == card.total
        assert len(player.expected) == game.rounds + 1
        assert (player.expected[0], player.expected[-1]) == (player.start, player.total)
    assert novice.skill < -100 < -5 < expert.skill <= 0

    costs = [mistake.loss.points for mistake in novice.mistakes if not mistake.loss.chance]
    assert costs == sorted(costs, reverse=True)
    assert costs[-1] >= 1
    assert 0.8 * -novice.skill < sum(costs) <= -novice.skill
    last_card = game.before_score(len(game.turns) - 2).card
    assert novice.expected[-2] == pytest.approx(final_total(last_card), abs=1e-5)

    for mistake in novice.mistakes[:5]:
        position = game.before_score(2 * (mistake.round - 1))
        position = replace(position, throws=position.throws[: mistake.throw])
        advice = advise(position)
        assert (position.dice, advice[0].choice) == (mistake.dice, mistake.better)
        assert advice[0].expected - expected(advice)[mistake.choice] == pytest.approx(mistake.loss.points)


def test_an_unfinished_game_adds_up_to_the_total_now_expected():
    game = Game.new(TRIPLE, [Player("Ann"), Player("Bob")]).after(Throw((6, 6, 6, 6, 6)))
    game = game.after(Throw((6, 1, 6, 6, 6), frozenset({1}))).after(Cell("sixes", 2))
    ann, bob = review(game.after(Throw((1, 2, 3, 4, 5))))
    assert ann.start + ann.luck + ann.skill == ann.total == round(ann.expected[1])
    assert ann.luck > 50
    assert ann.mistakes[0][:6] == (0, 1, 1, (6,) * 5, Keep((6, 6, 6, 6)), Cell("yahoo", 2))
    assert (bob.total, bob.skill, bob.mistakes) == (round(bob.start), 0, ())
