"""The speed of the computer players, in processor time."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import combinations

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.assets import RESOURCES
from gemyahoo.rules.card import Card, Cell, Entry, Variant
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import LEVELS, Game, Player, Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy.position import EXACT_PLAY, advice_is_exact, plan_for
from gemyahoo.strategy.simulate import simulate, summarise
from gemyahoo.strategy.solved import SolvedModel
from gemyahoo.strategy.value_table import ValueTable
from tools.bench.figure import Figure
from tools.train.solve import solve
from tools.train.strength import greedy_turns

_GAMES = 200
_SUMS = "minimum", "maximum", "three-kind", "four-kind", "chance", "two-pairs"


def figures() -> list[Figure]:
    return [
        figure
        for variant in VARIANTS.values()
        for figure in (*_playing(variant), _duel(variant), *_table(variant))
    ]


def _duel(variant: Variant) -> Figure:
    """Both players have the same two boxes open, of those that have most outcomes."""
    column = min(2, len(variant.columns) - 1)
    sums = [box.key for box in variant.boxes if box.key in _SUMS]
    full = Card(variant, (Entry(0),) * len(variant.cells))
    cards = [
        full.filled(Cell(a, column), None).filled(Cell(b, column), None) for a, b in combinations(sums, 2)
    ]
    pair = Game.new(variant, [Player("Ann"), Player("Bob")]).after(Throw((1, 2, 3, 4, 6)))
    duels = [replace(pair, cards=(card, card)) for card in cards]
    alone = [replace(pair, players=pair.players[:1], cards=(card,)) for card in cards]
    advise = strategy_of(variant).advise
    advise(alone[0])
    return (
        f"{variant.title}: slowest hint for the win, beside the same for points",
        1000 * max(_times(advise, duels)),
        1000 * max(_times(advise, alone)),
        "ms",
    )


def _table(variant: Variant) -> list[Figure]:
    model = strategy_of(variant).model
    if not isinstance(model, SolvedModel):
        return []
    path = RESOURCES / model.table_file
    return [
        (
            f"{variant.title}: solving the game, beside reading its table",
            _time(lambda: solve(model)),
            _time(lambda: ValueTable.read(path, model.counters, model.boxes)),
            "s",
        ),
        (
            f"{variant.title}: the table's file, beside the table in memory",
            path.stat().st_size / 1e6,
            model.table.entries.nbytes / 1e6,
            "MB",
        ),
    ]


def _playing(variant: Variant) -> list[Figure]:
    table = Game.new(variant, [Player(level, level) for level in LEVELS], seed=1)
    game = strategy_of(variant).play_out(table, partial(fresh_faces, 1))
    positions = [game.before_score(turn) for turn in range(len(game.turns))]
    positions = [replace(position, throws=position.throws[:1]) for position in positions]
    exact = [position for position in positions if advice_is_exact(strategy_of(variant).model, position.card)]
    solves = list(_times(partial(strategy_of(variant).choose, level="expert"), positions))
    per_thousand = 1000 / _GAMES
    return [
        (
            f"{variant.title}: median turn solved, beside previewing every box by the rules",
            1000 * statistics.median(_times(_solve, positions)),
            1000 * statistics.median(_times(_preview, positions)),
            "ms",
        ),
        (
            f"{variant.title}: slowest exact hint, beside the slowest computer move",
            1000 * max(_times(strategy_of(variant).advise, exact)),
            1000 * max(solves),
            "ms",
        ),
        (
            f"{variant.title}: review of four players, beside solving each of their turns",
            _time(lambda: strategy_of(variant).review(game)),
            sum(solves),
            "s",
        ),
        (
            f"{variant.title}: 1,000 expert games, beside 1,000 greedy ones",
            per_thousand * _time(lambda: simulate(strategy_of(variant).model, "expert", _GAMES, seed=1)),
            per_thousand * _time(lambda: summarise([greedy_turns(variant, _GAMES, seed=1)])),
            "s",
        ),
    ]


def _solve(game: Game) -> object:
    return plan_for(strategy_of(game.variant).model, game.card, EXACT_PLAY)


def _preview(game: Game) -> object:
    return [game.entry(cell) for cell in game.legal_cells]


def _times(work: Callable[[Game], object], games: Iterable[Game]) -> Iterable[float]:
    return (_time(partial(work, game)) for game in games)


def _time(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
