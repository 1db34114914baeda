"""Names edited in place, and the number of players."""

import pytest

from gemyahoo.apps.top.main_screen import Name
from gemyahoo.rules.game import Player
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.views.style.spots import ROLL
from tests.apps.top.positions import TOP_GAME, lower_left, words


@pytest.fixture
def pilot(start):
    pilot = start(*TOP_GAME)
    pilot.key("return", "return")
    return pilot


def names(pilot):
    return [player.name for player in pilot.app.table.game.players]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("mcDonald", "McDonald"),
        ("  élodie   roux ", "Élodie roux"),
        ("e\u0301va", "Éva"),
        ("жанна", "Жанна"),
        ("山田", "山田"),
        ("ßeta", "ßeta"),
        ("'t hooft", "'T hooft"),
        ("x" * 60, "X" + "x" * 39),
        ("   ", "Player-2"),
        ("", "Player-2"),
    ],
)
def test_a_clicked_name_is_typed_over_and_capitalised(pilot, typed, name):
    pilot.click(Name(1))
    pilot.type(typed)
    assert pilot.repaint_agrees()
    pilot.key("return")
    assert names(pilot) == ["Player-1", name]


def test_keys_of_the_game_are_letters_in_a_name(pilot):
    pilot.key("space", "ctrl-e", "b", "h", "space", "1", "left", "backspace")
    assert "Bh1" in words(pilot)
    pilot.key("tab", "end", "0", "return")
    table = pilot.app.table
    assert names(pilot) == ["Bh1", "Player-20"]
    assert (len(table.game.throws), table.game.turns, table.patterned, table.game.assisted) == (
        1,
        (),
        set(),
        set(),
    )


def test_escape_clears_the_name_and_then_leaves_the_old_one(pilot):
    pilot.key("ctrl-e", "a", "escape", "escape", "space")
    assert names(pilot) == ["Player-1", "Player-2"]
    assert pilot.app.table.game.throws


def test_a_click_elsewhere_accepts_the_name_and_acts(pilot):
    pilot.click(Name(0))
    pilot.type("ann")
    pilot.click(ROLL)
    assert lower_left(pilot).startswith("Ann")
    assert pilot.app.table.game.throws


def test_a_name_is_in_the_autosave_and_there_for_the_next_game(pilot, start, data):
    pilot.key("space", "ctrl-e", "a", "n", "n", "return")
    assert read_game(data / "TOPYAHTZ.SAV").players[0].name == "Ann"
    pilot.kill()
    (data / "TOPYAHTZ.SAV").unlink()
    assert names(start()) == ["Ann", "Player-2"]


def test_a_computer_waits_while_a_name_is_typed(start):
    pilot = start(*TOP_GAME, "--players", "cpu:novice,Ann")
    pilot.click(Name(1))
    throws = pilot.app.table.game.throws
    pilot.rest()
    assert (pilot.app.table.game.throws, pilot.app.table.game.turns) == (throws, ())
    pilot.key("return")
    pilot.rest()
    assert len(pilot.app.table.game.turns) == 1


def test_the_menu_sets_the_number_of_players_and_names_keep_their_seats(pilot):
    pilot.key("ctrl-e", "tab", "b", "o", "return")
    pilot.menu("Players", "One Player")
    assert names(pilot) == ["Player-1"]
    pilot.key("alt-4")
    assert names(pilot) == ["Player-1", "Bo", "Player-3", "Player-4"]


def test_a_click_on_a_vacant_board_joins_in(pilot):
    pilot.click(Name(2))
    assert names(pilot) == ["Player-1", "Player-2", "Player-3"]


def test_another_number_of_players_never_loses_the_game(pilot, data):
    pilot.key("space", "alt-3")
    game = pilot.app.table.game
    pilot.click("Cancel")
    assert pilot.app.table.game is game
    pilot.key("alt-3", "return")
    assert len(names(pilot)) == 3
    assert [read_game(path) for path in (data / "unfinished").glob("*.YAH")] == [game]


def test_new_game_offers_the_edited_names_and_seats_a_computer(pilot):
    pilot.key("ctrl-e", "a", "l", "return", "f2", "ctrl-n")
    pilot.choose("kind2", "Novice computer")
    pilot.click("play")
    assert pilot.app.table.game.players == (Player("Al"), Player("Novice", "novice"))
    assert lower_left(pilot).startswith("Al")
