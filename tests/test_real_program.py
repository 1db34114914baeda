"""The real command under a real X server, worked by xdotool.

A pilot plays the same seeded game alongside. It knows where to click, and what the screen must show.
"""

import json
import subprocess

import numpy as np
import pytest

from gemyahoo.rules.card import Cell
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.views.style.spots import Die
from tests.games import richest_cell
from tests.sound.capture import capture_environment, find, read_capture
from tests.xserver import COMMAND, XServer, until
from tools.pilot import Pilot

SIZE = (1280, 960)
KEYSYMS = {"return": "Return", "down": "Down", "right": "Right", "ctrl-tab": "ctrl+Tab", "ctrl-1": "ctrl+1"}


@pytest.fixture(scope="module")
def x():
    with XServer(SIZE) as server:
        yield server


class Twins:
    def __init__(self, x, folder, *arguments, env=None, heard=False):
        self.x, self.data, self.words = x, folder / "real", []
        self.pilot = Pilot(folder / "twin", *arguments)
        command = *COMMAND, "--data-dir", self.data, *([] if heard else ["--mute"])
        self.process = x.run(*command, *arguments, env=env)
        x.move(SIZE[0] - 1, SIZE[1] - 1)
        x.window(self.process)
        mode = self.pilot.host.mode
        self.scale = SIZE[0] // mode.width
        self.top = (SIZE[1] - self.scale * mode.height) // 2
        self.agree()

    def key(self, *keys):
        self.pilot.key(*keys)
        # SDL takes a key that comes again within 2 ms for one that is held.
        self.words += ["key", "--delay", 4, *(KEYSYMS.get(key, key) for key in keys)]

    def click(self, target):
        at = self.pilot.find(target)
        self.pilot.click(at)
        place = self.scale * at.x + self.scale // 2, self.top + self.scale * at.y + self.scale // 2
        self.words += ["mousemove", *place, "click", "--delay", 0, 1]

    def agree(self):
        """Send the input, and wait until the real screen is the pilot's."""
        if self.words:
            self.x.xdotool(*self.words)
        self.words = []
        self.pilot.rest()
        wanted = self.pilot.host.palette[self.pilot.screen]

        def same():
            shown = self.x.screen()[self.top : SIZE[1] - self.top : self.scale, :: self.scale]
            return np.array_equal(shown, wanted)

        until(same, lambda: f"the pilot's screen; the program said {self.process.output!r}", timeout=30)

    def totals_shown_by_command(self, file):
        command = [*COMMAND, "show", self.data / file, "--json"]
        shown = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        assert shown["finished"]
        return [player["total"] for player in shown["players"]]

    def announces(self, file):
        self.agree()
        words = self.pilot.text(self.pilot.form).split()
        totals = self.totals_shown_by_command(file)
        return totals == [card.total for card in self.pilot.app.table.game.cards] and all(
            str(total) in words for total in totals
        )

    def stop(self):
        self.pilot.kill()
        return self.process.stop(), self.process.output


def test_one_player_plays_a_whole_game_by_mouse(x, tmp_path):
    twins = Twins(x, tmp_path, "--game", "triple", "--seed", 1, "--mode", "st-low")
    twins.click("OK")
    twins.click("PLAY")
    table = twins.pilot.app.table
    while not table.game.finished:
        for target in ("ROLL", Die(1), Die(3), "ROLL"):
            twins.click(target)
        twins.click(richest_cell(table.game))
    assert twins.announces("TRIYAHOO.SAV")
    assert twins.stop() == (0, "")


@pytest.mark.slow
def test_four_players_play_a_whole_game_by_keys(x, tmp_path):
    twins = Twins(x, tmp_path, "--seed", 2, "--players", "Ann,Bob,Cy,Di")
    while not twins.pilot.app.table.game.finished:
        twins.key("space", "5", "space", "down", "return")
    assert twins.announces("TRIYAHOO.SAV")
    assert twins.stop() == (0, "")


@pytest.mark.slow
def test_two_games_are_played_to_the_end_interleaved(x, tmp_path):
    twins = Twins(x, tmp_path, "--seed", 3, "--game", "top", "--players", "Ann", "--mode", "st-high")
    top = twins.pilot.app
    twins.key("ctrl-1", "return", "return")
    triple = twins.pilot.app
    while not triple.table.game.finished:
        twins.key("ctrl-tab", "space", "down", "return", "ctrl-1", "space", "down", "return")
    assert twins.announces("TRIYAHOO.SAV")
    twins.key("return", "ctrl-tab")
    while not top.table.game.finished:
        twins.key("space", "down", "return")
    assert twins.announces("TOPYAHTZ.SAV")
    assert twins.stop() == (0, "")


@pytest.mark.parametrize(("game", "file"), [("triple", "TRIYAHOO.SAV"), ("top", "TOPYAHTZ.SAV")])
def test_after_a_kill_in_mid_turn_the_next_start_shows_the_same_dice(x, tmp_path, game, file):
    data = tmp_path / "data"
    command = *COMMAND, "--mute", "--data-dir", data

    def thrown():
        try:
            return len(read_game(data / file).throws)
        except FileError:
            return 0

    first = x.run(*command, "--game", game, "--players", "Ann,Bob", "--seed", 1)
    x.move(SIZE[0] - 1, SIZE[1] - 1)
    x.window(first)
    x.key("space", "1", "space")
    until(lambda: thrown() == 2, "the second throw")
    before = x.settled_screen(quiet=0.8)
    first.kill()
    first.wait()
    second = x.run(*command)
    x.window(second)
    # Past About, or past the title and the Hall of Fame.
    x.key(*["Return"] * (1 if game == "triple" else 2))
    until(lambda: np.array_equal(x.screen(), before), "the screen as it was", timeout=30)
    assert second.stop() == 0


def capture_of_a_turn(x, tmp_path, *arguments, kind=None):
    """The real mixer's output for a throw, a pick and a zero, each awaited in files of that kind."""
    raw = tmp_path / "sound.raw"
    twins = Twins(
        x, tmp_path, "--seed", 5, "--players", "Ann", *arguments, env=capture_environment(raw), heard=True
    )

    def step(gesture, target, sound):
        gesture(target)
        twins.agree()
        if kind:
            until(lambda: find(read_capture(raw), f"{sound}.{kind}", seconds=0.04), sound, timeout=30)

    step(twins.key, "space", "LANDING")
    step(twins.click, Die(0), "PICK")
    step(twins.click, Cell("yahoo", 0), "ZERO")
    assert twins.stop()[0] == 0
    return read_capture(raw)


@pytest.mark.parametrize(("machine", "kind", "other"), [("falcon", "AVR", "SND"), ("st", "SND", "AVR")])
def test_each_event_has_its_sound_in_the_real_output(x, tmp_path, machine, kind, other):
    store_preferences(tmp_path, sound="effects")
    capture = capture_of_a_turn(x, tmp_path, "--machine", machine, kind=kind)
    starts = [find(capture, f"{name}.{kind}", seconds=0.04)[0] for name in ("LANDING", "PICK", "ZERO")]
    assert starts == sorted(starts)
    assert not find(capture, f"SCORE.{kind}")
    assert not find(capture, f"ZERO.{other}")


@pytest.mark.parametrize(("sound", "arguments"), [("none", []), ("all", ["--mute"])])
def test_with_sound_off_no_device_is_even_opened(x, tmp_path, sound, arguments):
    store_preferences(tmp_path, sound=sound)
    capture_of_a_turn(x, tmp_path, *arguments)
    assert not (tmp_path / "sound.raw").exists()


def store_preferences(tmp_path, **settings):
    (tmp_path / "real").mkdir()
    (tmp_path / "real/TRIYAHOO.PRF").write_text(json.dumps({"format": 1, **settings}))
