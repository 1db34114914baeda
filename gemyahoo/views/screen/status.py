"""The status line's words."""

from typing import NamedTuple

from gemyahoo.gem.vdi.font import Font
from gemyahoo.language import Phrase, cache_by_language, tr, tr_plural, tr_within, worded
from gemyahoo.rules.dice import THROWS_PER_TURN
from gemyahoo.rules.game import Game
from gemyahoo.table.table import Table
from gemyahoo.views.screen import narration
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.seat_names import seat_names

# Translators: the button that picks all five dice; at most 5 letters.
ALL_LABEL = Phrase("ALL")
# Translators: the main button, to throw the dice; at most 7 letters.
_ROLL = Phrase("ROLL")
# Translators: the main button, once the dice must go in a box; at most 7 letters.
_SCORE = Phrase.within("button", "SCORE")
# Translators: the main button, to start a game; at most 7 letters.
_NEW = Phrase("NEW")
# Translators: in the status; at most 12 letters.
_GAME_OVER = Phrase("Game over")

_HURRY = Phrase("Any key hurries the computer.")
_GUEST = Phrase("A guest is playing. Control-I shows the links.")
_KEEP = Phrase("Click dice to keep and ROLL, or click a box.")
_PICK = Phrase("Click dice to throw again, or a box to score.")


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
        again = tr("Click NEW to play again.") if not table.live else ""
        verdict = by_outcome(game, *_verdicts(game.best_total))
        return Status(winners(game), worded(_GAME_OVER), verdict, view.message or again, seat_names(game))
    if not table.live:
        return Status(tr("No game"), "", "", view.message or tr("Click NEW to start one."))
    left = table.throws_left
    throws = _throws_left(left, brief)
    round_text = round_of(game.round, game.rounds, brief)
    names = seat_names(game)
    gain = view.pointed_at and worded(narration.gain(game, view.pointed_at))
    advice = gain or view.message or _advice(view)
    return Status(names[game.seat], round_text, throws, advice, names)


def winners(game: Game) -> str:
    return " & ".join(seat_names(game)[seat] for seat in game.leaders)


def by_outcome(game: Game, alone: str, won: str, tied: str) -> str:
    """The wording that suits how a game has ended."""
    return alone if len(game.players) == 1 else won if len(game.leaders) == 1 else tied


def roll_label(table: Table) -> str:
    return worded(_NEW if table.on_turn is None else _ROLL if table.may_throw else _SCORE)


def round_of(round: int, rounds: int, brief: bool = False) -> str:
    if brief:
        # Translators: at most 12 letters, with two digits for each number.
        return tr_within("short", "Round {round}/{rounds}", round=round, rounds=rounds)
    return tr("Round {round} of {rounds}", round=round, rounds=rounds)


@cache_by_language(16)
def button_widths(font: Font) -> tuple[int, int]:
    """Of the words on ALL, and of the widest on ROLL."""
    return font.width(worded(ALL_LABEL)), max(font.width(worded(each)) for each in (_ROLL, _SCORE, _NEW))


def round_width(font: Font, brief: bool = False) -> int:
    return max(font.width(round_of(39, 39, brief)), font.width(worded(_GAME_OVER)))


def throws_width(font: Font, brief: bool = False) -> int:
    return max(font.width(_throws_left(left, brief)) for left in range(THROWS_PER_TURN + 1))


def verdict_width(font: Font) -> int:
    return max(map(font.width, _verdicts(200)))


def longest_advice() -> int:
    """In letters."""
    return max(len(worded(each)) for each in (_HURRY, _GUEST, _KEEP, _PICK))


def _throws_left(left: int, brief: bool) -> str:
    if brief:
        # Translators: how many are left; at most 10 letters.
        return tr_plural("{n} throw", "{n} throws", left) if left else tr_within("short", "No throws")
    return tr_plural("{n} throw left", "{n} throws left", left) if left else tr("No throws left")


def _verdicts(total: int) -> tuple[str, str, str]:
    """As `by_outcome` takes them."""
    return (
        # Translators: beneath the name of one who played alone; at most 8 letters before the number.
        tr_within("short", "Scored {total}", total=total),
        # Translators: beneath the winner's name; at most 8 letters before the number.
        tr_within("short", "Won with {total}", total=total),
        # Translators: beneath the winners' names; at most 8 letters before the number.
        tr_within("short", "Tied at {total}", total=total),
    )


def _advice(view: TableView) -> str:
    table = view.table
    if table.computers_turn:
        return worded(_HURRY)
    if not view.my_turn:
        return worded(_GUEST)
    if view.tumble:
        return ""
    if table.game.dice is None:
        return tr("Click ROLL, or press Space.")
    if view.cursor:
        return tr("Return scores the marked box.")
    if not table.may_throw:
        return tr("Click a box to score.")
    if view.click_keeps:
        return worded(_KEEP)
    if table.patterned:
        return tr("ROLL throws the patterned dice.")
    return worded(_PICK)
