"""Disks without locks, sync tools, virus scanners, and files that an editor has spoilt."""

import errno
import json
from dataclasses import replace
from datetime import date

import pytest

from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.games.saved_game import read_game, write_game
from tests.games import finish
from tests.rules.games import BOB, played
from tests.storage.faults import fail, intercepted

TODAY = date(2026, 3, 1)


@pytest.fixture
def no_locks(monkeypatch):
    fcntl = pytest.importorskip("fcntl")
    return lambda code=errno.ENOLCK: monkeypatch.setattr(fcntl, "flock", lambda *_: fail(code))


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOSYS])
def test_without_locks_all_is_saved_and_a_killed_copy_leaves_no_obstacle(folder, launch, no_locks, code):
    no_locks(code)
    store = folder.game(TRIPLE)
    finish(store, played(), TODAY)
    assert store.keep(game := played(turns=2, number=1)) and folder.update_settings(mode="st-low")
    later = launch()
    assert later.game(TRIPLE).resume() == game and later.game(TRIPLE).history.archive.game(played().id)
    assert folder.take_notices() == later.take_notices() == []


def test_two_copies_without_locks_soon_keep_out_of_each_others_way(launch, home, no_locks):
    no_locks()
    first, second = launch().game(TRIPLE), launch().game(TRIPLE)
    for turns in range(1, 9):
        assert first.keep(mine := played(turns=turns))
        assert second.keep(theirs := played(players=(BOB,), number=1, turns=turns))
    kept = [read_game(path) for path in (home / "TRIYAHOO.SAV", *home.glob("unfinished/*"))]
    assert mine in kept and theirs in kept and len(kept) <= 4


@pytest.mark.parametrize("played_on", [False, True])
def test_leaving_puts_our_game_back_unless_another_machine_has_played_it_on(folder, home, played_on):
    folder.game(TRIPLE).keep(ours := replace(played(turns=2), id="ours"))
    write_game(
        home / "TRIYAHOO.SAV", theirs := replace(played(turns=5), id="ours" if played_on else "theirs")
    )
    folder.secure()
    kept = [read_game(path) for path in (home / "TRIYAHOO.SAV", *home.glob("unfinished/*"))]
    assert kept == ([theirs] if played_on else [ours, theirs])


def test_a_file_that_a_scanner_holds_for_a_moment_is_changed_unnoticed(folder, home, tmp_path, monkeypatch):
    slept, held = [], {}
    monkeypatch.setattr("time.sleep", slept.append)

    def scan(name, arguments):
        if name in ("replace", "rename", "unlink") and str(arguments[0]).endswith((".tmp", ".SAV", ".YAH")):
            since = held.setdefault(key := (name, arguments[0]), sum(slept))
            if sum(slept) - since < 0.02:
                fail(errno.EACCES)
            del held[key]

    store = folder.game(TRIPLE)
    (file := tmp_path / "A.YAH").touch()
    with intercepted(scan):
        assert store.keep(store.history.dated(played(), TODAY))
        store.drop()
        assert folder.trash.put(file).exists()
    assert slept and folder.take_notices() == []
    assert (
        store.history.archive.game(played().id) and not file.exists() and not (home / "TRIYAHOO.SAV").exists()
    )


def write_scores(home, *rows, encoding="utf-8"):
    home.mkdir()
    content = json.dumps({"format": 1, "scores": rows}, ensure_ascii=False).encode(encoding)
    (home / "HIGHSCOR.DAT").write_bytes(content)
    return content


def test_a_high_score_needs_no_date(folder, launch, home):
    write_scores(home, {"name": "Gran", "total": 2000})
    finish(folder.game(TRIPLE), played(), TODAY)
    assert [score.day for score in launch().game(TRIPLE).history.scores.table()] == ["", "2026-03-01"]
    assert folder.take_notices() == []


def test_one_unreadable_high_score_costs_no_other(folder, launch, home):
    content = write_scores(home, {"name": "Gran", "total": 2000}, {"name": "Bob", "total": "lots"})
    for copy in (folder, launch()):
        assert [score.name for score in copy.game(TRIPLE).history.scores.table()] == ["Gran"]
    (notice,) = folder.take_notices()
    assert "score 2" in notice and (home / "HIGHSCOR.DAT.BAD").read_bytes() == content


def test_a_data_file_in_a_legacy_encoding_is_kept_whole_and_the_cure_is_given(folder, home):
    content = write_scores(home, {"name": "Vranković", "total": 2000}, encoding="cp1250")
    finish(folder.game(TRIPLE), played(), TODAY)
    (notice,) = folder.take_notices()
    assert "save it again as UTF-8" in notice and (home / "HIGHSCOR.DAT.BAD").read_bytes() == content


def test_a_real_file_in_a_legacy_encoding_is_refused(shared):
    with pytest.raises(FileError, match=r"is not UTF-8.*save it again as UTF-8$"):
        read_game(shared / "cases" / "CP1250.YAH")
