"""Has a recogniser read the spoken samples back: `python -m tools.sounds.listen`, with the `speech` extra.

It hears what a player hears, the 8-bit files through the output filter, and gets no hint of the words.
"""

import argparse
import re
import sys

import numpy as np
from transformers import pipeline

from gemyahoo.assets import SOUNDS
from gemyahoo.sound.output import render
from gemyahoo.sound.samples import read_sample
from gemyahoo.sound.speaker import RATE
from tools.sounds.avr import Wave
from tools.sounds.lines import LINES

TARGET = 0.85
WHISPER_RATE = 16_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="openai/whisper-base")
    model = parser.parse_args().model
    recogniser = pipeline("automatic-speech-recognition", model=model, device="cpu")
    right = 0
    for name, line in LINES.items():
        heard = recogniser(_as_played(name), generate_kwargs={"language": "en", "num_beams": 1})["text"]
        matches = _letters(heard) == _letters(line.words)
        right += matches
        print(f"{'right' if matches else 'WRONG'}  {name:7} {line.words:24} {heard.strip()}", flush=True)
    print(f"{model}: {right} of {len(LINES)} right")
    sys.exit(right < TARGET * len(LINES))


def _as_played(name: str) -> Wave:
    wave = np.pad(render(read_sample((SOUNDS / f"{name}.AVR").read_bytes()))[:, 0] / 32768, RATE // 4)
    return np.fft.irfft(np.fft.rfft(wave), len(wave) * WHISPER_RATE // RATE) * WHISPER_RATE / RATE


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower()).replace("alright", "allright")


if __name__ == "__main__":
    main()
