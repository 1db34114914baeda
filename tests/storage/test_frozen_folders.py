"""Data folders as releases left them. Never edit them: every release must open them whole."""

import json
import shutil
from datetime import date
from pathlib import Path

from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.storage.games.saved_game import read_game
from tests.cli.command import output
from tests.games import archived_ids, finish, played
from tests.storage.faults import contents

HERE = Path(__file__).parent


def printed(home, command):
    return json.loads(output(command, "--json", "--data-dir", home))


def test_scores_that_the_second_release_cleared_stay_cleared(launch, home):
    def entered():
        return [(row["name"], row["total"]) for row in printed(home, "scores")["scores"] if "id" in row]

    shutil.copytree(HERE / "format1-cleared", home)
    assert entered() == [("Cy", 969), ("Bob", 786)]
    record = {each["name"]: (each["games"], each["abandoned"]) for each in printed(home, "stats")["players"]}
    assert record == {"Ann": (3, 0), "Bob": (4, 0), "Cy": (1, 0), "Di": (0, 1)}
    assert contents(home) == contents(HERE / "format1-cleared")
    store = (folder := launch()).game(TRIPLE)
    assert len(store.resume().turns) == 5
    finish(store, played(seed=9), date(2026, 3, 1))
    (home / "HIGHSCOR.BAK").unlink()
    assert set(entered()) == {("Cy", 969), ("Bob", 786), ("Ann", played(seed=9).card.total)}
    assert folder.take_notices() == []


def test_a_series_a_stand_in_and_cleared_scores(launch, home):
    shutil.copytree(HERE / "format2", home)
    store = (folder := launch()).game(CLASSIC)
    assert archived_ids(store) == ["cleared", "best-1"]
    series, game = store.history.tournament.read(), store.history.game("best-1")
    assert (series.terms.kind, series.results, series.assisted_players) == ("series", ((92, 98),), {1})
    assert (game.stood_in, game.day, game.ended) == ({1}, date(2026, 3, 1), 1798614962031)
    counting = store.history.archive.games.best_since(store.history.scores.cleared())
    assert [summary.id for summary in counting] == ["best-1"]
    assert folder.take_notices() == []


def test_a_hidden_card_of_a_duplicate_knockout(launch, home):
    shutil.copytree(HERE / "format2", home)
    (store := launch().game(YATZY)).gather()
    card = read_game(home / "hidden/yatzy/cup-1.YAH")
    assert (card.match, card.seed, archived_ids(store)) == (2, 7101, [])
    assert store.history.tournament.read().results == (card.totals,) and store.history.hides(card)


def test_a_game_that_waited_for_the_disk(launch, home):
    shutil.copytree(HERE / "format1-waiting", home)
    (home / "CLASCORE.DAT").write_text('{"format": 1, "scores": []}')
    folder = launch()
    folder.game(CLASSIC).gather()
    assert not (home / "waiting").exists()
    store = launch().game(CLASSIC)
    entered = {(score.name, score.date, score.assisted) for score in store.history.scores.table()}
    assert entered == {("Ann", date(2026, 3, 1), False), ("Bob", date(2026, 3, 1), True)}
    assert store.history.tournament.read().assisted_players == {1}
    assert [seat.player[:2] for seat in store.players() if seat.playing] == [
        ("Zoë", None),
        ("Falcon", "expert"),
    ]
    assert list(folder.trash.give_all_back(folder.trash.files()).values()) == [home / "unfinished/OLD.YAH"]
    assert len(read_game(home / "unfinished/OLD.YAH").turns) == 1 and folder.take_notices() == []
