"""From the very first screen on, with nothing but the keys and what is spoken."""

import re

from gemyahoo.storage.games.saved_game import read_game
from tests.guests import is_served


def seek(pilot, key, wanted):
    """Press the key until that is heard."""
    heard = []
    for _ in range(60):
        heard.append(pilot.hear(key))
        if re.search(wanted, heard[-1]):
            return heard[-1]
    raise AssertionError(f"{key} never leads to {wanted}: {heard}")


def from_menu(pilot, title, item):
    if f"{title} menu" not in pilot.hear("f10"):
        seek(pilot, "right", f"{title} menu")
    seek(pilot, "down", item)
    return pilot.hear("return")


def test_a_blind_host_chooses_names_invites_saves_loads_and_quits(start, data):
    pilot = start(first_screen=True)
    assert "Choose a game" in pilot.hear()
    seek(pilot, "tab", "^Yatzy")
    assert re.search(r"New Game.*Name 1, text field, empty", pilot.hear("return"))
    assert pilot.hear(*"ann") == "ann."
    assert pilot.hear("left") == "ann, cursor before n."
    assert pilot.hear("tab") == "Name 2, text field, empty."
    pilot.hear(*"bob")
    assert seek(pilot, "tab", "Plays 2") == "Plays 2, check box, checked."
    assert pilot.hear("space") == "Seats taken: 1 of 8. not checked."
    assert pilot.hear("space") == "Seats taken: 2 of 8. checked."
    assert seek(pilot, "tab", "Played by 2") == "Played by 2, popup, Person."
    assert pilot.hear("space") == "Popup menu. Person, checked, 1 of 6."
    seek(pilot, "down", "Guest")
    assert pilot.hear("return").endswith("Played by 2, popup, Guest.")

    said = pilot.hear("return")
    link = re.search(r"http://\S+#\w+", said)[0]
    assert "bob, away" in said and is_served(link)
    seek(pilot, "tab", "COPY, button")
    assert "on the clipboard" in pilot.hear("space") and pilot.host.clipboard == link
    assert "ann's turn, round 1" in pilot.hear("escape")
    dice = re.search(r"(\d, ){4}\d\. 2 throws left", pilot.hear("space"))[0]

    assert "Selection, text field" in from_menu(pilot, "Game", "Save and End Game, Control S")
    pilot.hear(*"eve")
    assert "Game saved" in pilot.hear("return")
    [file] = data.rglob("[Ee][Vv][Ee].YAH")
    assert read_game(file).names == ("ann", "bob")

    assert "Files and folders: 1" in from_menu(pilot, "Game", "Load Game")
    assert pilot.hear("down") == f"1 of 1. {file.name}."
    said = pilot.hear("return")
    assert dice in (pilot.hear("escape") if "Guests" in said else said)

    assert pilot.hear("ctrl-0").startswith("Desktop.")
    seek(pilot, "up", "HARD DISK, icon|^$")
    assert re.search(r"\d+ items", pilot.hear("return"))
    assert re.search(r"\d+ of \d+", pilot.hear("right"))
    seek(pilot, "escape", re.escape(dice))

    said = from_menu(pilot, "Game", "Quit")
    assert not pilot.gem.apps or "Quit, default button" in said
    pilot.hear("return")
    assert not pilot.gem.apps


def test_topyahtzee_is_entered_by_its_title_its_hall_and_a_name(start):
    pilot = start("--game", "top")
    assert pilot.hear().endswith("press Return.")
    assert pilot.hear("return").startswith("Hall of Fame. Place 1,")
    assert "turn, round 1 of 52" in pilot.hear("space")
    assert pilot.hear("ctrl-e").startswith("Name of player 1, text field")
    assert pilot.hear(*"tdb") == "Tdb."
    assert pilot.hear("return").startswith("Tdb's turn")


def test_help_is_read_page_by_page_and_lists_the_keys(start):
    pilot = start("--players", "Ann")
    assert "Help, Play, page 1 of" in pilot.hear("f1")
    assert re.search(r"D: Say the dice.*B: Say the open boxes.*T: Say", seek(pilot, "right", "D: Say"))
    assert seek(pilot, "right", "Control N: New Game")
    pilot.hear("escape")
    assert pilot.hear("ctrl-y") == "Show Points, not checked."
    assert pilot.hear("ctrl-z") == "Undo Score is not available now."
