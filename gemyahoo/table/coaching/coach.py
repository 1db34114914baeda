"""The coach, who speaks up before a costly move."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.strategy.moves import Choice
from gemyahoo.table.coaching.chart_style import rows, style_of
from gemyahoo.table.coaching.hint import keep_on, show_advice, take_advice
from gemyahoo.table.coaching.move_view import little_dice, move_marks
from gemyahoo.table.dialogs.roomy import roomy

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


def costly(variant: Variant) -> int:
    """The least loss that is worth a warning: as much as a point in every column."""
    return sum(variant.multipliers)


async def allows(app: GameApp, cell: Cell | None) -> bool:
    """Whether to go on with scoring that cell or, given none, with throwing the patterned dice."""
    choice = cell or keep_on(app.table)
    try:
        advice = await take_advice(app)
    except GemYahooError as error:
        app.system.tell_once(f"The coach can't check your moves: {error}.")
        return True
    if not advice:
        return False
    best, game = advice[0], app.table.game
    cost = best.expected - dict(advice)[choice]
    if cost < costly(game.variant):
        return True
    answer = await _warn(app, choice, best.choice, cost)
    if app.table.game is not game:
        return False
    if answer == "show me":
        show_advice(app, advice)
    return answer == "play it"


async def _warn(app: GameApp, choice: Choice, better: Choice, cost: float) -> str:
    game = app.table.game

    def comparison(room: Rect) -> Iterator[Mark]:
        style = style_of(app)
        indent = style.font.width("Your move    ")
        places = rows(room.grown(-4 * style.unit.x, -style.unit.y), 3)
        for place, label in zip(places, ("The dice", "Your move", "Better"), strict=True):
            yield style.text(place, label, style.tints.quiet)
        dice, yours, best = (place.moved(indent, 0).clipped(room) for place in places)
        yield from little_dice(style, dice, tuple(sorted(game.dice or ())))
        yield from move_marks(style, yours, game, choice, style.tints.bad)
        yield from move_marks(style, best, game, better, style.tints.good)

    async with app.dialog(roomy(app, "coach")) as form:
        form.cancel = "take back"
        form.set_label("cost", f"That move costs about {cost:.0f} points.")
        form.drawings["moves"] = comparison
        return await form.do()
