"""The status line's words."""

from typing import NamedTuple

from gemyahoo.rules.game import Game
from gemyahoo.table.table import Table
from gemyahoo.views.screen import narration
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.seat_names import seat_names

_THROWS_LEFT = "No throws left", "1 throw left", "2 throws left", "3 throws left"
_THROWS_LEFT_BRIEFLY = "No throws", "1 throw", "2 throws", "3 throws"


class Status(NamedTuple):
    who: str
    round: str
    throws: str
    advice: str
    names: tuple[str, ...] = ()
    """Everyone's, which `who` has to stay unlike if it is cut short."""


def status(view: TableView, brief: bool = False) -> Status:
    """`brief` is for a narrow panel."""
    table, game = view.table, view.table.game
    if game.finished:
        again = "Click NEW to play again." if not table.live else ""
        verdict = by_outcome(game, "Scored {}", "Won with {}", "Tied at {}").format(game.best_total)
        return Status(winners(game), "Game over", verdict, view.message or again, seat_names(game))
    if not table.live:
        return Status("No game", "", "", view.message or "Click NEW to start one.")
    left = game.throws_left if table.may_throw else 0
    throws = (_THROWS_LEFT_BRIEFLY if brief else _THROWS_LEFT)[left]
    round_text = f"Round {game.round}/{game.rounds}" if brief else f"Round {game.round} of {game.rounds}"
    names = seat_names(game)
    gain = view.pointed_at and narration.gain(game, view.pointed_at)
    advice = gain or view.message or _advice(view)
    return Status(names[game.seat], round_text, throws, advice, names)


def winners(game: Game) -> str:
    return " & ".join(seat_names(game)[seat] for seat in game.leaders)


def by_outcome(game: Game, alone: str, won: str, tied: str) -> str:
    """The wording that suits how a game has ended."""
    return alone if len(game.players) == 1 else won if len(game.leaders) == 1 else tied


def roll_label(table: Table) -> str:
    return "NEW" if not table.live else "ROLL" if table.may_throw else "SCORE"


def _advice(view: TableView) -> str:
    table = view.table
    if table.computers_turn:
        return "Any key hurries the computer."
    if not view.my_turn:
        return "A guest is playing. Control-I shows the links."
    if view.tumble:
        return ""
    if table.game.dice is None:
        return "Click ROLL, or press Space."
    if view.cursor:
        return "Return scores the marked box."
    if not table.may_throw:
        return "Click a box to score."
    if view.click_keeps:
        return "Click dice to keep and ROLL, or click a box."
    if table.patterned:
        return "ROLL throws the patterned dice."
    return "Click dice to throw again, or a box to score."
