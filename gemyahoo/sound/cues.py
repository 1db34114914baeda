"""The feats for sound, with the names of the files that answer them."""

from enum import Enum


class SoundChoice(Enum):
    """The choices of the Sound preference."""

    NONE = "none"
    EFFECTS = "effects"
    COMMENTS = "comments"
    ALL = "all"

    @property
    def effects(self) -> bool:
        return self in (SoundChoice.EFFECTS, SoundChoice.ALL)

    @property
    def voices(self) -> bool:
        return self in (SoundChoice.COMMENTS, SoundChoice.ALL)


class Cue(Enum):
    """Something that always sounds, if the setting allows. The value names its files."""

    RATTLE = "RATTLE"
    LANDING = "LANDING"
    PICK = "PICK"
    SCORE = "SCORE"
    ZERO = "ZERO"
    BONUS = "BONUS"
    YAHOO = "YAHOO"
    TITLE = "TITLE"
    FANFARE = "FANFARE"
    BELL = "BELL"
    KEY_CLICK = "KEYCLICK"
    GREETING = "HELLO"
    SECRET = "SECRET"


class Remark(Enum):
    """Something that may get a spoken comment. The value is its samples' stem, with their number."""

    GOOD_THROW = ("GOOD", 6)
    BAD_THROW = ("BAD", 5)
    BONUS_WON = ("BONUS", 3)
    ZERO_TAKEN = ("ZERO", 3)
    FIVE_ALIKE = ("FIVE", 3)
    FULL_HOUSE = ("HOUSE", 2)
    STRAIGHT = ("ROW", 2)

    @property
    def names(self) -> list[str]:
        stem, count = self.value
        return [f"{stem}{number}" for number in range(1, count + 1)]


YAHOO_COMMENTS = ("FIVE1",)
"""These call out "Yahoo!", which suits only a game that has one."""
APPLAUSE = "APPLAUSE"
GREETINGS = ("HELLO1", "HELLO2", "HELLO3")
SAMPLED_EFFECTS = (Cue.RATTLE, Cue.LANDING, Cue.PICK, Cue.SCORE, Cue.ZERO, Cue.BONUS, Cue.YAHOO)
"""A machine with DMA sound plays these from samples, a plain ST on its chip."""
