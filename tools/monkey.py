"""Sends seeded random input to every game in every mode, and stops at the first thing that goes wrong."""

import argparse
import io
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

from tqdm import tqdm

from gemyahoo.gem.aes.commands import commands_of
from gemyahoo.gem.aes.events import (
    Button,
    Dropped,
    Event,
    FocusLost,
    Key,
    Mod,
    Modifiers,
    Motion,
    Press,
    Release,
    Text,
    Wheel,
)
from gemyahoo.gem.aes.file_selector import select_file
from gemyahoo.gem.aes.mouse import DOUBLE_CLICK
from gemyahoo.gem.aes.window_control import frame_parts
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.rules.record import from_record, to_record
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.shell.game_app import GameApp
from gemyahoo.storage.games.saved_game import read_game
from tools.late_host import LateHost
from tools.pilot import Pilot

_MODES = [*MODES, "333x222", "800x600", "1024x768"]
_KEYS = [
    *"0123456789hxq+-",
    *("space", "return", "escape", "tab", "backspace", "delete", "insert", "left", "right", "up", "down"),
    *("home", "end", "page-up", "page-down", "f10", "help", "undo"),
]
_MODS = [Mod.NONE] * 8 + [Mod.SHIFT, Mod.CONTROL, Mod.ALTERNATE]
_TEXTS = [*"aZ 019./\\@_*?~=", "é", "ß", "Ж", "山", "א", "🎲", "\u0301", "\u202e", "x" * 45]
_PLAYERS = [
    "Ann",
    "Ann,Bob",
    "Ann,cpu:novice",
    "cpu:expert,Ann,Bob,cpu:casual",
    "cpu:strong",
    "Ann,guest:Bob",
]
_SLIP = 6
_EVENTS_A_START = 1500
_EVENTS_A_CHECK = 100
_STARTS_A_FOLDER = 8
_MOST_DECISIONS = 1000
"""More than the longest game has: 208 turns of three."""


class Monkey:
    """One start of the program."""

    def __init__(self, data: Path, rng: Random, mode: str) -> None:
        self.rng, self.data, self.events = rng, data, 0
        arguments = ["--mode", mode, "--machine", rng.choice(list(MACHINES)), "--seed", rng.randrange(1000)]
        arguments += [
            "--game",
            rng.choice(list(VARIANTS)),
            *["--players", rng.choice(_PLAYERS)] * rng.randrange(2),
        ]
        self.host = LateHost()
        self.pilot = Pilot(data, *arguments, host=self.host)
        self.gem = self.pilot.gem

    def run(self, events: int) -> None:
        moves: dict[Callable[[], None], int] = {
            self._click: 30,
            self._double_click: 8,
            self._key: 30,
            self._wait: 10,
            self._finish_work: 25,
            self._move: 8,
            self._command: 6,
            self._type: 4,
            self._stray: 6,
            self._play_on: 2,
        }
        check_at = _EVENTS_A_CHECK
        while self.gem.apps and self.events < events:
            self.rng.choices(list(moves), list(moves.values()))[0]()
            if self.gem.apps and self.events >= check_at:
                check_at = self.events + _EVENTS_A_CHECK
                self._check()
        self._check_escape()
        self.pilot.kill()

    def _post(self, *events: Event) -> None:
        self.events += len(events)
        self.pilot.post(*events)

    def _point(self) -> Point:
        """Mostly on something that reacts, since blind clicks seldom get far."""
        rng, gem = self.rng, self.gem
        layer = gem.overlays[-1] if gem.overlays and rng.random() < 0.9 else rng.choice(gem.layers())
        rects = [sheet.on_screen(rect) for sheet in layer.sheets() for rect in sheet.spots.values()]
        if gem.windows and rng.random() < 0.15:
            rects = list(frame_parts(rng.choice(gem.windows)).values())
        screen = gem.look.mode.rect
        rects = [rect.clipped(screen) for rect in rects if rect.meets(screen)]
        rect = rng.choice(rects) if rects and rng.random() < 0.9 else screen
        return Point(rng.randrange(rect.x, rect.right), rng.randrange(rect.y, rect.bottom))

    def _click(self) -> None:
        rng, at = self.rng, self._point()
        button = Button.RIGHT if rng.random() < 0.15 else Button.LEFT
        self._post(Motion(at), Press(at, button, rng.choice(_MODS)))
        if self.gem.apps and rng.random() < 0.2:
            self._post(Motion(at := self._point()))
        self._post(Release(at, button))

    def _double_click(self) -> None:
        """Its second half comes a little late and a little off, and is never a move in the game."""
        rng, pilot, screen = self.rng, self.pilot, self.gem.look.mode.rect
        pilot.advance(DOUBLE_CLICK + 0.01)
        self._post(Motion(at := self._point()))
        dialog, grabbed = pilot.form, bool(self.gem.grabs)
        # On the desktop a double click is how a game is loaded.
        opens = not isinstance(self.gem.front, GameApp)
        self._post(Press(at), Release(at))
        pilot.advance(rng.choice([0, 0.1, 0.3]))
        slipped = Point(at.x + rng.randint(-_SLIP, _SLIP), at.y + rng.randint(-_SLIP, _SLIP))
        at = slipped if screen.holds(slipped) else at
        tables = [app.table for app in self.gem.apps if isinstance(app, GameApp)]
        before = {
            table: (table.game.turns, table.game.throws) for table in tables if not table.computers_turn
        }
        # If the first half only missed a dialog's button, or left a menu, the second may well act.
        excused = opens or (grabbed and pilot.form is dialog)
        self._post(Motion(at), Press(at), Release(at))
        moved = any((table.game.turns, table.game.throws) != moves for table, moves in before.items())
        assert excused or not moved, "a double click's second half has made a move"

    def _finish_work(self) -> None:
        if waiting := self.host.waiting:
            self.host.finish(self.rng.randrange(len(waiting)))
            self._post()

    def _key(self) -> None:
        key = Key(self.rng.choice(_KEYS), self.rng.choice(_MODS), repeat=self.rng.random() < 0.05)
        self._post(key, *([Text(key.name)] if len(key.name) == 1 and not key.mods else []))

    def _command(self) -> None:
        assert self.gem.front
        keys = [command.key for command in commands_of(self.gem.front.menus)]
        self._post(self.rng.choice([*keys, self.rng.choice(self.gem.programs).key]))

    def _type(self) -> None:
        self._post(Text(self.rng.choice(_TEXTS)))

    def _move(self) -> None:
        self._post(Motion(self._point()))

    def _wait(self) -> None:
        self.pilot.advance(self.rng.choice([0.02, 0.05, 0.25, 0.5]))

    def _stray(self) -> None:
        rng, at = self.rng, self._point()
        file = rng.choice([self.data, self.data / "NEWDESK.INF", *sorted(self.data.glob("**/*.YAH"))])
        events: list[Event] = [
            *(Press(at, button) for button in Button),
            *(Release(at, button) for button in Button),
            *(Wheel(at, rng.randint(-1, 1), rng.randint(-3, 3)) for _ in range(4)),
            *(Modifiers(rng.choice(_MODS)), FocusLost(), Key("tab", Mod.CONTROL), Dropped(file)),
        ]
        self._post(rng.choice(events))

    def _play_on(self) -> None:
        """Chance alone would hardly ever reach a game's end."""
        self._post(*[Key("space"), Key("down"), Key("return")] * self.rng.choice([2, 8, 30]))

    def _check(self) -> None:
        assert self.pilot.repaint_agrees(), "the screen differs from a repaint from nothing"
        for app in self.gem.apps:
            if isinstance(app, GameApp):
                game = app.table.game
                assert from_record(to_record(game)).cards == game.cards, "the record does not replay"
                assert not app.table.in_progress or read_game(app.store.autosave.path) == game, (
                    "the autosave is not the table's game"
                )
        for path in self.data.glob("**/*.YAH"):
            read_game(path)

    def _check_escape(self) -> None:
        """Whatever is open, letting go and pressing Escape gets back to a table that comes to rest."""
        self._post(FocusLost())
        # A table of computers plays on to its end, with one decision in each pass.
        for _ in range(_MOST_DECISIONS):
            while self.host.waiting:
                self._finish_work()
            if not self.gem.apps or (not self.gem.grabs and self.pilot.deadline is None):
                return
            self._post(Key("escape"))
            self.pilot.advance(1 if self.gem.grabs else 20)
        raise AssertionError(f"stuck at: {self.pilot.text()}")


@contextmanager
def _fenced_in(home: Path) -> Iterator[None]:
    """The file selector reaches the whole disk, and loading deletes: a pick elsewhere is called off."""

    async def fenced(*arguments: Any) -> Path | None:
        path = await select_file(*arguments)
        return path if path and path.resolve().is_relative_to(home.resolve()) else None

    with ExitStack() as stack:
        stack.enter_context(mock.patch("gemyahoo.gem.aes.file_selector.select_file", fenced))
        stack.enter_context(mock.patch.dict("os.environ", HOME=str(home), USERPROFILE=str(home)))
        stack.enter_context(mock.patch("os.fsync"))
        stack.enter_context(redirect_stdout(io.StringIO()))  # Guests' links.
        yield


def rampage(seed: int, events: int, events_a_start: int = _EVENTS_A_START) -> Iterator[int]:
    """Gives the number of events of each start. Each data folder has a seed of its own, from `seed` up."""
    while events > 0:
        rng = Random(seed)
        with tempfile.TemporaryDirectory() as home, _fenced_in(Path(home)):
            for start in range(_STARTS_A_FOLDER):
                mode = _MODES[(seed * _STARTS_A_FOLDER + start) % len(_MODES)]
                try:
                    monkey = Monkey(Path(home, "data"), rng, mode)
                    monkey.run(min(events, events_a_start))
                except BaseException as error:
                    error.add_note(f"seed {seed}, start {start}, {mode}")
                    raise
                yield monkey.events
                if (events := events - monkey.events) <= 0:
                    return
        seed += 1


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args, sent = parser.parse_args(), 0
    with tqdm(total=args.events, unit=" events", disable=None) as bar:
        for events in rampage(args.seed, args.events):
            bar.update(events)
            sent += events
    print(f"{sent} events, and nothing went wrong")


if __name__ == "__main__":
    main()
