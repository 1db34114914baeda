"""The hint: marks the best move, and lists what the next-best ones cost."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.hint_panel import HintPanel, mark
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.language import tr
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.strategy.advisor import Advice
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.windows.game_windows import GameWindows

T = TypeVar("T")


async def show_hint(view: TableView, windows: GameWindows) -> None:
    try:
        advice = await consult(view, view.table.strategy.advise)
    except GemYahooError as error:
        await alert(view.app, tr("There is no hint: {cause}.", cause=error.brief), icon=Icon.STOP)
        return
    if advice:
        show_advice(view, windows, advice)


async def consult(view: TableView, solver: Callable[[Game], T]) -> T | None:
    """What the solver says of the position, which makes the game assisted; None if the game has moved on."""
    view.land()
    game = view.table.game
    with view.gem.pointer("bee"):
        answer = await view.gem.offload(solver, game)
    if view.table.game is not game:
        return None
    view.table.mark_assisted()
    return answer


def show_advice(view: TableView, windows: GameWindows, advice: Sequence[Advice]) -> None:
    for window in view.app.windows:
        if isinstance(window, HintPanel):
            window.close()
    # The marks must be seen, and the keys must reach the table.
    for window in (
        *(each for each in view.app.windows if each in windows.playing),
        *(each for each in windows.playing if not each.is_open),
    ):
        window.open()
    # Should the player score rather than throw, the cursor comes up on the best box.
    view.cursor_start = next(move.choice for move in advice if isinstance(move.choice, Cell))
    mark(view, advice[0].choice)
    panel = HintPanel(view, advice, windows.status_place)
    panel.open()
    view.app.spawn(panel.leave_with_the_move())
