"""Finds our sounds, by their contents, in what SDL's disk driver wrote.

    subprocess.run([...], env=os.environ | capture_environment(path))
    capture = read_capture(path)
    assert find(capture, "LANDING.AVR") and not find(capture, "LANDING.SND")

Read the file once the program has ended. The driver starts it afresh whenever the device is reopened,
and makes none if no sound was ever asked for.
"""

from functools import cache

import numpy as np

from gemyahoo.assets import SOUNDS
from gemyahoo.sound.dosound import read_script
from gemyahoo.sound.output import render
from gemyahoo.sound.samples import read_sample
from gemyahoo.sound.speaker import RATE


def capture_environment(path):
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}


def read_capture(path):
    """The left side, as 16-bit values; empty if the device was never opened."""
    return np.fromfile(path, np.int16)[::2] if path.exists() else np.zeros(0, np.int16)


@cache
def rendered(file_name):
    """One of our files, such as "TITLE.SND", as it should come out at full volume."""
    read = read_script if file_name.endswith(".SND") else read_sample
    return render(read((SOUNDS / file_name).read_bytes()))[:, 0]


def find(capture, file_name, seconds=0.15, likeness=0.95):
    """The times at which that sound starts in the capture, at any volume.

    Only its first `seconds` are looked for, since the next sound may cut it off. Lower `likeness` (a
    correlation) to about 0.5 where the other channel plays at the same time.
    """
    wanted = rendered(file_name)[: round(seconds * RATE)].astype(float)
    heard = np.pad(capture.astype(float), (0, len(wanted)))
    size = 1 << len(heard).bit_length()
    products = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(wanted, size).conj())[: len(capture)]
    energy = np.cumsum(np.pad(heard**2, (1, 0)))
    energies = (energy[len(wanted) :] - energy[: -len(wanted)])[: len(capture)]
    scores = products / np.sqrt(np.maximum(energies, len(wanted)) * (wanted @ wanted))
    starts = []
    while len(scores) and scores.max() >= likeness:
        start = int(scores.argmax())
        starts.append(start / RATE)
        scores[max(0, start - len(wanted) // 2) : start + len(wanted) // 2] = 0
    return sorted(starts)
