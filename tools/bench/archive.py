"""The longest that an input waits beside a very large archive, and how the work grows with it.

Times are the processor's, so they leave out the disk's flushing.
"""

import json
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from gemyahoo.apps.yatzy.description import NORDIC_YATZY
from gemyahoo.gem.aes.events import Key
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import Game, Player
from gemyahoo.rules.record import to_record
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.storage.games.saved_game import EXTENSION
from tools.bench.figure import Figure
from tools.pilot import Pilot, VirtualHost

_FEW = 100
_SIZES = 10_000, 100_000
_DISTINCT = 20


def figures() -> list[Figure]:
    games = [_played(seed) for seed in range(_DISTINCT)]
    measured(games, _FEW)  # Imports and fonts are loaded only once.
    few = measured(games, _FEW)
    return [
        (f"{count:,} archived games, beside {_FEW}: {what}", figure, few[what], "ms")
        for count in _SIZES
        for what, figure in measured(games, count).items()
    ]


def measured(games: list[Game], count: int) -> dict[str, float]:
    """In milliseconds."""
    found = {}
    with tempfile.TemporaryDirectory() as name:
        _fill(Path(name, "archive", YATZY.key), games, count)
        run, start = _Run(Path(name)), time.thread_time()
        found["longest wait while the index is made"] = run.longest(run.has_read)
        found["making the index, for each game"] = 1000 * (time.thread_time() - start) / count
        run.pilot.kill()

        run = _Run(Path(name))
        found["longest wait while the index is read"] = run.longest(run.has_read)
        found["longest wait as a game is entered"] = run.finish_game()
        found["longest wait while Statistics opens"] = run.open_statistics(count + 1)
        run.pilot.kill()
    return found


class _Host(VirtualHost):
    """Its clock runs while the processor does, and what is meant for a thread holds up no input."""

    def __init__(self) -> None:
        super().__init__()
        self.offloaded: list[Callable[[], None]] = []

    def now(self) -> float:
        return self.time + time.thread_time()

    def offload(self, work: Callable[[], None]) -> None:
        self.offloaded.append(work)


class _Run:
    def __init__(self, folder: Path) -> None:
        self._host = _Host()
        arguments = "--game", YATZY.key, "--mode", "falcon-256", "--players", "Ann", "--mute"
        self.pilot = Pilot(folder, *arguments, host=self._host)

    def has_read(self) -> bool:
        archive = self.pilot.app.store.history.archive
        return bool(archive.games) and not archive.is_behind

    def longest(self, until: Callable[[], object], key: str = "") -> float:
        """Of the main loop's rounds, between any two of which an input is taken."""
        gem, longest = self.pilot.gem, 0.0
        while True:
            start = time.thread_time()
            if key:
                gem.post(Key(key))
            deadline, key = gem.settle(), ""
            longest = max(longest, time.thread_time() - start)
            if until():
                return 1000 * longest
            while self._host.offloaded:
                self._host.offloaded.pop()()
            self._host.time += max(0, (deadline or 0) - self._host.now())

    def finish_game(self) -> float:
        """From the last box to the closing of Game Over."""
        pilot, table = self.pilot, self.pilot.app.table
        game = _played(_DISTINCT)
        table.start(replace(game.before_score(len(game.turns) - 1), id="last"))
        self.longest(lambda: True, "down")
        return max(self.longest(lambda: pilot.form, "return"), self.longest(lambda: not table.live, "return"))

    def open_statistics(self, games: int) -> float:
        """From the key until the window has counted them all."""
        # The first time, the window's code is imported.
        import gemyahoo.features.reports.statistics  # noqa: F401

        return self.longest(lambda: f"Ann {games} " in self.pilot.text(), "f6")


def _played(seed: int) -> Game:
    alone = Game.new(YATZY, [Player("Strong", "strong")])
    game = NORDIC_YATZY.strategy.play_out(alone, partial(fresh_faces, seed))
    return replace(game, players=(Player("Ann"),))


def _fill(folder: Path, games: list[Game], count: int) -> None:
    """With those games over and over."""
    folder.mkdir(parents=True)
    texts = [json.dumps(to_record(game) | {"id": "ID", "date": "2026-03-01"}) for game in games]
    for number in range(count):
        id = f"{number:016x}"
        (folder / f"{id}{EXTENSION}").write_text(texts[number % len(texts)].replace("ID", id))
