"""A private X server without a GPU, so that figures compare between machines."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

FULL_HD, ULTRA_HD = "1920x1080", "3840x2160"


@contextmanager
def display(size: str) -> Iterator[None]:
    if not shutil.which("Xvfb"):
        raise SystemExit("tools.bench needs Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        name = f":{server.stdout.readline().strip()}"
        try:
            with mock.patch.dict(os.environ, DISPLAY=name, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy"):
                yield
        finally:
            server.terminate()
