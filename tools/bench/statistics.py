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
from gemyahoo.storage.archive import Archive
from gemyahoo.storage.archive_index import index_file
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.saved_game import EXTENSION
from gemyahoo.storage.summary import summary_of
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
        fill_archive(Path(folder), games, count)
        archive = Archive(Path(folder), TRIPLE_YAHOO.files, Notices())
        return 1000 * median(timeit.repeat(archive.listing, number=1, repeat=_RUNS))


def fill_archive(archives: Path, games: list[Game], count: int) -> None:
    """With those games over and over, as playing and reviewing them would leave it."""
    (folder := archives / TRIPLE.key).mkdir(parents=True)
    texts = [json.dumps(to_record(game) | {"id": "ID", "date": "DAY"}) for game in games]
    summaries = [summary_of(game, "", date.min).with_skills([-123.4] * len(game.players)) for game in games]
    index = []
    for number, text, summary in zip(range(count), cycle(texts), cycle(summaries)):
        id, day = f"{number:016x}", date(2000, 1, 1) + timedelta(number // 3)
        index.append(summary._replace(file=id + EXTENSION, id=id, date=day))
        (folder / index[-1].file).write_text(text.replace("ID", id).replace("DAY", day.isoformat()))
    index_file(archives / f"{TRIPLE_YAHOO.files.stem}.IDX", TRIPLE, Notices()).update(lambda _: tuple(index))
