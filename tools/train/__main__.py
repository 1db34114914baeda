"""The command that trains one game's net on one processor core."""

import argparse
import os
from pathlib import Path

from tqdm import trange

from gemyahoo import assets
from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy.net import net_of

ROUNDS = 40_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=assets.RESOURCES, help="the folder for the weights")
    parser.add_argument("--refine", action="store_true", help="go on from the weights in resources/")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)

    # The matrices are too small to gain from threads, and numpy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from tools.train.trainer import Trainer

    model = strategy_of(VARIANTS[args.game]).model
    trainer = Trainer(model, args.rounds, args.seed, net_of(model) if args.refine else None)
    for _ in trange(args.rounds, unit="round", mininterval=1):
        trainer.round()
    path = args.out / model.weights_file
    path.write_bytes(trainer.net.to_bytes())
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
