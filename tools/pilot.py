"""Plays the real program without a screen: real events in, pixels out, on a virtual clock."""

import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gemyahoo.cli.arguments import parse
from gemyahoo.cli.boot import boot
from gemyahoo.gem.aes.events import Button, Event, Key, Mod, Modifiers, Motion, Press, Release, Text, Wheel
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.graf import Zoom
from gemyahoo.gem.aes.marks import Mark, paint_object, paint_text
from gemyahoo.gem.aes.mouse import DOUBLE_CLICK
from gemyahoo.gem.aes.objects import TedInfo
from gemyahoo.gem.aes.screen import Layer, Screen, spot_rect
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.aes.window_control import frame_parts
from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.png import png_bytes
from gemyahoo.gem.vdi.pointer import Pointer
from gemyahoo.language import speaking, translated
from gemyahoo.shell.game_app import GameApp
from gemyahoo.sound.speaker import Speaker

_MODS = {"ctrl": Mod.CONTROL, "shift": Mod.SHIFT, "alt": Mod.ALTERNATE}
_LONGEST_WAIT = 3600
_PAUSE = 2
"""Seconds, in which dice land."""

Target = Hashable
"""A `Point` of the screen, or the name of a spot: a button, a menu item, a `Die`, a `Cell`."""


class VirtualHost:
    def __init__(self) -> None:
        self.time = 0.0
        self.frames = 0
        self._is_blank = True
        self.pointer: Pointer | None = None
        self.picture: tuple[str, frozenset[str]] = "fill", frozenset()
        self.fullscreen = True
        self.documents: list[Path] = []
        self.clipboard = ""
        self.stirred = 0
        self.system_locales: Sequence[str] = ()
        self.woken = threading.Event()
        self.is_heard = False
        """Set it to stand in for a screen reader."""
        self.spoken: list[str] = []

    def now(self) -> float:
        return self.time

    def wait(self, deadline: float | None) -> Sequence[Event]:
        raise RuntimeError("the pilot posts the events itself")

    def offload(self, work: Callable[[], None]) -> None:
        work()

    def set_mode(self, mode: Mode, palette: Pixels) -> None:
        self.mode, self.palette, self._is_blank = mode, palette, True

    def set_pointer(self, pointer: Pointer) -> None:
        self.pointer = pointer

    def present(self, pixels: Pixels, painted: Sequence[Rect] = ()) -> None:
        """Takes only the painted parts, as a real screen does."""
        if self._is_blank or not painted:
            self.pixels, self._is_blank = pixels.copy(), False
        for x, y, w, h in painted:
            self.pixels[y : y + h, x : x + w] = pixels[y : y + h, x : x + w]
        self.frames += 1

    def set_picture(self, scaling: str, monitor: frozenset[str]) -> None:
        self.picture = scaling, monitor

    def locales(self) -> Sequence[str]:
        return self.system_locales

    def screen_size(self) -> tuple[int, int]:
        return 1920, 1080

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def wake(self) -> None:
        self.woken.set()

    def say(self, text: str) -> None:
        self.spoken.append(text)

    def copy(self, text: str) -> bool:
        self.clipboard = text
        return True

    def stay_awake(self) -> None:
        self.stirred += 1

    def open_document(self, path: Path) -> bool:
        self.documents.append(path)
        return True


class GemPilot:
    """Works any program on our GEM. Gestures play out grow boxes; other waiting takes `advance` or `rest`."""

    def __init__(self, gem: Gem, host: VirtualHost) -> None:
        self.gem, self.host = gem, host
        self.deadline = gem.settle()

    def post(self, *events: Event) -> None:
        """Events as one batch from the host."""
        for event in events:
            self.gem.post(event)
        self.deadline = self.gem.settle()

    def advance(self, seconds: float) -> None:
        """Let time pass, from deadline to deadline."""
        end = self.host.time + seconds
        while self.deadline is not None and self.deadline <= end:
            self._jump()
        self.host.time = end

    def rest(self) -> None:
        """Let time pass until the program waits for the player alone."""
        end = self.host.time + _LONGEST_WAIT
        while self.deadline is not None:
            assert self.deadline < end, "the program never comes to rest"
            self._jump()

    def key(self, *chords: str) -> None:
        """Keys such as "space", "ctrl-n" or "shift-tab"."""
        for chord in chords:
            mods = Mod.NONE
            while (prefix := chord.partition("-")[0]) in _MODS:
                mods, chord = mods | _MODS[prefix], chord.partition("-")[2]
            typed = " " if chord == "space" else chord
            types = len(typed) == 1 and mods == Mod.NONE
            self._gesture(Key(chord, mods), *([Text(typed)] if types else []))

    def type(self, text: str) -> None:
        self._gesture(*map(Text, text))

    def move(self, target: Target) -> Point:
        self.post(Motion(at := self.find(target)))
        return at

    def press(self, target: Target, button: Button = Button.LEFT, mods: Mod = Mod.NONE) -> None:
        """A press that is no double click's second half."""
        at = self.move(target)
        self.advance(DOUBLE_CLICK + 0.01)
        self.post(*([Modifiers(mods)] if mods else []), Press(at, button, mods))

    def release(self, target: Target | None = None, button: Button = Button.LEFT) -> None:
        self._gesture(Release(self.gem.mouse.at if target is None else self.move(target), button))

    def click(self, target: Target, button: Button = Button.LEFT, mods: Mod = Mod.NONE) -> None:
        self.press(target, button, mods)
        self.release(button=button)

    def double_click(self, target: Target, slip: int = 0, gap: float = 0) -> None:
        """The second half may come some seconds later, and some pixels to the right."""
        self.click(target)
        self.advance(gap)
        at = self.gem.mouse.at._replace(x=self.gem.mouse.at.x + slip)
        self._gesture(Motion(at), Press(at), Release(at))

    def drag(self, source: Target, target: Target) -> None:
        self.press(source)
        self.release(target)

    def wheel(self, target: Target, down: int, right: int = 0) -> None:
        self.post(Wheel(self.move(target), right, down))

    def menu(self, title: str, item: str) -> None:
        """Pick from a menu with the mouse; the item is named without its dots."""
        self.move(title)
        self.click(item)

    def choose(self, button: str, *labels: str) -> None:
        """Pick from a dialog's popup, scrolling as needed; several labels lead through submenus."""
        self.click(button)
        for label in labels:
            box = list(self.gem.overlays[-1].sheets())[-1].clip.centre
            self.wheel(box, -_LONGEST_WAIT)
            for _ in range(_LONGEST_WAIT):
                if spot_rect(self.gem.overlays[-1], label):
                    break
                self.wheel(box, 1)
            self.click(label)

    def find(self, target: Target) -> Point:
        """The middle of the topmost visible spot of that name; in a dialog, a button's text will do."""
        if isinstance(target, Point):
            return target
        with speaking(self.gem):
            labels = target, translated(str(target))
        for layer in reversed(self.gem.layers()):
            with speaking(self.gem):
                rect = spot_rect(layer, target)
            if isinstance(layer, Form) and rect is None:
                rect = next((rect for obj, rect in layer.root.walk() if obj.text in labels), None)
            if rect and not rect.empty:
                return rect.centre
        raise LookupError(f"nothing on the screen is called {target!r}; it shows: {self.text()}")

    def gadget(self, window: Window, part: str) -> Point:
        return frame_parts(window)[part].centre

    def window(self, name: str) -> Window:
        return next(window for window in reversed(self.gem.windows) if window.name == name)

    @property
    def form(self) -> Form | None:
        """The dialog or alert on top."""
        return next((layer for layer in reversed(self.gem.overlays) if isinstance(layer, Form)), None)

    @property
    def screen(self) -> Pixels:
        return self.host.pixels.copy()

    def text(self, layer: Layer | None = None) -> str:
        """The words drawn by one layer, or by all, whether or not something covers them."""
        layers = [layer] if layer else self.gem.layers()
        with speaking(self.gem):
            return " ".join(filter(None, (shown.text.strip() for each in layers for shown in texts_of(each))))

    def hear(self, *chords: str) -> str:
        """Listen as a screen reader, press those keys, and give what was said last, over the rest."""
        self.host.is_heard = True
        before = len(self.host.spoken)
        self.post()
        self.key(*chords)
        self.advance(_PAUSE)
        return self.host.spoken[-1] if self.host.spoken[before:] else ""

    def repaint_agrees(self) -> bool:
        """Whether the screen is what a repaint from nothing gives."""
        fresh = Screen(self.gem.look.mode)
        with speaking(self.gem):
            fresh.show(self.gem.layers())
        return np.array_equal(fresh.canvas.pixels, self.host.pixels)

    def png(self, path: Path | str, scale: int = 1) -> None:
        """Save the screen, in its true proportions."""
        across, down = self.host.mode.shape
        pixels = self.host.pixels.repeat(down * scale, axis=0).repeat(across * scale, axis=1)
        Path(path).write_bytes(png_bytes(pixels, self.host.palette))

    def _gesture(self, *events: Event) -> None:
        """Post, then pass over any grow box without painting its frames."""
        for event in events:
            self.gem.post(event)
        while any(isinstance(layer, Zoom) for layer in self.gem.overlays):
            self.host.time = max(self.host.time, self.gem.run_tasks() or 0)
            self.gem.run_tasks()
        self.post()

    def _jump(self) -> None:
        assert self.deadline is not None
        self.host.time = max(self.host.time, self.deadline)
        self.deadline = self.gem.settle()


class Pilot(GemPilot):
    """The whole product, started with a command line's arguments."""

    def __init__(
        self,
        data_dir: Path,
        *arguments: object,
        speaker: Speaker | None = None,
        host: VirtualHost | None = None,
    ) -> None:
        # Whoever picks Guest in a dialog, as the monkey does, must open no port to the network.
        own = "--data-dir", data_dir, "--listen", "127.0.0.1:0"
        args, host = parse([str(word) for word in (*own, *arguments)]), host or VirtualHost()
        assert args
        gem, self.system = boot(args, host, speaker)
        self._game: GameApp | None = None
        super().__init__(gem, host)
        self._note_game()
        self.advance(0.02)

    @property
    def app(self) -> GameApp:
        """The game in front; after the end or on the desktop, the one that was."""
        self._note_game()
        assert self._game, "no game has been up"
        return self._game

    def post(self, *events: Event) -> None:
        super().post(*events)
        self._note_game()

    def score(self) -> None:
        """Score the dice that lie somewhere, by keys."""
        self.key("down", "return")

    def kill(self) -> None:
        """End as a killed process does: nothing is saved, and the locks are gone."""
        self._note_game()
        self.gem.shut_down()
        self.system.folder.close()

    def _note_game(self) -> None:
        self._game = next((app for app in reversed(self.gem.apps) if isinstance(app, GameApp)), self._game)


class Shown(NamedTuple):
    text: str
    mark: Mark


def texts_of(layer: Layer) -> Iterator[Shown]:
    """The texts among a layer's marks that reach into their sheet's clip."""
    for sheet in layer.sheets():
        for mark in sheet.marks:
            if not sheet.on_screen(mark.rect).empty:
                if mark.paint is paint_text:
                    yield Shown(str(mark.args[0]), mark)
                elif mark.paint is paint_object:
                    spec = getattr(mark.args[1], "spec")  # noqa: B009
                    yield Shown(
                        spec.text if isinstance(spec, TedInfo) else spec if isinstance(spec, str) else "",
                        mark,
                    )
