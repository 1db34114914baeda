"""The set-up behind tools.play and tools.test, with pip and venv stood in for."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tools import bootstrap


def packages(checkout):
    return checkout / ".venv" / ("Lib" if os.name == "nt" else "lib/python3") / "site-packages"


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """The last word of each command that set-up runs in an empty checkout."""
    steps, venv = [], tmp_path / ".venv"
    (tmp_path / "pyproject.toml").write_text("one")

    def call(command, **_):
        if "venv" in command:
            packages(tmp_path).mkdir(parents=True)
            (venv / "python").touch()
        if "install" in command:
            (packages(tmp_path) / "_gemyahoo.pth").write_bytes(bytes(tmp_path))
        if "uninstall" in command:
            for name in command[-2:]:
                shutil.rmtree(next(packages(tmp_path).glob(name.replace("-", "_") + "-*")))
        if "-m" in command and "compileall" not in command:
            steps.append(command[-1].removeprefix(f"{tmp_path}{os.sep}"))
        return 0

    for name, value in {"CHECKOUT": tmp_path, "VENV": venv, "PYTHON": venv / "python"}.items():
        monkeypatch.setattr(bootstrap, name, value)
    monkeypatch.setattr(bootstrap.subprocess, "call", call)
    return steps


def test_it_installs_again_only_when_something_is_missing_or_changed(steps, tmp_path):
    for dev in (False, False, True, True, False):
        bootstrap.set_up(dev)
    assert steps == [".venv", ".", ".[dev]"]
    (tmp_path / "pyproject.toml").write_text("two")
    bootstrap.set_up(dev=False)
    assert steps[3:] == ["."]


def test_it_installs_again_after_python_is_upgraded(steps, monkeypatch):
    bootstrap.set_up(dev=False)
    with monkeypatch.context() as upgraded:
        upgraded.setattr(sys, "version_info", (3, 99, 0))
        bootstrap.set_up(dev=False)
    assert steps == [".venv", ".", "."]


def test_the_link_to_the_checkout_leaves_out_its_name_which_may_not_be_ascii(steps, tmp_path):
    bootstrap.set_up(dev=False)
    link = Path((packages(tmp_path) / "_gemyahoo.pth").read_text().strip())
    assert set(link.parts) == {".."}
    assert (packages(tmp_path) / link).samefile(tmp_path)


def test_the_two_pygames_are_never_left_mixed(steps, tmp_path):
    bootstrap.set_up(dev=False)
    for name in ("pygame-2.6.1.dist-info", "pygame_ce-2.5.8.dist-info"):
        (packages(tmp_path) / name).mkdir()
    (tmp_path / "pyproject.toml").write_text("two")
    bootstrap.set_up(dev=False)
    assert steps[2:] == [".", "pygame-ce", "."]


def test_a_failed_install_is_tried_again(steps, monkeypatch):
    call = bootstrap.subprocess.call
    with monkeypatch.context() as offline, pytest.raises(SystemExit, match="pip could not install"):
        offline.setattr(
            bootstrap.subprocess, "call", lambda command, **_: call(command) or "install" in command
        )
        bootstrap.set_up(dev=False)
    bootstrap.set_up(dev=False)
    assert steps == [".venv", ".", "."]


def test_an_old_python_is_named(steps, monkeypatch):
    monkeypatch.setattr(bootstrap, "OLDEST_PYTHON", (9, 1))
    with pytest.raises(
        SystemExit, match=rf"needs Python 9\.1 or newer, and this is 3\.{sys.version_info[1]}$"
    ):
        bootstrap.set_up(dev=False)
    assert steps == []


def test_a_missing_venv_module_is_named(steps, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match="python3-venv"):
        bootstrap.set_up(dev=False)
    assert steps == []
