"""The chip's instruments."""

from tools.sounds.tracker import Instrument


def falling(start: int, frames_a_step: int) -> tuple[int, ...]:
    """Volumes that die away from there."""
    return tuple(volume for volume in range(start, -1, -1) for _ in range(frames_a_step))


_VIBRATO = (0.15, 0.3, 0.15, 0, -0.15, -0.3, -0.15, 0)

# An octave's blip at the start gives a square wave its pluck.
LEAD = Instrument((13, 14, 14, 13, 13, *[12] * 18, *falling(11, 4)), bend=(12, *[0] * 9), vibrato=_VIBRATO)
CHORDS = Instrument((12, 12, 12, *falling(11, 4)))
BASS = Instrument((*[15] * 22, 0), buzz=True)
TRUMPET = Instrument(
    (11, 14, 14, 13, *[12] * 36, *falling(11, 3)), bend=(-0.6, -0.2, *[0] * 10), vibrato=_VIBRATO
)
HORN = Instrument((9, 12, 12, 12, *[11] * 36, *falling(10, 3)))
CHIME = Instrument((15, 15, *falling(14, 1)))
ECHO = Instrument(falling(11, 1))
SPARKLE = Instrument((14, *falling(13, 2)))
BLIP = Instrument((15, 12, 7, 0), bend=(0, 5))
RASP = Instrument((*[13] * 12, *falling(12, 1)), bend=[-0.12 * frame for frame in range(26)])
CLACK = Instrument((15, 9, 0), noise=(4, 9))
TAP = Instrument((13, 0), noise=(6,))
TICK = Instrument((10, 0), noise=(2,))
THUD = Instrument((15, 13, 8, 0), bend=(0, -7, -12), noise=(12, 0))

DRUMS = {
    "kick": (Instrument((14, 14, 13, 11, 8, 0), bend=(12, 2, -5, -10, -14), noise=(20, 0)), "C3"),
    "snr": (Instrument((14, 13, *range(12, -1, -2)), bend=(0, -4), noise=(7, 6, 5), tone=(1, 1, 0)), "A3"),
    "crash": (Instrument(falling(13, 3), noise=(3,), tone=(0,)), "C4"),
}
