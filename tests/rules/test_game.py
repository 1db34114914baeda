import itertools
from collections import Counter
from functools import reduce

import pytest

from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import Game, IllegalMove, Throw
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from tests.rules.games import ANN, BOB, EXPERT, dice, played, scored

THROW = Throw(dice("12345"))


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([Cell("ones", 0)], "no dice"),
        ([THROW] * 4, "at most 3 throws"),
        ([Throw(dice("12347"))], "faces from 1 to 6"),
        ([Throw(dice("1234"))], "faces from 1 to 6"),
        ([Throw(dice("12345"), frozenset({0}))], "first throw takes all"),
        ([THROW, Throw(dice("12345"), frozenset())], "1 to 5 of the dice"),
        ([THROW, Throw(dice("62346"), frozenset({0}))], "die 5 was kept"),
        ([THROW, Cell("ones", 0), THROW, Cell("ones", 0)], "already filled"),
        ([THROW, Cell("minimum", 0)], "no box"),
        ([THROW, Cell("ones", 3)], "no column 4"),
        ([THROW, Cell("ones", -1)], "no column 0"),
    ],
)
def test_illegal_moves_are_refused(moves, cause):
    game = reduce(Game.after, moves[:-1], Game.new(TRIPLE, [ANN]))
    with pytest.raises(IllegalMove, match=cause):
        game.after(moves[-1])


@pytest.mark.parametrize("count", [0, 5])
def test_a_game_takes_one_to_four_players(count):
    with pytest.raises(IllegalMove, match="1 to 4 players"):
        Game.new(TRIPLE, [ANN] * count)


def test_equal_totals_share_the_win_and_nothing_follows_the_end():
    game = Game.new(TRIPLE, [ANN, BOB, EXPERT])
    for box, column in TRIPLE.cells:
        for faces in ("66655", "11246", "66655"):
            game = scored(game, faces, box, column + 1)
    assert (game.finished, game.leaders, game.round, game.throws_left) == (True, (0, 2), 39, 0)
    with pytest.raises(IllegalMove, match="over"):
        game.after(THROW)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_undo_gives_back_the_very_position_before_each_box(variant):
    whole = played(variant, (ANN, BOB))
    game = whole.restarted()
    assert game.undone() is None
    for move in whole.moves:
        before, game = game, game.after(move)
        assert game.undone() == (before if isinstance(move, Cell) else None)
    assert game == whole


def test_undo_reaches_back_over_computers_turns():
    before = Game.new(TRIPLE, [ANN, EXPERT, EXPERT]).after(THROW)
    game = scored(before.after(Cell("chance", 0)), "66666", "yahoo", 3).after(THROW)
    assert game.undone() == before
    assert scored(Game.new(TRIPLE, [EXPERT, ANN]), "66666", "yahoo", 3).undone() is None


def test_undo_takes_back_a_yahoo_bonus():
    game = Game.new(TRIPLE, [ANN])
    for column in (1, 2, 3):
        game = scored(game, "22222", "yahoo", column)
    assert scored(game, "22222", "twos", 1).undone().card.total == 300


def test_kept_dice_stay_where_they_lie():
    game = Game.new(TRIPLE, [ANN]).after(THROW)
    assert game.throw_of(dice("66666"), frozenset({1, 4})).faces == dice("16346")


def test_a_seed_gives_the_same_dice_in_every_release():
    assert [fresh_faces(1994, 0, throw) for throw in range(2)] == [(4, 1, 2, 2, 2), (3, 3, 1, 6, 5)]
    others = {fresh_faces(*key) for key in [(1, 11, 0), (11, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)]}
    assert len(others) == 5


def chi_square(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("seed", [None, 0, 7])
def test_dice_are_fair_and_independent(seed):
    throws = [fresh_faces(seed, turn, throw) for turn in range(1500) for throw in range(3)]
    # Fair dice pass each limit all but once in a billion runs.
    assert chi_square(Counter(face for faces in throws for face in faces), 6) < 51
    assert chi_square(Counter(faces[:2] for faces in throws), 36) < 111
    assert chi_square(Counter((a[4], b[4]) for a, b in itertools.pairwise(throws)), 36) < 111


def test_unseeded_dice_do_not_repeat():
    assert len({fresh_faces(None, 0, 0) for _ in range(20)}) > 10
