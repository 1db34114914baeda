"""The coach on a guest's screen, whose warning stands beside the card until it is answered."""

from functools import partial

from gemyahoo.apps.guest.seat import GuestSeat
from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.coach import check_move
from gemyahoo.features.coaching.coach_dialog import Answer
from gemyahoo.features.coaching.hint_panel import mark
from gemyahoo.features.coaching.objection import Objection
from gemyahoo.gem.aes.application import Clicked, MenuPicked
from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.rules.card import Cell

_KEYS = {"return": Answer.SHOW_ME, "escape": Answer.TAKE_BACK, "p": Answer.PLAY_MINE}


async def allows(seat: GuestSeat, cell: Cell | None) -> bool:
    """Whether to go on with scoring that cell or, given none, with throwing the patterned dice."""
    view = seat.view
    try:
        return await check_move(
            view, cell, partial(_warn, seat), lambda objection: mark(view, objection.better)
        )
    except GemYahooError:
        # The cause names a file of the host's, who is told of it at their own next hint.
        return True


async def _warn(seat: GuestSeat, objection: Objection) -> Answer:
    view, game = seat.view, seat.view.table.game
    seat.objection = objection
    try:
        while view.table.game is game:
            match await view.gem.event(until=lambda: view.table.game is not game):
                case Clicked(spot=Answer() as answer, press=Press(clicks=1)):
                    return answer
                case Key(name=name, repeat=False) if name in _KEYS:
                    return _KEYS[name]
                case Clicked(spot=spot) if spot in (None, objection.choice, *Answer):
                    # The second half of a double tap or click is no answer.
                    pass
                case (Clicked() | MenuPicked()) as event:
                    # Whoever reaches for a die, another box or a menu has thought again.
                    view.app.task.send(event)
                    break
        return Answer.TAKE_BACK
    finally:
        seat.objection = None
