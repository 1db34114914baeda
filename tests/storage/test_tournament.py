"""A tournament's games count once, through kills, full disks and second copies."""

import itertools
import shutil
from datetime import date

import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.games.saved_game import write_game
from tests.games import archived_ids, finish
from tests.rules.tournaments import new, next_game, played_on
from tests.storage.faults import full_disk, killed_at, needs_fork

TODAY = date(2026, 3, 1)


def conclude(store, game):
    store.keep(store.history.dated(game, TODAY))
    store.drop()


@needs_fork
def test_a_kill_at_any_step_leaves_each_game_counted_and_entered_once(tmp_path):
    first = DataFolder(tmp_path / "first", FILES)
    store, cup = first.game(TOP), new(duplicate=True, variant=TOP)
    store.history.tournament.begin(cup)
    conclude(store, ann := next_game(cup))
    first.close()
    write_game(first.path / "TOPYAHTZ.SAV", bob := next_game(cup.after(ann), number=1))

    def last_moments(home):
        store = (folder := DataFolder(home, FILES)).game(TOP)
        store.resume()
        store.gather()
        store.drop()
        folder.close()

    for step in itertools.count(0, 5):
        shutil.copytree(tmp_path / "first", home := tmp_path / str(step))
        killed = killed_at(step, lambda home=home: last_moments(home))
        last_moments(home)
        store = DataFolder(home, FILES).game(TOP)
        stored = store.history.tournament.read()
        assert (stored.results, stored.held) == (((ann.card.total,), (bob.card.total,)), ())
        assert sorted(archived_ids(store)) == [ann.id, bob.id]
        assert sorted(score.game_id for score in store.history.scores.table() if score.game_id) == [
            ann.id,
            bob.id,
        ]
        if not killed:
            break
    assert step > 10


def test_a_result_that_the_disk_refuses_holds_for_the_run_and_is_written_later(folder, launch):
    store, cup = folder.game(TRIPLE), new(3, duplicate=True)
    store.history.tournament.begin(cup)
    with full_disk():
        conclude(store, game := next_game(cup))
    assert len(store.history.tournament.read().results) == 1
    assert any("not in the archive yet" in notice for notice in folder.take_notices())
    assert launch().game(TRIPLE).history.tournament.read().results == ()
    store.keep(next_game(cup.after(game), left=30))
    later = launch().game(TRIPLE).history
    assert later.tournament.read().results == (game.totals,)
    assert later.game(game.id) == game and not later.archive.game(game.id)


def test_two_copies_neither_replace_a_running_tournament_nor_count_a_game_twice(folder, launch):
    one, other, cup = folder.game(TRIPLE), launch().game(TRIPLE), new(3)
    one.history.tournament.begin(cup)
    other.history.tournament.begin(new(8))
    finish(one, game := next_game(cup), TODAY)
    finish(other, next_game(cup, number=1), TODAY)
    assert other.history.tournament.read() == cup.after(game)
    assert other.history.game(game.id) == game


def test_an_older_copy_of_a_game_gives_way_to_the_latest(folder):
    store, cup = folder.game(TRIPLE), new(3)
    store.history.tournament.begin(cup)
    early = next_game(cup, left=70)
    late, stranger = played_on(early, left=20), next_game(new(2, duplicate=True), left=5)
    store.keep(early)
    assert store.latest(late) == late
    store.keep(late)
    assert store.latest(early) == late
    store.drop()
    assert (store.latest(early), store.latest(stranger)) == (late, stranger)
    conclude(store, whole := played_on(late))
    assert store.latest(early) == whole


@pytest.mark.parametrize("content", ['{"format": 1, "games": 3}', None])
def test_a_file_that_is_not_this_games_tournament_is_set_aside(folder, home, content):
    folder.game(TOP).history.tournament.begin(new(variant=TOP))
    (home / "TRIYAHOO.TRN").write_text(content or (home / "TOPYAHTZ.TRN").read_text())
    assert folder.game(TRIPLE).history.tournament.read() is None
    (notice,) = folder.take_notices()
    assert "set aside as" in notice and "TRIYAHOO.TRN.BAD" in notice
