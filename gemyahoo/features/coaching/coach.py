"""The coach, who speaks up before a costly move."""

from collections.abc import Iterator

from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.hint import show_advice, take_advice
from gemyahoo.features.coaching.hint_panel import keep_on
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.features.reports.chart_style import rows, style_of
from gemyahoo.features.reports.move_view import little_dice, move_marks
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.strategy.moves import Choice
from gemyahoo.views.game_windows import GameWindows
from gemyahoo.views.table_view import TableView
from gemyahoo.views.troubles import Troubles


def costly(variant: Variant) -> int:
    """The least loss that is worth a warning: as much as a point in every column."""
    return sum(variant.multipliers)


async def allows(view: TableView, windows: GameWindows, troubles: Troubles, cell: Cell | None) -> bool:
    """Whether to go on with scoring that cell or, given none, with throwing the patterned dice."""
    choice = cell or keep_on(view.table)
    try:
        advice = await take_advice(view)
    except GemYahooError as error:
        troubles.note_once(f"The coach can't check your moves: {error}.")
        return True
    if not advice:
        return False
    best, game = advice[0], view.table.game
    cost = best.expected - dict(advice)[choice]
    if cost < costly(game.variant):
        return True
    answer = await _warn(view, choice, best.choice, cost)
    if view.table.game is not game:
        return False
    if answer == "show me":
        show_advice(view, windows, advice)
    return answer == "play it"


async def _warn(view: TableView, choice: Choice, better: Choice, cost: float) -> str:
    game = view.table.game

    def comparison(room: Rect) -> Iterator[Mark]:
        style = style_of(view.gem.look)
        indent = style.font.width("Better ")
        places = rows(room.grown(-3 * style.unit.x, -style.unit.y), 3)
        for place, label in zip(places, ("Dice", "Yours", "Better"), strict=True):
            yield style.text(place, label)
        dice, yours, best = (place.moved(indent, 0).clipped(room) for place in places)
        yield from little_dice(style, dice, tuple(sorted(game.dice or ())))
        yield from move_marks(style, yours, game, choice, style.tints.bad)
        yield from move_marks(style, best, game, better, style.tints.good)

    async with view.app.dialog(stretched(view.app, "coach")) as form:
        form.cancel = "take back"
        form.set_label("cost", _cost_words(round(cost)))
        form.drawings["moves"] = comparison
        return await form.do()


def _cost_words(points: int) -> str:
    return "That move costs about a point." if points == 1 else f"That move costs about {points} points."
