"""How long the Statistics window takes to open on a large archive."""

import json
import tempfile
import time
import timeit
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

from gemyahoo.apps.triple.description import TRIPLE_YAHOO
from gemyahoo.gem.aes.events import Key
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import Game, Player
from gemyahoo.rules.record import to_record
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.games.saved_game import EXTENSION
from gemyahoo.storage.history.archive import Archive
from tools.bench.figure import Figure
from tools.pilot import Pilot

_GAMES = 10_000
_DISTINCT = 20
_RUNS = 5


def figures() -> list[Figure]:
    games = [played(seed) for seed in range(_DISTINCT)]
    what = f"Statistics window opened on {_GAMES:,} archived games, beside {_DISTINCT}"
    listed = f"{_GAMES:,} archived games listed, beside {_DISTINCT}"
    return [
        (what, _opening(games, _GAMES), _opening(games, _DISTINCT), "ms"),
        (listed, _listing(games, _GAMES), _listing(games, _DISTINCT), "ms"),
    ]


def played(seed: int) -> Game:
    computers = Player("Casual", "casual"), Player("Strong", "strong")
    game = TRIPLE_YAHOO.strategy.play_out(Game.new(TRIPLE, computers), partial(fresh_faces, seed))
    return replace(game, players=(Player("Ann"), Player("Bob")))


def _opening(games: list[Game], count: int) -> float:
    """Milliseconds on the wall from the key to the painted window, the median of several starts."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        fill_archive(Path(folder) / "archive", games, count)
        for _ in range(_RUNS):
            pilot = Pilot(Path(folder), "--mode", "falcon-256", "--players", "Ann", "--mute")
            start = time.perf_counter()
            pilot.post(Key("f6"))
            pilot.gem.end_zoom()
            pilot.post()
            times.append(1000 * (time.perf_counter() - start))
            shown = pilot.text(pilot.window("Statistics"))
            pilot.kill()
            assert f"Ann {count} " in shown, shown
    return median(times)


def _listing(games: list[Game], count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        archive = fill_archive(Path(folder), games, count)
        return 1000 * median(timeit.repeat(archive.read_all, number=1, repeat=_RUNS))


def fill_archive(archives: Path, games: list[Game], count: int) -> Archive:
    """With those games over and over, and indexed."""
    (folder := archives / TRIPLE.key).mkdir(parents=True)
    texts = [json.dumps(to_record(game) | {"id": "ID", "date": "DAY"}) for game in games]
    for number, text in zip(range(count), cycle(texts)):
        id, day = f"{number:016x}", date(2000, 1, 1) + timedelta(number // 3)
        (folder / f"{id}{EXTENSION}").write_text(text.replace("ID", id).replace("DAY", day.isoformat()))
    archive = Archive(folder, TRIPLE, Notices(), TRIPLE_YAHOO.files.stem)
    archive.read_all()
    return archive
