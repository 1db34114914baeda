"""A missing or damaged file of the program's own is named in one line."""

import os
import shutil
import subprocess
import sys

import pytest

from gemyahoo import assets

RUN_FROM = """
import pathlib, sys
from gemyahoo import assets
from gemyahoo.cli.main import main
assets.RESOURCES, assets.FONTS = (pathlib.Path(sys.argv[1], name) for name in ("resources", "fonts"))
sys.exit(main(["--mute", "--game", "triple", "--data-dir", sys.argv[1]]))
"""


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("resources/TRIYAHOO.RSC", None),
        ("resources/TRIYAHOO.RSC", b"\0\4 cut short"),
        ("resources/GEM.RSC", b""),
        ("resources/GEMYAHOO.PNG", b""),
        ("fonts/SYS8X8.FNT", None),
    ],
)
def test_the_start_names_it(tmp_path, file, content):
    for folder in (assets.RESOURCES, assets.FONTS):
        shutil.copytree(folder, tmp_path / folder.name)
    (tmp_path / file).unlink()
    if content is not None:
        (tmp_path / file).write_bytes(content)
    command, env = [sys.executable, "-c", RUN_FROM, tmp_path], os.environ | {"SDL_VIDEODRIVER": "dummy"}
    done = subprocess.run(command, env=env, cwd=assets.FONTS.parent, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and (tmp_path / file).name in line
