"""The coach, who speaks up before a costly move."""

from collections.abc import Awaitable, Callable
from functools import partial

from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.coach_dialog import Answer, ask
from gemyahoo.features.coaching.hint import consult, show_advice
from gemyahoo.features.coaching.hint_panel import keep_on
from gemyahoo.features.coaching.objection import Objection
from gemyahoo.features.coaching.pupils import coaching
from gemyahoo.language import Phrase
from gemyahoo.record.people import Coaching
from gemyahoo.rules.card import Cell
from gemyahoo.strategy.advisor import Loss
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.screen.troubles import Troubles
from gemyahoo.views.windows.game_windows import GameWindows

BIG_MISTAKE = 5
"""The `Loss.weight` from which the gentle coach speaks."""
_GENTLE_WORDS = 3
"""The gentle coach speaks once in each of so many stretches of a game, and once a turn to save a win."""


async def check_move(
    view: TableView,
    cell: Cell | None,
    warn: Callable[[Objection], Awaitable[Answer]],
    show: Callable[[Objection], None],
) -> bool:
    """Whether to go on with scoring that cell or, given none, with throwing. Raises `GemYahooError`."""
    choice = cell or keep_on(view.table)
    verdict = await consult(view, lambda game: view.table.strategy.judge(game, choice))
    if not verdict:
        return False
    game = view.table.game
    if not _speaks(view, verdict.loss):
        return True
    answer = await warn(objection := Objection(game, verdict))
    if view.table.game is not game:
        return False
    if answer is Answer.SHOW_ME:
        show(objection)
    return answer is Answer.PLAY_MINE


async def allows(view: TableView, windows: GameWindows, troubles: Troubles, cell: Cell | None) -> bool:
    """`check_move` on the host's screen, with a dialog and the hint's list."""
    try:
        return await check_move(
            view,
            cell,
            partial(ask, view, windows),
            lambda objection: show_advice(view, windows, objection.verdict.advice),
        )
    except GemYahooError as error:
        troubles.note_once(Phrase("The coach can't check your moves: {cause}.", cause=error.brief))
        return True


def _speaks(view: TableView, loss: Loss) -> bool:
    game = view.table.game
    if coaching(view) is not Coaching.GENTLE:
        return loss.weight(game.variant) >= 1
    if loss.weight(game.variant) < BIG_MISTAKE:
        return False
    stretch = game.round if loss.risks_the_game else (game.round - 1) * _GENTLE_WORDS // game.rounds
    # A second try at the same move gets an answer too.
    now = len(game.turns), len(game.throws)
    return view.coached.setdefault((game.id, game.seat, stretch), now) == now
