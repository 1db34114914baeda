"""Remakes the spoken samples: `python -m tools.sounds.speak [NAME ...]`, with the `speech` extra.

The voice is Piper's en_US-john-medium, fetched from the model hub. It reads flatly whatever the
punctuation, so the WORLD vocoder gives each line a melody of ours.
"""

import argparse
from typing import Any

import numpy as np
import pyworld
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from gemyahoo.assets import SOUNDS
from tools.sounds.avr import RATE, Wave, mastered
from tools.sounds.lines import LINES, Line, Melody

VOICES = "rhasspy/piper-voices"
VOICE = "en/en_US/john/medium/en_US-john-medium.onnx"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the samples to remake; by default all")
    names = parser.parse_args().names or list(LINES)
    if unknown := [name for name in names if name not in LINES]:
        parser.error(f"no line is named {unknown[0]}")
    voice = PiperVoice.load(hf_hub_download(VOICES, VOICE), hf_hub_download(VOICES, f"{VOICE}.json"))
    for name in names:
        (SOUNDS / f"{name}.AVR").write_bytes(mastered(name, spoken(voice, LINES[name])))
        print(f"{name}.AVR  {LINES[name].words}")


def spoken(voice: Any, line: Line) -> Wave:
    # Without noise the voice says a line the same way every time.
    config = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=line.slowness)
    chunks = voice.synthesize(line.phonemes or line.words, config)
    wave = np.concatenate([chunk.audio_float_array for chunk in chunks]).astype(np.float64)
    rate = voice.config.sample_rate
    wave = _evened(_sung(_trimmed(wave, rate), rate, line.melody), rate)
    return np.fft.irfft(np.fft.rfft(wave), round(len(wave) * RATE / rate))


def _trimmed(wave: Wave, rate: int) -> Wave:
    """From 20 ms before the first sound within 35 dB of the loudest to 20 ms after the last."""
    power = np.convolve(wave**2, np.ones(rate // 100), "same")
    heard = np.flatnonzero(power > power.max() * 10**-3.5)
    # After a long pause the voice sometimes adds a hum of its own.
    heard = np.split(heard, np.flatnonzero(np.diff(heard) > 0.4 * rate) + 1)[0]
    return wave[max(0, heard[0] - rate // 50) : heard[-1] + rate // 50]


def _sung(wave: Wave, rate: int, melody: Melody) -> Wave:
    pitch, times = pyworld.harvest(wave, rate, f0_floor=60, f0_ceil=400)
    timbre, breath = pyworld.cheaptrick(wave, pitch, times, rate), pyworld.d4c(wave, pitch, times, rate)
    voiced = np.flatnonzero(pitch)
    shares, hertz = zip(*melody, strict=True)
    pitch[voiced] = np.exp(np.interp((voiced - voiced[0]) / np.ptp(voiced), shares, np.log(hertz)))
    return np.asarray(pyworld.synthesize(pitch, timbre, breath, rate), np.float64)


def _evened(wave: Wave, rate: int) -> Wave:
    """The voice trails off, where a caller would not: lift the weak syllables, by 6 dB at most."""
    power = np.convolve(wave**2, np.hanning(rate // 8), "same")
    return np.asarray(wave * np.maximum(power / power.max(), 1 / 16) ** -0.25, np.float64)


if __name__ == "__main__":
    main()
