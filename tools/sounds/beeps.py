"""The chip's effects, for the machine that has no other sound."""

from gemyahoo.sound.chip import ENVELOPE_PERIOD, ENVELOPE_SHAPE, MIXER, USE_ENVELOPE, VOLUME
from tools.sounds.instruments import BLIP, CHIME, CLACK, ECHO, RASP, SPARKLE, TAP, THUD, TICK, TRUMPET
from tools.sounds.tracker import END, Part, Score

RATTLE = Score(
    1,
    [
        Part(CLACK, "C7 - . . . . .  A6 - . . . .  D7 - . . . . .  B6 - . . ."),
        Part(TAP, ". . E7 . G6 . .  . . F7 A6 . .  . . G7 . C7 . .  . . E7 . D7"),
    ],
)
# Each bounce comes sooner, and softer.
LANDING = Score(
    1,
    [
        Part(THUD, "A3 - - - . .  . . . . .  . . . .  . . .  . .  . . ."),
        Part(CLACK, ". . G6 - . . .  B6 - . . .  . . . .  . . .  . . . ."),
        Part(TICK, ". . . . . . .  . . . . C7  . . D7 .  . C7 .  E7 . D7 E7"),
    ],
)
PICK = Score(1, [Part(BLIP, "G5 - -")])
SCORE = Score(3, [Part(CHIME, "E5 A5 - - - - -"), Part(ECHO, ". . E6 A6 - - -")])
# A tritone and a semitone at once, sagging.
ZERO = Score(5, [Part(RASP, f"{high} - . {low} - - - -") for high, low in (("D3", "A2"), ("G#2", "A#2"))])
BONUS = Score(
    3,
    [
        Part(SPARKLE, "G4 B4 D5 G5 B5 D6 G6 - - - - - - - - -"),
        Part(ECHO, ". . G4 B4 D5 G5 B5 D6 B5 - - - - - - -"),
    ],
)
YAHOO = Score(
    3,
    [
        Part(TRUMPET, "C5 E5 G5 C6 . G5 - C6 - - - - - - - - - - - - - - - - - - - - - - -"),
        Part(SPARKLE, ". C5 E5 G5 . B4+3+8 - E5+3+8 - - - G5+5+9 - - - C6+4+7 - - - - - - - - - - - - - - -"),
    ],
)
# A giggle.
SECRET = Score(2, [Part(BLIP, "C6 E6 . B5 D6 . A5 C6 . G5 B5 . . E6 G6 C7 -")])


def ping(tone: int, envelope: int, shape: int) -> bytes:
    """Voice A alone, dying away under the envelope, with those periods."""
    periods = (0, tone, 1, 0, ENVELOPE_PERIOD, envelope % 256, ENVELOPE_PERIOD + 1, envelope // 256)
    volumes = (VOLUME, USE_ENVELOPE, VOLUME + 1, 0, VOLUME + 2, 0)
    return bytes((*periods, MIXER, 0xFE, *volumes, ENVELOPE_SHAPE, shape)) + END


# The pitches and lengths that TOS uses.
BELL = ping(52, 4096, 9)
KEY_CLICK = ping(59, 384, 3)
