import json
import re
from dataclasses import replace

import pytest

from gemyahoo.cli.terminal import width
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.games.saved_game import write_game
from tests.cli.command import complaint, output
from tests.rules.games import ANN, BOB, EXPERT, dice, played, scored


@pytest.fixture
def show(tmp_path):
    def show(game, *options):
        write_game(tmp_path / "A.YAH", game)
        return output("show", tmp_path / "A.YAH", *options)

    return show


def test_a_game_in_progress(show):
    game = scored(Game.new(TRIPLE, [ANN, EXPERT], seed=1), "22555", "full-house", 3).after(
        Throw(dice("61143"))
    )
    text = show(game)
    assert text.startswith("Triple Yahoo (seeded)\n")
    assert re.search(r"Full House +│ +\. +\. +25 │ +\. +\. +\. │", text)
    assert re.search(r"Grand Total +│ +75 │ +0 │", text)
    assert text.endswith("Round 1 of 39: Falcon has 6 1 1 4 3, with 2 throws left.\n")
    summary = json.loads(show(game, "--json"))
    assert (summary["game"], summary["finished"], summary["winners"]) == ("triple", False, [])
    players = [(player["name"], player["total"], player["boxes_filled"]) for player in summary["players"]]
    assert players == [("Ann", 75, 1), ("Falcon", 0, 0)]
    assert summary["players"][0]["boxes"]["full-house"] == [None, None, 25]


def test_the_winner_is_named(show):
    game = played(TOP, (ANN, BOB))
    (seat,) = game.leaders
    assert show(game).endswith(f"{game.players[seat].name} wins with {game.cards[seat].total}.\n")
    assert json.loads(show(game, "--json"))["winners"] == [game.players[seat].name]


def test_a_tie_is_shared(show):
    game = Game.new(TRIPLE, [ANN, BOB])
    for box, column in TRIPLE.cells:
        game = scored(scored(game, "12246", box, column + 1), "12246", box, column + 1)
    assert show(game).endswith("Ann and Bob share the win with 180.\n")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("columns", [80, 200])
def test_cards_line_up_and_fit_the_terminal(show, monkeypatch, variant, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    names = ["山田太郎", "สมศักดิ์", "W" * 40, "🎲"]
    text = show(replace(played(variant, (ANN,) * 4, turns=30), players=tuple(map(Player, names))))
    assert [width(name) for name in names] == [8, 5, 40, 2] and all(name in text for name in names)
    frames = re.findall("┌.*?┘", text, re.S)
    assert (len(frames) == 1) == (columns == 200)
    for frame in frames:
        (cells,) = set(map(width, frame.splitlines()))
        assert cells <= columns


def test_an_illegal_file_is_named_and_left_untouched(tmp_path):
    path = tmp_path / "A.YAH"
    write_game(path, played(turns=2))
    path.write_bytes(content := path.read_bytes().replace(b'"column": ', b'"column": 1'))
    assert f"{path}: turn 1 (Ann, round 1): Triple Yahoo has no column 1" in complaint("show", path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], content)
