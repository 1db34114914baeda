"""How well the review's estimate of the chance to win foretells the winner, in games between computers."""

import argparse

import numpy as np

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.rules.game import LEVELS
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy.arrays import Floats
from gemyahoo.strategy.decisions import play_turn
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.position import EXACT_PLAY, values_after
from gemyahoo.strategy.race import race
from gemyahoo.strategy.turn import TurnPlan
from gemyahoo.strategy.winning import DUEL_ROUNDS

_BATCH = 100
_TENTHS = range(1, 10)


def courses(model: Model, level: str, games: int, chance: np.random.Generator) -> Floats:
    """By solitaire game, the total to be expected before each turn, and then the final one."""
    batches = []
    for _ in range(games // _BATCH):
        states, totals, course = model.empty(_BATCH), np.zeros(_BATCH), []
        for turns_left in range(model.turns, 0, -1):
            if turns_left >= EXACT_PLAY:
                values = values_after(model, states, EXACT_PLAY)
            plan = TurnPlan.solve(model, states, values)
            course.append(totals + plan.start)
            played = play_turn(plan, states, np.full(_BATCH, model.noise[level]), chance)
            states, totals = played.states, totals + played.gains
        batches.append(np.transpose([*course, totals]))
    return np.concatenate(batches)


def forecasts(model: Model, games: Floats, players: int, tables: int, chance: np.random.Generator) -> Floats:
    """Rows of a chance given and the share won, at a random moment of each table of random games."""
    rows = []
    for _ in range(tables):
        table = games[chance.choice(len(games), players, replace=False)]
        turn = chance.integers((model.turns - (DUEL_ROUNDS if players == 2 else 1)) * players)
        done = (turn + players - 1 - np.arange(players)) // players
        given = race(model, table[np.arange(players), done].tolist(), (model.turns - done).tolist())
        won = table[:, -1] == table[:, -1].max()
        rows.append(np.column_stack([given, won / won.sum()]))
    return np.concatenate(rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.calibration", description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--games", type=int, default=2000, help="solitaire games, in whole hundreds")
    parser.add_argument("--tables", type=int, default=20_000, help="tables that are drawn from those games")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    model, chance = strategy_of(VARIANTS[args.game]).model, np.random.default_rng(args.seed)
    games = courses(model, args.level, max(args.games, _BATCH), chance)
    print("given    ", *(f"{10 * tenth:4}%" for tenth in _TENTHS), " mean error  worst")
    for players in (2, 4):
        given, won = forecasts(model, games, players, args.tables, chance).T
        bins = [np.rint(10 * given) == tenth for tenth in _TENTHS]
        errors = 100 * np.abs([(won - given)[each].mean() for each in bins])
        mean = np.average(errors, weights=[each.sum() for each in bins])
        shares = (f"{won[each].mean():5.0%}" for each in bins)
        print(f"{players} players", *shares, f"{mean:11.1f} {errors.max():6.1f}")


if __name__ == "__main__":
    main()
