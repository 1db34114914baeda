"""The disk's own folders as links to other places, as someone who syncs them would have it."""

import json

import pytest

from tests.apps.desktop.desk import archived, icons, names_in, opened, put
from tests.games import played
from tests.systems import make_link


def link(data, name, elsewhere):
    elsewhere.mkdir()
    (data / name).parent.mkdir(parents=True, exist_ok=True)
    make_link(data / name, elsewhere)
    return elsewhere


@pytest.mark.parametrize("name", ["games", "unfinished", "archive", "archive/triple", "trash"])
def test_games_are_shown_trashed_given_back_and_deleted(start, data, tmp_path, name):
    link(data, name, tmp_path / "elsewhere")
    folder = "games" if name == "trash" else name.partition("/")[0]
    path = archived(data, played(None)) if folder == "archive" else put(data, played(3), "A.YAH", folder)
    pilot = start("--mode", "st-high", "--players", "Ann")
    window = opened(pilot, data / folder)
    pilot.key("right", "delete")
    assert names_in(data / "trash") == [path.name] and not path.exists() and not icons(window)
    pilot.double_click("TRASH")
    pilot.key("right", "ctrl-b")
    assert path.exists() and len(icons(window)) == 1 and "Back in C:\\" in pilot.gem.top_window.info
    pilot.key("ctrl-w", "right", "delete", "ctrl-e")
    pilot.click("Empty")
    assert not names_in(data / "trash") and not path.exists() and (data / name).is_symlink()


@pytest.mark.parametrize(("name", "label"), [("games", "SAVED"), ("unfinished", "UNFINISHED")])
def test_naming_and_drive_c_work_there(start, data, tmp_path, name, label):
    elsewhere = link(data, name, tmp_path / "elsewhere")
    put(data, played(3, ["Zoe"]), "A.YAH", name)
    pilot = start("--mode", "st-high", "--players", "Ann")
    opened(pilot, data / name)
    pilot.key("right", "ctrl-i")
    assert str(elsewhere / "A.YAH") in "".join(obj.text for obj in pilot.form["facts"].children)
    pilot.type("B")
    pilot.key("return", "ctrl-n")
    pilot.type("old")
    pilot.key("return")
    pilot.drag(data / name / "B.YAH", data / name / "old")
    assert names_in(elsewhere / "old") == ["B.YAH"]
    pilot.key("ctrl-j", "ctrl-l")
    assert pilot.form.fields["path"].value == "C:\\SAVED\\*.YAH"
    for target in "C: Games", label, "OLD":
        pilot.click(target)
    assert pilot.form.fields["path"].value == f"C:\\{label}\\OLD\\*.YAH"
    pilot.double_click("B.YAH")
    assert pilot.app.table.game.player.name == "Zoe"


def test_emptying_a_linked_trash_deletes_only_what_it_showed(start, data, tmp_path):
    elsewhere = link(data, "trash", tmp_path / "Documents")
    for name in "letter.txt", ".profile", "A.YAH":
        (elsewhere / name).write_text("mine")
    put(elsewhere, played(3), "B.YAH", "deeper")
    pilot = start("--mode", "st-high", "--players", "Ann")
    pilot.key("ctrl-0", "down", "return")
    assert list(icons(pilot.gem.top_window)) == ["A.YAH"]
    pilot.key("ctrl-e")
    assert "The game in it" in pilot.text(pilot.form)
    put(data, played(3), "LATE.YAH", "trash")
    pilot.click("Empty")
    left = {path.name for path in elsewhere.rglob("*")}
    assert left == {"letter.txt", ".profile", "deeper", "B.YAH", "LATE.YAH"}


@pytest.mark.parametrize("origin", ["games/\ud800.YAH", "\udfff/A.YAH", "games/\0/A.YAH", "\ud800"])
def test_an_origin_that_is_no_path_counts_as_unknown(start, data, origin):
    put(data, played(3), "A.YAH", "trash")
    files = [{"name": "A.YAH", "from": origin}, {"name": "\ud800", "from": "games/B.YAH"}]
    (data / "TRASH.DAT").write_text(json.dumps({"format": 1, "files": files}))
    pilot = start("--mode", "st-high", "--players", "Ann")
    pilot.key("ctrl-0", "down", "return", "right", "ctrl-b")
    assert len(names_in(data / "games")) == 1 and not names_in(data / "trash") and not pilot.form
