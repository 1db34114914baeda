"""How long a folder window on ten thousand games takes to open and to scroll."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from gemyahoo.gem.aes.events import Event, Key, Wheel
from gemyahoo.rules.game import Game
from gemyahoo.rules.triple import TRIPLE
from tools.bench.figure import Figure
from tools.bench.statistics import fill_archive, played
from tools.pilot import Pilot

_GAMES, _FEW = 10_000, 20
_RUNS, _NOTCHES = 5, 100
_FRAME = 1000 / 60
_FOLDERS = {"finished": "end", "saved": "home"}
"""With the key that selects each in the disk's window."""
_VIEWS = {"icons": "f2", "text": "f3"}


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as many, tempfile.TemporaryDirectory() as few:
        games = [played(seed) for seed in range(_FEW)]
        _fill(Path(many), games, _GAMES)
        _fill(Path(few), games, _FEW)
        for folder in _FOLDERS:
            for view in _VIEWS:
                (opening, scrolling), (baseline, _) = (
                    _timed(Path(data), folder, view) for data in (many, few)
                )
                what = f"{_GAMES:,} {folder} games as {view}"
                yield f"opening a window on {what}, beside {_FEW}", opening, baseline, "ms"
                yield f"scrolling {what}, beside a frame", scrolling, _FRAME, "ms"


def _fill(data: Path, games: list[Game], count: int) -> None:
    """Saved games are in no index, so a window has to replay those that it shows."""
    fill_archive(data / "archive", games, count)
    shutil.copytree(data / "archive" / TRIPLE.key, data / "games")


def _timed(data: Path, folder: str, view: str) -> tuple[float, float]:
    """The medians from Return to a window with every game in sight described, and from a notch to a frame."""
    openings = []
    for _ in range(_RUNS):
        (data / "NEWDESK.INF").unlink(missing_ok=True)
        pilot = Pilot(data, "--mode", "falcon-256", "--players", "Ann", "--mute")
        pilot.key("ctrl-0", _VIEWS[view], "return", _FOLDERS[folder])
        openings.append(_milliseconds(pilot, Key("return"), to_the_end=True))
        window = pilot.gem.windows[-1]
        frames = [_milliseconds(pilot, Wheel(window.work.centre, 0, 1)) for _ in range(_NOTCHES)]
        assert folder.upper() in window.name and (window.offset.y or not window.overflow.y)
        pilot.kill()
    return median(openings), median(frames)


def _milliseconds(pilot: Pilot, event: Event, to_the_end: bool = False) -> float:
    start = time.perf_counter()
    pilot.gem.post(event)
    pilot.gem.end_zoom()
    pilot.post()
    if to_the_end:
        pilot.rest()
    return 1000 * (time.perf_counter() - start)
