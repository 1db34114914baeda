import random
from dataclasses import replace

import pytest

from gemyahoo.rules.card import Cell, Entry
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.sound.cues import Cue, Remark
from gemyahoo.views.screen.commentary import after_score, after_throw

GOOD, BAD = Remark.GOOD_THROW, Remark.BAD_THROW
LOWER = {box.key: 0 for box in CLASSIC.boxes if not box.face and box.key != "yahtzee"}


def position(variant, faces, throws=3, **filled):
    """Those faces on the table, with each named box holding those points in every column."""
    game = Game.new(variant, [Player("Ann")])
    card = game.card
    for box, points in filled.items():
        for column in variant.columns:
            card = card.filled(Cell(box.replace("_", "-"), column), Entry(points))
    return replace(game, cards=(card,), throws=(Throw(tuple(map(int, faces))),) * throws)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (position(TRIPLE, "22222", 1), (Cue.YAHOO, Remark.FIVE_ALIKE)),
        (position(TOP, "22222"), (Cue.YAHOO, Remark.FIVE_ALIKE)),
        (position(TRIPLE, "22222", yahoo=50), (Cue.YAHOO, Remark.FIVE_ALIKE)),
        (position(TRIPLE, "22222", yahoo=0), (None, GOOD)),
        (position(TOP, "11111", yahtzee=0, ones=3, three_kind=9, four_kind=9), (None, BAD)),
        (position(TRIPLE, "23456", 2), (None, Remark.STRAIGHT)),
        (position(TRIPLE, "12345", large_straight=40, small_straight=30), (None, BAD)),
        (position(TRIPLE, "22333"), (None, Remark.FULL_HOUSE)),
        (position(TRIPLE, "22333", full_house=25), (None, None)),
        (position(TOP, "22333"), (None, None)),
        (position(TRIPLE, "55552", 1), (None, GOOD)),
        (position(TRIPLE, "12346", 1), (None, None)),
        (position(TRIPLE, "12346"), (None, GOOD)),
        (position(TRIPLE, "11246"), (None, BAD)),
        (position(TRIPLE, "11246", 2), (None, None)),
        (position(TRIPLE, "11246", sixes=30, fives=25, threes=6), (None, GOOD)),
        (position(TOP, "66542", minimum=25, maximum=26), (None, BAD)),
        (position(TOP, "66542"), (None, None)),
        (position(TOP, "66554", 0), (None, None)),
        (position(CLASSIC, "22222", yahtzee=0, twos=6), (Cue.YAHOO, Remark.FIVE_ALIKE)),
        (position(CLASSIC, "22222", yahtzee=50, twos=6, **LOWER), (Cue.YAHOO, Remark.FIVE_ALIKE)),
        (position(CLASSIC, "22222", yahtzee=0, twos=6, **LOWER), (None, BAD)),
        (position(YATZY, "22222"), (Cue.YAHOO, Remark.FIVE_ALIKE)),
        (position(YATZY, "12345", 1), (None, Remark.STRAIGHT)),
        (position(YATZY, "23456", 1), (None, Remark.STRAIGHT)),
        (position(YATZY, "12346"), (None, BAD)),
        (position(YATZY, "22333"), (None, Remark.FULL_HOUSE)),
        (position(YATZY, "11246"), (None, BAD)),
        (position(YATZY, "66124"), (None, None)),
    ],
)
def test_a_throw_is_judged_by_what_it_can_score(game, expected):
    assert after_throw(game) == expected


@pytest.mark.parametrize(
    ("game", "cell", "expected"),
    [
        (position(TRIPLE, "11246"), Cell("ones", 0), (Cue.SCORE, None)),
        (position(TRIPLE, "11246"), Cell("yahoo", 0), (Cue.ZERO, Remark.ZERO_TAKEN)),
        (position(TOP, "66666", 2), Cell("yahtzee", 3), (Cue.ZERO, Remark.ZERO_TAKEN)),
        (position(TOP, "66666", 1), Cell("yahtzee", 3), (Cue.YAHOO, None)),
        (position(TRIPLE, "66666", yahoo=50), Cell("chance", 0), (Cue.BONUS, Remark.BONUS_WON)),
        (
            position(TOP, "11246", sixes=30, fives=25, threes=6),
            Cell("ones", 2),
            (Cue.BONUS, Remark.BONUS_WON),
        ),
        (
            position(CLASSIC, "22222", yahtzee=50, twos=6, **LOWER),
            Cell("ones", 0),
            (Cue.BONUS, Remark.BONUS_WON),
        ),
        (position(YATZY, "22222"), Cell("yatzy", 0), (Cue.YAHOO, None)),
        (position(TOP, "12246", sixes=30, fives=25, threes=6), Cell("ones", 2), (Cue.SCORE, None)),
        (position(TOP, "11246", sixes=30, fives=25, fours=8), Cell("ones", 2), (Cue.SCORE, None)),
    ],
)
def test_a_score_is_judged_by_what_it_won(game, cell, expected):
    assert after_score(game, game.after(cell)) == expected


@pytest.mark.parametrize("variant", [TRIPLE, TOP])
def test_through_a_whole_game_each_bonus_and_zero_is_told_to_its_own_player(variant):
    chance = random.Random(3)
    game, cues = Game.new(variant, [Player("Ann"), Player("Bob")]), []
    while not game.finished:
        cell = chance.choice(game.card.legal_cells)
        face = variant.box(cell.box).face or 6
        before = game.after(Throw((*[face] * chance.choice([3, 4]), 1, 2)[:5]))
        game = before.after(cell)
        cues.append(after_score(before, game)[0])
    assert cues.count(Cue.BONUS) == sum(bool(sums.bonus) for card in game.cards for sums in card.sums) > 0
    assert cues.count(Cue.ZERO) == sum(card.entries.count(Entry(0)) for card in game.cards) > 0
