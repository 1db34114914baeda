"""Prints the figures in the docs, each beside its baseline from the same run."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from tools.terminal import chosen

PARTS = ("process", "screen", "strategy", "statistics", "desktop", "sound")


@contextmanager
def _display() -> Iterator[None]:
    """A private X server of 1920 by 1080 without a GPU, so that figures compare between machines."""
    if not shutil.which("Xvfb"):
        raise SystemExit("tools.bench needs Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ.update(
            DISPLAY=f":{server.stdout.readline().strip()}", SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy"
        )
        try:
            yield
        finally:
            server.terminate()


def main() -> None:
    parts = chosen("bench", __doc__, PARTS, "part", "PART")
    os.environ.update(OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    print(f"{'':80}{'ours':>10}{'baseline':>10}{'':6}{'ratio':>7}")
    with _display():
        for part in parts:
            for what, ours, baseline, unit in import_module(f"tools.bench.{part}").figures():
                ratio = f"{ours / baseline:.2f}" if baseline else ""
                print(f"{what:80}{ours:10.2f}{baseline:10.2f} {unit:5}{ratio:>7}", flush=True)


if __name__ == "__main__":
    main()
