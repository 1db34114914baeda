"""Show Info, New Folder, and moving games between folders."""

import os
from dataclasses import replace

import pytest

from gemyahoo.rules.variants import VARIANTS
from tests.apps.desktop.desk import archived, icons, lit, names_in, opened, put
from tests.fit import screen_faults
from tests.games import played
from tests.systems import WINDOWS


@pytest.fixture
def pilot(start, data):
    for seed, name in enumerate("AB"):
        put(data, played(3, seed=seed), f"{name}.YAH")
    pilot = start("--mode", "st-high", "--players", "Ann")
    opened(pilot, data / "games")
    pilot.key("alt-n", "right")
    return pilot


def give(pilot, key, name):
    pilot.key(key)
    pilot.type(name)
    pilot.key("return")


def everything(folder):
    files = (path for path in folder.rglob("*") if path.suffix == ".YAH" or path.is_dir())
    return {path: path.is_file() and path.read_bytes() for path in files}


@pytest.mark.parametrize(("typed", "name"), [("Müller", "Müller.YAH"), (" a.yah ", "a.yah"), ("A", None)])
def test_show_info_renames_a_saved_game(pilot, data, typed, name):
    content = (data / "games/A.YAH").read_bytes()
    give(pilot, "ctrl-i", typed)
    if WINDOWS and name == "a.yah":
        pytest.skip("Wine ignores a renaming that changes only the letter case")
    name = name or "A.YAH"
    assert {path.name for path in (data / "games").iterdir()} == {name, "B.YAH"} and not pilot.form
    assert (data / "games" / name).read_bytes() == content and lit(pilot.gem.top_window) == {name.upper()}


def test_a_bad_name_gets_an_alert_and_another_try(pilot, data, tmp_path):
    before = everything(tmp_path)
    refusals = {
        "b.yah": "C:\\SAVED\\B.YAH: that name is taken",
        "../X": "leads out",
        "..": "leads out",
        "..\\X": "leads out",
        str(tmp_path / "X"): "leads out",
        " ": "Type a name",
        ".X": "a dot",
        "X?": "signs",
        "con": "device",
        "X" * 300: "can't be made",
    }
    for key in "ctrl-i", "ctrl-n":
        pilot.key(key)
        dialog = pilot.form
        for name, words in refusals.items():
            if dialog.fields["name"].value:
                pilot.key("escape")
            pilot.type(name)
            pilot.key("return")
            assert words in pilot.text(pilot.form) and not list(screen_faults(pilot.gem)), name
            pilot.click("OK")
            assert pilot.form is dialog
        pilot.click("Cancel")
    assert everything(tmp_path) == before


def test_a_protected_game_keeps_its_name(pilot, data):
    (data / "games/A.YAH").chmod(0o444)
    give(pilot, "ctrl-i", "C")
    assert "write-protected" in pilot.text(pilot.form) and names_in(data / "games") == ["A.YAH", "B.YAH"]


def test_a_new_folder_takes_the_games_that_are_dragged_on_it(pilot, data):
    give(pilot, "ctrl-n", "old")
    window, folder = pilot.gem.top_window, data / "games/old"
    assert lit(window) == {"OLD"} and folder.is_dir()
    kept = put(data, played(9), "b.YAH", "games/old").read_bytes()
    pilot.drag(data / "games/A.YAH", folder)
    pilot.drag(data / "games/B.YAH", folder)
    assert "taken" in pilot.text(pilot.form) and list(icons(window)) == ["OLD", "B.YAH"]
    assert names_in(folder) == ["A.YAH", "b.YAH"] and (folder / "b.YAH").read_bytes() == kept


def test_the_root_takes_new_folders_and_games_but_keeps_the_programs_names(pilot, data):
    put(data, played(3), "HERE.YAH", "")
    pilot.key("escape")
    for name in "Saved", "fonts", "TRASH":
        give(pilot, "ctrl-n", name)
        assert "taken" in pilot.text(pilot.form)
        pilot.click("OK")
        pilot.click("Cancel")
    give(pilot, "ctrl-n", "Ann")
    assert list(icons(pilot.gem.top_window)) == ["SAVED", "UNFINISHED", "FINISHED", "ANN", "HERE.YAH"]
    pilot.key("return")
    assert pilot.gem.top_window.name == "C:\\ANN\\*.*"


@pytest.mark.parametrize("mode", ["st-low", "falcon-320x200-16", "st-high"])
def test_show_info_tells_where_a_finished_game_really_is_and_cannot_rename_it(start, data, mode):
    variant = max(VARIANTS.values(), key=lambda each: each.most_players)
    path = archived(data, replace(played(None, ["W" * 30] * variant.most_players, variant), id="short"))
    pilot = start("--mode", mode, "--players", "Ann")
    opened(pilot, data / "archive")
    pilot.key("right", "ctrl-n", "ctrl-i")
    shown, place = "".join(obj.text for obj in pilot.form["facts"].children), os.path.realpath(path)
    start, _, end = shown.partition("computer:")[2].partition("...")
    assert start and place.startswith(start) and place.endswith(end) and shown.endswith(path.name)
    assert not list(screen_faults(pilot.gem))
    pilot.type("X")
    pilot.key("return")
    assert not pilot.form and names_in(path.parent) == [path.name]
