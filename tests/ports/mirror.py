"""A real program on a private X server, beside a pilot that knows where to click and what must show.

The files of this folder need much that the suite does not, so only the scripts in .ci/ name them to pytest.
"""

import os
import signal
from contextlib import suppress

import numpy as np

from gemyahoo.rules.card import Cell
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.views.style.spots import ROLL, Die
from tests.xserver import COMMAND, until
from tools.pilot import Pilot

SIZE = (1280, 960)
"""Whole multiples of the modes that are played here fill it."""


class Mirror:
    def __init__(self, x, folder, mode, env=None, exact=True):
        """The screen is compared with the pilot's only if it is `exact`."""
        self._x, self._folder, self._env, self._exact = x, folder, env, exact
        self._autosave = folder / "Łukasz" / "TRIYAHOO.SAV"
        arguments = "--mode", mode, "--players", "Ann", "--seed", 5
        self._pilot = Pilot(folder / "twin", *arguments)
        self._scale = SIZE[0] // self._pilot.host.mode.width
        self.start(*arguments)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._pilot.kill()

    def start(self, *arguments):
        self._x.move(SIZE[0] - 1, SIZE[1] - 1)
        command = *COMMAND, "--mute", "--data-dir", self._autosave.parent, *arguments
        self.process = self._x.run(*command, env=self._env, cwd=self._folder, start_new_session=True)

    def kill(self):
        """With whatever a wrapper has started."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def play_a_turn(self):
        for target in (ROLL, Die(1), ROLL, Cell("chance", 2)):
            self.click(target)
        assert len(read_game(self._autosave).turns) == 1

    def click(self, target):
        at = self._pilot.find(target)
        self._pilot.click(at)
        x, y = (self._scale * n + self._scale // 2 for n in at)
        # The pause keeps this from being a double click's second half.
        self._x.xdotool("mousemove", x + 2, y, "mousemove", x, y, "sleep", 0.6, "click", 1)
        self.wait_until_saved()
        self.wait_for_picture()

    def wait_until_saved(self):
        game = self._pilot.app.table.game

        def saved():
            found = self._autosave.exists() and read_game(self._autosave)
            return found and (found.turns, found.throws) == (game.turns, game.throws)

        until(saved, lambda: f"the move to be saved; the program said {self.process.output!r}")

    def wait_for_picture(self):
        self._pilot.rest()
        if not self._exact:
            self._x.settled_screen()
            return
        wanted = self._pilot.host.palette[self._pilot.screen]

        def differing_pixels():
            shown = self._x.screen()[:: self._scale, :: self._scale]
            return np.count_nonzero((shown != wanted).any(axis=2))

        # A compositor may draw the pointer into the picture.
        pointer = 32 * 32
        until(
            lambda: differing_pixels() <= pointer,
            lambda: f"the pilot's screen ({differing_pixels()} pixels differ): {self.process.output!r}",
        )
