"""The real program under the real Orca. .ci/orca runs this on a private bus, with Orca's words in $SPOKEN."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from tests.xserver import CHECKOUT, COMMAND, PATIENCE, Program, until

BOX = r"([^.]+), (\d+) points?\."
THROW = r"(\d), (\d), (\d), (\d), (\d)\. (\d|No) throws? left\."


def run(*command):
    words = [str(word) for word in command]
    done = subprocess.run(words, check=True, capture_output=True, text=True, timeout=PATIENCE, cwd=CHECKOUT)
    return done.stdout


def switch_readers(on):
    """As the desktop's settings do, when a reader is turned on or off."""
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        call = "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"
        setting = "string:org.a11y.Status", f"string:{name}", f"variant:boolean:{str(on).lower()}"
        run("dbus-send", *call, "org.freedesktop.DBus.Properties.Set", *setting)


class BlindPlayer:
    """Has the keyboard, and what Orca says."""

    def __init__(self, folder):
        self.data, self._log, self.game = folder / "data", folder / "game.log", None
        self._spoken = Path(os.environ["SPOKEN"])
        self._heard = len(self._lines())

    def start(self, *arguments):
        command = *COMMAND, "--data-dir", self.data, "--mute", "--windowed", "--listen", "127.0.0.1:0"
        self.game = Program([*command, "--seed", "1", *arguments], self._log, cwd=CHECKOUT)

    def start_another_orca(self, folder):
        """From now on its log is listened to."""
        self._spoken, self._heard = folder / "orca.log", 0
        self._spoken.touch()
        return Program(["orca", "--disable", "braille", "--debug-file", self._spoken], folder / "orca.out")

    def hear(self, pattern):
        """Waits for it among what has been said since the last key."""
        return until(
            lambda: next(filter(None, (re.search(pattern, line) for line in self._news())), None),
            lambda: f"{pattern!r}, but heard {self._news()}. The game said: {self.game.output}",
        )

    def press(self, key, pattern=None):
        self._heard = len(self._lines())
        run("xdotool", "key", key)
        return pattern and self.hear(pattern)

    def throws_on_disk(self):
        records = (json.loads(path.read_text("utf-8")) for path in self.data.glob("*.SAV"))
        return sum(len(r.get("throws", ())) + sum(len(t["throws"]) for t in r["turns"]) for r in records)

    def _lines(self):
        lines = self._spoken.read_text("utf-8").split("\n")[:-1]
        return [line for line in lines if self._spoken.suffix != ".log" or "SPEECH OUTPUT" in line]

    def _news(self):
        return self._lines()[self._heard :]


@pytest.fixture
def player(tmp_path):
    yield (player := BlindPlayer(tmp_path))
    player.game.stop()


def play_turn(player):
    """Keeps the commonest face, and takes the box that B names first. Gives what is said after that."""
    *faces, left = player.press("space", THROW).groups()
    while left != "No" and len(set(faces)) > 1:
        best, picked = max(faces, key=lambda face: (faces.count(face), face)), []
        for number, face in enumerate(faces, 1):
            if face != best:
                picked.append(face)
                player.press(str(number), rf"Throw again {', '.join(picked)}\.")
        *faces, left = player.press("space", THROW).groups()
    assert list(player.press("d", THROW).groups()) == [*faces, left]
    wanted = player.press("b", BOX).groups()
    while player.press("Down", BOX).groups() != wanted:
        pass
    return player.press("Return", r"Ann's turn|Game Over").string


def test_a_whole_game_is_played_by_ear(player):
    player.start("--game", "yatzy", "--players", "Ann,cpu:casual")
    said = player.hear(r"Ann's turn, round 1 of 15").string
    while "Game Over" not in said:
        if "round 1 of" not in said:
            assert re.search(r"Casual scored \d+ points? in", said)
        said = play_turn(player)
    totals = {name: int(total) for name, total in re.findall(r"(Ann|Casual), (\d+)", said)}
    player.press("Return", r"Game over")
    assert player.press("t", rf"Ann, {totals['Ann']} points\. Casual, {totals['Casual']} points\.")
    player.press("ctrl+q")
    assert player.game.wait(PATIENCE) == 0
    assert player.game.output == ""

    [file] = (player.data / "archive").rglob("*.YAH")
    shown = json.loads(run(*COMMAND, "show", "--json", file))
    assert shown["finished"]
    assert {each["name"]: each["total"] for each in shown["players"]} == totals


def test_a_reader_that_starts_hangs_or_stops_never_stalls_the_game(player, tmp_path):
    """It ends the first Orca, and so comes last."""

    def play_unheard():
        before = player.throws_on_disk()
        run("xdotool", "key", "space")
        until(lambda: player.throws_on_disk() > before, "a throw to be saved")
        run("xdotool", "key", "--delay", 2, *["Down", "t"] * 50, "Return")

    # The script that runs us started that one, and a user can have only one.
    os.kill(int(run("pgrep", "--parent", os.getppid(), "--exact", "orca")), signal.SIGKILL)
    switch_readers(False)
    player.start("--game", "triple", "--players", "Ann")
    run("xdotool", "search", "--sync", "--onlyvisible", "--class", "gemyahoo", "windowactivate", "--sync")
    play_unheard()
    for _ in range(20):
        switch_readers(True)
        run("xdotool", "key", "t")
        switch_readers(False)

    orca = player.start_another_orca(tmp_path)
    try:
        player.hear("Ann's turn, round 2")
        orca.send_signal(signal.SIGSTOP)
        for _ in range(3):
            play_unheard()
        orca.send_signal(signal.SIGCONT)
        player.hear("Ann's turn, round 5")
    finally:
        orca.kill()
        orca.wait()
    for _ in range(2):
        play_unheard()
    assert player.game.stop() == 0
    assert player.game.output == ""
