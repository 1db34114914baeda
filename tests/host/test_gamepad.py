"""Gamepads, through SDL's own virtual ones."""

import ctypes

import pygame
import pytest

from gemyahoo.gem.aes.events import Button, FocusLost, Key, Mod, Press, Release
from gemyahoo.host.sdl import sdl_library

GAME_CONTROLLER = 1
FULL = 32767


class VirtualPad:
    """Each gesture returns the events that the host makes of it. The host's clock moves only when told."""

    def __init__(self, host, monkeypatch):
        self._host, self._sdl, self._now = host, sdl_library(), host.now()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        monkeypatch.setattr(host, "now", lambda: self._now)
        self.after(2)
        self.plug_in()

    def after(self, seconds):
        self._now += seconds
        return self._host.wait(0)

    def plug_in(self):
        self._index = self._sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self._sdl.SDL_JoystickSetVirtualAxis(self._stick, trigger, -FULL - 1)
        return self.after(0)

    def unplug(self):
        self._sdl.SDL_JoystickClose(self._stick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        return self.after(0)

    def button(self, name, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(
            self._stick, getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down
        )
        return self.after(0)

    def axis(self, name, tilt):
        axis = getattr(pygame, f"CONTROLLER_AXIS_{name}")
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, round(tilt * FULL))
        return self.after(0)


class PlainJoystick(VirtualPad):
    """Of no known kind, so that SDL has no mapping for it."""

    def plug_in(self):
        self._index = self._sdl.SDL_JoystickAttachVirtual(0, 3, 12, 1)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        assert not self._sdl.SDL_IsGameController(self._index)
        return self.after(0)

    def set(self, part, number, value):
        getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(self._stick, number, value)
        return self.after(0)


@pytest.fixture
def joystick(host, monkeypatch):
    yield (joystick := PlainJoystick(host, monkeypatch))
    joystick.unplug()


@pytest.fixture
def pad(host, monkeypatch):
    return VirtualPad(host, monkeypatch)


def test_buttons_are_keys_that_do_not_repeat(pad):
    keys = {
        "A": Key("return"),
        "B": Key("escape"),
        "X": Key("space"),
        "Y": Key("insert"),
        "LEFTSHOULDER": Key("tab", Mod.SHIFT),
        "RIGHTSHOULDER": Key("tab"),
        "START": Key("f10"),
        "BACK": Key("z", Mod.CONTROL),
    }
    for name, key in keys.items():
        assert pad.button(name) + pad.after(1) + pad.button(name, down=False) == [key]


@pytest.mark.parametrize("arrow", ["up", "down", "left", "right"])
def test_the_direction_pad_repeats_while_held(pad, arrow):
    assert pad.button(f"DPAD_{arrow.upper()}") + pad.after(0.2) == [Key(arrow)]
    assert pad.after(0.3) + pad.after(0.2) == [Key(arrow, repeat=True)] * 2
    assert pad.button(f"DPAD_{arrow.upper()}", down=False) + pad.after(1) == []


def test_a_trembling_stick_is_one_push(pad):
    assert pad.axis("LEFTX", 0.3) == []
    assert [event for tilt in (0.7, 0.55, 0.7) for event in pad.axis("LEFTX", tilt)] == [Key("right")]
    assert pad.after(0.5) == [Key("right", repeat=True)]
    assert pad.axis("LEFTX", 0) + pad.after(1) == []
    assert pad.axis("LEFTY", -1) == [Key("up")]


def test_the_right_stick_points_and_the_triggers_click(pad):
    pad.axis("RIGHTX", 1)
    pad.axis("RIGHTY", 1)
    path = [event.at for _ in range(80) for event in pad.after(0.04)]
    assert len(path) > 10
    assert path[-1] == (319, 199)
    assert pad.axis("TRIGGERRIGHT", 1) + pad.axis("TRIGGERRIGHT", -1) == [Press(path[-1]), Release(path[-1])]
    assert pad.axis("TRIGGERLEFT", 1) == [Press(path[-1], Button.RIGHT)]


def test_unplugging_leaves_nothing_held_and_plugging_in_again_works(pad):
    pad.button("DPAD_UP")
    [press] = pad.axis("TRIGGERRIGHT", 1)
    assert pad.unplug() + pad.after(1) == [Release(press.at)]
    assert pad.plug_in() + pad.button("A") == [Key("return")]


def test_the_pad_is_not_ours_while_another_window_has_the_keyboard(pad):
    pad.button("DPAD_UP")
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    assert pad.after(1) + pad.button("A") == [FocusLost()]
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
    assert pad.button("B") == [Key("escape")]


@pytest.mark.parametrize("game", ["triple", "top"])
def test_a_whole_game_from_the_start_to_quitting(pad, start, game):
    pilot = start("--game", game, "--mode", "st-low", "--seed", 1)

    def press(*buttons):
        for name in buttons:
            pilot.post(*pad.button(name), *pad.button(name, down=False))

    # Past About and New Game, or the title and the Hall of Fame.
    press("A", "A")
    table = pilot.app.table
    press("X", "RIGHTSHOULDER", "RIGHTSHOULDER", "Y", "X")
    assert table.game.throws[-1].thrown == {1}
    press("DPAD_DOWN")
    cursor = pilot.app.view.cursor
    press("DPAD_RIGHT" if cursor.column == 0 else "DPAD_LEFT", "A")
    assert table.game.turns[0].cell != cursor
    press("BACK")
    assert table.game.turns == ()
    for _ in range(len(table.game.players) * len(table.game.variant.cells)):
        press("X", "A", "A")
    assert table.game.finished
    assert str(table.game.cards[0].total) in pilot.text(pilot.form)
    press("A", "START", "DPAD_UP", "A")
    assert not pilot.gem.apps


def test_a_joystick_without_a_mapping_has_keys_on_its_first_buttons(joystick):
    pressed = [joystick.set("Button", n, 1) + joystick.set("Button", n, 0) for n in (0, 1, 2, 3, 9, 11)]
    assert pressed == [*([Key(name)] for name in ("return", "escape", "space", "insert", "f10")), []]


def test_a_joystick_without_a_mapping_steers_by_its_first_axes_and_its_hat(joystick):
    assert joystick.set("Axis", 2, FULL) == []
    assert joystick.set("Axis", 0, FULL) + joystick.after(0.5) == [Key("right"), Key("right", repeat=True)]
    assert joystick.set("Axis", 0, 0) + joystick.set("Axis", 1, -FULL) == [Key("up")]
    assert joystick.set("Axis", 1, 0) + joystick.after(1) == []
    assert joystick.set("Hat", 0, pygame.HAT_DOWN) + joystick.set("Hat", 0, pygame.HAT_LEFT) == [
        Key("down"),
        Key("left"),
    ]
    assert joystick.unplug() + joystick.after(1) + joystick.plug_in() == []
    assert joystick.set("Hat", 0, pygame.HAT_UP) == [Key("up")]
