"""What the record counts, however the archive's files came there."""

import json
import shutil
from dataclasses import replace
from datetime import date
from operator import sub
from pathlib import Path

import pytest

from gemyahoo.record.statistics import Statistics
from gemyahoo.record.summary import summary_of
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.games.saved_game import write_game
from tests.games import archived_ids, finish, played, statistics_of
from tests.storage.faults import contents, intercepted

DAY = date(2026, 3, 1)
FIRST_RELEASE, SAMPLES = Path(__file__).with_name("format1"), Path(__file__).with_name("format1-record")


def figures(folder, variant=TRIPLE):
    (store := folder.game(variant)).history.archive.read_all()
    return folder.statistics(variant, store.shelf.given_up())


def record(folder, variant=TRIPLE):
    return {each.name: (each.games, each.wins, each.abandoned) for each in figures(folder, variant).players}


def results(*games):
    """Each game is a dict of totals by name."""
    summaries = [
        summary_of(replace(played(names=tuple(game)), id=str(n), ended=n))._replace(
            totals=tuple(game.values())
        )
        for n, game in enumerate(games)
    ]
    return Statistics(TRIPLE, summaries).players


@pytest.fixture
def store(folder):
    store = folder.game(TRIPLE)
    finish(store, played(), DAY)
    return store


@pytest.mark.parametrize("original_stays", [True, False])
@pytest.mark.parametrize("name", ["{} (conflicted copy).YAH", "Copy of {}.yah", "a.YAH"])
def test_a_copy_of_a_game_is_listed_but_not_counted(folder, store, name, original_stays):
    original = store.history.archive.folder / f"{played().id}.YAH"
    (shutil.copy if original_stays else shutil.move)(original, original.with_name(name.format(original.stem)))
    assert record(folder) == {"Ann": (1, 0, 0)}
    totals = [entry.game.totals for entry in store.history.archive.files.values()]
    assert totals == [played().totals] * (1 + original_stays)
    assert store.history.game(played().id) == played()


@pytest.mark.parametrize("stray", [played(5, seed=2), played(variant=TOP, seed=2)], ids=["unfinished", "top"])
def test_a_good_game_that_strayed_into_the_archive_stays(folder, store, stray):
    write_game(path := store.history.archive.folder / f"{stray.id}.YAH", stray)
    content = path.read_bytes()
    assert (figures(folder).games, store.history.archive.unread) == (1, 0)
    assert "It stays there" in folder.take_notices()[0]
    finish(store, played(seed=2), DAY)
    assert (store.history.game(stray.id), statistics_of(store).games) == (played(seed=2), 2)
    assert path.read_bytes() == content


def test_removing_a_game_replays_none(store, launch):
    finish(store, played(seed=2), DAY)
    store.history.archive.read_all()
    (store.history.archive.folder / f"{played().id}.YAH").unlink()
    opened = []
    with intercepted(lambda name, arguments: name == "open file" and opened.append(arguments[0].suffix)):
        assert archived_ids(launch().game(TRIPLE)) == [played(seed=2).id]
    assert opened == [".IDX"]


def test_files_that_the_index_lacks_are_read_one_at_a_time(store):
    archive, game = store.history.archive, played(seed=2)
    for number in range(9):
        write_game(archive.folder / f"{number}.YAH", replace(game, id=str(number)))
    archive.refresh()
    counts = [len(archive.games) for _ in iter(archive.step, False)]
    assert counts[0] < 7 and counts[-1] == 10 and max(map(sub, counts[1:], counts)) == 1


@pytest.mark.parametrize("variant", [TRIPLE, TOP], ids=lambda variant: variant.key)
def test_the_first_releases_index_is_left_alone_and_its_figures_are_made_again(launch, home, variant):
    shutil.copytree(FIRST_RELEASE, home)
    folder = launch()
    (player,), name = figures(folder, variant).players, f"archive/{folder.game(variant).files.stem}.IDX"
    content = (FIRST_RELEASE / name).read_bytes()
    assert (home / name).read_bytes() == content
    (old,) = json.loads(content)["players"]
    assert list(player.faces) == old["faces"]
    assert player.box_means == {
        box: points / len(variant.columns) for box, points in old["box_points"].items()
    }
    assert folder.take_notices() == []


def test_playing_against_oneself_is_one_game_and_no_contest():
    (ann,) = results({"Ann": 100, "ann": 300})
    assert (ann.games, ann.outcomes, ann.mean, ann.best) == (1, [], 200, 300)
    ann, bob = results({"Ann": 100, "Bob": 200, "ANN": 300})
    assert (ann.games, ann.wins, bob.wins, ann.rivals[bob.identity].last) == (1, 1, 0, (300, 200))


def test_a_streak_is_broken_by_a_loss_and_not_by_a_tie_or_a_solitaire():
    win, tie, loss = ({"Ann": total, "Bob": 2} for total in (3, 2, 1))
    ann, bob = results(win, loss, win, {"Ann": 0}, tie, win, loss, win)
    assert (ann.games, ann.wins, ann.streak, bob.wins, bob.streak) == (8, 5, 3, 3, 1)


def test_a_game_given_up_is_marked_until_it_is_taken_up_again(folder, store):
    last_round, other = played(-1, ("Ann", "Bob"), seed=2), played(1, ("Cy",), seed=3)
    store.keep(last_round)
    assert record(folder) == {"Ann": (1, 0, 0)}
    store.keep(other)
    assert record(folder) == {"Ann": (1, 0, 1), "Bob": (0, 0, 1)}
    store.drop()
    store.keep(last_round)
    store.drop()
    assert record(folder) == {"Ann": (1, 0, 0)}


def test_a_game_in_unfinished_counts_once_with_or_without_a_mark(folder, store):
    folder.make_folders()
    for name, game in (
        ("A", played(3, seed=2)),
        ("B", played(4, seed=2)),
        ("C", played(3)),
        ("D", played(0, seed=5)),
    ):
        write_game(folder.unfinished / f"{name}.YAH", game)
    assert (record(folder), record(folder, TOP)) == ({"Ann": (1, 0, 1)}, {})


def test_merging_rewrites_no_game_and_holds_for_every_kind(folder, store, home):
    for seed, variant in enumerate((TRIPLE, TOP), 2):
        finish(folder.game(variant), played(names=("Anm",), seed=seed, variant=variant), DAY)
    before = [contents(games) for games in home.glob("archive/*/")]
    assert folder.family.names.update(lambda names: names.merging("anm", "Ann"))
    assert (record(folder), record(folder, TOP)) == ({"Ann": (2, 0, 0)}, {"Ann": (1, 0, 0)})
    folder.family.names.update(lambda names: names.separating("Anm"))
    assert list(record(folder)) == ["Anm", "Ann"]
    assert [contents(games) for games in home.glob("archive/*/")] == before


def test_a_wrong_date_is_no_reason_to_set_a_game_aside(store):
    path = store.history.archive.folder / "typed.YAH"
    write_game(path, replace(played(seed=2), id=""))
    path.write_text(json.dumps(json.loads(path.read_text()) | {"date": "yesterday"}))
    assert statistics_of(store).games == 2


def test_the_frozen_sample_opens_whole(launch, home):
    """Never edit format1-record/: every release must open it."""
    shutil.copytree(SAMPLES, home)
    folder = launch()
    assert record(folder) == {"Zoë": (1, 0, 1), "Falcon": (0, 0, 1)}
    assert folder.take_notices() == [] and contents(home).items() >= contents(SAMPLES).items()
