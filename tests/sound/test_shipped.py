"""The files in sounds/, measured as they come out of the socket."""

import struct

import numpy as np
import pytest

from gemyahoo.assets import SOUNDS
from gemyahoo.sound.cues import APPLAUSE, GREETINGS, SAMPLED_EFFECTS, Cue, Remark
from gemyahoo.sound.dosound import read_script
from gemyahoo.sound.mixer import COMMENT_PATIENCE
from gemyahoo.sound.speaker import RATE
from tests.sound.capture import rendered
from tools.sounds.avr import loudness
from tools.sounds.build import build
from tools.sounds.lines import LINES
from tools.sounds.tracker import Instrument, Part, Score, compiled

VOICES = [*GREETINGS, Cue.SECRET.value, *(name for remark in Remark for name in remark.names)]
SAMPLES = [f"{name}.AVR" for name in (*VOICES, APPLAUSE, *(cue.value for cue in SAMPLED_EFFECTS))]
SCRIPTS = [f"{cue.value}.SND" for cue in Cue if cue is not Cue.GREETING]
CLICKS = ("PICK.AVR", "KEYCLICK.SND")


def level(name):
    return loudness(rendered(name) / 32768, RATE)


def test_the_folder_holds_what_is_played_and_no_more():
    assert {path.name for path in SOUNDS.iterdir()} == {*SAMPLES, *SCRIPTS}
    assert set(LINES) == set(VOICES)
    assert len({line.words for line in LINES.values()}) >= 20
    assert 130_000 < sum((SOUNDS / name).stat().st_size for name in SAMPLES) < 1_500_000


def test_the_sources_make_every_sound_but_the_voices():
    assert len(build()) == len(SAMPLES) + len(SCRIPTS) - len(VOICES)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_one_that_an_ste_could_play(name):
    data = (SOUNDS / name).read_bytes()
    stereo, bits, signed, loop, _, rate, length = struct.unpack_from(">5H2I", data, 12)
    assert (data[:4], stereo, bits, signed, loop) == (b"2BIT", 0, 8, 0xFFFF, 0)
    assert rate in (6258, 12517, 25033, 50066)
    assert length == len(data) - 128
    assert length % 2 == 0
    values = np.frombuffer(data[128:], np.int8).astype(int)
    assert abs(values).max() <= 120
    assert abs(values.mean()) < 1
    assert values[0] == values[-1] == 0


@pytest.mark.parametrize("name", SAMPLES + SCRIPTS)
def test_a_sound_neither_clips_nor_clicks_nor_sits_off_centre(name):
    wave = rendered(name) / 32768
    assert abs(wave).max() < 0.5, "the two channels must fit together"
    assert abs(wave.mean()) < 0.001
    assert wave[0] == 0
    assert abs(wave[-RATE // 100 :]).max() < 0.001


def test_loudness_is_even():
    voices = [level(f"{name}.AVR") for name in VOICES]
    assert max(voices) - min(voices) < 1
    for name in SAMPLES + SCRIPTS:
        assert -(13 if name in CLICKS else 9) < level(name) - max(voices) < 0.5, name


def test_a_comment_can_wait_for_any_effect():
    assert max(len(rendered(f"{cue.value}.AVR")) for cue in SAMPLED_EFFECTS) / RATE < COMMENT_PATIENCE - 0.1


@pytest.mark.parametrize("name", ["TITLE.SND", "FANFARE.SND"])
def test_a_tune_has_three_voices_and_leaves_the_chip_silent(name):
    writes = read_script((SOUNDS / name).read_bytes()).writes
    for register in (8, 9, 10):
        volumes = [write.value for write in writes if write.register == register]
        assert sum(map(bool, volumes)) > 20
        assert volumes[-1] == 0


def test_the_tracker_keeps_time_and_pitch():
    script = read_script(compiled(Score(1, [Part(Instrument((15,)), "A4 | A5+12 - . . . A3 -")])))
    assert [(ms, value) for ms, register, value in script.writes if register == 0] == [
        (0, 284 % 256),
        (20, 142),
        (40, 71),
        (120, 568 % 256),
    ]
    volumes = [(ms, value) for ms, register, value in script.writes if register == 8]
    assert volumes == [(0, 15), (60, 0), (120, 15), (160, 0)]
