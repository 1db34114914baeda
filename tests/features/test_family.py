"""People are known across the games, and their settings go with them."""

import json
import shutil
from pathlib import Path

import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.record.people import Person
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.games.saved_game import write_game
from tests.games import played, saved
from tests.guests import join


def rows(pilot):
    """Each name in the dialog, with a star if it takes part."""
    form = pilot.form
    named = [(name[4:], field.value) for name, field in form.fields.items() if field.value]
    return [value + "*" * form.selected(f"seat{number}") for number, value in sorted(named)]


def person(pilot, name):
    return pilot.system.folder.family.person(name)


def test_the_frozen_sample_opens_whole(start, data):
    """Never edit format1-family/: every release must open it."""
    shutil.copytree(Path(__file__).with_name("format1-family"), data)
    pilot = start("--game", "yatzy")
    assert rows(pilot) == ["Zoë*", "Bob", "Cy"] and pilot.form.choices["kind2"] == "expert"
    assert [pilot.form.choices[f"coach{number}"] for number in (1, 3, 4)] == ["gentle", "full", "off"]
    assert person(pilot, "ZOË") == Person("Zoë", "gentle", True)


def test_those_who_played_last_are_offered_everywhere_and_the_others_wait(start):
    start("--game", "classic", "--players", "Ann,Bob").kill()
    pilot = start("--game", "classic", "--players", "Cy,ann")
    pilot.key("ctrl-4")
    assert rows(pilot) == ["Cy*", "ann*", "Bob"]
    pilot.click("CANCEL")
    pilot.key("ctrl-2", "return", "return", "ctrl-t")
    assert [each.name for each in pilot.app.table.game.players] == ["Cy", "ann"]
    assert rows(pilot) == ["Cy*", "ann*", "Bob"]


def test_saved_default_players_come_first_in_their_own_game(start):
    pilot = start("--players", "Ann")
    pilot.key("ctrl-n")
    pilot.click("SAVE")
    pilot.kill()
    pilot = start("--game", "yatzy", "--players", "Bob")
    pilot.key("ctrl-1", "return", "ctrl-n")
    assert rows(pilot) == ["Ann*", "Bob"]


def test_a_waiting_name_gives_way_and_the_list_swaps_and_forgets(start):
    start("--players", "Ann,Bob,Cy").kill()
    pilot = start("--players", "Ann", "--game", "classic")
    pilot.key("ctrl-n")
    pilot.click("name2")
    pilot.type("Di")
    pilot.choose("kind3", "Expert computer")
    assert rows(pilot) == ["Ann*", "Di*"]
    pilot.choose("who2", "Ann")
    pilot.choose("who3", "Cy")
    pilot.choose("who4", "Forget", "Forget Bob")
    assert rows(pilot) == ["Di*", "Ann*", "Cy*"] and pilot.form.choices["kind3"] is None
    pilot.click("PLAY")
    assert pilot.system.folder.family.known == ["Di", "Ann", "Cy"]


def test_a_click_keeps_for_one_person_in_every_game_with_nothing_saved(start):
    pilot = start("--players", "Ann,Bob")
    pilot.key("ctrl-p")
    pilot.click("click_keeps")
    pilot.click("OK")
    pilot.kill()
    pilot = start("--game", "yatzy", "--players", "Bob,ANN")
    patterned = []
    for _ in range(2):
        pilot.key("space")
        pilot.rest()
        patterned.append(len(pilot.app.table.patterned))
        pilot.score()
    assert patterned == [0, 5]


def test_a_guests_settings_hold_on_the_phone_and_follow_each_new_name(start):
    start("--players", "Mia").kill()
    pilot = start("--players", "guest:Bob")
    pilot.key("escape", "ctrl-shift-h", "ctrl-b")
    phone = join(pilot, "Bob").app.gem.front
    for name in ("Robrt", "Robert"):
        phone.rename(name)
    assert phone.view.click_keeps and person(pilot, "Robert") == Person("Robert", "gentle", True)
    for name in ("Mia", "Max"):
        phone.rename(name)
    assert "Mia" in pilot.system.folder.family.known and "Robrt" not in pilot.system.folder.family.known


def test_the_coach_follows_the_name_editor(start):
    pilot = start("--game", "top", "--players", "Mai,Dad")
    pilot.key("ctrl-h", "space", "ctrl-e", "m", "i", "a", "return", "ctrl-3")
    assert rows(pilot) == ["Mia*", "Dad*"] and pilot.form.choices["coach1"] == "full"


def test_a_merge_joins_two_people_until_they_are_separated(start, data):
    (data / "archive/classic").mkdir(parents=True)
    saved(data / "archive/classic", played(None, ("Ann", "Anm"), CLASSIC))
    pilot = start("--game", "classic", "--players", "Anm")
    pilot.key("ctrl-h", "f6")
    pilot.choose("merge", "Count as Ann")
    pilot.click("Merge")
    pilot.key("ctrl-n")
    assert rows(pilot) == ["Ann*"] and pilot.form.choices["coach1"] == "full"
    pilot.click("CANCEL")
    pilot.choose("merge", "Separate Anm")
    assert pilot.system.folder.family.known == ["Anm", "Ann"]


def test_the_names_and_pupils_of_an_earlier_release_are_taken_over(start, data, tmp_path):
    files = {
        "YATZY.WHO": {"players": [{"name": "Mia", "playing": True}, {"name": "Player-2", "playing": False}]},
        "YATZY.PRF": {"pupils": ["mia"]},
        "PLAYERS.DAT": {"players": [{"name": "Dad", "playing": True}]},
        "TRIYAHOO.PRF": {"coach": True, "click_keeps": True},
    }
    data.mkdir()
    for name, content in files.items():
        (data / name).write_text(json.dumps({"format": 1, **content}))
    pilot = start("--game", "classic")
    assert rows(pilot) == ["Dad*", "Mia"]
    assert [person(pilot, name) for name in ("Dad", "Mia")] == [
        Person("Dad", "full", True),
        Person("Mia", "full"),
    ]
    pilot.kill()
    write_game(file := tmp_path / "OLD.YAH", played(1, ("Zoe",)), {"pupils": ["Zoe"]})
    assert person(start(file), "Zoe").coach == "full"


def test_everyone_in_an_earlier_archive_is_taken_over_once_even_across_a_kill(start, data, monkeypatch):
    monkeypatch.setattr("gemyahoo.cli.boot._GAMES_AT_ONCE", 3)
    (archive := data / "archive" / "classic").mkdir(parents=True)
    aunts = {f"Aunt {number}" for number in range(30)}
    for name in aunts:
        (archive / f"{name}.YAH").write_text(json.dumps({"format": 1, "players": [{"name": name}]}))
    next(DataFolder(data, FILES).family.take_over())
    assert json.loads((data / "FAMILY.DAT").read_text())["taking_over"] is True
    pilot = start("--game", "yatzy")
    pilot.rest()
    assert set(pilot.system.folder.family.known) == aunts and len(rows(pilot)) > 2
    pilot.system.folder.family.forget("Aunt 7")
    pilot.kill()
    assert set(start("--game", "yatzy").system.folder.family.known) == aunts - {"Aunt 7"}


@pytest.mark.parametrize("content", ["{", '{"format": 1, "people": [{"name": "Ann", "coach": 3}]}'])
def test_a_damaged_file_is_set_aside_and_named(start, data, content):
    data.mkdir()
    (data / "FAMILY.DAT").write_text(content)
    pilot = start("--players", "Ann")
    assert "FAMILY.DAT is damaged" in pilot.text(pilot.form)
    assert (data / "FAMILY.DAT.BAD").read_text() == content
