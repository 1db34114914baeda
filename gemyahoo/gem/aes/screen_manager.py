"""The task that gets all input which nobody has grabbed, and deals it out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.gem.aes.application import Clicked, MenuPicked, Program
from gemyahoo.gem.aes.commands import control
from gemyahoo.gem.aes.events import Button, FocusLost, Key, Motion, Press, Text, Wheel
from gemyahoo.gem.aes.mouse import WHEEL_LINES
from gemyahoo.gem.aes.screen import spot_at
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.aes.window_control import work_frame

if TYPE_CHECKING:
    from gemyahoo.gem.aes.gem import Gem


async def manage(gem: Gem) -> None:
    hovered: Window | None = None
    while True:
        event = await gem.input()
        if gem.front is None:
            continue
        match event:
            case Motion():
                title = None if gem.mouse.held else gem.front.menu_bar.title_at(gem.mouse.at)
                hovered = _hover(gem, hovered)
                if title is not None:
                    await _menu(gem, title)
            case Press():
                await _press(gem, event)
            case Wheel(at, dx, dy) if window := gem.window_at(at):
                if not window.overflow.y:
                    dx, dy = dx or dy, 0
                window.scroll_by(dx * WHEEL_LINES * window.line.x, dy * WHEEL_LINES * window.line.y)
                hovered = _hover(gem, hovered)
            case Key("f10", repeat=False):
                # The Desk menu is seldom the one that is wanted.
                await _menu(gem, min(1, len(gem.front.menus) - 1), by_key=True)
            case FocusLost() if hovered:
                hovered.hovered(None)
            case Key():
                _key(gem, event)
            case Text():
                gem.front.task.send(event)


def _hover(gem: Gem, previous: Window | None) -> Window | None:
    window = gem.window_at(gem.mouse.at)
    if previous and previous is not window:
        previous.hovered(None)
    if window:
        window.hovered(spot_at(window, gem.mouse.at))
    return window


def _key(gem: Gem, key: Key) -> None:
    assert gem.front
    names = [program.name for program in gem.programs if program.in_turn]
    if key == control("tab") and names:
        # From a program that is out of turn, it leads back to the last that is not.
        last = next((app for app in reversed(gem.apps) if app.name in names), None)
        after = names.index(last.name) + (last is gem.front) if last else 0
        gem.launch(names[after % len(names)])
    elif program := next((program for program in gem.programs if program.key == key), None):
        gem.launch(program.name)
    else:
        gem.front.task.send(key)


async def _menu(gem: Gem, title: int, by_key: bool = False) -> None:
    app = gem.front
    assert app
    result = await app.menu_bar.run(title, by_key)
    if isinstance(result, Key):
        _key(gem, result)
    elif isinstance(result, Program):
        gem.launch(result.name)
    elif result:
        app.task.send(MenuPicked(result))


async def _press(gem: Gem, press: Press) -> None:
    assert gem.front
    left = press.button is Button.LEFT
    window = gem.window_at(press.at)
    if (title := gem.front.menu_bar.title_at(press.at)) is not None:
        if left:
            await _menu(gem, title)
    elif window is None:
        if left and gem.look.desktop.holds(press.at):
            await gem.backdrop.pressed(press)
    elif window.work.holds(press.at):
        _press_inside(gem, window, press)
    elif left:
        await work_frame(gem, window, press.at)


def _press_inside(gem: Gem, window: Window, press: Press) -> None:
    spot = spot_at(window, press.at)
    # The right button never tops a window, and holding it lets the left one work in the background too.
    if Button.RIGHT not in gem.mouse.held and window is not gem.top_window:
        if spot is None or window.app is not gem.front:
            gem.top(window)
        if spot is None:
            return
    window.app.task.send(Clicked(window, spot, press))
