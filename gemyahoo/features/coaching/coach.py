"""The coach, who speaks up before a costly move."""

from collections.abc import Awaitable, Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.hint import show_advice, take_advice
from gemyahoo.features.coaching.hint_panel import keep_on
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.features.reports.chart_style import rows, style_of
from gemyahoo.features.reports.move_view import little_dice, move_marks
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.strategy.advisor import Advice
from gemyahoo.strategy.moves import Choice
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.screen.troubles import Troubles
from gemyahoo.views.windows.game_windows import GameWindows


def costly(variant: Variant) -> int:
    """The least loss that is worth a warning: as much as a point in every column."""
    return sum(variant.multipliers)


class Objection(NamedTuple):
    choice: Choice
    advice: list[Advice]
    """Every move open in that position, the best first."""

    @property
    def better(self) -> Choice:
        return self.advice[0].choice

    @property
    def cost(self) -> float:
        return self.advice[0].expected - dict(self.advice)[self.choice]

    @property
    def words(self) -> str:
        points = round(self.cost)
        return "That move costs about a point." if points == 1 else f"That move costs about {points} points."


class Answer(StrEnum):
    """The values name the dialog's buttons."""

    SHOW_ME = "show me"
    TAKE_BACK = "take back"
    PLAY_IT = "play it"


async def check_move(
    view: TableView,
    cell: Cell | None,
    warn: Callable[[Objection], Awaitable[Answer]],
    show: Callable[[Objection], None],
) -> bool:
    """Whether to go on with scoring that cell or, given none, with throwing. Raises `GemYahooError`."""
    objection = Objection(cell or keep_on(view.table), await take_advice(view))
    if not objection.advice:
        return False
    game = view.table.game
    if objection.cost < costly(game.variant):
        return True
    answer = await warn(objection)
    if view.table.game is not game:
        return False
    if answer is Answer.SHOW_ME:
        show(objection)
    return answer is Answer.PLAY_IT


async def allows(view: TableView, windows: GameWindows, troubles: Troubles, cell: Cell | None) -> bool:
    """The same on the host's screen, with a dialog and the hint's list."""
    try:
        return await check_move(
            view, cell, partial(_warn, view), lambda objection: show_advice(view, windows, objection.advice)
        )
    except GemYahooError as error:
        troubles.note_once(f"The coach can't check your moves: {error.brief}.")
        return True


async def _warn(view: TableView, objection: Objection) -> Answer:
    game = view.table.game

    def comparison(room: Rect) -> Iterator[Mark]:
        style = style_of(view.gem.look)
        indent = style.font.width("Better ")
        places = rows(room.grown(-3 * style.unit.x, -style.unit.y), 3)
        for place, label in zip(places, ("Dice", "Yours", "Better"), strict=True):
            yield style.text(place, label)
        dice, yours, best = (place.moved(indent, 0).clipped(room) for place in places)
        yield from little_dice(style, dice, tuple(sorted(game.dice or ())))
        yield from move_marks(style, yours, game, objection.choice, style.tints.bad)
        yield from move_marks(style, best, game, objection.better, style.tints.good)

    async with view.app.dialog(stretched(view.app, "coach")) as form:
        form.cancel = Answer.TAKE_BACK
        form.set_label("cost", objection.words)
        form.drawings["moves"] = comparison
        return Answer(await form.do())
