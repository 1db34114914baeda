"""Full disks, damaged files, kills and second copies."""

import errno
import itertools
import shutil
from dataclasses import replace
from datetime import date

import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.errors import spelled
from gemyahoo.record.entrants import Entrant
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.top import TOP
from gemyahoo.rules.tournament import Tournament
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.disk import locks
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.game_store import Fate
from gemyahoo.storage.games.saved_game import read_game, write_game
from tests.games import archived_ids, clear_scores, finish
from tests.rules.games import ANN, BOB, played
from tests.storage.faults import (
    at_step,
    contents,
    fail,
    full_disk,
    killed_at,
    needs_fork,
    read_only,
    start,
    status,
)
from tests.systems import WINDOWS

TODAY = date(2026, 3, 1)
NAMES = ["TRIYAHOO.SAV", "TRIYAHOO.PRF", "TRIYAHOO.TRN", "HIGHSCOR.DAT", "PLAYERS.DAT", "NEWDESK.INF"]


def an_evening(folder, number=0):
    """Reads every file, then writes every file. Returns whether each write succeeded."""
    store = folder.game(TRIPLE)
    for read in (
        store.resume,
        store.preferences,
        store.history.tournament.read,
        store.history.scores.table,
        store.players,
        folder.settings,
    ):
        read()
    written = [
        store.keep(played(number=number, turns=5)),
        store.save_preferences({"roll": number}),
        store.save_players([Entrant("Ann", None, True)]),
        store.history.tournament.begin(Tournament(TRIPLE, f"cup{number}", Terms((ANN, BOB)))),
        folder.update_settings(mode=number),
    ]
    store.keep(store.history.dated(played(number=number), TODAY))
    store.history.settle()
    return written


def entered(folder, game):
    """How often the game is in the high scores, and in the statistics."""
    store = folder.game(game.variant)
    archived = archived_ids(store).count(game.id)
    return [score.game_id for score in store.history.scores.table()].count(game.id), archived


@pytest.mark.parametrize(("disk", "cause"), [(full_disk, "no space left"), (read_only, "read-only")])
def test_play_goes_on_when_nothing_can_be_written(launch, home, disk, cause):
    earlier = launch()
    an_evening(earlier)
    earlier.game(TRIPLE).drop()
    earlier.close()
    before, folder = contents(home), launch()
    store, game = folder.game(TRIPLE), played(number=1)
    with disk():
        assert an_evening(folder, 1) == [False] * 5
        notices = folder.take_notices()
        assert notices and all(cause in notice and spelled(notice).isprintable() for notice in notices)
        assert not store.keep(played(number=2, turns=1))
        store.drop()
        assert store.secure() is Fate.RESULT_LOST
        folder.take_notices()
        assert not store.keep(played(number=2, turns=2))
        assert folder.take_notices() == []
        assert not store.save_preferences({}) and not clear_scores(store)
        assert any("TRIYAHOO.PRF" in notice for notice in folder.take_notices())
        assert store.history.game(game.id) == game
        with pytest.raises(FileError, match=cause):
            store.shelf.put(played(turns=2))
    assert contents(home) == before
    assert store.keep(played(turns=1))
    assert entered(launch(), game) == (1, 1)
    with disk():
        store.keep(played(turns=2))
    assert len(folder.take_notices()) == 1


def test_a_data_folder_that_cannot_exist_only_gives_notices(tmp_path):
    (tmp_path / "file").touch()
    folder = DataFolder(tmp_path / "file" / "data", FILES)
    folder.make_folders()
    assert an_evening(folder) == [False] * 5
    assert ("file exists" if WINDOWS else "not a directory") in folder.take_notices()[0]


def test_a_finished_game_that_could_not_be_entered_stays_in_the_autosave(folder, launch):
    store = folder.game(TRIPLE)
    folder.path.mkdir()
    (folder.path / "archive").touch()
    store.keep(store.history.dated(played(), TODAY))
    store.drop()
    assert store.secure() is Fate.SAFE
    folder.close()
    assert launch().game(TRIPLE).resume() == played()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("damage", [b'{"format": 1, "sco', b"\x00\x01\x02 from 1994"])
def test_a_damaged_file_is_set_aside_and_reported(folder, home, name, damage):
    (home / "archive").mkdir(parents=True)
    (home / name).write_bytes(damage)
    (home / f"{name}.BAD").write_bytes(b"from an earlier time")
    assert all(an_evening(folder))
    (notice,) = folder.take_notices()
    assert f"set aside as {home / name}-2.BAD" in spelled(notice)
    assert (home / f"{name}-2.BAD").read_bytes() == damage
    assert (home / f"{name}.BAD").read_bytes() == b"from an earlier time"


@pytest.mark.parametrize("name", NAMES)
def test_a_newer_file_is_reported_and_never_touched(folder, home, name):
    (home / "archive").mkdir(parents=True)
    (home / name).write_bytes(b'{"format": 3}')
    an_evening(folder)
    store = folder.game(TRIPLE)
    assert entered(folder, played()) == (1, 1)
    store.drop()
    clear_scores(store)
    notices = folder.take_notices()
    assert notices and all((home / name).name in notice and "newer" in notice for notice in notices)
    assert (home / name).read_bytes() == b'{"format": 3}'


def test_a_damaged_file_in_a_read_only_folder_is_reported_and_stays(folder, home):
    home.mkdir()
    (home / "HIGHSCOR.DAT").write_text('{"format": 1, "scores": [{"name": "Ann"}]}')
    with read_only():
        assert (
            len(folder.game(TRIPLE).history.scores.table())
            == len(folder.game(TRIPLE).history.scores.table())
            == 10
        )
    (notice,) = map(spelled, folder.take_notices())
    assert notice.endswith('HIGHSCOR.DAT: score 1: "total" is missing. It is left as it is.')


def test_the_other_games_record_is_no_autosave(folder, home):
    home.mkdir()
    write_game(home / "TRIYAHOO.SAV", played(TOP, turns=2))
    assert folder.game(TRIPLE).resume() is None
    assert read_game(home / "TRIYAHOO.SAV.BAD") == played(TOP, turns=2)


def acknowledge(home):
    """What the program does with a finished game in the autosave."""
    folder = DataFolder(home, FILES)
    store = folder.game(TRIPLE)
    store.resume()
    store.drop()
    folder.close()
    return folder


def with_last_box_filled(home):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    write_game(home / "TRIYAHOO.SAV", played())


@needs_fork
def test_a_kill_at_any_step_of_the_ending_enters_the_game_exactly_once(home):
    for step in itertools.count():
        with_last_box_filled(home)
        killed = killed_at(step, lambda: acknowledge(home))
        folder = acknowledge(home)
        assert (entered(folder, played()), folder.take_notices()) == ((1, 1), [])
        assert set(contents(home)) == {
            "HIGHSCOR.DAT",
            "archive/TRIYAHOO-1.IDX",
            f"archive/triple/{played().id}.YAH",
        }
        if not killed:
            break
    assert step > 15


def test_a_failure_at_any_step_of_the_ending_enters_the_game_exactly_once(home):
    struck = []
    for step in itertools.count():
        with_last_box_filled(home)
        with at_step(step, lambda: struck.append(True) or fail(errno.EIO)):
            acknowledge(home)
        assert entered(acknowledge(home), played()) == (1, 1)
        if len(struck) == step:
            break
    assert step > 15


def test_a_second_copy_keeps_its_game_elsewhere(launch, home):
    first, second = launch(), launch()
    mine, theirs = played(turns=3), played(players=(BOB,), number=1, turns=5)
    assert first.game(TRIPLE).keep(mine)
    assert second.game(TRIPLE).resume() is None
    assert second.game(TRIPLE).keep(theirs) and second.game(TRIPLE).keep(theirs)
    (spare,), (notice,) = second.unfinished.iterdir(), second.take_notices()
    assert "Another copy" in notice and spare.name in notice
    assert second.is_autosave(spare)
    assert read_game(spare) == second.game(TRIPLE).resume() == theirs
    second.game(TRIPLE).drop()
    assert not spare.exists()
    assert (read_game(home / "TRIYAHOO.SAV"), first.take_notices()) == (mine, [])


def test_a_game_saved_by_a_copy_that_came_and_went_is_not_overwritten(launch):
    idle, brief = launch(), launch()
    assert idle.game(TRIPLE).resume() is None
    brief.game(TRIPLE).keep(played(turns=3))
    brief.close()
    idle.game(TRIPLE).keep(played(number=1, turns=1))
    assert list(map(read_game, idle.unfinished.iterdir())) == [played(turns=3)]


def test_a_claim_keeps_a_second_copy_from_resuming_the_same_game(launch, home):
    with_last_box_filled(home)
    first = launch().game(TRIPLE)
    assert first.resume() == played()
    first.autosave.claim()
    assert launch().game(TRIPLE).resume() is None


@needs_fork
def test_copies_that_finish_together_lose_no_score(folder, home):
    home.mkdir(exist_ok=True)
    (home / "TOPSCORE.DAT").write_text('{"format": 1, "scores": []}')
    games = [[replace(played(TOP), id=f"copy-{copy}-{number}") for number in range(5)] for copy in range(3)]

    def finish_all(own):
        store = DataFolder(home, FILES).game(TOP)
        for game in [*own, played(TOP)]:
            finish(store, game, TODAY)

    children = [start(lambda own=own: finish_all(own)) for own in games]
    assert list(map(status, children)) == [0, 0, 0]
    assert {entered(folder, game) for game in [*itertools.chain(*games), played(TOP)]} == {(1, 1)}


def test_a_copy_that_hangs_on_to_a_file_does_not_hang_us(folder, home, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 0.01)
    with locks.locked(home / "NEWDESK.INF"):
        assert not folder.update_settings(mode="st-low")
    assert "in use by another copy" in folder.take_notices()[0]
