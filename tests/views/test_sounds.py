"""Which sound answers which event, and the machine's own knobs."""

import json

import numpy as np
import pytest
from PIL import Image

from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.rules.card import Cell
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.sound.cues import Remark, SoundChoice
from gemyahoo.sound.speaker import Channel
from tests.games import played, saved, with_dice
from tools.sounds.lines import LINES


def prefer(pilot, **settings):
    pilot.app.preference_keeper.apply(pilot.app.view.preferences._replace(**settings))
    pilot.speaker.take()


@pytest.mark.parametrize(
    ("machine", "heard"),
    [("st", ["TITLE"]), *((machine, ["HELLO1", "HELLO2", "HELLO3"]) for machine in ("ste", "tt", "falcon"))],
)
def test_the_opening_is_three_calls_with_dma_and_a_tune_without(start, machine, heard):
    assert start("--machine", machine).speaker.take_names() == heard


@pytest.mark.parametrize("game", ["triple", "top"])
@pytest.mark.parametrize(("machine", "channel"), [("st", Channel.CHIP), ("ste", Channel.DMA)])
def test_a_turn_sounds_on_the_machines_own_hardware(start, game, machine, channel):
    pilot = start("--players", "Ann", "--seed", 5, "--machine", machine, "--game", game)
    prefer(pilot, comments=0)
    pilot.key("space")
    pilot.rest()
    pilot.key("1")
    pilot.click(Cell(pilot.app.variant.boxes[-1 - (game == "triple")].key, 2))
    pilot.key("space", "down", "return")
    names = ["RATTLE", "LANDING", "PICK", "ZERO", "RATTLE", "SCORE"]
    assert pilot.speaker.take() == [(name, channel) for name in names]


@pytest.mark.parametrize(
    ("setting", "heard"),
    [
        (SoundChoice.NONE, []),
        (SoundChoice.EFFECTS, ["ZERO"]),
        (SoundChoice.COMMENTS, ["ZERO*"]),
        (SoundChoice.ALL, ["ZERO", "ZERO*"]),
    ],
)
def test_the_four_settings(start, tmp_path, setting, heard):
    pilot = start(with_dice(tmp_path, "12446"))
    prefer(pilot, sound=setting, comments=100)
    pilot.click(Cell("yahoo", 0))
    assert [name[:4] + "*" * name[-1].isdigit() for name in pilot.speaker.take_names()] == heard


def test_the_winner_gets_the_fanfare_on_the_chip(start, tmp_path):
    pilot = start(saved(tmp_path, played(-1, thrown=True)))
    pilot.key("down", "return")
    assert ("FANFARE", Channel.CHIP) in pilot.speaker.take()


def test_a_click_outside_a_dialog_rings_the_bell_and_typing_clicks(start):
    pilot = start()
    pilot.key("return")
    pilot.speaker.take()
    pilot.click(Point(2, 400))
    pilot.type("A")
    assert pilot.speaker.take() == [("BELL", Channel.CHIP), ("KEYCLICK", Channel.CHIP)]


def test_a_damaged_sample_of_the_players_is_named_once_and_skipped(start, data):
    (data / "sounds").mkdir(parents=True)
    (data / "sounds/rattle.wav").write_bytes(b"RIFF nonsense")
    pilot = start("--players", "Ann")
    pilot.key("space")
    assert "C:\\SOUNDS\\RATTLE.WAV" in pilot.text(pilot.form)
    pilot.key("return", "return", "space")
    assert pilot.form is None


def test_volume_and_mute_are_on_keys_even_in_a_dialog_and_are_remembered(start, data):
    pilot = start()
    pilot.key("f8", "f8", "f9", "f7")
    assert pilot.speaker.gain == pytest.approx(10 ** (-3 / 20))
    pilot.kill()
    assert json.loads((data / "NEWDESK.INF").read_text())["volume"] == 9
    again = start("--players", "Ann")
    again.key("space")
    assert again.speaker.take() == []
    again.key("f7", "1")
    assert "PICK" in again.speaker.take_names()


@pytest.mark.parametrize("gesture", [lambda p: p.key("f12"), lambda p: p.menu("Options", "Screenshot")])
def test_a_screenshot_is_the_screen_at_the_modes_own_size(start, data, gesture):
    pilot = start("--players", "Ann", "--mode", "st-medium")
    before = pilot.host.palette[pilot.screen]
    gesture(pilot)
    gesture(pilot)
    assert len(list(data.glob("screenshots/*.png"))) == 2
    assert np.array_equal(Image.open(data / "screenshots/st-medium.png").convert("RGB"), before)


@pytest.mark.parametrize("game", VARIANTS)
def test_yahoo_is_called_only_where_the_card_has_one(start, game):
    pilot = start("--players", "Ann", "--game", game)
    prefer(pilot, comments=100)
    for remark in Remark:
        for _ in range(40):
            pilot.app.view.sound(None, remark)
    said = " ".join(LINES[name].words for name in pilot.speaker.take_names())
    assert "Five of a kind" in said
    assert ("Yahoo" in said) == any(box.label == "Yahoo" for box in VARIANTS[game].boxes)
