"""No disk, sync tool, backup or second copy costs a game, or counts one twice."""

from dataclasses import replace
from datetime import date

import pytest

from gemyahoo.apps.catalogue import GAMES
from gemyahoo.gem.aes.events import Dropped
from gemyahoo.rules.game import Player
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.tournament import Tournament
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.games.saved_game import game_bytes, read_game, write_game
from tests.games import clear_scores, finish, played, saved
from tests.shell.files import pick_file, unfinished
from tests.storage.faults import full_disk
from tests.systems import WINDOWS

TODAY = date(2026, 3, 1)
every_game = pytest.mark.parametrize("files", [game.files for game in GAMES.values()], ids=list(GAMES))


def at_last_box(start, folder, variant=TRIPLE):
    return start(saved(folder, played(-1, variant=variant, thrown=True)))


def fill_last_box(pilot):
    pilot.score()
    pilot.rest()
    while pilot.form and "Game Over" not in pilot.text(pilot.form):
        pilot.click("OK")
    return pilot.app.table.game


def dismiss_alerts(pilot):
    while pilot.form:
        pilot.click("OK")


def counted(pilot, game):
    """The game's totals in the high scores, and the game that the archive has."""
    store = pilot.app.store
    return [
        score.total for score in store.history.scores.table() if score.game_id == game.id
    ], store.history.archive.game(game.id)


def test_a_write_protected_file_stays_when_it_is_loaded(start, data, tmp_path):
    file = saved(tmp_path, played(5))
    file.chmod(0o444)
    pilot = start(file)
    assert pilot.form is None and "The file stays" in pilot.text()
    assert read_game(file) == pilot.app.table.game and not (data / "trash").exists()


@every_game
@pytest.mark.parametrize("blocked", ["scores", "archive"])
def test_a_refused_result_outlives_a_rematch_and_is_entered_at_the_next_start(
    start, data, tmp_path, files, blocked
):
    (data / "archive").mkdir(parents=True)
    (data / files.scores).write_text('{"format": 1, "scores": []}')
    obstacle = data / files.scores if blocked == "scores" else data / "archive" / files.variant.key
    obstacle.touch()
    obstacle.chmod(0o444)
    pilot = at_last_box(start, tmp_path, files.variant)
    if WINDOWS:
        # There, a file in the archive's place is reported at once.
        dismiss_alerts(pilot)
    game = fill_last_box(pilot)
    pilot.click("REMATCH")
    dismiss_alerts(pilot)
    pilot.kill()
    assert (read_game(data / f"{files.stem}.SAV") == game) == (blocked == "archive")
    obstacle.chmod(0o644)
    if blocked == "archive":
        obstacle.unlink()
    assert counted(start("--game", files.variant.key), game) == ([game.card.total], game)


def test_quit_enters_a_game_that_ended_on_a_full_disk_and_asks_until_it_can(start, data, tmp_path):
    pilot = at_last_box(start, tmp_path)
    with full_disk():
        game = fill_last_box(pilot)
        dismiss_alerts(pilot)
        pilot.key("ctrl-q")
        assert "is lost if you quit" in pilot.text(pilot.form)
        pilot.click("Try Again")
        assert "is lost if you quit" in pilot.text(pilot.form)
    pilot.click("Try Again")
    assert not pilot.gem.apps
    pilot.kill()
    assert not (data / "TRIYAHOO.SAV").exists()
    assert counted(start(), game) == ([game.card.total], game)


def test_the_autosave_of_a_finished_game_is_not_replaced_while_no_other_file_has_it(start, data, tmp_path):
    data.mkdir()
    (data / "archive").touch()
    pilot = at_last_box(start, tmp_path)
    game = fill_last_box(pilot)
    pilot.click("REMATCH")
    dismiss_alerts(pilot)
    assert read_game(data / "TRIYAHOO.SAV") == game
    pilot.key("space")
    assert unfinished(data) == [pilot.app.table.game]
    (data / "archive").unlink()
    pilot.score()
    assert unfinished(data) == []
    assert counted(pilot, game)[1] == game
    assert read_game(data / "TRIYAHOO.SAV") == pilot.app.table.game != game


@every_game
@pytest.mark.parametrize("id", ["theirs", "ours"])
def test_a_game_that_a_sync_tool_brings_is_shelved(start, data, tmp_path, files, id):
    pilot = start(saved(tmp_path, played(2, variant=files.variant, id="ours")))
    write_game(autosave := data / f"{files.stem}.SAV", stranger := played(7, variant=files.variant, id=id))
    pilot.key("space")
    assert "Another game has turned up" in pilot.text(pilot.form)
    assert (unfinished(data), read_game(autosave)) == ([stranger], pilot.app.table.game)


@every_game
def test_a_backup_of_a_counted_game_is_a_replay(start, tmp_path, files):
    pilot = start("--game", files.variant.key, "--players", "Zoe")
    first = played(variant=files.variant, seed=2, id="one-game")
    finish(pilot.app.store, first, TODAY)
    before = counted(pilot, first)
    pilot.post(Dropped(saved(tmp_path, played(-1, variant=files.variant, thrown=True, id="one-game"))))
    assert "This is a replay" in pilot.text()
    assert fill_last_box(pilot).card.total != first.card.total
    assert "A replay" in pilot.text(pilot.form) and "High score" not in pilot.text(pilot.form)
    pilot.click("OK")
    assert counted(pilot, first) == before


def test_a_file_with_only_players_starts_a_new_game_each_time(start, tmp_path):
    pilot, ids = start("--players", "Zoe"), set()
    for _ in range(2):
        (file := tmp_path / "US.YAH").write_text(
            '{"format": 1, "game": "triple", "players": ["Ann"], "turns": []}'
        )
        pilot.post(Dropped(file))
        assert pilot.app.table.game.player.name == "Ann"
        ids.add(pilot.app.table.game.id)
    assert len(ids) == 2


def test_neither_copy_can_take_up_or_save_over_the_others_game(start, data, tmp_path):
    first = start(saved(tmp_path, played(3)))
    second = start(saved(tmp_path, played(4, ["Bob"], seed=2)))
    dismiss_alerts(second)
    (spare,) = (data / "unfinished").iterdir()
    backup = saved(tmp_path, played(1, ["Bob"], seed=2))
    for pilot, file in ((first, spare), (first, backup), (second, data / "TRIYAHOO.SAV")):
        game = pilot.app.table.game
        pilot.post(Dropped(file))
        assert "being played in another copy" in pilot.text(pilot.form)
        pilot.click("OK")
        assert pilot.app.table.game == game and file.exists()
    first.key("ctrl-s")
    pick_file(first, spare)
    assert "leads to a game in progress" in first.text(first.form)


def test_a_second_copys_quit_says_where_its_game_will_be(start, data, tmp_path):
    first = start(saved(tmp_path, played(3)))
    second = start(saved(tmp_path, game := played(4, ["Bob"], seed=2)))
    dismiss_alerts(second)
    second.key("ctrl-q")
    assert "from the Unfinished folder" in second.text(second.form) and "next start" not in second.text()
    second.click("Quit")
    second.kill()
    first.post(Dropped(*(data / "unfinished").iterdir()))
    assert first.app.table.game == game


@pytest.mark.parametrize("duplicate", [False, True])
def test_a_leftover_of_a_counted_tournament_game_is_not_played(start, tmp_path, duplicate):
    pilot = start("--players", "Zoe")
    store, terms = pilot.app.store, Terms((Player("Ann"), Player("Bob")), games=3, duplicate=duplicate)
    store.history.tournament.begin(Tournament(TRIPLE, "cup", terms, 1 if duplicate else None))
    names = ["Ann"] if duplicate else ["Ann", "Bob"]
    finish(store, game := played(names=names, id="cup-1"), TODAY)
    on_table = pilot.app.table.game
    pilot.post(Dropped(file := saved(tmp_path, played(5, names, id="cup-1"))))
    pilot.rest()
    assert pilot.app.table.game == on_table and file.exists()
    assert (str(game.cards[0].total) in pilot.text().split()) != duplicate


def test_a_result_that_the_tournaments_file_refuses_is_counted_at_the_next_start(start, data):
    pilot = start("--players", "Zoe")
    pilot.app.store.history.tournament.begin(
        Tournament(TRIPLE, "cup", Terms((Player("Ann"), Player("Bob")), games=3))
    )
    (data / "TRIYAHOO.TRN").chmod(0o444)
    games = played(names=["Ann", "Bob"], id="cup-1"), played(names=["Bob", "Ann"], seed=2, id="cup-2")
    for game in games:
        finish(pilot.app.store, game, TODAY)
    pilot.kill()
    (data / "TRIYAHOO.TRN").chmod(0o644)
    totals = tuple(tuple(card.total for card in game.cards) for game in games)
    assert start().app.store.history.tournament.read().results == totals


def test_no_game_is_saved_into_the_archive(start, data, tmp_path):
    pilot = start(saved(tmp_path, played(3)))
    finish(pilot.app.store, replace(played(), id="viewed"), TODAY)
    pilot.key("ctrl-l")
    pick_file(pilot, data / "archive/triple/viewed.YAH")
    pilot.key("ctrl-s")
    pick_file(pilot, data / "archive/triple/MINE.YAH")
    assert "Only the program" in pilot.text(pilot.form)
    pilot.click("OK")
    pilot.key("return")
    assert read_game(data / "games/MINE.YAH") == played(3)
    assert [path.name for path in data.glob("archive/triple/*")] == ["viewed.YAH"]


@every_game
def test_the_last_players_come_up_again_unless_defaults_were_saved(start, files):
    def playing(pilot):
        return [seat.player for seat in pilot.app.store.players() if seat.playing]

    start("--game", files.variant.key, "--players", "Ann,cpu:novice").kill()
    pilot = start()
    last = list(pilot.app.table.game.players)
    assert playing(pilot) == last and last[0].name == "Ann"
    pilot.app.store.save_players(pilot.app.store.players())
    pilot.kill()
    start("--players", "Cy").kill()
    assert playing(start()) == last


@pytest.mark.parametrize(
    ("theirs", "notice"),
    [
        (game_bytes(played(7, id="theirs")), "Another game has turned up"),
        (b"{", r"was set aside as C:\TRIYAHOO.SAV.BAD"),
        (b'{"format": 2}', r"Your last game of Triple Yahoo was kept as C:\UNFINISHED"),
    ],
    ids=["a game", "damaged", "newer"],
)
def test_what_turns_up_on_the_way_out_is_told_at_the_next_start_and_once(
    start, data, tmp_path, theirs, notice
):
    pilot = start(saved(tmp_path, played(2)))
    (data / "TRIYAHOO.SAV").write_bytes(theirs)
    pilot.system.wind_up()
    pilot.kill()
    for told in (True, False):
        pilot, alerts = start("--game", "yatzy", "--players", "Zoe"), ""
        while pilot.form:
            alerts += pilot.text(pilot.form)
            pilot.click("OK")
        assert (notice in alerts) == told
        pilot.system.wind_up()
        pilot.kill()


def test_a_game_that_a_second_copy_left_at_its_end_is_counted_and_leaves_no_file(start, data, tmp_path):
    first = start("--players", "Zoe")
    second = at_last_box(start, tmp_path)
    dismiss_alerts(second)
    game = fill_last_box(second)
    second.kill()
    first.kill()
    assert unfinished(data) == [game]
    assert counted(start(), game) == ([game.card.total], game) and unfinished(data) == []


def test_a_replay_that_is_cut_short_at_its_end_is_still_a_replay(start, tmp_path):
    pilot = start("--players", "Zoe")
    finish(pilot.app.store, played(seed=2, id="one-game"), TODAY)
    pilot.post(Dropped(saved(tmp_path, played(-1, thrown=True, id="one-game"))))
    fill_last_box(pilot)
    pilot.kill()
    pilot = start()
    pilot.key("return")
    assert "A replay" in pilot.text(pilot.form)


@pytest.mark.parametrize("name", ["Christmas.YAH", "christmas.YAH", "one-game (conflicted copy).YAH"])
def test_a_backup_is_a_replay_though_the_archived_game_has_another_name(start, data, tmp_path, name):
    pilot = start("--players", "Zoe")
    finish(pilot.app.store, first := played(seed=2, id="one-game"), TODAY)
    clear_scores(pilot.app.store)
    (data / "archive/triple/one-game.YAH").rename(data / "archive/triple" / name)
    pilot.post(Dropped(saved(tmp_path, played(-1, thrown=True, id="one-game"))))
    assert "This is a replay" in pilot.text()
    fill_last_box(pilot)
    pilot.click("OK")
    assert counted(pilot, first) == ([], first)


@pytest.mark.parametrize("throws", [0, 1])
def test_a_second_copy_leaves_a_game_in_unfinished_only_if_it_has_a_move(start, data, throws):
    start("--players", "Ann").key("space")
    second = start("--players", "Bob")
    dismiss_alerts(second)
    second.key(*["space"] * throws)
    second.kill()
    assert len(list(data.glob("unfinished/*"))) == throws
