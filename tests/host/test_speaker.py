"""The real speaker, heard through SDL's disk driver."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from random import Random

import numpy as np
import pygame
import pytest

from gemyahoo.assets import ROOT, SOUNDS
from gemyahoo.host.sdl import sdl_library
from gemyahoo.host.speaker import PygameSpeaker
from gemyahoo.sound import mixer
from gemyahoo.sound.cues import Cue, Remark, SoundChoice
from gemyahoo.sound.speaker import RATE, Channel, Rank, Request
from tests.sound.capture import capture_environment, find, read_capture, rendered
from tests.sound.files import tone, wav
from tests.systems import unix_only

ALL = SoundChoice.ALL
DELAY = "2"
"""Milliseconds a block. The driver then runs ahead of the clock, so no sound's end is lost to the next."""

hears_as_it_plays = unix_only("a way to read the capture while SDL has it open")


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Studio:
    def __init__(self, folder, rest_after):
        self.path = folder / DELAY
        self.speaker = PygameSpeaker(rest_after)
        self.sound = mixer.Sound(self.speaker, SOUNDS, folder, Random(0))

    def wait_for_end(self):
        """Until all that was asked for has ended or been dropped: a click waits behind anything."""
        for channel in Channel:
            reached = threading.Event()
            self.speaker.play(Request(channel, Rank.CLICK, 20, reached.set))
            assert reached.wait(20)

    def play_out(self, cue):
        """On Windows the device cannot open while the capture is being read, so this waits until it has."""
        self.sound.play(cue, ALL)
        self.wait_for_end()

    def has_played(self, name):
        with suppress(PermissionError):  # Windows keeps the file to SDL until the device is closed.
            return bool(find(read_capture(self.path), name))
        return False

    def finish(self):
        self.wait_for_end()
        wait_until(lambda: not pygame.mixer.get_init() or not pygame.mixer.get_busy())
        self.sound.close()
        return read_capture(self.path)


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Makes a `Studio`. On a busy machine sounds start late, so none may go stale here."""
    for name, value in capture_environment(tmp_path / DELAY).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("SDL_DISKAUDIODELAY", DELAY)
    # On Windows SDL reads both settings into one buffer, and takes the delay for the file's name too.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(mixer, "EFFECT_PATIENCE", 20)
    monkeypatch.setattr(mixer, "COMMENT_PATIENCE", 20)
    made = []
    yield lambda rest_after=60: made.append(Studio(tmp_path, rest_after)) or made[-1]
    for each in made:
        each.sound.close()


def excerpt(capture, name):
    (start,) = find(capture, name)
    return capture[round(start * RATE) :][: len(rendered(name))]


@pytest.mark.parametrize(("dma", "heard", "unheard"), [(True, "AVR", "SND"), (False, "SND", "AVR")])
def test_an_effect_comes_out_bit_for_bit_from_the_machines_own_source(studio, dma, heard, unheard):
    room = studio()
    room.sound.dma = dma
    room.sound.play(Cue.LANDING, ALL)
    capture = room.finish()
    assert np.array_equal(excerpt(capture, f"LANDING.{heard}"), rendered(f"LANDING.{heard}"))
    assert np.count_nonzero(capture) == np.count_nonzero(rendered(f"LANDING.{heard}"))
    assert not find(capture, f"LANDING.{unheard}")


def test_a_comment_follows_its_effect(studio):
    room = studio()
    room.sound.play(Cue.SCORE, ALL)
    room.sound.remark(Remark.FULL_HOUSE, ALL, 100)
    capture = room.finish()
    (effect,) = find(capture, "SCORE.AVR")
    (comment,) = find(capture, "HOUSE1.AVR") + find(capture, "HOUSE2.AVR")
    assert comment > effect + 0.3


def test_the_chip_sounds_beside_a_sample(studio):
    room = studio()
    room.sound.play(Cue.ZERO, ALL)
    room.sound.play(Cue.BELL, ALL)
    capture = room.finish()
    # The two are added, so neither has lost anything to the other.
    both = np.concatenate([rendered("ZERO.AVR"), rendered("BELL.SND")]).astype(float)
    assert (capture.astype(float) ** 2).sum() == pytest.approx(both @ both, rel=0.05)


def test_the_volume_scales_the_output(studio):
    room = studio()
    room.sound.volume = 8
    room.sound.play(Cue.PICK, ALL)
    assert room.finish().max() == pytest.approx(rendered("PICK.AVR").max() / 2, rel=0.02)


@hears_as_it_plays
def test_mute_stops_the_greeting_and_what_waits_behind_it(studio):
    room = studio()
    room.sound.play(Cue.GREETING, ALL)
    wait_until(lambda: read_capture(room.path).any())
    room.sound.muted = True
    assert not find(room.finish(), "HELLO3.AVR")


def test_the_players_stereo_file_comes_out_on_its_own_side(studio, tmp_path):
    left = tone(44100, seconds=0.1)
    (tmp_path / "pick.wav").write_bytes(wav(np.column_stack([left, 0 * left]), 44100, 24))
    room = studio()
    room.sound.play(Cue.PICK, ALL)
    assert room.finish().max() > 7000
    assert not np.fromfile(room.path, np.int16)[1::2].any()


def test_a_slow_disk_holds_up_no_caller_and_what_went_stale_is_dropped(studio):
    room, reading, done, fetched = studio(), threading.Event(), threading.Event(), []
    room.speaker.play(
        Request(Channel.DMA, Rank.EFFECT, 20, lambda: reading.set() or (done.wait(20) and None))
    )
    assert reading.wait(20)
    for patience in (0.01, 20):
        room.speaker.play(Request(Channel.DMA, Rank.EFFECT, patience, partial(fetched.append, patience)))
    time.sleep(0.02)
    done.set()
    room.finish()
    assert fetched == [20]


def test_no_device_is_opened_while_there_is_nothing_to_play(studio):
    room = studio()
    room.sound.volume = 5
    room.sound.play(Cue.TITLE, SoundChoice.NONE)
    room.sound.hush()
    room.sound.close()
    assert not room.path.exists()
    assert "speaker" not in [thread.name for thread in threading.enumerate()]


def test_the_device_closes_after_a_silence_and_opens_again(studio):
    room = studio(rest_after=0.1)
    room.play_out(Cue.PICK)
    wait_until(lambda: room.has_played("PICK.AVR") and not pygame.mixer.get_init())
    room.play_out(Cue.KEY_CLICK)
    wait_until(lambda: room.has_played("KEYCLICK.SND") and not pygame.mixer.get_init())
    assert not room.has_played("PICK.AVR"), "the driver starts its file afresh on opening"


def test_sdl_keeps_no_log_which_on_windows_would_land_in_another_file(studio, capfd):
    studio().play_out(Cue.PICK)
    for category in range(9):
        sdl_library().SDL_LogCritical(category, b"a complaint")
    assert capfd.readouterr().err == ""


def test_a_device_that_turns_up_later_is_used(studio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    room = studio(rest_after=0.1)
    room.play_out(Cue.PICK)
    assert not room.path.exists()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    time.sleep(0.2)
    room.play_out(Cue.PICK)
    wait_until(lambda: room.has_played("PICK.AVR"))


@hears_as_it_plays
def test_a_device_that_was_lost_is_opened_anew(studio, host):
    room = studio()
    host.on_sound_lost = room.speaker.device_lost
    room.sound.play(Cue.PICK, ALL)
    wait_until(lambda: room.has_played("PICK.AVR"))
    pygame.event.post(pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    host.wait(0)
    wait_until(lambda: not pygame.mixer.get_init())
    wait_until(lambda: room.sound.play(Cue.ZERO, ALL) or room.has_played("ZERO.AVR"))


PROGRAM = """
import pathlib, random, sys, time
from gemyahoo.assets import SOUNDS
from gemyahoo.errors import spelled
from gemyahoo.host.speaker import PygameSpeaker
from gemyahoo.sound import cues, mixer
mixer.EFFECT_PATIENCE = 20
sound = mixer.Sound(PygameSpeaker(), SOUNDS, pathlib.Path(sys.argv[1]), random.Random())
sound.play(cues.Cue.PICK, cues.SoundChoice.ALL)
while not (problems := sound.take_problems()):
    time.sleep(0.01)
time.sleep(0.3)
sound.play(cues.Cue.SCORE, cues.SoundChoice.ALL)
sound.close()
print(*(spelled(each, lambda path: pathlib.Path(path).name) for each in problems), file=sys.stderr)
"""
ALSA_DEVICES = {
    "absent": "",
    "vanishing": 'pcm.!default { type file; slave.pcm { type null }; file "/dev/full"; format raw }',
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs ALSA")
@pytest.mark.parametrize("device", ALSA_DEVICES)
def test_a_bad_device_means_silence_on_the_terminal_too(tmp_path, device):
    (tmp_path / "alsa.conf").write_text(ALSA_DEVICES[device])
    (tmp_path / "PICK.WAV").write_text("no sound")
    alsa = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    command = [sys.executable, "-W", "ignore", "-c", PROGRAM, tmp_path]
    run = subprocess.run(command, env=os.environ | alsa, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert run.returncode == 0
    assert (
        run.stderr == "Your sound PICK.WAV is skipped: it can't be read as sound (Format not recognised).\n"
    )
