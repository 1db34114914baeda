"""The status line's words."""

from typing import NamedTuple

from gemyahoo.rules.game import Game
from gemyahoo.table.table import Table


class Status(NamedTuple):
    who: str
    round: str
    throws: str
    advice: str


def status(table: Table, click_keeps: bool) -> Status:
    game = table.game
    if game.finished:
        again = "Click NEW to play again." if not table.live else ""
        return Status(winners(game), "Game over", verdict(game), table.message or again)
    if not table.live:
        return Status("No game", "", "", table.message or "Click NEW to start one.")
    left = game.throws_left if table.may_throw else 0
    throws = f"{left or 'No'} throw{'' if left == 1 else 's'} left"
    advice = table.message or _advice(table, click_keeps)
    return Status(game.player.name, f"Round {game.round} of {game.rounds}", throws, advice)


def winners(game: Game) -> str:
    names = [game.players[seat].name for seat in game.leaders]
    return " & ".join(names)


def verdict(game: Game) -> str:
    """What follows the winners' names."""
    total = game.cards[game.leaders[0]].total
    verb = "Scored" if len(game.players) == 1 else "Won with" if len(game.leaders) == 1 else "Tied at"
    return f"{verb} {total}"


def roll_label(table: Table) -> str:
    return "NEW" if not table.live else "ROLL" if table.may_throw else "SCORE"


def _advice(table: Table, click_keeps: bool) -> str:
    if table.game.player.computer:
        return "Any key hurries the computer."
    if table.tumble:
        return ""
    if table.game.dice is None:
        return "Click ROLL, or press Space."
    if not table.may_throw:
        return "Click a box to score."
    if click_keeps:
        return "Click dice to keep and ROLL, or click a box."
    if table.patterned:
        return "ROLL throws the patterned dice."
    return "Click dice to throw again, or a box to score."
