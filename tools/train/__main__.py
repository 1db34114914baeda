"""Makes the file from which the computer plays a game, on one processor core.

A game of one column is solved. For the others a net is trained.
"""

import argparse
import os
from pathlib import Path

from tqdm import trange

from gemyahoo import assets
from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.disk.atomic import write_atomically

ROUNDS = 40_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--out", type=Path, default=assets.RESOURCES, help="the folder for the file")
    net = parser.add_argument_group("for a net")
    net.add_argument("--rounds", type=int, default=ROUNDS, help="default: %(default)s")
    net.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    net.add_argument("--refine", action="store_true", help="go on from the weights in resources/")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)

    # The matrices are too small to gain from threads, and numpy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from gemyahoo.strategy.learned import LearnedModel
    from gemyahoo.strategy.net import net_of
    from gemyahoo.strategy.solved import SolvedModel
    from tools.train.solve import solve
    from tools.train.trainer import Trainer

    model = strategy_of(VARIANTS[args.game]).model
    if isinstance(model, SolvedModel):
        table = solve(model)
        print(f"The best play averages {table(model.empty())[0]:.3f}")
        path, content = args.out / model.table_file, table.to_bytes()
    else:
        assert isinstance(model, LearnedModel)
        trainer = Trainer(model, args.rounds, args.seed, net_of(model) if args.refine else None)
        for _ in trange(args.rounds, unit="round", mininterval=1):
            trainer.round()
        path, content = args.out / model.weights_file, trainer.net.to_bytes()
    write_atomically(path, content)
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
