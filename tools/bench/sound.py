"""What sound costs in time and memory. Each trial has a process of its own, with no real device."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame

from gemyahoo.assets import ROOT, SOUNDS
from gemyahoo.host.speaker import PygameSpeaker
from gemyahoo.sound.cues import Cue, Remark, SoundChoice
from gemyahoo.sound.dosound import read_script
from gemyahoo.sound.mixer import Sound
from gemyahoo.sound.speaker import RATE

Pair = tuple[float, float]


def figures() -> list[tuple[str, float, float, str]]:
    """What was measured, our figure, its baseline from the same run, and the unit."""
    results = [
        ("Sound: the title tune rendered, beside its length", *_apart(_tune), "s"),
        ("Sound: asking for an effect, beside pygame playing one that is ready", *_apart(_asking), "µs"),
        ("Sound: processor time at rest, beside an open mixer", *_apart(_resting), "ms/s"),
    ]
    if sys.platform == "linux":
        results += [
            ("Sound: longest pause with no device, beside opening it plainly", *_apart(_pause, "alsa"), "ms"),
            ("Sound: peak memory with every sound played, beside none", *_apart(_memory), "MiB"),
        ]
    return results


def _apart(trial: Callable[[Path], Pair], driver: str = "dummy") -> Pair:
    environment = os.environ | {"SDL_AUDIODRIVER": driver, "AUDIODEV": "absent", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-m", __spec__.name, trial.__name__]
    run = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True, check=True)
    ours, baseline = json.loads(run.stdout.splitlines()[-1])
    return ours, baseline


def _took(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def _tune(folder: Path) -> Pair:
    from gemyahoo.sound.output import render

    script = read_script((SOUNDS / "TITLE.SND").read_bytes())
    return statistics.median(_took(lambda: render(script)) for _ in range(5)), len(render(script)) / RATE


def _asking(folder: Path) -> Pair:
    def median(work: Callable[[], object]) -> float:
        times = []
        for _ in range(50):
            times.append(_took(work, time.perf_counter))
            time.sleep(0.005)
        return 1e6 * statistics.median(times)

    sound = Sound(PygameSpeaker(), SOUNDS, folder, Random(0))
    ours = median(lambda: sound.play(Cue.PICK, SoundChoice.ALL))
    sound.close()
    pygame.mixer.init()
    return ours, median(pygame.mixer.Sound(buffer=bytes(400)).play)


def _resting(folder: Path) -> Pair:
    sound = Sound(PygameSpeaker(rest_after=0.1), SOUNDS, folder, Random(0))
    sound.play(Cue.PICK, SoundChoice.ALL)
    time.sleep(1)
    ours = _took(lambda: time.sleep(1))
    sound.close()
    pygame.mixer.init(RATE)
    return 1000 * ours, 1000 * _took(lambda: time.sleep(1))


def _pause(folder: Path) -> Pair:
    def open_plainly() -> None:
        try:
            pygame.mixer.init()
        except pygame.error:
            return
        raise RuntimeError("there is a device after all")

    sound = Sound(PygameSpeaker(), SOUNDS, folder, Random(0))
    sound.play(Cue.PICK, SoundChoice.ALL)
    ours = max(_took(lambda: time.sleep(0.001), time.perf_counter) for _ in range(400)) - 0.001
    sound.close()
    return 1000 * ours, 1000 * _took(open_plainly, time.perf_counter)


def _memory(folder: Path) -> Pair:
    def peak() -> float:
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024

    bare = peak()
    sound = Sound(PygameSpeaker(), SOUNDS, folder, Random(0))
    for dma in (False, True):
        sound.dma = dma
        for cue in Cue:
            sound.play(cue, SoundChoice.EFFECTS)
            time.sleep(0.5 if cue is Cue.TITLE else 0.1)
    sound.remark(Remark.BAD_THROW, SoundChoice.ALL, 100)
    time.sleep(0.2)
    sound.close()
    return peak(), bare


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty:
        print(json.dumps(globals()[sys.argv[1]](Path(empty))))
