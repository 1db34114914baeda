"""What the record counts, however the archive's files came there."""

import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from gemyahoo.storage.survey import change_names, sources_of, survey

from gemyahoo.record.statistics import Statistics, meetings
from gemyahoo.record.summary import Summary, no_counts
from gemyahoo.rules.game import Player
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.games.saved_game import write_game
from tests.games import finish, played, statistics_of
from tests.storage.faults import contents, intercepted

DAY = date(2026, 3, 1)
FIRST_RELEASE, SAMPLES = Path(__file__).with_name("format1"), Path(__file__).with_name("format1-record")


def record(folder, variant=TRIPLE, **how):
    players = survey(sources_of(folder, variant), **how).statistics.players
    return {player.name: (player.games, player.wins, player.abandoned) for player in players}


def results(*games):
    """Each game is a dict of totals by name."""
    summaries = (
        Summary(
            "", str(n), DAY, None, tuple(map(Player, game)), tuple(game.values()), (None,) * len(game), counts
        )
        for n, game in enumerate(games)
        for counts in [(no_counts(TRIPLE),) * len(game)]
    )
    return Statistics(TRIPLE, tuple(summaries)).players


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
    assert [game.totals for game in store.history.archive.listing().games] == [(played().card.total,)] * (
        1 + original_stays
    )
    assert store.history.game(played().id) == played()


@pytest.mark.parametrize("stray", [played(5, seed=2), played(variant=TOP, seed=2)], ids=["unfinished", "top"])
def test_a_good_game_that_strayed_into_the_archive_stays(folder, store, stray):
    write_game(path := store.history.archive.folder / f"{stray.id}.YAH", stray)
    content = path.read_bytes()
    found = survey(sources_of(folder, TRIPLE))
    assert (found.statistics.games, found.unread) == (1, 0)
    assert "It stays there" in found.notices[0]
    finish(store, played(seed=2), DAY)
    assert (store.history.game(stray.id), statistics_of(store).games) == (played(seed=2), 2)
    assert path.read_bytes() == content


def test_removing_a_game_replays_none(store):
    finish(store, played(seed=2), DAY)
    (store.history.archive.folder / f"{played().id}.YAH").unlink()
    opened = []
    with intercepted(lambda name, arguments: name == "open file" and opened.append(arguments[0].suffix)):
        assert statistics_of(store).ids == [played(seed=2).id]
    assert opened == [".IDX"]


def test_files_that_the_index_lacks_are_read_a_few_at_a_time(store):
    for seed in 2, 3, 4:
        write_game(store.history.archive.folder / f"{seed}.YAH", played(seed=seed))
    steps = [store.history.archive.listing(most) for most in (0, 2, 2)]
    assert [(len(step.games), len(step.unread)) for step in steps] == [(1, 3), (3, 1), (4, 0)]


@pytest.mark.parametrize("variant", [TRIPLE, TOP], ids=lambda variant: variant.key)
def test_the_first_releases_index_lists_at_once_and_keeps_its_skills(launch, home, variant):
    shutil.copytree(FIRST_RELEASE, home)
    folder = launch()
    archive = folder.game(variant).history.archive
    ((before,), unread), ((after,), _) = archive.listing(0), archive.listing()
    assert (unread, before.replayed, after.replayed) == ((before.file,), False, True)
    assert (after.date, after.players, after.totals) == (before.date, before.players, before.totals)
    assert launch().game(variant).history.archive.listing(0) == ((after,), ())
    old = json.loads((FIRST_RELEASE / f"archive/{folder.game(variant).files.stem}.IDX").read_bytes())[
        "players"
    ][0]
    (player,) = archive.statistics().players
    assert (player.mean_skill, list(player.faces)) == (-412.5, old["faces"])
    assert player.box_means == {
        box: points / len(variant.columns) for box, points in old["box_points"].items()
    }
    assert folder.take_notices() == []


def test_playing_against_oneself_is_one_game_and_no_contest():
    (ann,) = results({"Ann": 100, "ann": 300})
    assert (ann.games, ann.outcomes, ann.mean, ann.best) == (1, [], 200, 300)
    ann, bob = results({"Ann": 100, "Bob": 200, "ANN": 300})
    assert (ann.games, ann.wins, bob.wins, meetings(ann, bob)[0].totals) == (1, 1, 0, (300, 200))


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
    assert survey(sources_of(folder, TRIPLE), most_to_read=3).unread == 4


def test_merging_rewrites_no_game_and_holds_for_every_kind(folder, store, home):
    for seed, variant in enumerate((TRIPLE, TOP), 2):
        finish(folder.game(variant), played(names=("Anm",), seed=seed, variant=variant), DAY)
    before, sources = contents(home / "archive"), sources_of(folder, TRIPLE)
    assert change_names(sources, lambda names: names.merging("anm", "Ann")) == []
    assert (record(folder), record(folder, TOP)) == ({"Ann": (2, 0, 0)}, {"Ann": (1, 0, 0)})
    change_names(sources, lambda names: names.separating("Anm"))
    assert list(record(folder)) == ["Anm", "Ann"]
    assert contents(home / "archive") == before


def test_a_wrong_date_is_no_reason_to_set_a_game_aside(store):
    path = store.history.archive.folder / "typed.YAH"
    write_game(path, replace(played(seed=2), id=""))
    path.write_text(json.dumps(json.loads(path.read_text()) | {"date": "yesterday"}))
    assert statistics_of(store).games == 2


def test_the_frozen_sample_opens_whole(launch, home):
    """Never edit format1-record/: every release must open it."""
    shutil.copytree(SAMPLES, home)
    found = survey(sources_of(launch(), TRIPLE), most_to_read=0)
    figures = [(each.name, each.games, each.abandoned, each.mean_skill) for each in found.statistics.players]
    assert (figures, found.unread, found.notices) == ([("Zoë", 1, 1, -412.5), ("Falcon", 0, 1, None)], 0, ())
    assert contents(home) == contents(SAMPLES)
