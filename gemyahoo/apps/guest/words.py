"""What a guest's screen says about the turn."""

from gemyahoo.apps.guest.seat import GuestScreen
from gemyahoo.features.reports.move_view import move_words
from gemyahoo.rules.game import Game
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.seat_names import seat_names

_MY_THROWS = "Pick a box", "Your turn: 1 throw left", "Your turn: 2 throws left", "Your turn"

HELP = (
    "Tap ROLL, or press Space, to throw.",
    "Tap a die, or press 1 to 5, to throw it again. Hold a die, or right-click it, to keep its face.",
    "Tap a box to see its points, and again to score. With keys, use the arrows and Return.",
    "Tap a player to see that card.",
    "Keep this link: it brings you back to your seat.",
)
WAITING = ("You are not in this game.", "Keep this page open: your next one will come up here.")


def round_note(view: TableView) -> str:
    game = view.table.game
    return "" if view.table.on_turn is None else f"Round {game.round}/{game.rounds}"


def headline(view: TableView) -> str:
    table = view.table
    if table.on_turn is None:
        return "Game Over" if table.game.finished else "Dice"
    if view.my_turn:
        return _MY_THROWS[table.game.throws_left if table.may_throw else 0]
    return f"{_name_on_turn(table.game)} is playing"


def advice(seat: GuestScreen) -> str:
    view, by_touch = seat.view, seat.device.by_touch
    table, game = view.table, view.table.game
    if seat.objection:
        return "The coach has a better move." if by_touch else "Return shows it; P plays your own."
    # A low screen has no room for the card's title.
    if view.my_turn and seat.other_card is not None:
        return (
            "That card is not yours. Tap it to go back."
            if by_touch
            else "That card is not yours. Click it to go back."
        )
    if view.message or table.on_turn is None or view.tumble:
        return view.message
    if game.dice is None and game.turns and len(game.players) > 1:
        return _last_score(game)
    if not view.my_turn:
        return f"{_name_on_turn(game)}: throw {len(game.throws)} of 3." if game.dice else ""
    if game.dice is None:
        return "Tap ROLL." if by_touch else "Click ROLL, or press Space."
    if view.cursor:
        return "Tap it again to score." if by_touch else "Return scores the marked box."
    if not table.may_throw:
        return "Tap a box to see its points." if by_touch else "Click a box to score."
    if table.patterned:
        return "ROLL throws the patterned dice."
    if by_touch:
        return "Tap dice to throw again, or a box to score."
    return "Click dice to throw again, or a box to score."


def totals(game: Game) -> str:
    return ", ".join(f"{name} {card.total}" for name, card in zip(seat_names(game), game.cards, strict=True))


def _name_on_turn(game: Game) -> str:
    return seat_names(game)[game.seat]


def _last_score(game: Game) -> str:
    before = game.before_score(len(game.turns) - 1)
    return f"{_name_on_turn(before)}: {move_words(before, game.turns[-1].cell)}."
