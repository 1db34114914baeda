"""The ways out that ask nothing: a bug that strikes while playing, and the closing of the window."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from gemyahoo.cli.main import main
from gemyahoo.gem.aes.events import Key, Quit
from gemyahoo.host.window import Placement
from gemyahoo.storage.games.saved_game import read_game
from tests.storage.faults import full_disk
from tools.pilot import VirtualHost


class ScriptedHost(VirtualHost):
    def __init__(self, *keys):
        super().__init__()
        self.keys = list(keys)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def set_text_cursor(self, cursor):
        pass

    def wait(self, deadline):
        self.time += 1
        self.before_key = self.pixels.copy()
        step = self.keys.pop(0)
        return [Key(step)] if isinstance(step, str) else step()


@pytest.fixture
def play(monkeypatch, data, capsys):
    """Runs the command on a script of keys, and of functions that give events. Down, twice, is a bug."""

    def bug(*_):
        raise ZeroDivisionError("planted")

    def play(*script):
        host = ScriptedHost(*script)
        monkeypatch.setattr("gemyahoo.host.pygame_host.PygameHost", lambda *_: host)
        status = main(["--players", "Ann", "--mute", "--data-dir", str(data), "--mode", "st-low"])
        return host, status, capsys.readouterr().err

    monkeypatch.setattr("gemyahoo.cli.play._open_window", lambda *_: SimpleNamespace(placement=Placement()))
    monkeypatch.setattr("gemyahoo.views.screen.gestures.stepped", bug)
    return play


@pytest.fixture
def crashed(play):
    return play("space", "down", "down", "x")


def test_the_bombs_stay_until_a_key_and_the_log_is_named(crashed, data):
    host, status, said = crashed
    (log,) = data.glob("BOMBS-*.LOG")
    assert (status, host.keys) == (1, [])
    assert said.count("\n") == 1
    assert str(log) in said
    assert "ZeroDivisionError: planted" in log.read_text()
    white_across = (host.before_key[11:] == 0).all(axis=1)
    band = host.before_key[11:][white_across.argmax() :][:18]
    assert band[:, :64].any()
    assert not band[:, 64:].any()


def test_the_game_is_back_at_the_next_start(crashed, data, start):
    assert start().app.table.game == read_game(data / "TRIYAHOO.SAV")
    assert read_game(data / "TRIYAHOO.SAV").dice


def test_the_bombs_promise_only_what_the_disk_holds(play, start, crashed):
    assert "goes on at the next start" in crashed[2]
    start()
    assert "load it from the Unfinished folder" in play("return", "space", "down", "down", "x")[2]


def test_closing_the_window_saves_what_a_full_disk_had_refused(play, data):
    def free_the_disk_and_close():
        assert not (data / "TRIYAHOO.SAV").exists()
        disk.close()
        return [Quit()]

    with ExitStack() as disk:
        disk.enter_context(full_disk())
        play(*["escape"] * 3, "space", free_the_disk_and_close)
    assert read_game(data / "TRIYAHOO.SAV").dice
