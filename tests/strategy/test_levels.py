"""Computer players, move by move."""

from dataclasses import replace
from functools import partial

import pytest

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import LEVELS, Game, Player, Throw
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy.moves import Keep
from gemyahoo.strategy.simulate import simulate
from gemyahoo.strategy.winning import plan_to_win
from tests.solver import advise, choose, play_out
from tests.strategy.positions import card_with, game_with, played

OPENING = game_with(Card.empty(TRIPLE), "12345", "12345", "22346")
CHANCE = Cell("chance", 0)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_an_undone_turn_is_played_alike(variant):
    game = played(variant, "novice", "expert")
    assert game.finished
    assert play_out(game.before_score(len(game.turns) - 12), partial(fresh_faces, game.seed)) == game


def test_misjudgements_follow_the_seed_or_else_the_id():
    def choices(games):
        return {choose(game, "novice") for game in games}

    assert len(choices(replace(OPENING, seed=0, id=str(number)) for number in range(12))) == 1
    assert len(choices(replace(OPENING, seed=number) for number in range(12))) > 1
    assert len(choices(replace(OPENING, id=str(number)) for number in range(12))) > 1


def test_the_expert_takes_the_best_move_whatever_the_seed():
    assert {choose(replace(OPENING, seed=seed), "expert") for seed in range(8)} == {advise(OPENING)[0].choice}


def test_even_a_novice_never_throws_a_yahoo_away():
    game = game_with(Card.empty(TRIPLE), "33333")
    assert {choose(replace(game, seed=seed), "novice").box for seed in range(12)} == {"yahoo"}


def test_computers_stop_for_a_person():
    game = play_out(Game.new(TOP, [Player("Falcon", "casual"), Player("Ann")]), partial(fresh_faces, 1))
    assert (len(game.turns), game.throws) == (1, ())


def last_turn(lead, rivals_open=(), rivals=1):
    """The first seat has only Chance left, with each rival so far ahead."""
    rival = card_with(TRIPLE, rivals_open, {Cell("three-kind", 0): lead})
    game = Game.new(TRIPLE, [Player("Ann")] * (1 + rivals))
    return replace(game, cards=(card_with(TRIPLE, [CHANCE]), *[rival] * rivals))


def test_the_expert_gambles_in_its_last_turn_when_points_would_lose():
    game = last_turn(lead=28).after(Throw((1, 1, 1, 1, 1))).after(Throw((6, 6, 6, 5, 4)))
    assert max(advise(game), key=lambda move: move.expected).choice == CHANCE
    assert choose(game, "expert") == advise(game)[0].choice == Keep((5, 6, 6, 6))


@pytest.mark.parametrize("lead", [0, 99], ids=["won", "lost"])
def test_a_decided_game_is_still_played_for_points(lead):
    game = last_turn(lead).after(Throw((6, 5, 4, 2, 1)))
    assert choose(game, "expert") == advise(game)[0].choice == Keep((5, 6))


def test_the_chance_of_winning_is_exact():
    five_sixes = (1 - (5 / 6) ** 3) ** 5
    assert plan_to_win(strategy_of(TRIPLE).model, last_turn(29)).start[0] > five_sixes
    assert plan_to_win(strategy_of(TRIPLE).model, last_turn(30)).start[0] == pytest.approx(
        five_sixes / 2, abs=1e-7
    )
    assert plan_to_win(strategy_of(TRIPLE).model, last_turn(30, rivals=2)).start[0] == pytest.approx(
        five_sixes / 3, abs=1e-7
    )
    # A rival who is still to play wins with a Yahoo, and only so.
    yahoo = 2_783_176 / 6**10
    assert plan_to_win(strategy_of(TRIPLE).model, last_turn(0, [Cell("yahoo", 0)])).start[0] == pytest.approx(
        1 - yahoo, abs=1e-7
    )


@pytest.mark.parametrize(
    ("variant", "means"),
    [(TRIPLE, (1350, 1540, 1700, 1746)), (TOP, (710, 840, 920, 941.7))],
    ids=["triple", "top"],
)
def test_each_level_is_as_strong_as_promised(variant, means):
    for level, mean in zip(LEVELS, means, strict=True):
        found = simulate(strategy_of(variant).model, level, 50, seed=1)
        leeway = 3 * found.corrected_error + (1 if level == "expert" else 25)
        assert abs(found.corrected - mean) < leeway, level
