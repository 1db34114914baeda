"""Gamepads and plain joysticks, which only stand in for keys and the mouse."""

import math
import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from gemyahoo.gem.aes.events import Button, Event, Key, Mod, Press, Release
from gemyahoo.host.keyboard import REPEAT_DELAY
from gemyahoo.host.picture_layout import PictureLayout

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_KEYS = {
    pygame.CONTROLLER_BUTTON_A: Key("return"),
    pygame.CONTROLLER_BUTTON_B: Key("escape"),
    pygame.CONTROLLER_BUTTON_X: Key("space"),
    pygame.CONTROLLER_BUTTON_Y: Key("insert"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key("tab", Mod.SHIFT),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key("tab"),
    pygame.CONTROLLER_BUTTON_START: Key("f10"),
    pygame.CONTROLLER_BUTTON_BACK: Key("z", Mod.CONTROL),
}
_ARROWS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: Button.LEFT,
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: Button.RIGHT,
}

_PLAIN_BUTTONS = (
    *(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B),
    *(pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_Y),
    *(pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
    *(pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_START) * 2,
)
"""By number, on a joystick that SDL has no mapping for. Select and Start are mostly 6 and 7, or 8 and 9."""
_LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY

_START_DELAY = 1.0
"""Looking for devices can be slow, so it waits until the first picture has long been up."""
_REPEAT_INTERVAL = 0.11
# A stick or trigger lets go further in than it takes hold, so that a tremble is not a second push.
_PUSHED, _LET_GO = 0.6, 0.4
_DEAD_ZONE = 0.2
_POINTER_SPEED = 1.1
"""Picture heights a second, at full tilt."""
_LONGEST_STEP = 0.05


class Gamepads:
    """All that are plugged in, as one."""

    def __init__(self, now: float, move_pointer: Callable[[int, int], None]) -> None:
        self._move_pointer = move_pointer
        self.start_at = now + _START_DELAY
        self._open: list[Controller] = []
        self._plain: dict[int, pygame.joystick.JoystickType] = {}
        """The joysticks without a mapping, by the id that their events carry."""
        self._focused = True
        self._axes: dict[int, float] = {}
        self._stick: str | None = None
        self._arrow: str | None = None
        self._repeat_at = math.inf
        self._clicking: set[Button] = set()
        self._ticked_at = now
        self._carry = 0.0, 0.0

    @property
    def present(self) -> bool:
        return bool(self._open or self._plain)

    def close(self) -> None:
        if self.start_at == math.inf:
            from pygame._sdl2 import controller

            self._open.clear()
            self._plain.clear()
            controller.quit()
            pygame.joystick.quit()

    def translated(self, event: pygame.event.Event, layout: PictureLayout, now: float) -> list[Event]:
        match event.type:
            case pygame.JOYDEVICEADDED | pygame.JOYDEVICEREMOVED:
                self._open_all()
                return self._let_go(layout)
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._focused = event.type == pygame.WINDOWFOCUSGAINED
                return self._let_go(layout)
            case pygame.CONTROLLERBUTTONDOWN if self._focused and event.button in _KEYS:
                return [_KEYS[event.button]]
            case pygame.CONTROLLERBUTTONDOWN if self._focused and event.button in _ARROWS:
                return self._hold(_ARROWS[event.button], now)
            case pygame.CONTROLLERBUTTONUP if _ARROWS.get(event.button) == self._arrow:
                self._arrow = None
            case pygame.CONTROLLERAXISMOTION if self._focused:
                self._axes[event.axis] = event.value / 32767
                if event.axis in _TRIGGERS:
                    return self._pull(_TRIGGERS[event.axis], self._axes[event.axis], layout)
                return self._lean(now)
            case pygame.JOYBUTTONDOWN | pygame.JOYAXISMOTION | pygame.JOYHATMOTION:
                if self._focused and event.instance_id in self._plain:
                    return self._plain_use(event, now)
        return []

    def _plain_use(self, event: pygame.event.Event, now: float) -> list[Event]:
        """Its first two axes and its first hat are both taken for a gamepad's left stick."""
        match event.type:
            case pygame.JOYBUTTONDOWN if event.button < len(_PLAIN_BUTTONS):
                return [_KEYS[_PLAIN_BUTTONS[event.button]]]
            case pygame.JOYAXISMOTION if event.axis < len(_LEFT_STICK):
                self._axes[_LEFT_STICK[event.axis]] = event.value
            case pygame.JOYHATMOTION if event.hat == 0:
                right, up = event.value
                self._axes.update(zip(_LEFT_STICK, (right, -up), strict=True))
        return self._lean(now)

    def tick(self, layout: PictureLayout, now: float) -> list[Event]:
        """What comes of time passing: the late start, a held arrow's repeats, the pointer's glide."""
        if now >= self.start_at:
            self._start()
        self._glide(min(now - self._ticked_at, _LONGEST_STEP) * _POINTER_SPEED * layout.picture.h, layout)
        self._ticked_at = now
        if self._arrow and now >= self._repeat_at:
            self._repeat_at = now + _REPEAT_INTERVAL
            return [Key(self._arrow, repeat=True)]
        return []

    def _start(self) -> None:
        from pygame._sdl2 import controller

        self.start_at = math.inf
        # We follow the focus ourselves: SDL would also ignore the pad where no window manager gives any.
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        with suppress(pygame.error, RuntimeError):
            pygame.joystick.init()
            controller.init()
            self._open_all()

    def _open_all(self) -> None:
        from pygame._sdl2 import controller

        opened, plain = [], []
        for index in range(controller.get_count()):
            with suppress(pygame.error, RuntimeError):  # It is gone again.
                if controller.is_controller(index):
                    opened.append(controller.Controller(index))
                else:
                    plain.append(pygame.joystick.Joystick(index))
        self._open, self._plain = opened, {stick.get_instance_id(): stick for stick in plain}

    def _let_go(self, layout: PictureLayout) -> list[Event]:
        self._axes.clear()
        self._stick = self._arrow = None
        return [event for button in Button for event in self._pull(button, 0, layout)]

    def _hold(self, arrow: str, now: float) -> list[Event]:
        self._arrow, self._repeat_at = arrow, now + REPEAT_DELAY
        return [Key(arrow)]

    def _lean(self, now: float) -> list[Event]:
        x = self._axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0)
        y = self._axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        tilts = {"left": -x, "right": x, "up": -y, "down": y}
        if self._stick and tilts[self._stick] > _LET_GO:
            return []
        if self._arrow == self._stick:
            self._arrow = None
        arrow = max(tilts, key=tilts.__getitem__)
        self._stick = arrow if tilts[arrow] > _PUSHED else None
        return self._hold(arrow, now) if self._stick else []

    def _pull(self, button: Button, amount: float, layout: PictureLayout) -> list[Event]:
        held = button in self._clicking
        if held == (amount > (_LET_GO if held else _PUSHED)):
            return []
        self._clicking ^= {button}
        at = layout.point_at(pygame.mouse.get_pos())
        return [Release(at, button) if held else Press(at, button)]

    def _glide(self, reach: float, layout: PictureLayout) -> None:
        """Move the host's own pointer, which then reports the motion as a mouse would."""
        x = self._axes.get(pygame.CONTROLLER_AXIS_RIGHTX, 0)
        y = self._axes.get(pygame.CONTROLLER_AXIS_RIGHTY, 0)
        tilt = math.hypot(x, y)
        if tilt <= _DEAD_ZONE:
            return
        # Squared, for fine aim near the middle.
        step = reach * ((min(tilt, 1) - _DEAD_ZONE) / (1 - _DEAD_ZONE)) ** 2 / tilt
        dx, dy = self._carry[0] + x * step, self._carry[1] + y * step
        self._carry = dx - round(dx), dy - round(dy)
        at, picture = pygame.mouse.get_pos(), layout.picture
        self._move_pointer(
            min(max(at[0] + round(dx), picture.x), picture.right - 1),
            min(max(at[1] + round(dy), picture.y), picture.bottom - 1),
        )
