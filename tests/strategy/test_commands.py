"""`advise`, `review` and `simulate`, as typed."""

import json
import re
import sys

import pytest

from gemyahoo.cli.main import main
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.games.saved_game import write_game
from tests.strategy.positions import played


@pytest.fixture
def saved(tmp_path):
    def write(throws, turns=(), name="Ann"):
        record = {
            "format": 1,
            "game": "triple",
            "players": [{"name": name}],
            "turns": turns,
            "throws": throws,
        }
        path = tmp_path / "GAME.YAH"
        path.write_text(json.dumps(record))
        return str(path)

    return write


def output(capsys, *argv):
    assert main(argv) == 0
    printed = capsys.readouterr()
    assert printed.err == ""
    return json.loads(printed.out) if "--json" in argv else printed.out


def test_advise_ranks_every_move(saved, capsys):
    moves = output(capsys, "advise", saved(["42414"]), "--json")["moves"]
    assert len({move["move"] for move in moves}) == len(moves) == 39 + 15
    assert {"keep", "keep 244", "score fours 3"} < {move["move"] for move in moves}
    assert moves[0]["move"] == "keep 444"
    assert moves == sorted(moves, key=lambda move: -move["expected"])
    lines = output(capsys, "advise", saved(["42414"])).splitlines()
    assert lines[0] == "Round 1, throw 1: Ann has 4 2 4 1 4."
    assert lines[2].split() == ["keep", "444", f"{moves[0]['expected']:.2f}", "0.00"]


def test_advise_without_dice_is_one_line(saved, capsys):
    assert main(["advise", saved([])]) == 1
    assert re.fullmatch(r"gemyahoo: \S+GAME\.YAH: no dice lie thrown.*\n", capsys.readouterr().err)


def test_review_of_a_finished_game(tmp_path, capsys):
    game = played(TRIPLE, "novice", "expert")
    write_game(tmp_path / "DONE.YAH", game)
    players = output(capsys, "review", str(tmp_path / "DONE.YAH"), "--json")["players"]
    assert [player["name"] for player in players] == ["Novice", "Expert"]
    for player, card in zip(players, game.cards, strict=True):
        assert player["start"] + player["luck"] + player["skill"] == player["total"] == card.total


def test_review_prints_figures_that_add_up_and_the_better_move(saved, capsys):
    file = saved([], [{"throws": ["66666"], "box": "ones", "column": 1}], name="Zoë")
    lines = output(capsys, "review", file).splitlines()
    name, start, luck, skill, total = lines[1].split()
    assert (name, float(start) + float(luck) + float(skill)) == ("Zoë", pytest.approx(int(total)))
    assert "not over" in lines[2]
    assert lines[3:5] == ["", "The costliest moves of Zoë:"]
    assert " ".join(lines[6].split()).startswith("1 1 66666 score ones 1 score yahoo 3")


def test_simulate_repeats_with_a_seed(capsys):
    command = ("simulate", "--level", "casual", "--games", "2", "--json", "--seed")
    first, again, other = (output(capsys, *command, seed) for seed in "001")
    assert first == again != other
    assert (first["games"], first["mean"]) == (2, (first["min"] + first["max"]) / 2)
    assert first["stdev"] == pytest.approx((first["max"] - first["min"]) / 2**0.5)


def test_simulate_shows_progress_on_a_terminal_only(capsys, monkeypatch):
    assert "nan" not in output(capsys, "simulate", "--games", "1")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "--games", "1"]) == 0
    assert "0/1" in capsys.readouterr().err
