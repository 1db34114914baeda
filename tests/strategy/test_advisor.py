"""Hints, against a plain solver that knows only the rules."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from gemyahoo import assets
from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.assets import AssetError
from gemyahoo.errors import GemYahooError
from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.strategy.moves import Keep
from gemyahoo.strategy.net import Net, net_of
from tests.solver import advise, expected
from tests.strategy.positions import PlainTurn, card_with, game_with, keeps, played

YAHOOS = {Cell("yahoo", column): 50 for column in range(3)}
SIXTY = {Cell("sixes", 2): 30, Cell("fives", 2): 20, Cell("twos", 2): 10}
ENDGAMES = {
    "the last Yahoo Bonus": card_with(TRIPLE, [Cell("four-kind", 2), Cell("full-house", 1)], YAHOOS, 200),
    "the third Yahoo": card_with(TRIPLE, [Cell("yahoo", 2), Cell("ones", 2)], YAHOOS | SIXTY),
    "Maximum over 21": card_with(TOP, [Cell("maximum", 2), Cell("sixes", 1)], {Cell("minimum", 2): 21}),
    "first throw only": card_with(
        TOP, [Cell("minimum", 3), Cell("ones", 2)], {Cell("maximum", 3): 19} | SIXTY
    ),
}


@pytest.mark.parametrize("card", ENDGAMES.values(), ids=ENDGAMES)
def test_every_move_has_its_exact_value(card):
    plain = PlainTurn(card)
    for history in (["31142"], ["12345", "66656"], ["12345", "12345", "11111"]):
        game, throws = game_with(card, *history), len(history)
        dice = tuple(sorted(game.dice))
        due = {cell: plain.score(cell, dice, throws) for cell in card.legal_cells}
        due |= {Keep(keep): plain.keep(keep, throws) for keep in keeps(dice) if throws < 3}
        advice = advise(game)
        assert len(advice) == len(due)
        assert expected(advice) == pytest.approx(due, abs=1e-8)
        assert [each.expected for each in advice] == sorted(expected(advice).values(), reverse=True)


def test_six_open_boxes_need_no_net(monkeypatch):
    monkeypatch.setattr(Net, "__call__", lambda net, states: 1 / 0)
    cells = [Cell(box, column) for box in ("yahoo", "chance") for column in range(3)]
    assert advise(game_with(card_with(TRIPLE, cells), "44444"))[0].choice == Cell("yahoo", 2)


def test_scoring_goes_before_a_keep_that_is_no_better():
    cell = Cell("small-straight", 0)
    first, second, *_ = advise(game_with(card_with(TRIPLE, [cell]), "12346"))
    assert (first, second) == ((cell, 30, None), (Keep((1, 2, 3, 4)), 30, None))


def test_an_opening_yahoo_goes_in_a_yahoo_box():
    assert advise(game_with(Card.empty(TRIPLE), "22222"))[0].choice == Cell("yahoo", 2)


def test_there_is_no_advice_without_dice():
    with pytest.raises(GemYahooError, match="turn has not begun"):
        advise(game_with(Card.empty(TOP)))
    with pytest.raises(GemYahooError, match="game is over"):
        advise(played(TRIPLE, "novice", "expert"))


def test_threads_get_the_same_advice():
    games = [played(TRIPLE, "novice", "expert").before_score(turn) for turn in range(0, 78, 4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(advise, games)) == list(map(advise, games))


@pytest.mark.parametrize(
    "damage",
    [
        None,
        lambda good: b"",
        lambda good: good[:-2],
        lambda good: good + b"\0\0",
        lambda good: good[:999] + bytes([good[999] ^ 1]) + good[1000:],
        lambda good: net_of(strategy_of(TRIPLE).model).to_bytes(),
        lambda good: Net(strategy_of(TRIPLE).model).to_bytes()[:12],
    ],
    ids=["missing", "empty", "cut short", "too long", "one bit", "the other game's", "header alone"],
)
def test_bad_weights_are_named(damage, tmp_path):
    path = tmp_path / "TOPYAHTZ.NET"
    if damage:
        path.write_bytes(damage(net_of(strategy_of(TOP).model).to_bytes()))
    with pytest.raises(AssetError, match=r"TOPYAHTZ\.NET (cannot be read|is damaged)"):
        Net.read(strategy_of(TOP).model, path)


@pytest.mark.parametrize("variant", [TRIPLE, TOP], ids=str)
def test_weights_are_small_and_stored_as_read(variant):
    stored = (assets.RESOURCES / strategy_of(variant).model.weights_file).read_bytes()
    assert len(stored) <= 500_000
    assert net_of(strategy_of(variant).model).to_bytes() == stored
