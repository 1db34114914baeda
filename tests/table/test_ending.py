"""The archive is the one truth about finished games, whatever disks, kills and sync tools do."""

import contextlib
import errno
import itertools
import json
import os
import shutil
from dataclasses import replace

import pytest

from gemyahoo.rules.game import Player
from gemyahoo.rules.schedule import KINDS, Terms
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.game_store import Fate
from gemyahoo.storage.games.saved_game import read_game, write_game
from gemyahoo.table import tournaments
from tests.games import archived_ids, clear_scores
from tests.rules.tournaments import played_on
from tests.shell.files import unfinished
from tests.storage.faults import at_step, contents, fail, full_disk
from tests.table.home import ANN, BOB, CY, FILES, TODAY, Home

SETTINGS = {
    "plain": None,
    "league": Terms((ANN, BOB, CY)),
    "final": Terms((ANN, BOB), "knockout"),
    "series": Terms((ANN, BOB), "series", 3),
    "duplicate": Terms((ANN, BOB), duplicate=True),
}
every_setting = pytest.mark.parametrize("setting", SETTINGS)


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    """These tests write thousands of files, and no power is cut."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def home(data):
    return Home(data)


def at_last_box(home, setting):
    """In the duplicate tournament it is that of the last card, which reveals the first."""
    if terms := SETTINGS[setting]:
        tournaments.begin(home.table, terms)
        if terms.duplicate:
            home.play()
    home.to_last_box(*(() if terms else (ANN, BOB)), number=1)
    return home


def copy_over(source, target):
    source.folder.close()
    target.folder.close()
    shutil.copytree(source.path, target.path, dirs_exist_ok=True)
    return Home(target.path)


def everything(home):
    """All that is known of finished games."""
    tournament = home.tournament
    hidden = [path.name for path in home.path.glob("hidden/*/*.YAH")]
    return home.scored(), archived_ids(home.store), tournament and tournament.results, hidden


# Undo


@every_setting
@pytest.mark.parametrize("meanwhile", ["nothing", "a restart", "another copy stores the results"])
def test_undo_at_game_over_leaves_no_trace_in_any_file(home, data, setting, meanwhile):
    before, files = everything(at_last_box(home, setting)), contents(data)
    game = home.last_box()
    assert game.id in home.scored()
    if meanwhile == "a restart":
        home = home.restarted()
    elif meanwhile != "nothing":
        Home(data).history.settle()
    home.table.undo()
    assert everything(home) == before and len(home.history.scores.table()) == 10
    naming = {name for name, content in contents(data).items() if game.id.encode() in content}
    assert naming <= {"YATZY.SAV", "YATZY.TRN"} and contents(data)["YATZY.SAV"] == files["YATZY.SAV"]
    home = home.restarted()
    assert everything(home) == before
    assert home.last_box() == game and game.id in home.scored()


# Kills and refusals


class Killed(BaseException):
    pass


def struck_at_every_step(tmp_path, prepared, work, strike):
    """Gives a copy of the program for each system call of the work, after that call has been struck."""
    prepared.folder.close()
    for step in itertools.count():
        shutil.copytree(prepared.path, path := tmp_path / str(step))
        home, struck = Home(path), []
        with contextlib.suppress(Killed), at_step(step, lambda: struck.append(True) or strike()):  # noqa: B023
            work(home)
        if not struck:
            assert step > 5
            return
        yield home


def die():
    raise Killed


def refuse():
    fail(errno.EIO)


def end_and_put_away(home):
    home.last_box()
    home.table.put_away()


@pytest.mark.parametrize("setting", ["plain", "duplicate"])
@pytest.mark.parametrize("strike", [die, refuse])
def test_trouble_at_any_step_of_an_ending_enters_the_game_once(home, tmp_path, setting, strike):
    at_last_box(home, setting).folder.close()
    shutil.copytree(home.path, tmp_path / "untroubled")
    end_and_put_away(untroubled := Home(tmp_path / "untroubled"))
    expected = everything(untroubled)
    for copy in struck_at_every_step(tmp_path, home, end_and_put_away, strike):
        if strike is refuse:
            assert copy.store.secure() is Fate.SAFE
        copy = copy.restarted()
        if strike is die and copy.table.in_progress:
            copy.last_box()
        assert everything(copy) == expected and not list(copy.path.rglob("*.BAD"))


@pytest.mark.parametrize("strike", [die, refuse])
def test_trouble_at_any_step_of_an_undo_leaves_the_game_counted_or_open(home, tmp_path, strike):
    before = everything(at_last_box(home, "duplicate"))
    home.last_box()
    after = everything(home)
    for copy in struck_at_every_step(tmp_path, home, lambda copy: copy.table.undo(), strike):
        if strike is refuse:
            copy.store.secure()
        copy = copy.restarted()
        assert everything(copy) == (after if copy.table.game.finished else before)


def test_no_later_game_pushes_out_one_that_the_archive_refuses(home, data):
    data.mkdir()
    (data / "archive").touch()
    games = [home.play(ANN, number=number) for number in range(3)]
    home.to_last_box(BOB)
    assert read_game(data / "YATZY.SAV") == games[0] and home.store.secure() is Fate.SHELVED
    home = home.restarted()
    games.append(home.play(CY))
    assert read_game(data / "YATZY.SAV") == games[0]
    (data / "archive").unlink()
    home = home.restarted()
    assert archived_ids(home.store) == [game.id for game in games]
    assert [game.players for game in unfinished(data)] == [(BOB,)] and "Bob" not in home.record()


def test_a_game_on_a_full_disk_is_at_stake_until_there_is_room(home):
    home.to_last_box(ANN)
    with full_disk():
        game = home.last_box()
        home.table.put_away()
        later = home.play(BOB)
        assert home.store.secure() is Fate.RESULT_LOST
    assert home.store.secure() is Fate.SAFE
    assert home.restarted().scored() == {game.id, later.id}


# High scores


@pytest.mark.parametrize("put_away", [True, False])
def test_two_folders_copied_over_each_other_lose_no_score(tmp_path, put_away):
    one, other = Home(tmp_path / "one"), Home(tmp_path / "other")
    for home, player in ((one, ANN), (other, BOB)):
        home.to_last_box(player)
        home.last_box()
        if put_away:
            home.table.put_away()
    ids = one.scored() | other.scored()
    other = copy_over(one, other)
    one = copy_over(other, one)
    assert len(ids) == 2 and one.scored() == other.scored() == ids
    assert list(one.record()) == list(other.record()) == ["Ann", "Bob"]


@pytest.mark.parametrize("put_away", [True, False])
def test_a_trashed_games_score_stays(home, put_away):
    home.to_last_box(ANN)
    game = home.last_box()
    if put_away:
        home.table.put_away()
    home.folder.trash.put(home.history.archive.folder / f"{game.id}.YAH")
    home.folder.trash.empty(home.folder.trash.files())
    home.table.put_away()
    home = home.restarted()
    assert home.scored() == {game.id} and home.record() == {}


def test_cleared_scores_stay_cleared_even_if_a_sync_tool_brings_the_old_table(home, data, tmp_path):
    home.play(ANN)
    other = copy_over(home, Home(tmp_path / "other"))
    home = home.restarted()
    assert clear_scores(home.store)
    assert home.restarted().scored() == set()
    later = other.play(BOB)
    home = copy_over(other, home)
    assert home.scored() == {later.id} and len(home.history.scores.table()) == 10


def test_the_backup_brings_cleared_scores_back(home, data):
    game = home.play(ANN)
    clear_scores(home.store)
    later = home.play(BOB)
    (data / "YATSCORE.BAK").replace(data / "YATSCORE.DAT")
    assert home.restarted().scored() == {game.id, later.id}


# Conflicted copies


@pytest.mark.parametrize(
    "name",
    [
        "YATZY (Ann's conflicted copy 2026-03-01).SAV",
        "YATZY.sync-conflict-20260301-120000-ABCDEFG.SAV",
        "YATZY-LAPTOP-7Q2.SAV",
        "YATZY 2.SAV",
        "YATZY (conflicted copy 2026-03-01 120000).SAV",
        "Copy of YATZY.sav",
        "YATZY.SAV.conflict1",
    ],
    ids=["Dropbox", "Syncthing", "OneDrive", "iCloud", "Nextcloud", "Drive", "rclone"],
)
@pytest.mark.parametrize("left", [0, 5], ids=["finished", "unfinished"])
def test_a_conflicted_autosave_is_offered_or_counted(home, data, name, left):
    home.to_last_box(ANN)
    write_game(data / name, theirs := played_on(home.table.new_game([BOB]), left))
    ours, home = home.table.game, home.restarted()
    assert home.table.game == ours and not (data / name).exists()
    assert (unfinished(data), home.scored()) == (([theirs], set()) if left else ([], {theirs.id}))
    assert len(home.folder.take_notices()) == bool(left)
    assert not any(player.abandoned for player in home.record().values())


# Tournaments


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("duplicate", [False, True])
def test_any_older_file_of_a_tournament_catches_up(home, data, kind, duplicate):
    tournaments.begin(home.table, Terms((ANN, BOB, CY), kind, 2, duplicate))
    file, older = data / "YATZY.TRN", []
    for number in range(4):
        if home.tournament.next:
            older.append(file.read_bytes())
            home.play(number=number)
    expected = everything(home)
    for content in older:
        file.write_bytes(content)
        home = home.restarted()
        assert everything(home) == expected


@pytest.mark.parametrize("duplicate", [False, True])
def test_another_machines_file_neither_changes_nor_erases_a_result(home, data, tmp_path, duplicate):
    tournaments.begin(home.table, Terms((ANN, BOB, CY), duplicate=duplicate))
    other = copy_over(home, Home(tmp_path / "other"))
    ours = [home.play(number=number).totals for number in (1, 2)]
    assert other.play(number=3).totals != ours[0]
    shutil.copy(other.path / "YATZY.TRN", data)
    assert list(home.restarted().tournament.results) == ours


def test_the_file_of_another_tournament_costs_no_game(home, data, tmp_path):
    for each in home, (other := Home(tmp_path / "other")):
        tournaments.begin(each.table, Terms((ANN, BOB, CY), duplicate=True))
    game, ours = home.play(), (data / "YATZY.TRN").read_bytes()
    shutil.copy(other.path / "YATZY.TRN", data)
    home = home.restarted()
    assert home.tournament.results == () and home.scored() == {game.id}
    (data / "YATZY.TRN").write_bytes(ours)
    home = home.restarted()
    assert home.tournament.results == (game.totals,) and home.scored() == set()


def test_a_result_outlives_its_games_file(home):
    tournaments.begin(home.table, SETTINGS["league"])
    game = home.play()
    shutil.rmtree(home.history.archive.folder)
    assert home.restarted().tournament.results == (game.totals,)


def test_a_tournament_goes_on_though_neither_file_nor_archive_has_a_game_that_scored(home, data):
    tournaments.begin(home.table, SETTINGS["league"])
    older = (data / "YATZY.TRN").read_bytes()
    home.play()
    shutil.rmtree(home.history.archive.folder)
    (data / "YATZY.TRN").write_bytes(older)
    game = (home := home.restarted()).play(number=1)
    assert home.tournament.results == (game.totals,)


# The record


def test_a_stand_ins_card_is_nobodys_and_is_marked_in_the_rematch_too(home):
    table = home.table
    table.start(table.new_game([ANN, Player("Bob", guest="Bob")]))
    table.hand_over(1, "expert")
    for _ in range(2):
        while not table.game.finished:
            table.throw()
            table.score(table.game.legal_cells[0])
        seat = [player.name for player in table.game.players].index("Bob")
        assert home.history.game(table.game.id).assisted == {seat}
        table.put_away()
        table.start(table.next_game())
    assert {name: player.games for name, player in home.record().items()} == {"Ann": 2, "Bob": 0}
    assert "Bob" not in [row.name for row in home.history.scores.table()]


@pytest.mark.parametrize("kind", KINDS)
def test_the_champion_of_a_duplicate_tournament_has_wins(home, kind):
    tournaments.begin(home.table, Terms((ANN, BOB, CY), kind, duplicate=True))
    for number in itertools.takewhile(lambda _: home.tournament.next, itertools.count()):
        home.play(number=number)
    champion = home.record()[home.tournament.champions[0].name]
    assert champion.wins >= 1 and champion.rivals


def test_a_second_copys_game_is_not_given_up(home, data):
    home.to_last_box(ANN)
    (second := Home(data)).to_last_box(BOB)
    assert home.record() == second.record() == {}
    second.folder.close()
    assert len(unfinished(data)) == 1 and home.record() == {}


@pytest.mark.parametrize("first", [Player("Falcon", "novice"), Player("Bob", None, "Bob", "novice"), BOB])
def test_a_game_is_given_up_only_if_a_person_has_moved(home, first):
    table = home.table
    table.start(table.new_game([first, ANN]))
    table.throw()
    table.score(table.game.legal_cells[0])
    if first.stand_in:
        table.hand_over(0, None)
    table.start(table.new_game([CY]))
    assert sum(player.abandoned for player in home.record().values()) == (2 if first == BOB else 0)


@pytest.mark.parametrize("dated", [True, False], ids=["ours", "earlier release"])
def test_streaks_do_not_depend_on_the_files_times(home, data, dated):
    games = [home.play(ANN, BOB, number=number) for number in range(6)]
    files = [home.history.archive.folder / f"{game.id}.YAH" for game in games]
    for file in [] if dated else files:
        write_game(file, replace(read_game(file), ended=0))
    orders = []
    for times in range(6), range(6, 0, -1):
        for file, time in zip(files, times, strict=True):
            os.utime(file, (1e9 + time * 1e5,) * 2)
        orders.append(archived_ids((home := home.restarted()).store))
    assert orders[0] == orders[1] and (orders[0] == [game.id for game in games] or not dated)
    assert {read_game(file).day for file in files} == {TODAY}


# Formats


@every_setting
def test_only_what_the_earlier_releases_cannot_read_has_a_higher_format(home, data, setting):
    at_last_box(home, setting).last_box()
    home.scored()
    clear_scores(home.store)
    higher = {name for name, content in contents(data).items() if json.loads(content)["format"] != 1}
    assert higher == {"archive/YATZY-1.IDX", *(["YATZY.TRN"] if setting == "series" else [])}


@pytest.mark.parametrize("running", [True, False])
def test_a_game_that_is_trashed_before_its_result_is_put_away_stays_out(tmp_path, running):
    home = Home(tmp_path)
    home.to_last_box(ANN)
    game = home.last_box()
    if not running:
        home.folder.close()
    folder = home.folder if running else DataFolder(tmp_path, [FILES])
    folder.trash.empty([folder.trash.put(home.history.archive.path_of(game.id))])
    folder.secure()
    folder.close()
    home = Home(tmp_path)
    assert not home.table.live and not home.record() and home.scored() == {game.id}
