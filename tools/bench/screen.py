"""How long input takes to reach the real screen, and how fast things move on it."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple
from unittest import mock

import pygame

from gemyahoo.gem.aes.events import Event, Key, Motion, Press, Release, Wheel
from gemyahoo.gem.aes.graf import FRAME
from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.host.pygame_host import PygameHost
from gemyahoo.host.window import Window
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.screen.box_cursor import starting_cell
from gemyahoo.views.style.spots import ROLL, Die
from tools.bench.display import FULL_HD, ULTRA_HD, display
from tools.bench.figure import Figure
from tools.pilot import Pilot, VirtualHost

_TIMED_MODES = {
    FULL_HD: ("st-low", "st-medium", "st-high", "tt-high", "falcon-256", "960x540"),
    ULTRA_HD: ("st-low", "falcon-256", "960x540"),
}
"""By the host's screen: the smallest and the largest, tall pixels, two colours, 256, and a wide card."""
_INPUTS_A_BASELINE = 20


class _Shown(VirtualHost):
    """The pilot's clock, the real screen."""

    def __init__(self, real: PygameHost) -> None:
        super().__init__()
        self._real = real

    def set_mode(self, mode: Mode, palette: Pixels) -> None:
        super().set_mode(mode, palette)
        self._real.set_mode(mode, palette)

    def present(self, pixels: Pixels, painted: Sequence[Rect] = ()) -> None:
        self._real.present(pixels, painted)


class _Stopwatch:
    """Times in milliseconds, with the disk's `fsync` apart."""

    def __init__(self) -> None:
        self.syncs: list[float] = []
        self._syncing = 0.0
        self._fsync = os.fsync

    def fsync(self, descriptor: int) -> None:
        start = perf_counter()
        self._fsync(descriptor)
        self._syncing += perf_counter() - start

    def time(self, action: Callable[..., object], *arguments: object) -> float:
        self._syncing, start = 0.0, perf_counter()
        action(*arguments)
        taken = perf_counter() - start
        if self._syncing:
            self.syncs.append(1000 * self._syncing)
        return 1000 * (taken - self._syncing)


class _Game(NamedTuple):
    mode: str
    times: list[float]
    frame: float


def figures() -> Iterator[Figure]:
    watch = _Stopwatch()
    for size, modes in _TIMED_MODES.items():
        with (
            display(size),
            Window("bench", windowed=False) as window,
            PygameHost(window) as host,
            mock.patch("os.fsync", watch.fsync),
        ):
            for game in VARIANTS:
                played = [_timed_game(window, host, mode, game, watch) for mode in modes]
                yield from _summed_up(f"{game} at {size}", played)
            if size == FULL_HD:
                yield "the autosave's fsync, median", median(watch.syncs), played[0].frame, "ms"
                yield from _moving(host, modes, watch)


def _timed_game(window: Window, host: PygameHost, mode: str, game: str, watch: _Stopwatch) -> _Game:
    """A shared machine's speed drifts, so the baseline is taken again and again during each game."""
    with _playing(host, mode, game, "Ann,Bob") as pilot:
        times, frames = list[float](), list[float]()
        for taken in _whole_game(pilot, watch):
            times.append(taken)
            if len(times) % _INPUTS_A_BASELINE == 0:
                frames.append(_full_frame(window, watch))
        return _Game(mode, times, median(frames))


def _summed_up(what: str, games: list[_Game]) -> Iterator[Figure]:
    slowest = max(games, key=lambda game: median(game.times) / game.frame)
    yield (
        f"median input, {what}, in the slowest mode, {slowest.mode}",
        median(slowest.times),
        slowest.frame,
        "ms",
    )
    times, frame = [taken for game in games for taken in game.times], median(game.frame for game in games)
    yield f"median input, {what}, over all modes", median(times), frame, "ms"
    yield f"99th percentile of input, {what}, over all modes", quantiles(times, n=100)[-1], frame, "ms"


def _moving(host: PygameHost, modes: Sequence[str], watch: _Stopwatch) -> Iterator[Figure]:
    for what, motion in ("dragging", _dragging), ("scrolling", _scrolling), ("dice", _tumbling):
        frames = {}
        for name in modes:
            with _playing(host, name, "triple", "Ann,Bob,Cy,Di") as pilot:
                frames[name] = median(motion(pilot, watch))
        slow = max(frames, key=frames.__getitem__)
        yield f"{what}, a frame in the slowest mode, {slow}", frames[slow], 1000 * FRAME, "ms"


@contextmanager
def _playing(host: PygameHost, mode: str, game: str, players: str) -> Iterator[Pilot]:
    with tempfile.TemporaryDirectory() as data:
        arguments = "--mode", mode, "--game", game, "--players", players, "--seed", 1
        pilot = Pilot(Path(data), *arguments, host=_Shown(host))
        host.wait(0)
        yield pilot
        pilot.kill()


def _whole_game(pilot: Pilot, watch: _Stopwatch) -> Iterator[float]:
    """Rounds by mouse and by keys in turn, up to the winner's announcement. The dice land between inputs."""
    table = pilot.app.table

    def timed(event: Event) -> float:
        if pilot.app.view.tumble:
            pilot.app.view.land()
            pilot.post()
        return watch.time(pilot.post, event)

    def click(target: object) -> Iterator[float]:
        at = pilot.move(target)
        yield timed(Press(at))
        released = timed(Release(at))
        if target == ROLL:
            yield released

    while not table.game.finished:
        if table.game.round % 2:
            for target in (ROLL, Die(1), ROLL):
                yield from click(target)
            yield from click(starting_cell(table.game))
        else:
            yield from (timed(Key(name)) for name in ("space", "2", "space", "down", "return"))


def _full_frame(window: Window, watch: _Stopwatch) -> float:
    """The baseline: a 640 by 480 picture through `smoothscale` to the full height, and a flip."""
    screen = window.surface
    picture = pygame.Surface((640, 480), 0, screen)
    place = screen.subsurface(picture.get_rect().fit(screen.get_rect()))

    def frame() -> None:
        pygame.transform.smoothscale(picture, place.get_size(), place)
        window.update([Rect(*screen.get_rect())])

    # The baseline has the benefit of a warm cache.
    frame()
    return watch.time(frame)


def _dragging(pilot: Pilot, watch: _Stopwatch) -> Iterator[float]:
    pilot.press(start := pilot.gadget(pilot.window("Score Card"), "name"))
    return (watch.time(pilot.post, Motion(Point(start.x + step, start.y + step))) for step in range(1, 60))


def _scrolling(pilot: Pilot, watch: _Stopwatch) -> Iterator[float]:
    card = pilot.window("Score Card")
    for _ in range(100):
        pilot.post(Key("space"), Key("down"), Key("return"))
    card.rect = card.rect._replace(h=card.rect.h * 3 // 4)
    pilot.post()
    return (watch.time(pilot.post, Wheel(card.work.centre, 0, (1, -1)[step % 2])) for step in range(60))


def _tumbling(pilot: Pilot, watch: _Stopwatch) -> Iterator[float]:
    for _ in range(4):
        pilot.key("space")
        while pilot.deadline is not None:
            yield watch.time(pilot.advance, FRAME)
        pilot.key("down", "return")
