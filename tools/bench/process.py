"""The real command as a process, beside the floor: start, memory, and CPU while it waits. Needs Linux."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import gemyahoo
from gemyahoo.host.speaker import REST_AFTER
from gemyahoo.rules.variants import VARIANTS
from tools.bench.figure import Figure
from tools.pilot import Pilot

_STARTS = 25
_TURN = "space", "down", "return"
_IDLE_SECONDS = 10
_LONGEST_OPENING = 22
"""Seconds: the title tune."""

_FLOOR = """
import os, sys, time
os.environ.update(OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
sys.modules.setdefault("pkg_resources", None)
import numpy, pygame
pygame.display.init()
pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN).fill((0, 160, 0))
pygame.display.flip()
print(time.process_time(), flush=True)
while pygame.event.wait().type != pygame.QUIT:
    pass
"""

_OURS = """
import sys, time
from gemyahoo.cli import main
main._spare_start_up_time()
from gemyahoo.cli import play
real = play._play
def watched(*arguments):
    from gemyahoo.host.pygame_host import PygameHost
    present = PygameHost.present
    def first(*frame):
        present(*frame)
        PygameHost.present = present
        print(time.process_time(), flush=True)
    PygameHost.present = first
    real(*arguments)
play._play = watched
sys.exit(main.main(sys.argv[1:]))
"""

_HUNDRED_GAMES = """
import gc, sys
from pathlib import Path
from unittest import mock
from tools.pilot import Pilot
pilot = Pilot(Path(sys.argv[1]), "--players", "Ann")
with mock.patch("os.fsync", lambda descriptor: None):
    for game in range(1, 101):
        pilot.key(*["space", "down", "return"] * 39)
        pilot.click("REMATCH")
        if game in (10, 100):
            print(Path("/proc/self/statm").read_text().split()[1])
"""


class _Start(NamedTuple):
    """Milliseconds to the first picture."""

    wall: float
    processor: float


_MEASURES: dict[str, Callable[[list[_Start]], float]] = {
    "start to first picture": lambda starts: median(each.wall for each in starts),
    # A busy machine slows all of our start, but not the floor's 0.1 s of sleep.
    "quickest start": lambda starts: min(each.wall for each in starts),
    "processor time to first picture": lambda starts: median(each.processor for each in starts),
}


def figures() -> Iterator[Figure]:
    # As pip leaves an installed copy.
    compileall.compile_dir(Path(gemyahoo.__file__).parent, quiet=2)
    with ExitStack() as stack:
        _leave_games(used := Path(stack.enter_context(tempfile.TemporaryDirectory())))
        floor, _ = stack.enter_context(_running(used, _FLOOR))
        ours = {game: stack.enter_context(_running(used, _OURS, "--game", game))[0] for game in VARIANTS}
        # The other figures are taken while these play their opening sounds, and then fall silent.
        silent_at = time.monotonic() + _LONGEST_OPENING + REST_AFTER
        yield _after_many_games()
        yield from _starts(used)
        # The topmost also has to repaint, now that the last of the starts has gone from over it.
        time.sleep(max(1, silent_at - time.monotonic()))
        yield from _waiting(ours, floor)


def _after_many_games() -> Figure:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-c", _HUNDRED_GAMES, data]
        pages = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    after_10, after_100 = (int(count) * os.sysconf("SC_PAGE_SIZE") / 2**20 for count in pages.split())
    return "memory without a screen after 100 games, beside 10", after_100, after_10, "MiB"


def _starts(used: Path) -> Iterator[Figure]:
    """In rounds, since a shared machine's speed drifts; shuffled, since what ran just before counts."""
    kinds: dict[str, tuple[str, ...]] = {f"{game} resumed": (_OURS, "--game", game) for game in VARIANTS}
    kinds["triple with --players"] = _OURS, "--game", "triple", "--players", "Ann"
    kinds["triple resumed in German"] = _OURS, "--game", "triple", "--language", "de"
    commands, chance = [(_FLOOR,), *kinds.values()], Random(1)
    starts = {command: list[_Start]() for command in commands}
    for _ in range(_STARTS):
        for command in chance.sample(commands, len(commands)):
            starts[command].append(_start(used, *command))
    for what, measure in _MEASURES.items():
        for kind, command in kinds.items():
            yield f"{what}, {kind}", measure(starts[command]), measure(starts[(_FLOOR,)]), "ms"


def _leave_games(folder: Path) -> None:
    """As two people do who have finished one game of each kind, and stop in the middle of the next."""
    for game in VARIANTS:
        pilot = Pilot(folder, "--game", game, "--players", "Ann,Bob", "--seed", 1)
        half = _TURN * pilot.app.table.game.rounds
        pilot.key(*half, *half)
        pilot.click("REMATCH")
        pilot.key(*half, "space", "1", "space")
        pilot.kill()


@contextmanager
def _running(used: Path, program: str, *arguments: str) -> Iterator[tuple[int, _Start]]:
    """Gives the process's id, once its first picture is up. Its usual data folder is a copy of `used`."""
    with tempfile.TemporaryDirectory() as home:
        data = shutil.copytree(used, Path(home, "gemyahoo"))
        command, environment = (
            [sys.executable, "-c", program, *arguments],
            os.environ | {"XDG_DATA_HOME": home},
        )
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            try:
                if not (process.stdout and (said := process.stdout.readline())):
                    raise SystemExit("the program ended before its first picture")
                yield process.pid, _Start(1000 * (time.perf_counter() - start), 1000 * float(said))
            finally:
                process.kill()
        for log in data.glob("BOMBS-*.LOG"):
            raise SystemExit(f"the program showed bombs:\n{log.read_text()}")


def _start(used: Path, program: str, *arguments: str) -> _Start:
    with _running(used, program, *arguments) as (_, start):
        return start


def _waiting(ours: dict[str, int], floor: int) -> Iterator[Figure]:
    before = {pid: cpu_used(pid) for pid in (floor, *ours.values())}
    time.sleep(_IDLE_SECONDS)
    used = {pid: (cpu_used(pid) - cpu) / _IDLE_SECONDS for pid, cpu in before.items()}
    for game, pid in ours.items():
        yield f"CPU while waiting, {game}", used[pid], used[floor], "ms/s"
        yield f"peak memory with sound, {game}", _peak(pid), _peak(floor), "MiB"


def cpu_used(pid: int) -> float:
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6
    )


def _peak(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
