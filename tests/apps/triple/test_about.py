"""About, its two faces, and registering."""

import json

import numpy as np
import pytest

from gemyahoo.apps.triple.registration import Registration, keycode_for
from tests.fit import screen_faults
from tests.pdf_reader import lines_of


def showing(pilot):
    return pilot.form and pilot.form.root.name


def to_registration(pilot):
    pilot.click("Shareware Info")
    pilot.click("Register")
    return pilot


def register(pilot, name, keycode):
    pilot.type(name)
    pilot.click("keycode")
    pilot.type(keycode)
    pilot.key("return")


@pytest.mark.parametrize("key", ["return", "escape"])
def test_about_comes_first_with_the_credits(start, key):
    pilot = start()
    for words in "Stuart Denman", "Miljenko Vranković", "independent re-creation", "trademarks":
        assert words in pilot.text(pilot.form)
    pilot.key(key)
    assert showing(pilot) == "new_game"


@pytest.mark.parametrize("face", ["boy", "girl"])
def test_a_face_starts_at_a_click_and_sometimes_speaks(start, face):
    pilot = start()
    calm = pilot.screen
    for _ in range(10):
        pilot.click(face)
    assert 2 <= pilot.speaker.take_names().count("SECRET") <= 5
    assert not np.array_equal(pilot.screen, calm)
    pilot.rest()
    assert np.array_equal(pilot.screen, calm)


def test_a_held_button_is_one_click(start):
    pilot = start()
    pilot.press("boy")
    pilot.advance(10)
    pilot.release()
    pilot.rest()
    assert "SECRET" not in pilot.speaker.take_names()


def test_print_form_brings_the_keycode_that_ends_the_reminder(start, data):
    pilot = to_registration(start())
    typed = ["Жанна (O'Neil) \\", "1 Dice Lane", "Pipton", "jo@example.org"]
    for text in typed:
        pilot.type(text)
        pilot.key("tab")
    pilot.click("PRINT FORM")
    (path,) = pilot.host.documents
    assert r"C:\PRINTOUTS\REGISTRATION.PDF" in pilot.text(pilot.form).replace(" ", "")
    pilot.key("return")
    page = "\n".join(lines_of(path))
    for text in *typed, keycode_for(typed[0]):
        assert text in page
    assert pilot.form.fields["keycode"].value == keycode_for(typed[0])
    pilot.click("OK")
    assert "Thank you" in pilot.text(pilot.form)
    pilot.key("return", "escape", "ctrl-d")
    pilot.kill()
    again = start()
    assert showing(again) == "new_game"
    again.key("escape", "ctrl-a")
    assert "Registered to Zhanna" in again.text(again.form)
    assert json.loads((data / "TRIYAHOO.PRF").read_bytes())["registration"]["name"] == typed[0]


def test_a_name_and_one_click_register_and_another_name_does_too(start):
    pilot = to_registration(start())
    pilot.type("Ann")
    pilot.click("OK")
    assert "Thank you, Ann!" in pilot.text(pilot.form)
    assert not pilot.host.documents
    pilot.kill()
    again = start()
    assert showing(again) == "new_game"
    again.key("escape", "ctrl-a")
    to_registration(again).type("e")
    again.key("return", "return", "ctrl-a")
    assert "Registered to Anne" in again.text(again.form)


def test_a_wrong_keycode_or_no_name_is_explained(start):
    pilot = to_registration(start())
    pilot.click("PRINT FORM")
    assert "name first" in pilot.text(pilot.form)
    pilot.key("return")
    register(pilot, "Ann", keycode_for("Bob"))
    assert "does not go with this name" in pilot.text(pilot.form)
    pilot.key("return")
    pilot.click("CANCEL")
    assert not pilot.host.documents
    pilot.kill()
    assert showing(start()) == "about"


def test_the_keycode_never_changes_and_forgives_how_it_is_typed():
    assert keycode_for("Ann Smith") == "TY-8HD-C1L"
    for keycode in "ty-8hd-c1l", " TY 8HD C1L ", "ty8hdcil":
        assert Registration(name="ANN  smith", keycode=keycode).valid
    assert not Registration(keycode=keycode_for("")).valid


def test_the_registration_stays_out_of_saved_games(start, data):
    pilot = start("--players", "Ann")
    pilot.key("ctrl-a")
    register(to_registration(pilot), "Cleo Secret", keycode_for("Cleo Secret"))
    pilot.key("return", "ctrl-g", "space", "ctrl-s", "return")
    (game,) = (data / "games").iterdir()
    assert "saved_with_game" in game.read_text()
    assert "Cleo" not in game.read_text()


@pytest.mark.parametrize("stored", ["yes", [1], {"name": 7, "keycode": None}])
def test_a_garbled_registration_is_none(start, data, stored):
    data.mkdir()
    (data / "TRIYAHOO.PRF").write_text(json.dumps({"format": 1, "registration": stored}))
    assert showing(start()) == "about"


@pytest.mark.parametrize("mode", ["st-low", "st-medium", "tt-low", "falcon-256"])
def test_all_three_dialogs_fit(start, mode):
    pilot = start("--mode", mode, "--machine", "falcon")
    for button in "Shareware Info", "Register", "CANCEL":
        assert not list(screen_faults(pilot.gem))
        pilot.click(button)
