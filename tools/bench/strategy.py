"""The speed of the computer players, in processor time."""

import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.rules.card import Variant
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import LEVELS, Game, Player
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy.position import EXACT_ADVICE, EXACT_PLAY, open_boxes, plan_for
from gemyahoo.strategy.simulate import simulate, summarise
from tools.train.strength import greedy_turns

_GAMES = 200


def figures() -> list[tuple[str, float, float, str]]:
    """What was measured, our figure, its baseline from the same run, and the unit."""
    return [figure for variant in VARIANTS.values() for figure in _figures(variant)]


def _figures(variant: Variant) -> list[tuple[str, float, float, str]]:
    table = Game.new(variant, [Player(level, level) for level in LEVELS], seed=1)
    game = strategy_of(variant).play_out(table, partial(fresh_faces, 1))
    positions = [game.before_score(turn) for turn in range(len(game.turns))]
    endgames = [position for position in positions if open_boxes(position.card) == EXACT_ADVICE]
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
            1000 * max(_times(strategy_of(variant).advise, endgames)),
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
    return [game.entry(cell) for cell in game.card.legal_cells]


def _times(work: Callable[[Game], object], games: Iterable[Game]) -> Iterable[float]:
    return (_time(partial(work, game)) for game in games)


def _time(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
