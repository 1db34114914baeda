"""What a person's clicks and keys mean at the table."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.events import Button, Key, Mod, Press
from gemyahoo.gem.aes.graf import watch_box
from gemyahoo.gem.aes.screen import Layer, spot_rect
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import ALL, DICE
from gemyahoo.sound.cues import Cue
from gemyahoo.table import games
from gemyahoo.table.box_cursor import ARROWS, stepped

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

ROLL, ALL_DICE = "ROLL", "ALL"
"""The spots of the two buttons."""

_PEEK_KEYS = Mod.SHIFT | Mod.ALTERNATE
_DIE_KEYS = tuple(str(number) for number in range(1, DICE + 1))


@dataclass(frozen=True)
class Die:
    """The spot of a die, by its position in the window. That of a box is its `Cell`."""

    position: int


async def click(app: GameApp, window: Layer, spot: Hashable | None, press: Press) -> None:
    """A press on a die, a button or a box, in any of the game's windows."""
    if spot in (ROLL, ALL_DICE):
        # The second half of a double click must not throw again, nor undo the first.
        if press.clicks == 1 and await _button(app, window, str(spot), press.button):
            await (roll if spot == ROLL else pattern_all)(app)
    elif isinstance(spot, Die):
        _pick(app, spot.position, keep_face=press.button is Button.RIGHT or press.clicks == 2)
    elif isinstance(spot, Cell):
        mouse = app.gem.mouse
        if press.button is Button.LEFT and not press.mods & _PEEK_KEYS:
            # Nor must a double click on something that has just closed fall through to the card.
            if press.clicks == 1:
                await score(app, spot)
        elif _may_score(app, spot):
            by_button = press.button is Button.RIGHT
            app.play.peek(spot, lambda: Button.RIGHT in mouse.held if by_button else mouse.mods & _PEEK_KEYS)


async def key(app: GameApp, key: Key) -> None:
    table = app.table
    if (
        Mod.CONTROL in key.mods
        or Mod.ALTERNATE in key.mods
        or (key.repeat and key.name not in (*ARROWS, "tab"))
    ):
        return
    if app.play.computer.on_turn:
        app.play.computer.hurry()
    elif key.name == "space" or (key.name == "return" and not table.live):
        await roll(app)
    elif key.name in _DIE_KEYS:
        _pick(app, _DIE_KEYS.index(key.name), keep_face=Mod.SHIFT in key.mods)
    elif key.name == "0":
        await pattern_all(app)
    elif key.name == "tab" and _may_pick(app):
        step = -1 if Mod.SHIFT in key.mods else 1
        table.die_cursor = (min(step, 0) if table.die_cursor is None else table.die_cursor + step) % DICE
    elif key.name == "insert" and table.die_cursor is not None:
        _pick(app, table.die_cursor, keep_face=Mod.SHIFT in key.mods)
    elif key.name in ARROWS and _has_dice(app) and table.cursor:
        table.cursor, table.hover = stepped(table.game, table.cursor, key.name), None
        app.follow_cursor()
    elif key.name == "return" and _has_dice(app) and table.cursor:
        app.follow_cursor()
        await score(app, table.cursor)


async def roll(app: GameApp) -> None:
    """The ROLL button."""
    table = app.table
    if not table.live:
        await games.new_game(app)
    elif not _my_turn(app):
        return
    elif not table.may_throw:
        table.message = "Now click a box, or press Return."
    elif table.to_throw:
        if await _coach_allows(app, None):
            app.play.throw()
    elif app.roll_may_stand:
        table.standing, table.message = True, ""
    else:
        table.message = "First click the dice to throw again (keys 1-5)."


async def pattern_all(app: GameApp) -> None:
    if _may_pick(app):
        app.play.pattern(frozenset() if app.table.patterned == ALL else ALL)


async def score(app: GameApp, cell: Cell) -> None:
    if not _may_score(app, cell):
        return
    game = app.table.game
    if app.preferences.confirm_zero and not game.entry(cell).points:
        question = f"{game.variant.box(cell.box).label} gets 0 for these dice. Score it anyway?"
        if await alert(app, question, ("Score 0", "Cancel"), Icon.QUESTION) == "Cancel":
            return
    if await _coach_allows(app, cell):
        app.play.score(cell)


def _pick(app: GameApp, position: int, keep_face: bool) -> None:
    table = app.table
    if _may_pick(app) and (dice := table.game.dice):
        place = table.order[position]
        others = frozenset(other for other in ALL if dice[other] != dice[place])
        app.play.pattern(others if keep_face else table.patterned ^ {place})


async def _button(app: GameApp, window: Layer, name: str, button: Button) -> bool:
    def show(down: bool) -> None:
        app.table.pressed = name if down else ""

    rect = spot_rect(window, name)
    return rect is not None and await watch_box(app.gem, rect, show, button)


async def _coach_allows(app: GameApp, cell: Cell | None) -> bool:
    """Whether to go on with scoring that cell or, given none, with throwing the patterned dice."""
    if not (app.preferences.coach and app.table.game.dice):
        return True
    from gemyahoo.table.coaching.coach import allows

    return await allows(app, cell)


def _my_turn(app: GameApp) -> bool:
    """Whether a person may move now. Asking ends a tumble, and hurries a computer."""
    if app.play.computer.on_turn:
        app.play.computer.hurry()
    elif app.table.persons_turn:
        app.play.land()
    return app.table.persons_turn


def _has_dice(app: GameApp) -> bool:
    if not _my_turn(app):
        return False
    if app.table.game.dice is None:
        app.table.message = "Throw first: click ROLL or press Space."
    return app.table.game.dice is not None


def _may_pick(app: GameApp) -> bool:
    if not _has_dice(app):
        return False
    if not app.table.game.throws_left:
        app.table.message = "No throws left. Click a box."
    return app.table.game.throws_left > 0


def _may_score(app: GameApp, cell: Cell) -> bool:
    if not _has_dice(app):
        return False
    if refusal := app.table.game.card.refusal(cell):
        app.table.message = f"{refusal[0].upper()}{refusal[1:]}."
        app.sound(Cue.BELL)
    return not refusal
