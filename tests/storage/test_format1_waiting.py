"""format1-waiting/ is a data folder with a refused result. Never edit it: every release must open it."""

import shutil
from datetime import date
from pathlib import Path

from gemyahoo.rules.classic import CLASSIC
from gemyahoo.storage.games.saved_game import read_game


def test_the_waiting_game_the_assisted_seat_the_last_players_and_the_trash(launch, home):
    shutil.copytree(Path(__file__).with_name("format1-waiting"), home)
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
    assert folder.trash.give_back(*folder.trash.files()) == home / "unfinished/OLD.YAH"
    assert len(read_game(home / "unfinished/OLD.YAH").turns) == 1 and folder.take_notices() == []
