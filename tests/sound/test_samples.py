import random
import shutil
import subprocess

import numpy as np
import pytest

from gemyahoo.assets import SOUNDS
from gemyahoo.sound.errors import BadSound
from gemyahoo.sound.output import DMA_GAIN, render
from gemyahoo.sound.samples import read_sample
from gemyahoo.sound.speaker import RATE
from tests.sound.files import avr, tone, wav

TONE = tone(22050)
BOTH = np.column_stack([TONE, TONE])


def played(data):
    return render(read_sample(data)) / 32768


def pitch(wave):
    return abs(np.fft.rfft(wave, 4 * RATE)).argmax() / 4


SAME_TONE = {
    "wav 8": wav(TONE, 22050, 8),
    "wav 24": wav(TONE, 22050, 24),
    "wav 24 stereo extensible": wav(BOTH, 22050, 24, extensible=True),
    "wav 32": wav(TONE, 22050, 32),
    "wav float": wav(BOTH, 22050, 32, coding=3),
    "wav double": wav(TONE, 22050, 64, coding=3),
    "wav six channels": wav(np.column_stack([TONE] * 6), 22050),
    "wav from a pipe": wav(TONE, 22050, size=0xFFFF_FFFF),
    "wav with tags after": wav(TONE, 22050) + b"id3 \4\0\0\0loud",
    "avr 8": avr(TONE, 22050),
    "avr 8 unsigned": avr(TONE, 22050, signed=False),
    "avr 16 stereo": avr(BOTH, 22050, 16),
    "avr 16 unsigned": avr(TONE, 22050, 16, signed=False),
    "avr counted in bytes": avr(BOTH, 22050, 16, length=4 * len(TONE)),
    "avr counted in values": avr(BOTH, 22050, 16, length=2 * len(TONE)),
    "avr without a length": avr(TONE, 22050, length=0),
    "avr padded": avr(TONE, 22050) + b"\x7f" * 100,
}


@pytest.mark.parametrize("form", SAME_TONE)
def test_a_sound_is_the_same_however_it_was_saved(form):
    assert abs(played(SAME_TONE[form]) - played(wav(TONE, 22050))).max() < 0.004


@pytest.mark.parametrize("rate", [4000, 6258, 11025, 12517, 25033, 44100, 48000, 50066, 192_000])
def test_any_rate_keeps_pitch_length_and_level(rate):
    wave = played(wav(tone(rate, seconds=0.6), rate))[:, 0]
    assert pitch(wave) == pytest.approx(440, abs=0.5)
    assert len(wave) / RATE == pytest.approx(0.66, abs=0.002)
    assert abs(wave[4800:24000]).max() == pytest.approx(0.5 * DMA_GAIN, rel=0.03)


def test_a_compressed_wav_plays(shared):
    assert abs(played((shared / "cases" / "ADPCM.WAV").read_bytes())).max() > 0.05


def test_a_sample_is_known_again_by_its_sound():
    files = wav(TONE, 22050), wav(TONE, 22050), wav(TONE, 11025), wav(-TONE, 22050)
    assert len(set(map(read_sample, files))) == 3


def test_left_stays_left():
    left, right = played(wav(np.column_stack([TONE, tone(22050, 660)]), 22050)).T
    assert (pitch(left), pitch(right)) == pytest.approx((440, 660), abs=0.5)


def test_an_offset_is_taken_out():
    assert abs(played(wav(TONE + 0.4, 22050))[4800:14400].mean()) < 0.001


def test_the_output_filter_leaves_a_faint_image_as_the_hardware_does():
    power = abs(np.fft.rfft(played(wav(tone(12517, 3000, 1.2), 12517))[:RATE, 0] * np.hanning(RATE)))
    assert -40 < 20 * np.log10(power[9500:9530].max() / power.max()) < -25


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "can't be read as sound"),
        (b"Dear diary", "not recognised"),
        (avr(TONE, 22050)[:60], "no sound"),
        (wav(TONE, 22050)[:30], "can't be read as sound"),
        (wav(TONE, 22050)[:12] + bytes(5000), "can't be read as sound"),
        (wav(TONE, 500), "rate of 500"),
        (avr(TONE[:0], 22050), "no sound"),
        (avr(tone(4000, seconds=10.1), 4000), "longer than 10 seconds"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_reason(data, reason):
    with pytest.raises(BadSound, match=reason):
        read_sample(data)


def test_a_mangled_header_is_played_or_refused_and_nothing_else():
    chance, outcomes = random.Random(1), set()
    short = tone(8000, seconds=0.01)
    for _ in range(150):
        data = bytearray(chance.choice([wav(short, 8000), avr(short, 8000), wav(short, 8000, 32, coding=3)]))
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(70)] = chance.choice([0, 1, 2, 3, 0x7F, 0xFF])
        try:
            outcomes.add(len(played(bytes(data))) > 0)
        except BadSound:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.mark.skipif(not shutil.which("sox"), reason="needs SoX")
@pytest.mark.parametrize("form", [["-b", "24", "-c", "2", "x.wav"], ["-b", "16", "-c", "2", "x.avr"]])
def test_sox_reads_our_files_and_we_read_its(tmp_path, form):
    ours = SOUNDS / "LANDING.AVR"
    subprocess.run(["sox", "-D", "-t", "avr", ours, *form], cwd=tmp_path, check=True)
    assert abs(played((tmp_path / form[-1]).read_bytes()) - played(ours.read_bytes())).max() < 0.0001
