"""New Game, Load, Save and End, Quit: no path loses a game."""

import errno
import os

import pytest

from gemyahoo.gem.aes.events import Dropped, Quit
from gemyahoo.storage.games.saved_game import read_game, read_saved
from tests.games import played, saved
from tests.shell.files import pick_file, unfinished


@pytest.fixture
def playing(start):
    pilot = start("--players", "Ann,Bob")
    pilot.key("space", "down", "return", "space")
    pilot.rest()
    return pilot


@pytest.fixture
def full_disk(monkeypatch):
    """Call it to fill the disk."""

    def refuse(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return lambda: monkeypatch.setattr(os, "fsync", refuse)


def test_a_newcomer_gets_from_the_start_to_a_score_by_following_the_screen(start):
    pilot = start("--seed", 1)
    pilot.click("OK")
    assert "Type a name" in pilot.text(pilot.form)
    pilot.type("Zoë")
    pilot.click("PLAY")
    assert "Zoë Round 1 of 39 3 throws left Click ROLL" in pilot.text()
    pilot.click("ROLL")
    pilot.rest()
    assert "Click dice to throw again, or a box to score." in pilot.text()


def test_seats_take_part_by_their_buttons_and_save_stores_them(start):
    pilot = start()
    pilot.key("return")
    pilot.click("seat1")
    pilot.key("return")
    assert pilot.form, "with nobody taking part there is nothing to play"
    pilot.click("name3")
    pilot.type("山田太郎")
    pilot.click("seat4")
    pilot.click("SAVE")
    pilot.click("CANCEL")
    assert not pilot.app.table.live and "NEW" in pilot.text()
    pilot.kill()
    pilot = start()
    pilot.key("return", "return")
    assert [player.name for player in pilot.app.table.game.players] == ["山田太郎", "Player-4"]
    assert "ShanTian" in pilot.text()


def test_new_game_asks_first_and_shelves_the_old_one(playing, data):
    old = playing.app.table.game
    playing.key("ctrl-n", "escape", "ctrl-n", "return")
    playing.click("CANCEL")
    assert playing.app.table.game == old
    assert unfinished(data) == []
    playing.key("ctrl-n", "return", "return")
    assert not playing.app.table.game.started
    assert unfinished(data) == [old]


@pytest.mark.parametrize("by_file", [False, True])
def test_the_command_line_shelves_the_game_that_it_displaces(playing, start, data, tmp_path, by_file):
    playing.kill()
    pilot = start(*([saved(tmp_path, played(3, ["Cy"]))] if by_file else ["--players", "Cy"]))
    assert pilot.form is None
    assert pilot.app.table.game.player.name == "Cy"
    assert unfinished(data) == [playing.app.table.game]


def test_a_game_that_cannot_be_shelved_is_not_replaced_unasked(playing, full_disk):
    old = playing.app.table.game
    full_disk()
    playing.key("ctrl-n", "return", "return")
    assert "no space left" in playing.text(playing.form)
    playing.key("return")
    assert playing.app.table.game == old


def test_save_and_end_writes_the_file_and_then_drops_the_autosave(playing, data):
    game = playing.app.table.game
    playing.key("ctrl-s")
    pick_file(playing, "mine")
    assert read_saved(data / "games/mine.YAH") == (game, None)
    assert not (data / "TRIYAHOO.SAV").exists()
    assert "Game saved" in playing.text()


def test_saving_asks_before_overwriting(playing, tmp_path):
    other = saved(tmp_path, played(5))
    playing.key("ctrl-s")
    pick_file(playing, other)
    assert "already exists" in playing.text(playing.form)
    playing.key("return")
    assert read_game(other) == played(5)
    pick_file(playing, other)
    playing.click("Replace")
    assert len(read_game(other).players) == 2


def test_a_failed_save_leaves_the_game_going(playing, data, full_disk):
    game = playing.app.table.game
    full_disk()
    playing.key("ctrl-s", "return")
    assert "The game goes on" in playing.text(playing.form)
    playing.key("return")
    assert playing.app.table.live
    assert read_game(data / "TRIYAHOO.SAV") == game
    assert list((data / "games").iterdir()) == []


def test_loading_moves_the_file_to_the_trash_once_the_autosave_holds_the_game(playing, data):
    file = saved(data, played(5, thrown=True))
    content = file.read_bytes()
    playing.key("ctrl-l")
    pick_file(playing, file)
    assert read_game(data / "TRIYAHOO.SAV") == playing.app.table.game == played(5, thrown=True)
    assert not file.exists()
    assert (data / "trash/GAME.YAH").read_bytes() == content
    assert "File in the Trash" in playing.text()
    assert len(unfinished(data)) == 1


def test_a_loaded_file_stays_if_the_autosave_fails(start, tmp_path, full_disk):
    file = saved(tmp_path, played(5))
    full_disk()
    pilot = start(file)
    assert "not being saved" in pilot.text(pilot.form)
    assert pilot.app.table.game == read_game(file)


def test_a_file_that_cannot_be_moved_loads_with_a_notice(playing, data, tmp_path):
    (data / "trash").touch()
    playing.post(Dropped(file := saved(tmp_path, played(5))))
    assert "its file stays" in playing.text(playing.form)
    assert playing.app.table.game == read_game(file)


def test_a_damaged_file_gets_an_alert_and_is_left_alone(playing, tmp_path):
    game, file = playing.app.table.game, saved(tmp_path, played(2))
    file.write_text(damaged := file.read_text().replace('"column": 3', '"column": 9', 1))
    playing.post(Dropped(file))
    assert "GAME.YAH: turn 1" in playing.text(playing.form)
    assert file.read_text() == damaged
    assert playing.app.table.game == game


def test_the_autosave_is_never_deleted_by_loading_it(playing, start, data):
    playing.kill()
    pilot = start(data / "TRIYAHOO.SAV")
    assert read_game(data / "TRIYAHOO.SAV") == pilot.app.table.game == playing.app.table.game
    assert unfinished(data) == []


@pytest.mark.parametrize("over_a_game", [False, True])
def test_a_finished_game_is_only_shown(start, playing, data, tmp_path, over_a_game):
    if not over_a_game:
        playing.key("ctrl-s", "return")
    scores, game = playing.app.store.history.scores.table(), played(names=["Cy"])
    playing.post(Dropped(file := saved(tmp_path, game)))
    playing.rest()
    assert str(game.cards[0].total) in playing.text(playing.gem.top_window)
    assert file.exists()
    assert playing.app.store.history.scores.table() == scores
    assert playing.app.table.live == over_a_game == (data / "TRIYAHOO.SAV").exists()


@pytest.mark.parametrize("with_game", [False, True])
def test_preferences_travel_with_a_game_only_while_that_is_checked(playing, start, data, with_game):
    playing.key("ctrl-y", *["ctrl-g"] * with_game)
    dice = playing.window("Dice")
    playing.drag(title := playing.gadget(dice, "name"), title._replace(y=title.y + 40))
    playing.key("ctrl-s", "return")
    playing.kill()
    pilot = start(data / "games/ANN.YAH")
    assert pilot.app.view.preferences.show_points != with_game
    assert (pilot.window("Dice").rect == dice.rect) == with_game


def test_quit_offers_to_save_and_a_declined_game_resumes(playing, start):
    playing.key("ctrl-q", "escape")
    assert playing.gem.apps
    game = playing.app.table.game
    playing.key("ctrl-q")
    playing.click("Quit")
    assert not playing.gem.apps
    playing.kill()
    assert start().app.table.game == game


def test_quit_saves_to_a_file_but_stays_if_that_is_called_off(playing, data):
    playing.key("ctrl-q")
    playing.click("Save")
    playing.click("cancel")
    assert playing.gem.apps
    playing.key("ctrl-q")
    playing.click("Save")
    playing.key("return")
    assert not playing.gem.apps
    assert read_game(data / "games/ANN.YAH").started


def test_quit_warns_when_the_autosave_fails(playing, full_disk):
    full_disk()
    playing.key("ctrl-q")
    assert "goes on at the next start" in playing.text(playing.form), "no move has been made since"
    playing.key("escape", "0", "space", "return", "ctrl-q")
    assert "last moves are lost" in playing.text(playing.form)


def test_closing_the_hosts_window_asks_nothing(playing):
    playing.key("ctrl-n")
    playing.post(Quit())
    assert not playing.gem.apps


def test_on_a_full_disk_play_goes_on_after_one_alert(playing, full_disk):
    full_disk()
    playing.key("down", "return")
    assert "not being saved" in playing.text(playing.form)
    playing.key("return", "space", "down", "return")
    assert playing.form is None
    assert len(playing.app.table.game.turns) == 3


def test_a_second_copy_is_told_and_overwrites_nothing(playing, start, data):
    second = start("--players", "Cy")
    assert "Another copy" in second.text(second.form)
    second.key("return", "space")
    assert read_game(data / "TRIYAHOO.SAV") == playing.app.table.game
    assert unfinished(data) == [second.app.table.game]


def test_tab_goes_from_name_to_name_and_the_command_lines_players_are_offered(start):
    pilot = start("--players", "Ann")
    pilot.key("ctrl-n", "tab")
    pilot.type("Mary Jo")
    pilot.key("return")
    assert [player.name for player in pilot.app.table.game.players] == ["Ann", "Mary Jo"]
