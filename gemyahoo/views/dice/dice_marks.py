"""The five dice and their buttons as marks, for whichever window shows them."""

import math
from collections.abc import Hashable, Iterator, Sequence

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.focus import focus_marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark, Snapshot
from gemyahoo.gem.aes.objects import Flag, Kind, State
from gemyahoo.gem.aes.surfaces import surface_of
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.gem.vdi.patterns import pattern
from gemyahoo.language import worded
from gemyahoo.rules.dice import DICE, FACES
from gemyahoo.views.die.picture import SPINS, DiceStyle, die_size, draw_die, usual_side
from gemyahoo.views.die.shape import line_width
from gemyahoo.views.moments.tumble import Tumble
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.screen.status import ALL_LABEL, roll_label
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.spots import ALL_DICE, ROLL, Die
from gemyahoo.views.style.type_sizes import capitals

_SPINS_A_SECOND = 24
_BOUNCES = 3
_LAST_TO_LAND = 0.3
"""The share of a tumble over which the dice come to rest, one after another."""


def size_of_dice(stage: Stage, side: int = 0) -> Point:
    """Of the player's chosen dice in places of that side, or the mode's usual one."""
    mode = stage.gem.look.mode
    return die_size(mode, stage.preferences.dice_in(mode), side)


def dice_sizes(stage: Stage) -> list[Point]:
    """Those that suit the screen, from the largest down to the mode's usual one."""
    mode = stage.gem.look.mode
    usual, small = usual_side(mode), stage.preferences.dice_in(mode) is DiceStyle.SMALL
    most = usual if mode.cell[1] == 8 else max(usual, mode.height // (9 if small else 4))
    return [size_of_dice(stage, side) for side in reversed(range(usual, most + 1, 8))]


def die_mark(stage: Stage, rect: Rect, face: int, patterned: bool = False, spin: int = 0) -> Mark:
    """One die, in the player's chosen style, as large as the rectangle."""
    look, chosen = stage.gem.look, stage.preferences
    looks = look, chosen.dice_in(look.mode), chosen.dice_color
    return Mark(rect, draw_die, (*looks, face, patterned, spin))


def dice_marks(view: TableView, places: Sequence[Rect], hop: int) -> Iterator[Mark]:
    """The dice of the table; tumbling ones jump up to `hop` pixels above their places."""
    table = view.table
    game = table.game
    # Between turns the last dice stay, patterned: all five are about to be thrown.
    dice = game.dice or (game.turns[-1].throws[-1].faces if game.turns else tuple(FACES)[:DICE])
    for position, (place, rect) in enumerate(zip(view.order, places, strict=True)):
        flight = _flight(view.tumble, place, position)
        if view.tumble and flight < 1:
            step = int(view.tumble.elapsed * _SPINS_A_SECOND) + 3 * position
            lift = round(hop * (1 - flight) * abs(math.sin(math.pi * (_BOUNCES * flight))))
            yield die_mark(view, rect.moved(0, -lift), 1, spin=1 + step % (SPINS - 1))
        else:
            waiting = table.live and not game.finished and place in table.to_throw
            yield die_mark(view, rect, dice[place], patterned=waiting)
        if position == view.die_cursor:
            yield from focus_marks(rect, line_width(rect.h))


def button_marks(view: TableView, roll: Rect, all_dice: Rect, font: Font | None = None) -> Iterator[Mark]:
    """ROLL, and the button that patterns all five dice; in the system font, unless another is given."""
    table, look = view.table, view.gem.look
    for name, text, rect, flags in (
        (ALL_DICE, worded(ALL_LABEL), all_dice, Flag.ACTIVATOR),
        (ROLL, roll_label(table), roll, Flag.ACTIVATOR | (Flag.EXIT if view.roll_is_default else Flag.NONE)),
    ):
        state = State.SELECTED if view.pressed == name else State.NORMAL
        if font in (None, look.font):
            yield marks.object_mark(look, Snapshot(Kind.BUTTON, flags, state, text), rect)
        elif font:
            yield from _lettered_button(look, Snapshot(Kind.BUTTON, flags, state, ""), rect, text, font)


def felt_mark(look: Look, rect: Rect, colour: int) -> Mark:
    """Where the mode lacks the colour, a sprinkle of dots stands for the cloth."""
    return marks.fill(rect, colour) if colour < look.mode.pens else marks.fill(rect, BLACK, pattern(1))


def dice_spots(dice: Sequence[Rect], roll: Rect, all_dice: Rect) -> dict[Hashable, Rect]:
    """Where the dice and their buttons take a click."""
    spots: dict[Hashable, Rect] = {Die(position): rect for position, rect in enumerate(dice)}
    return spots | {ALL_DICE: all_dice.grown(2), ROLL: roll.grown(2)}


def _lettered_button(look: Look, button: Snapshot, rect: Rect, text: str, font: Font) -> Iterator[Mark]:
    """GEM letters its buttons in the system font alone, so the word is laid on a blank one."""
    surface = surface_of(look, button)
    yield marks.object_mark(look, button, rect)
    # The heavier border of the default button has to be seen from as far away as its word.
    if button.flags & Flag.EXIT:
        yield from (
            marks.ring(rect.grown(surface.rise - surface.thickness + 1 + n), BLACK)
            for n in range(font.height // 20)
        )
    room = capitals(rect.moved(*surface.nudge), font)
    yield marks.label(
        room, text, font, WHITE if surface.inverted else BLACK, Align.CENTRE, marks.bold_if_clear(font)
    )


def _flight(tumble: Tumble | None, place: int, position: int) -> float:
    """How much of its tumble a die has behind it: 1 or more at rest."""
    if tumble is None or place not in tumble.thrown:
        return 1
    return tumble.elapsed / (tumble.seconds * (1 - _LAST_TO_LAND * (DICE - 1 - position) / DICE))
