"""Prints the figures in the docs, each beside its baseline from the same run."""

import os
import time

from tools.bench.display import FULL_HD, display
from tools.terminal import chosen


def main() -> None:
    # These must be set before numpy and pygame are imported.
    os.environ.update(OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from tools.bench import archive, desktop, guests, process, screen, sound, statistics, strategy

    benches = {
        "process": process,
        "screen": screen,
        "strategy": strategy,
        "statistics": statistics,
        "archive": archive,
        "desktop": desktop,
        "sound": sound,
        "guests": guests,
    }
    parts = chosen("bench", __doc__, benches, "part", "PART")
    print(f"{'':80}{'ours':>10}{'baseline':>10}{'':6}{'ratio':>7}")
    with display(FULL_HD):
        for part in parts:
            start = time.monotonic()
            for what, ours, baseline, unit in benches[part].figures():
                ratio = f"{ours / baseline:.2f}" if baseline else ""
                print(f"{what:80}{ours:10.2f}{baseline:10.2f} {unit:5}{ratio:>7}", flush=True)
            print(f"({part} took {time.monotonic() - start:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
