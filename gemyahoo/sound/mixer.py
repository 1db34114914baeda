"""Decides what is heard for a cue, on this machine and with the player's setting."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from random import Random

from gemyahoo.sound.cues import APPLAUSE, GREETINGS, SAMPLED_EFFECTS, Cue, Remark, SoundChoice
from gemyahoo.sound.library import SoundLibrary
from gemyahoo.sound.speaker import Channel, Clip, Rank, Request, Speaker

FULL_VOLUME = 10
DECIBELS_A_STEP = 3

# How many seconds late a sound may start: an effect belongs to its click, a comment to the dice on the
# table, and a ceremony can wait for whoever is speaking.
EFFECT_PATIENCE = 0.25
COMMENT_PATIENCE = 1.2
CEREMONY_PATIENCE = 4.0


class Sound:
    """The machine's sound, shared by every program on it. With no speaker it does nothing at all.

    `user_folder` is the player's data folder. `rng` picks the comments; it must not be the dice's.
    """

    def __init__(self, speaker: Speaker | None, own_folder: Path, user_folder: Path, rng: Random) -> None:
        self.dma = True
        """Whether the machine has DMA sound: all but the plain ST do."""
        self._speaker = speaker
        self._library = SoundLibrary(own_folder, user_folder)
        self._rng = rng
        self._volume = FULL_VOLUME
        self._muted = False
        self._last_comment = ""

    @property
    def volume(self) -> int:
        """From 0, silence, to `FULL_VOLUME`; a value beyond either end is taken as that end."""
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = max(0, min(FULL_VOLUME, volume))
        self._turn_knob()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._turn_knob()

    def play(self, cue: Cue, setting: SoundChoice) -> None:
        speaks = self.dma and setting.voices
        if cue is Cue.GREETING:
            for name in GREETINGS if speaks else ():
                self._sample(name, Rank.VOICE, CEREMONY_PATIENCE * len(GREETINGS))
        elif cue is Cue.SECRET and speaks:
            self._sample(cue.value, Rank.VOICE, COMMENT_PATIENCE)
        elif setting.effects:
            self._effect(cue)

    def remark(self, remark: Remark, setting: SoundChoice, percent: int, unfit: Collection[str] = ()) -> None:
        """Speak one of the remark's comments, that many times in a hundred. Call it after the effect."""
        if self.dma and setting.voices and self._rng.random() * 100 < percent:
            names = [name for name in remark.names if name not in unfit]
            self._rng.shuffle(names)
            self._ask(Channel.DMA, Rank.VOICE, COMMENT_PATIENCE, partial(self._fresh_comment, names))

    def hush(self) -> None:
        """Stop whatever plays or waits, such as the title tune when its screen is left."""
        if self._speaker is not None:
            self._speaker.hush()

    def take_problems(self) -> list[str]:
        """A line for each missing or damaged file met since the last call. None is told twice."""
        return self._library.take_problems()

    def close(self) -> None:
        if self._speaker is not None:
            self._speaker.close()
            self._speaker = None

    def _effect(self, cue: Cue) -> None:
        if self.dma and cue in SAMPLED_EFFECTS:
            # A verdict is worth as long a wait as a comment, should the last one still be speaking.
            verdict = cue in (Cue.ZERO, Cue.BONUS, Cue.YAHOO)
            self._sample(cue.value, Rank.EFFECT, COMMENT_PATIENCE if verdict else EFFECT_PATIENCE)
            return
        rank = Rank.CLICK if cue is Cue.KEY_CLICK else Rank.EFFECT
        patience = CEREMONY_PATIENCE if cue in (Cue.TITLE, Cue.FANFARE) else EFFECT_PATIENCE
        self._ask(Channel.CHIP, rank, patience, partial(self._library.script, cue.value))
        if self.dma and cue is Cue.FANFARE:
            self._sample(APPLAUSE, Rank.EFFECT, CEREMONY_PATIENCE)

    def _sample(self, name: str, rank: Rank, patience: float) -> None:
        self._ask(Channel.DMA, rank, patience, partial(self._library.sample, name))

    def _ask(self, channel: Channel, rank: Rank, patience: float, fetch: Callable[[], Clip | None]) -> None:
        if self._speaker is not None and self._volume and not self._muted:
            self._speaker.play(Request(channel, rank, patience, fetch))

    def _fresh_comment(self, names: list[str]) -> Clip | None:
        # Chosen only as it starts: a comment that was dropped or damaged must not count as the last one.
        for name in names:
            if name != self._last_comment and (clip := self._library.sample(name)):
                self._last_comment = name
                return clip
        return None

    def _turn_knob(self) -> None:
        if self._speaker is None:
            return
        if self._muted or not self._volume:
            self._speaker.hush()
        else:
            self._speaker.set_gain(10 ** (DECIBELS_A_STEP * (self._volume - FULL_VOLUME) / 20))
