import os
from dataclasses import replace

import pytest

from gemyahoo.cli import modes
from gemyahoo.cli.main import main
from gemyahoo.rules.game import Player
from gemyahoo.storage.games.saved_game import write_game
from tests.cli.command import complaint, process
from tests.rules.games import played
from tests.systems import WINDOWS


@pytest.fixture
def saved(tmp_path):
    write_game(tmp_path / "A.YAH", replace(played(), players=(Player("Zoë Иван"),)))
    return tmp_path / "A.YAH"


def test_text_commands_load_nothing_heavy_and_create_nothing(saved, tmp_path):
    for argv in (["modes"], ["show", saved], ["scores"]):
        done = process(*argv, "--data-dir", tmp_path / "data", PYTHONPROFILEIMPORTTIME="1")
        imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
        assert done.returncode == 0 and "argparse" in imported
        assert not imported & {"pygame", "numpy"}
    assert list(tmp_path.iterdir()) == [saved]


def test_an_ascii_terminal_gets_look_alikes_in_line(saved):
    done = process("show", saved, PYTHONIOENCODING="ascii")
    _, *card, last = done.stdout.decode("ascii").splitlines()
    assert last.startswith("Zoe Ivan finished") and len(set(map(len, card))) == 1


def test_a_closed_pipe_is_no_error_to_speak_of():
    reading, writing = os.pipe()
    os.close(reading)
    done = process("modes", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
def test_output_to_a_full_disk_gets_one_line():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = process("modes", stdout=full)
    assert (done.returncode, done.stderr.splitlines()) == (1, [b"gemyahoo: No space left on device"])


def raising(error):
    def run(args):
        raise error

    return run


def test_control_c_is_quiet(monkeypatch, capsys):
    monkeypatch.setattr(modes, "run", raising(KeyboardInterrupt()))
    assert (main(["modes"]), *capsys.readouterr()) == (130, "", "")


def test_even_a_bug_gets_one_line_unless_its_traceback_is_asked_for(monkeypatch):
    monkeypatch.setattr(modes, "run", raising(KeyError("oops")))
    monkeypatch.delenv("GEMYAHOO_TRACEBACK", raising=False)
    assert "internal error: KeyError('oops')" in complaint("modes")
    monkeypatch.setenv("GEMYAHOO_TRACEBACK", "1")
    with pytest.raises(KeyError):
        main(["modes"])


def test_a_path_cannot_steer_the_terminal():
    cause = "can't be read" if WINDOWS else "no such file"
    assert rf"a\x1b]0;\x07\n\udcff.YAH: {cause}" in complaint("show", "a\x1b]0;\a\n\udcff.YAH")
