"""The command that measures each level's solitaire strength beside a greedy player's."""

import argparse
from collections.abc import Iterator

import numpy as np

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import LEVELS
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy.decisions import Played, play_turn
from gemyahoo.strategy.simulate import Simulation, simulate, summarise
from gemyahoo.strategy.turn import TurnPlan


def greedy_turns(variant: Variant, games: int, seed: int) -> Iterator[Played]:
    """Games in which each turn is played exactly for its own points, with no thought for the next."""
    model, chance = strategy_of(variant).model, np.random.default_rng(seed)
    states = model.empty(games)
    for _ in range(model.turns):
        plan = TurnPlan.solve(model, states, lambda ahead: np.zeros(len(ahead), np.float32))
        played = play_turn(plan, states, np.zeros(games), chance)
        states = played.states
        yield played


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.strength", description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--games", type=int, default=2000, help="for each player; default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    variant = VARIANTS[args.game]
    print(f"{'player':8}{'luck-corrected':>16}{'plain mean':>16}{'deviation':>11}")
    _print("greedy", summarise([greedy_turns(variant, args.games, args.seed)]))
    for level in LEVELS:
        _print(level, simulate(strategy_of(variant).model, level, args.games, args.seed))


def _print(player: str, summary: Simulation) -> None:
    corrected = f"{summary.corrected:.2f} ± {summary.corrected_error:.2f}"
    plain = f"{summary.mean:.1f} ± {summary.mean_error:.1f}"
    print(f"{player:8}{corrected:>16}{plain:>16}{summary.stdev:11.0f}", flush=True)


if __name__ == "__main__":
    main()
