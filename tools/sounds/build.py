"""Makes the scripts and sampled effects of sounds/. Speech has a command of its own."""

from gemyahoo.sound.cues import APPLAUSE, Cue
from tools.sounds import beeps, foley, music
from tools.sounds.avr import LOUDNESS, mastered
from tools.sounds.tracker import compiled


def build() -> dict[str, bytes]:
    scripts = {
        Cue.RATTLE: compiled(beeps.RATTLE),
        Cue.LANDING: compiled(beeps.LANDING),
        Cue.PICK: compiled(beeps.PICK),
        Cue.SCORE: compiled(beeps.SCORE),
        Cue.ZERO: compiled(beeps.ZERO),
        Cue.BONUS: compiled(beeps.BONUS),
        Cue.YAHOO: compiled(beeps.YAHOO),
        Cue.SECRET: compiled(beeps.SECRET),
        Cue.TITLE: compiled(music.TITLE),
        Cue.FANFARE: compiled(music.FANFARE),
        Cue.BELL: beeps.BELL,
        Cue.KEY_CLICK: beeps.KEY_CLICK,
    }
    # With the decibels by which each stays below a voice: what is heard most often, or is all peaks, most.
    effects = {
        Cue.RATTLE.value: (foley.rattle(), 6),
        Cue.LANDING.value: (foley.landing(), 4),
        Cue.PICK.value: (foley.pick(), 10),
        Cue.SCORE.value: (foley.score(), 3),
        Cue.ZERO.value: (foley.zero(), 1),
        Cue.BONUS.value: (foley.bonus(), 1),
        Cue.YAHOO.value: (foley.yahoo(), 0),
        APPLAUSE: (foley.applause(), 4),
    }
    return {f"sounds/{cue.value}.SND": script for cue, script in scripts.items()} | {
        f"sounds/{name}.AVR": mastered(name, wave, LOUDNESS - below)
        for name, (wave, below) in effects.items()
    }
