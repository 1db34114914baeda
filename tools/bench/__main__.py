"""Prints the figures in the docs, each beside its baseline from the same run."""

import os
import time
from importlib import import_module

from tools.bench.display import FULL_HD, display
from tools.terminal import chosen

PARTS = ("process", "screen", "strategy", "statistics", "desktop", "sound", "guests")


def main() -> None:
    parts = chosen("bench", __doc__, PARTS, "part", "PART")
    os.environ.update(OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    print(f"{'':80}{'ours':>10}{'baseline':>10}{'':6}{'ratio':>7}")
    with display(FULL_HD):
        for part in parts:
            start = time.monotonic()
            for what, ours, baseline, unit in import_module(f"tools.bench.{part}").figures():
                ratio = f"{ours / baseline:.2f}" if baseline else ""
                print(f"{what:80}{ours:10.2f}{baseline:10.2f} {unit:5}{ratio:>7}", flush=True)
            print(f"({part} took {time.monotonic() - start:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
