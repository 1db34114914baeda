import shutil
from itertools import pairwise
from random import Random

import pytest

from gemyahoo.assets import SOUNDS
from gemyahoo.errors import named
from gemyahoo.sound.cues import Cue, Remark, SoundChoice
from gemyahoo.sound.mixer import Sound
from gemyahoo.sound.speaker import Channel
from tests.sound.fakes import recorded_sound
from tests.sound.files import avr, tone, wav

CHIP, DMA = Channel.CHIP, Channel.DMA
ALL = SoundChoice.ALL
DICE_EFFECTS = ["RATTLE", "LANDING", "PICK", "SCORE", "ZERO", "BONUS", "YAHOO"]
ST = [(name, CHIP) for name in (*DICE_EFFECTS, "TITLE", "FANFARE", "BELL", "KEYCLICK", "SECRET")]
STE_EFFECTS = [
    *((name, DMA) for name in DICE_EFFECTS),
    *[("TITLE", CHIP), ("FANFARE", CHIP), ("APPLAUSE", DMA), ("BELL", CHIP), ("KEYCLICK", CHIP)],
]
STE_VOICES = [("HELLO1", DMA), ("HELLO2", DMA), ("HELLO3", DMA), ("SECRET", DMA)]


@pytest.mark.parametrize(
    ("dma", "setting", "expected", "comments"),
    [
        (False, "none", [], 0),
        (False, "effects", ST, 0),
        (False, "comments", [], 0),
        (False, "all", ST, 0),
        (True, "none", [], 0),
        (True, "effects", [*STE_EFFECTS, ("SECRET", CHIP)], 0),
        (True, "comments", STE_VOICES, len(Remark)),
        (True, "all", STE_EFFECTS + STE_VOICES, len(Remark)),
    ],
)
def test_each_machine_and_setting_plays_its_own(tmp_path, dma, setting, expected, comments):
    sound, speaker = recorded_sound(tmp_path)
    sound.dma = dma
    for cue in Cue:
        sound.play(cue, SoundChoice(setting))
    assert speaker.take() == expected
    for remark in Remark:
        sound.remark(remark, SoundChoice(setting), 100)
    assert [channel for _, channel in speaker.take()] == [DMA] * comments
    assert sound.take_problems() == []


@pytest.mark.parametrize(("percent", "least", "most"), [(0, 0, 0), (30, 150, 210), (100, 600, 600)])
def test_comments_come_at_the_percentage_set(tmp_path, percent, least, most):
    sound, speaker = recorded_sound(tmp_path)
    for _ in range(600):
        sound.remark(Remark.GOOD_THROW, ALL, percent)
    assert least <= len(speaker.heard) <= most


@pytest.mark.parametrize("remark", Remark)
def test_every_comment_is_used_but_none_twice_running(tmp_path, remark):
    sound, speaker = recorded_sound(tmp_path)
    for _ in range(60):
        sound.remark(remark, ALL, 100)
    names = speaker.take_names()
    assert set(names) == set(remark.names)
    assert all(first != second for first, second in pairwise(names))


def test_a_dropped_comment_does_not_let_the_last_one_repeat(tmp_path):
    sound, speaker = recorded_sound(tmp_path)
    play = speaker.play
    for turn in range(8):
        speaker.play = (lambda request: None) if turn % 2 else play
        sound.remark(Remark.FULL_HOUSE, ALL, 100)
    assert [first != second for first, second in pairwise(speaker.heard)] == [True] * 3


def test_volume_and_mute(tmp_path):
    sound, speaker = recorded_sound(tmp_path)
    sound.volume -= 2
    assert speaker.gain == pytest.approx(0.5, abs=0.01)
    sound.muted = True
    sound.volume += 5
    sound.play(Cue.BELL, ALL)
    assert (sound.volume, speaker.heard, speaker.hushes > 0) == (10, [], True)
    sound.muted = False
    sound.play(Cue.BELL, ALL)
    assert (speaker.gain, speaker.take_names()) == (1, ["BELL"])
    sound.volume = -1
    sound.play(Cue.BELL, ALL)
    assert (sound.volume, speaker.heard) == (0, [])


def test_nothing_reaches_a_closed_speaker(tmp_path):
    sound, speaker = recorded_sound(tmp_path)
    sound.close()
    sound.play(Cue.BELL, ALL)
    assert speaker.closed
    assert speaker.heard == []


def test_without_a_speaker_no_file_is_read(tmp_path):
    sound = Sound(None, tmp_path / "gone", tmp_path, Random())
    sound.volume, sound.muted = 3, False
    sound.play(Cue.TITLE, ALL)
    sound.remark(Remark.BAD_THROW, ALL, 100)
    sound.hush()
    sound.close()
    assert sound.take_problems() == []


@pytest.mark.parametrize("name", ["sounds/PICK.AVR", "sounds/pick.wav", "Sounds/Pick.Wav", "pick.avr"])
def test_the_players_file_replaces_ours_even_in_mid_game(tmp_path, name):
    sound, speaker = recorded_sound(tmp_path)
    sound.play(Cue.PICK, ALL)
    assert speaker.last_clip.source.rate == 25033
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes((avr if name.lower().endswith("avr") else wav)(tone(8000), 8000))
    sound.play(Cue.PICK, ALL)
    assert speaker.last_clip.source.rate == 8000


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.write_bytes(wav(tone(8000), 8000)[:56]), "it holds no sound"),
        (lambda path: path.write_bytes(bytes(7 << 20)), "it is larger than 6 MB"),
        (lambda path: path.mkdir(), "it is not a file"),
    ],
)
def test_a_broken_replacement_is_named_once_and_ours_plays(tmp_path, spoil, reason):
    spoil(tmp_path / "pick.wav")
    sound, speaker = recorded_sound(tmp_path)
    sound.play(Cue.PICK, ALL)
    assert sound.take_problems() == [f"Your sound {named(tmp_path / 'pick.wav')} is skipped: {reason}."]
    sound.play(Cue.PICK, ALL)
    assert sound.take_problems() == []
    assert speaker.take_names() == ["PICK", "PICK"]
    assert speaker.last_clip.source.rate == 25033


def test_our_own_missing_or_damaged_files_are_named_once_and_skipped(tmp_path):
    own = tmp_path / "own"
    own.mkdir()
    for name in ("ZERO1.AVR", "ZERO3.AVR"):
        shutil.copy(SOUNDS / name, own)
    (own / "ZERO2.AVR").write_bytes((SOUNDS / "ZERO2.AVR").read_bytes()[:128])
    sound, speaker = recorded_sound(tmp_path / "no such folder", own)
    for _ in range(10):
        sound.play(Cue.BELL, ALL)
        sound.remark(Remark.ZERO_TAKEN, ALL, 100)
    assert sorted(speaker.take_names()) == ["ZERO1"] * 5 + ["ZERO3"] * 5
    assert sound.take_problems() == [
        f"The program's sound {named(tmp_path / 'own/BELL.SND')} is skipped: it is missing.",
        f"The program's sound {named(tmp_path / 'own/ZERO2.AVR')} is skipped: it holds no sound.",
    ]
