"""Dice in the air."""

from collections.abc import Callable
from typing import NamedTuple

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.graf import FRAME
from gemyahoo.gem.aes.kernel import Task
from gemyahoo.rules.dice import Places
from gemyahoo.sound.cues import Cue

_LANDING_SHARE = 0.55
"""How far into a tumble the first die strikes the table."""


class Tumble(NamedTuple):
    """Which dice are in the air, how long they have been, and how long they will have been."""

    thrown: Places
    elapsed: float
    seconds: float


class Tumbler:
    def __init__(self, app: Application, sound: Callable[[Cue], None], land: Callable[[], None]) -> None:
        """`land` is called when a tumble has had its time."""
        self._app, self._sound, self._land = app, sound, land
        self.tumble: Tumble | None = None
        self._task: Task | None = None

    def start(self, thrown: Places, seconds: float) -> None:
        self.tumble = Tumble(thrown, 0, seconds)
        if seconds:
            self._task = self._app.spawn(self._play(self.tumble))
        else:
            self._sound(Cue.LANDING)
            self._land()

    def end(self) -> bool:
        """Say whether there was a tumble."""
        if self._task:
            self._task.cancel()
        tumble, self.tumble, self._task = self.tumble, None, None
        return tumble is not None

    async def _play(self, tumble: Tumble) -> None:
        gem = self._app.gem
        start, struck = gem.now(), False
        self._sound(Cue.RATTLE)
        while (elapsed := gem.now() - start) < tumble.seconds:
            self.tumble = tumble._replace(elapsed=elapsed)
            if not struck and elapsed >= _LANDING_SHARE * tumble.seconds:
                struck = True
                self._sound(Cue.LANDING)
            # Counted from the start, so that the time spent on drawing does not slow the frames.
            await gem.sleep(FRAME * (int(elapsed / FRAME + 0.5) + 1) - elapsed)
        self._land()
