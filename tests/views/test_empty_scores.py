"""Classic Yahoo and Yatzy have only scores that were played."""

import json
from datetime import date

import pytest

from gemyahoo.apps.catalogue import GAMES
from gemyahoo.cli.main import main
from gemyahoo.storage.games.saved_game import write_game
from tests.games import finish, played

BOTH = pytest.mark.parametrize("game", ["classic", "yatzy"])


def as_released(data, game, *rows):
    """The file of the release that began with ten invented scores."""
    files = GAMES[game].files
    invented = [
        {"name": name, "total": total, "date": "1994-01-01"} for name, total in files.first_scores.items()
    ]
    scores = sorted([*invented, *rows], key=lambda row: -row["total"])[:10]
    data.mkdir()
    (data / files.scores).write_text(json.dumps({"format": 1, "scores": scores}))


def listed(data, game, capsys):
    main(["scores", "--game", game, "--json", "--data-dir", str(data)])
    return [(row["name"], row["total"]) for row in json.loads(capsys.readouterr().out)["scores"]]


@BOTH
def test_the_table_starts_empty_and_any_first_game_heads_it(start, data, capsys, game):
    pilot = start("--players", "Ann", "--game", game)
    pilot.key("f4")
    assert pilot.text(pilot.window("High Scores")).count("yours is the first") == 1
    assert "1994" not in pilot.text() and listed(data, game, capsys) == []
    finish(pilot.app.store, first := played(None, ["Ann"], GAMES[game].variant), date(2024, 1, 2))
    pilot.key("escape", "f4")
    assert f"1 Ann {first.best_total} " in pilot.text() and "the first" not in pilot.text()


@BOTH
def test_only_the_invented_scores_of_the_last_release_go(start, data, capsys, game):
    # Grandma and Sauna are among the invented, with these very totals.
    own = [("Grandma", 290), ("Sauna", 225)]
    as_released(data, game, *({"name": name, "total": total, "date": "2025-12-24"} for name, total in own))
    assert listed(data, game, capsys) == own
    pilot = start("--players", "Ann", "--game", game)
    finish(pilot.app.store, low := played(None, ["Bo"], GAMES[game].variant), date(2026, 1, 2))
    assert listed(data, game, capsys) == [*own, ("Bo", low.best_total)]


@BOTH
def test_scores_that_the_last_release_cleared_stay_cleared(start, data, capsys, game):
    as_released(data, game)
    (folder := data / "archive" / game).mkdir(parents=True)
    write_game(folder / "OLD.YAH", played(None, ["Old"], GAMES[game].variant, seed=5))
    assert listed(data, game, capsys) == []
    pilot = start("--players", "Ann", "--game", game)
    finish(pilot.app.store, new := played(None, ["Bo"], GAMES[game].variant), date(2026, 1, 2))
    pilot.app.store.history.scores.store()
    assert listed(data, game, capsys) == [("Bo", new.best_total)]
    (data / f"{GAMES[game].files.stem}.CLR").unlink()
    assert "Old" in dict(listed(data, game, capsys))
