"""The trash can and its window."""

import shutil

import pytest

from gemyahoo.gem.aes.events import Dropped, Key
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.storage.games.saved_game import read_game
from tests.apps.desktop.desk import archived, icons, lit, names_in, opened, put
from tests.games import played, saved
from tests.systems import make_link


@pytest.fixture
def games(data):
    return [put(data, played(3, seed=seed), f"{name}.YAH") for seed, name in enumerate("ABC")]


@pytest.fixture
def pilot(start, games):
    pilot = start("--mode", "st-high", "--players", "Ann")
    opened(pilot, games[0].parent)
    pilot.key("alt-n")
    return pilot


def test_it_takes_what_is_dragged_on_it_and_gives_it_back(pilot, data, games):
    window, content, empty = pilot.gem.top_window, games[0].read_bytes(), icons(pilot.gem.backdrop)["TRASH"]
    pilot.drag(Point(window.work.x + 1, window.work.bottom - 5), games[1])
    assert lit(window) == {"A.YAH", "B.YAH"} and "in 2 selected items" in window.info
    pilot.press(games[0])
    pilot.move("TRASH")
    assert lit(pilot.gem.backdrop) == {"TRASH"}
    pilot.release()
    assert names_in(data / "trash") == ["A.YAH", "B.YAH"] and list(icons(window)) == ["C.YAH"]
    assert (icons(pilot.gem.backdrop)["TRASH"].spec.data != empty.spec.data).any()
    pilot.double_click("TRASH")
    trash = pilot.gem.top_window
    pilot.drag(games[2], trash.work.centre)
    pilot.click(pilot.gadget(trash, "name")._replace(y=trash.rect.bottom - 30))
    pilot.drag(data / "trash/A.YAH", "HARD DISK")
    assert games[0].read_bytes() == content and list(icons(window)) == ["A.YAH"]
    assert list(icons(trash)) == ["B.YAH", "C.YAH"] and "C:\\SAVED" in trash.info and pilot.repaint_agrees()


def test_a_gamepads_keys_do_all_of_it(pilot, data):
    def pick(item):
        pilot.key("f10")
        while pilot.gem.front.menu_bar._item.name != item:
            pilot.key("down")
        pilot.key("return")

    pilot.key("right", "insert", "right", "right")
    pick("Move to Trash")
    assert names_in(data / "trash") == ["A.YAH", "C.YAH"]
    pilot.key("tab", "down", "return", "right", "return", "return")
    assert names_in(data / "games") == ["A.YAH", "B.YAH"]
    pick("Empty Trash")
    pilot.key("return")
    assert names_in(data / "trash") == ["C.YAH"], "Cancel is the default"
    pick("Empty Trash")
    pilot.key("tab", "space")
    assert not names_in(data / "trash") and not icons(pilot.gem.top_window)


def test_a_second_delete_takes_nothing_more(pilot, data):
    pilot.key("right", "delete", "delete")
    assert names_in(data / "trash") == ["A.YAH"]


def test_a_loaded_file_from_elsewhere_is_in_it_and_comes_back_among_the_saved(pilot, data, tmp_path):
    pilot.post(Dropped(path := saved(tmp_path, played(5, seed=9), "MAIL.YAH")))
    pilot.key("ctrl-0")
    pilot.double_click("TRASH")
    pilot.key("right", "ctrl-b")
    assert "MAIL.YAH" in names_in(data / "games") and not path.exists()


def test_a_finished_game_leaves_the_record_and_comes_back_to_it(pilot, data):
    path, archive = archived(data, played(None)), pilot.app.store.history.archive
    pilot.key("escape", "end", "return", "right", "delete")
    archive.read_all()
    assert not archive.games and not path.exists()
    pilot.double_click("TRASH")
    pilot.key("right", "ctrl-b")
    archive.read_all()
    assert list(archive.files) == [path.name]


def test_a_protected_file_or_a_folder_stays_with_a_word(pilot, data, games):
    games[0].chmod(0o444)
    pilot.key("ctrl-a", "delete")
    assert "A.YAH: is write-protected" in pilot.text(pilot.form) and "1 of 3" in pilot.text(pilot.form)
    pilot.click("OK")
    pilot.key("escape", "delete")
    assert "folder" in pilot.text(pilot.form) and names_in(data / "games") == ["A.YAH"]


def test_escape_stops_a_long_run(pilot, data, games):
    for number in range(600):
        shutil.copy(games[0], games[0].with_name(f"{number}.YAH"))
    pilot.key("home", "ctrl-a")
    pilot.post(Key("delete"), Key("escape"))
    pilot.rest()
    gone = len(names_in(data / "trash"))
    assert 0 < gone < 603 and len(names_in(data / "games")) == 603 - gone


def test_a_link_in_it_is_seen_unread_and_given_back(pilot, data, games, tmp_path):
    make_link(link := data / "games/LINK.YAH", saved(tmp_path, played(2, ["Outsider"])))
    pilot.system.folder.trash.put(link)
    pilot.double_click("TRASH")
    pilot.key("right")
    pilot.rest()
    assert lit(pilot.gem.top_window) == {"LINK.YAH"} and "Outsider" not in pilot.text()
    pilot.key("ctrl-b")
    assert link.is_symlink() and read_game(link).player.name == "Outsider"
