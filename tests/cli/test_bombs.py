"""A bug that strikes while playing."""

import pytest

from gemyahoo.cli.main import main
from gemyahoo.gem.aes.events import Key
from gemyahoo.storage.saved_game import read_game
from tools.pilot import VirtualHost


class ScriptedHost(VirtualHost):
    def __init__(self, *keys):
        super().__init__()
        self.keys = list(keys)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def wait(self, deadline):
        self.time += 1
        self.before_key = self.pixels.copy()
        return [Key(self.keys.pop(0))]


@pytest.fixture
def crashed(monkeypatch, data, capsys):
    def bug(*_):
        raise ZeroDivisionError("planted")

    host = ScriptedHost("space", "down", "down", "x")
    monkeypatch.setattr("gemyahoo.cli.play._open_window", lambda args, ending: None)
    monkeypatch.setattr("gemyahoo.host.pygame_host.PygameHost", lambda *_: host)
    monkeypatch.setattr("gemyahoo.views.gestures.stepped", bug)
    status = main(["--players", "Ann", "--mute", "--data-dir", str(data), "--mode", "st-low"])
    return host, status, capsys.readouterr().err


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
