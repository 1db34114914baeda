import contextlib
import json
import os
import subprocess
import sys

import pytest

from gemyahoo.apps.catalogue import FILES, GAMES
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.disk import atomic
from gemyahoo.storage.disk.json_file import write_json
from gemyahoo.storage.folder import DataFolder
from tests.games import played, saved
from tools.bootstrap import CHECKOUT


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.slow
def test_two_hundred_kills_at_random_moments_lose_nothing(tmp_path):
    command = [sys.executable, "-m", "tests.killer", tmp_path, "200"]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert min(json.loads(done.stdout).values()) > 1, "no game was played to its end"


class Killed(BaseException):
    pass


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("writes", range(1, 6))
def test_a_kill_after_any_write_of_a_games_end_enters_it_once(
    start, data, tmp_path, monkeypatch, variant, writes
):
    """Random kills seldom land in the few milliseconds that matter most."""
    game, left, sync = played(-1, variant=variant, thrown=True), iter(range(writes - 1)), atomic.sync_folder

    def sync_or_die(folder):
        sync(folder)
        if next(left, None) is None:
            raise Killed

    data.mkdir()
    # With an empty table, even this poor game earns a place.
    write_json(data / GAMES[variant.key].files.scores, {"scores": []})
    pilot = start(saved(tmp_path, game))
    with monkeypatch.context() as patch, contextlib.suppress(Killed):
        patch.setattr(atomic, "sync_folder", sync_or_die)
        pilot.key("down", "return", "return")
    pilot.kill()
    again = start()
    for _ in range(5):
        assert "replay" not in again.text()
        if again.app.table.live:
            again.key("return")
    store = DataFolder(data, FILES).game(variant)
    store.history.archive.read_all()
    assert [score.game_id for score in store.history.scores.table()].count(game.id) == 1
    assert store.history.game(game.id).finished
