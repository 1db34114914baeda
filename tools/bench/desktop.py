"""What a folder window on ten thousand games costs, in CPU time: opening, sorting and scrolling."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from gemyahoo.gem.aes.events import Event, Key, Mod, Wheel
from gemyahoo.rules.game import Game
from gemyahoo.rules.triple import TRIPLE
from tools.bench.figure import Figure
from tools.bench.statistics import fill_archive, played
from tools.pilot import Pilot, VirtualHost

_GAMES, _TENTH, _DISTINCT = 10_000, 1_000, 20
_NOTCHES = 100
_FRAME, _LONGEST_WAIT = 1000 / 60, 50
_FOLDERS = {"finished": "end", "saved": "home"}
"""With the key that selects each in the disk's window."""


class _Cost(NamedTuple):
    """In milliseconds."""

    total: float
    longest: float
    """Of the stretches in which no input is looked for."""


class _CpuHost(VirtualHost):
    """Its clock also runs while the program works, so that work is cut into slices as on a real one."""

    def now(self) -> float:
        return self.time + time.process_time()


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as many, tempfile.TemporaryDirectory() as few:
        games = [played(seed) for seed in range(_DISTINCT)]
        _fill(Path(many), games, _GAMES)
        _fill(Path(few), games, _TENTH)
        for folder in _FOLDERS:
            (costs, scrolling), (baselines, _) = (_timed(Path(data), folder) for data in (many, few))
            games_there = f"{_GAMES:,} {folder} games"
            for job, cost in costs.items():
                yield f"{job} {games_there}, beside {_TENTH:,}", cost.total, baselines[job].total, "ms"
                yield "  the longest that an input waits, beside the limit", cost.longest, _LONGEST_WAIT, "ms"
            yield f"scrolling {games_there}, beside a frame", scrolling, _FRAME, "ms"


def _fill(data: Path, games: list[Game], count: int) -> None:
    """Saved games are in no index, so a window has to read them itself."""
    fill_archive(data / "archive", games, count)
    shutil.copytree(data / "archive" / TRIPLE.key, data / "games")


def _timed(data: Path, folder: str) -> tuple[dict[str, _Cost], float]:
    """Each job to its end, and the median from a notch of the wheel to its frame."""
    (data / "NEWDESK.INF").unlink(missing_ok=True)
    pilot = Pilot(data, "--mode", "falcon-256", "--players", "Ann", "--mute", host=_CpuHost())
    for key in Key("0", Mod.CONTROL), Key("f3"), Key("return"), Key(_FOLDERS[folder]):
        _cost(pilot, key)
    costs = {
        "opening a window on": _cost(pilot, Key("return")),
        "sorting by totals": _cost(pilot, Key("t", Mod.ALTERNATE)),
    }
    window = pilot.gem.windows[-1]
    frames = [_cost(pilot, Wheel(window.work.centre, 0, 1)).total for _ in range(_NOTCHES)]
    assert folder.upper() in window.name and window.offset.y and "Bob" in pilot.text(window)
    pilot.kill()
    return costs, median(frames)


def _cost(pilot: Pilot, event: Event) -> _Cost:
    """From the event until the program waits for the player, without any grow box."""
    times = [time.process_time()]
    pilot.gem.post(event)
    pilot.gem.end_zoom()
    while (deadline := pilot.gem.settle()) is not None:
        pilot.host.time += max(0, deadline - pilot.host.now())
        times.append(time.process_time())
    times.append(time.process_time())
    return _Cost(1000 * (times[-1] - times[0]), 1000 * max(end - start for start, end in pairwise(times)))
