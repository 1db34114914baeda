"""How long the Statistics window takes to open on a large archive."""

import json
import tempfile
import time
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
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.saved_game import EXTENSION
from gemyahoo.storage.statistics import Statistics
from gemyahoo.storage.summary import summary_file
from tools.bench.figure import Figure
from tools.pilot import Pilot

_GAMES = 10_000
_DISTINCT = 20
_RUNS = 5


def figures() -> list[Figure]:
    games = [_played(seed) for seed in range(_DISTINCT)]
    what = f"Statistics window opened on {_GAMES:,} archived games, beside {_DISTINCT}"
    return [(what, _opening(games, _GAMES), _opening(games, _DISTINCT), "ms")]


def _played(seed: int) -> Game:
    computers = Player("Casual", "casual"), Player("Strong", "strong")
    game = TRIPLE_YAHOO.strategy.play_out(Game.new(TRIPLE, computers), partial(fresh_faces, seed))
    return replace(game, players=(Player("Ann"), Player("Bob")))


def _opening(games: list[Game], count: int) -> float:
    """Milliseconds on the wall from the key to the painted window, the median of several starts."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        _fill_archive(Path(folder) / "archive", games, count)
        for _ in range(_RUNS):
            pilot = Pilot(Path(folder), "--mode", "falcon-256", "--players", "Ann", "--mute")
            start = time.perf_counter()
            pilot.post(Key("f6"))
            pilot.gem.end_zoom()
            pilot.post()
            times.append(1000 * (time.perf_counter() - start))
            shown = pilot.text(pilot.window("Statistics"))
            pilot.kill()
            assert f"{count} Games" in shown, shown
    return median(times)


def _fill_archive(archive: Path, games: list[Game], count: int) -> None:
    """With those games over and over, as playing them would leave it."""
    (folder := archive / TRIPLE.key).mkdir(parents=True)
    summary = _summary(games, count // len(games))
    texts = [json.dumps(to_record(game) | {"id": "ID", "date": "DAY"}) for game in games]
    for text, id, day in zip(cycle(texts), summary.ids, summary.dates):
        (folder / f"{id}{EXTENSION}").write_text(text.replace("ID", id).replace("DAY", day.isoformat()))
    summary_file(archive / f"{TRIPLE_YAHOO.files.stem}.IDX", TRIPLE, Notices()).update(lambda _: summary)


def _summary(games: list[Game], times: int) -> Statistics:
    """Multiplied out, since counting every game would take a minute. All have been reviewed."""
    summary, numbers = Statistics(TRIPLE), list(range(len(games) * times))
    for game in games:
        summary.add("", game, date.min)
    summary.ids = [f"{number:016x}" for number in numbers]
    summary.dates = [date(2000, 1, 1) + timedelta(number // 3) for number in numbers]
    for player in summary.players:
        player.game_numbers, player.skills = numbers, [-123.4] * len(numbers)
        for name in ("seats", "totals", "contests", "wins", "bonuses", "yahoos"):
            setattr(player, name, getattr(player, name) * times)
        player.box_points = {box: points * times for box, points in player.box_points.items()}
        player.faces = [count * times for count in player.faces]
    return summary
