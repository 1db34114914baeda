"""Starting where there is no screen."""

import os
import subprocess
import sys

import pytest

from tests.xserver import CHECKOUT


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_the_cause_is_the_only_line(tmp_path):
    foreign = ("SDL_", "XDG_", "DISPLAY", "WAYLAND_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    command = [sys.executable, "-m", "gemyahoo", "--data-dir", tmp_path]
    done = subprocess.run(command, env=env, cwd=CHECKOUT, capture_output=True, text=True, timeout=60)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "there is no display" in line
