"""`gemyahoo simulate`: how a computer player does in solitaire games."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.cli.terminal import print_json, print_table
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.strategy.simulate import simulate


def run(args: argparse.Namespace) -> None:
    variant = VARIANTS[args.game]
    with _progress(args.games) as advance:
        summary = simulate(strategy_of(variant).model, args.level, args.games, args.seed, advance)
    if args.json:
        print_json({"game": variant.key, "level": args.level, **summary._asdict()})
        return

    def error(points: float) -> str:
        return f"(standard error {points:.2f})" if summary.games > 1 else ""

    games = "1 game" if summary.games == 1 else f"{summary.games} games"
    print(f"{variant.title}, {args.level}, {games}")
    rows = [
        ("mean", f"{summary.mean:.2f}", error(summary.mean_error)),
        ("luck-corrected mean", f"{summary.corrected:.2f}", error(summary.corrected_error)),
        ("standard deviation", f"{summary.stdev:.2f}", ""),
        ("lowest", str(summary.min), ""),
        ("highest", str(summary.max), ""),
    ]
    print_table(rows, "<><")


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], object]]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done: None
        return
    from tqdm import tqdm

    with tqdm(total=games, unit="game", leave=False) as bar:
        yield bar.update
