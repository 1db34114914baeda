"""The file selector on real folders."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from gemyahoo.errors import named
from gemyahoo.gem.aes.alert import alert
from gemyahoo.gem.aes.drives import Drive, Drives
from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.aes.file_selector import select_file
from tests.fit import screen_faults
from tests.gem.program import SamplePilot
from tests.systems import WINDOWS

HOME = "D" if WINDOWS else "C"
"""The first letter that the host's own drives leave free."""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The home folder too."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for name in ("b10.TXT", "B2.txt", "a.doc", "[1].TXT", ".hidden.txt", "README", "old/c.txt", ".git/x"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


def ask(pilot, folder, mask="*.TXT", **more):
    return pilot.call(select_file, "Open", folder, mask, **more)


def rows(pilot):
    return [obj.text for obj in pilot.form["rows"].children if isinstance(obj.spec, str) and obj.text]


def shown(pilot, field):
    return pilot.form.fields[field].value


def enter(pilot, field, text):
    pilot.click(field)
    if shown(pilot, field):
        pilot.key("escape")
    pilot.type(str(text))
    pilot.key("return")


@pytest.mark.parametrize(
    ("mask", "listed"),
    [
        ("*.tXt", "old [1].TXT B2.txt b10.TXT"),
        ("[1]*", "old [1].TXT"),
        ("b?.*", "old B2.txt"),
        ("*.*", "old [1].TXT a.doc B2.txt b10.TXT README"),
        (".*", ".git old .hidden.txt"),
    ],
)
def test_folders_come_first_then_what_matches_a_typed_mask(pilot, folder, mask, listed):
    results = ask(pilot, folder, "*.X", name="kept")
    enter(pilot, "path", folder / mask)
    assert rows(pilot) == listed.upper().split() and not results and shown(pilot, "name") == "kept"


def test_a_click_copies_a_name_and_a_double_click_accepts(pilot, folder):
    results = ask(pilot, folder)
    pilot.click("B2.TXT")
    assert shown(pilot, "name") == "B2.txt" and not results
    pilot.double_click("B10.TXT")
    assert results == [folder / "b10.TXT"]


def test_a_click_enters_a_folder_and_the_close_box_goes_up(pilot, folder):
    results = ask(pilot, folder, name="NEW.TXT")
    pilot.double_click("OLD")
    assert shown(pilot, "path") == f"{HOME}:\\OLD\\*.TXT" and rows(pilot) == ["C.TXT"]
    pilot.click("closer")
    pilot.click("ok")
    assert results == [folder / "NEW.TXT"]


def test_cancel_and_ok_without_a_name(pilot, folder):
    results = ask(pilot, folder)
    pilot.key("return")
    assert not results and pilot.bells
    pilot.click("cancel")
    assert results == [None]


def test_arrows_return_and_escape_are_enough(pilot, folder):
    results = ask(pilot, folder)
    pilot.key("down", "return")
    pilot.post(Key("return", repeat=True))
    assert rows(pilot) == ["C.TXT"]
    pilot.key("down", "up", "return", "down", "down", "down", "return")
    assert results == [folder / "B2.txt"]
    results = ask(pilot, folder, name="x")
    pilot.key("escape", "escape")
    assert results == [None]


def test_places_are_drive_buttons_and_the_last_pops_up_the_rest(pilot, folder):
    ask(pilot, folder, places={"Old": folder / "old"})
    pilot.key(*("tab" for _ in pilot.gem.drives), "tab", "space")
    assert rows(pilot) == ["C.TXT"] and shown(pilot, "name") == ""
    pilot.click(f"{HOME}: Home")
    assert shown(pilot, "path") == f"{HOME}:\\*.TXT"
    pilot.click("cancel")
    ask(pilot, folder, places={f"P{n}": folder / str(n) for n in range(6)})
    pilot.choose("More...", "P5")
    assert shown(pilot, "path") == f"{HOME}:\\5\\*.TXT"


@pytest.mark.parametrize(
    "typed",
    [
        "{}/old/new.txt",
        "~/old/new.txt",
        " old/../old/new.txt ",
        f"{HOME.lower()}:\\OLD\\new.txt",
        "\\Old\\new.txt",
    ],
)
def test_a_path_may_be_typed_as_the_name(pilot, folder, typed):
    results = ask(pilot, folder)
    enter(pilot, "name", typed.format(folder))
    assert results == [folder / "old" / "new.txt"]


@pytest.mark.parametrize(("field", "typed"), [("name", "old"), ("name", "old/c*"), ("path", "~/old/")])
def test_a_typed_folder_is_entered(pilot, folder, field, typed):
    results = ask(pilot, folder)
    enter(pilot, field, typed)
    assert rows(pilot) == ["C.TXT"] and not results and shown(pilot, "name") == ""


@pytest.fixture
def disk(pilot, folder):
    (folder / "data/games").mkdir(parents=True)
    pilot.gem.drives = Drives(Drive("C", "Games", folder / "data", {"games": "SAVED"}))
    return folder / "data"


@pytest.mark.skipif(WINDOWS, reason="its drives have other letters")
def test_drives_lead_everywhere_and_the_close_box_stops_at_a_root(pilot, folder, disk):
    def place():
        lit = [obj.text for obj in pilot.form["drives"].children if pilot.form.selected(obj.name)]
        return shown(pilot, "path"), *lit

    results = ask(pilot, disk / "games", name="new.txt")
    assert place() == ("C:\\SAVED\\*.TXT", "C: Games")
    for _ in range(2):
        pilot.click("closer")
        assert place() == ("C:\\*.TXT", "C: Games") and rows(pilot) == ["SAVED"]
    pilot.key("tab", "tab", "space")
    assert place() == ("D:\\*.TXT", "D: Home") and "OLD" in rows(pilot)
    pilot.key("tab", "tab", "tab", "return")
    assert place() == ("E:\\*.TXT", "E: Root")
    enter(pilot, "path", folder / "old")
    assert place() == ("D:\\OLD\\*.TXT", "D: Home")
    enter(pilot, "path", "E:" + str(folder).upper().replace("/", "\\"))
    pilot.click("closer")
    assert place() == (f"E:{folder.parent}/*.TXT".upper().replace("/", "\\"), "E: Root")
    enter(pilot, "path", "c:\\saved\\*.TXT")
    pilot.click("ok")
    assert results == [disk / "games/new.txt"]


@pytest.mark.skipif(WINDOWS, reason="its drives have other letters")
def test_an_alert_names_a_file_by_its_drive(pilot, folder, disk):
    files = disk / "games/a b.txt", disk / "../old", Path("/x")
    pilot.call(alert, "\n".join(map(named, files)))
    assert pilot.text(pilot.form) == "C:\\SAVED\\A B.TXT D:\\OLD E:\\X OK"


def test_a_file_typed_as_the_path_becomes_the_selection(pilot, folder):
    results = ask(pilot, folder)
    enter(pilot, "path", "~/old/c.txt")
    pilot.key("return")
    assert results == [folder / "old" / "c.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse some of these names")
@pytest.mark.parametrize(
    "name", ["x" * 240 + ".txt", "Привет 李🎲.txt", " a\nb_.txt", "what?.txt", "\udcff\udcfe.txt"]
)
def test_any_name_is_kept_whole(pilot, tmp_path, name):
    (tmp_path / name).touch()
    results = ask(pilot, tmp_path)
    pilot.key("down")
    assert rows(pilot)[0].endswith(".TXT") and not list(screen_faults(pilot.gem))
    pilot.type("z")
    pilot.key("backspace", "return")
    assert results == [tmp_path / name]


def test_a_folder_that_is_gone_or_unreadable_is_said_to_be(pilot, folder, monkeypatch):
    ask(pilot, folder)
    shutil.rmtree(folder / "old")
    pilot.click("OLD")
    assert rows(pilot) == ["There is no such folder."]
    enter(pilot, "path", folder / ("n" * 300))
    assert ("no such folder" if WINDOWS else "can't be read") in " ".join(rows(pilot))

    def refuse(path):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse)
        pilot.click(f"{HOME}: Home")
    assert "permission denied" in " ".join(rows(pilot))


def test_ten_thousand_entries_scroll_in_every_way(pilot, tmp_path):
    for n in range(10_000):
        (tmp_path / f"{n}.txt").touch()
    results, tops = ask(pilot, tmp_path), []
    for gesture in (
        lambda: pilot.click("down"),
        lambda: pilot.click("vtrack"),
        lambda: pilot.wheel("list", -2),
        lambda: pilot.drag("vslider", "ok"),
        lambda: (pilot.press("up"), pilot.advance(0.52), pilot.release()),
        lambda: pilot.type("777"),
    ):
        gesture()
        tops.append(int(Path(rows(pilot)[0]).stem))
        assert len(rows(pilot)) == 9 and pilot.repaint_agrees()
    assert tops == [1, 10, 4, 9991, 9987, 777]
    pilot.key("down", "page-down", "return")
    assert results == [tmp_path / "786.txt"]


@pytest.mark.parametrize("machine", ["st", "falcon"])
@pytest.mark.parametrize("mode", ["st-low", "st-medium", "st-high", "tt-low"])
def test_it_fits(folder, mode, machine):
    pilot = SamplePilot(mode, machine)
    ask(pilot, folder, "*" * 50, places={"Unfinished": folder, "Games": folder})
    assert not list(screen_faults(pilot.gem))
