"""What a guest's screen says."""

from collections.abc import Iterator
from itertools import pairwise

from gemyahoo.apps.guest.card_grid import has_to_go
from gemyahoo.apps.guest.seat import GuestPage, GuestSeat
from gemyahoo.apps.guest.situation import Prospect, Situation
from gemyahoo.features.dialogs.help_topics import Block, GameHelp, Heading, Term
from gemyahoo.features.tournament.words import champions
from gemyahoo.language import Phrase, tr, tr_plural, worded
from gemyahoo.rules.boxes import BONUS_FROM
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.rules.game import Game
from gemyahoo.views.screen.narration import scoring
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.seat_names import seat_names

HELP = (
    Phrase("Tap ROLL, or press Space, to throw."),
    Phrase("Tap a die, or press 1 to 5, to throw it again. Hold a die, or right-click it, to keep its face."),
    Phrase("Tap a box to see its points, and again to score. With keys, use the arrows and Return."),
    Phrase("Hold a box to read what it asks for. Rules, in the Desk menu, has them all."),
    Phrase("Drag a card or a page to see the rest of it. Tap a player to see that card."),
    Phrase("Undo Score, in the Game menu, takes back your box until the dice are thrown again."),
    Phrase("Keep this link: it brings you back to your seat."),
)
TITLES = {
    GuestPage.RESULT: Phrase("Result"),
    GuestPage.REVIEW: Phrase("Review"),
    GuestPage.STANDINGS: Phrase("Standings"),
    GuestPage.HELP: Phrase("How to Play"),
    GuestPage.RULES: Phrase("Rules"),
}
_NOTICES = {
    Prospect.NO_GAME: Phrase("No game of yours is on the table just now."),
    Prospect.SEATED: "",
    Prospect.ANOTHER_GAME: Phrase("Your next game will come up here."),
    Prospect.UNREVEALED: Phrase("The cards are hidden until everyone has played."),
    Prospect.KNOCKED_OUT: Phrase("You are out of the tournament."),
    Prospect.ALL_PLAYED: Phrase("You have played all your games."),
}


def notice(situation: Situation) -> str:
    """What lies ahead of a guest who is not at play."""
    prospect, tournament = situation.prospect, situation.tournament
    if tournament is None or prospect in _NOTICES:
        return worded(_NOTICES[prospect])
    names = champions(tournament)
    if len(tournament.champions) > 1:
        return tr("The champions are {names}.", names=names)
    if prospect is Prospect.CHAMPION:
        return tr("You are the champion!")
    return tr("The champion is {name}.", name=names)


def rules(variant: Variant, help: GameHelp) -> Iterator[Block]:
    """From the host's Help. Its page on play gives only tables: the rest is about the host's screen."""
    boxes = len(variant.cells)
    yield tr("You have three throws a turn. When all {n} boxes are full, the highest total wins.", n=boxes)
    for block, following in pairwise([*help.play, ""]):
        if isinstance(block, Term) or (isinstance(block, Heading) and isinstance(following, Term)):
            yield block
    yield from help.score
    if has_to_go(variant):
        yield tr("TO GO shows how many points a column still lacks of those {points}.", points=BONUS_FROM)


def asks_for(variant: Variant, help: GameHelp, key: str) -> str:
    """Help's table has a line for all the upper boxes, and then one for each of the others."""
    box, lower = variant.box(key), [box for box in variant.boxes if not box.face]
    terms = [block for block in help.score if isinstance(block, Term)]
    return f"{worded(box.label)} ({worded(terms[0 if box.face else 1 + lower.index(box)].text)})."


def round_notes(seat: GuestSeat) -> tuple[str, ...]:
    """For the menu bar, and what will do where that has no room."""
    game = seat.view.table.game
    if seat.view.table.on_turn is None or not seat.situation.sees_table:
        return ()
    return tr("Round {round}/{rounds}", round=game.round, rounds=game.rounds), f"{game.round}/{game.rounds}"


def headline(view: TableView) -> tuple[str, ...]:
    """The dice window's title, and what will do where that has no room."""
    table = view.table
    if table.on_turn is None:
        return (tr("Game Over") if table.game.finished else tr("Dice"),)
    if not view.my_turn:
        return tr("{name} is playing", name=_name_on_turn(table.game)), _name_on_turn(table.game)
    if not table.may_throw:
        return (tr("Pick a box"),)
    if not table.game.dice:
        return (tr("Your turn"),)
    left = table.game.throws_left
    brief = tr_plural("{n} throw left", "{n} throws left", left)
    return tr_plural("Your turn: {n} throw left", "Your turn: {n} throws left", left), brief


def advice(seat: GuestSeat) -> str:
    """The news, and then what to do about it. Each is a sentence of its own."""
    view = seat.view
    if view.tumble:
        return view.message
    step = _next_step(seat) if view.my_turn else notice(seat.situation)
    return " ".join(filter(None, (view.message or _news(seat), step)))


def _news(seat: GuestSeat) -> str:
    view, game = seat.view, seat.view.table.game
    if view.my_turn and seat.card_shown not in (None, seat.number):
        return tr("That card is not yours.")
    if game.dice is None:
        return _last_score(game) if game.turns and len(game.players) > 1 else ""
    if not view.my_turn:
        return tr("{name}: throw {number} of 3.", name=_name_on_turn(game), number=len(game.throws))
    return _about_marked(seat, view.cursor) if view.cursor and seat.page is GuestPage.CARD else ""


def _about_marked(seat: GuestSeat, cell: Cell) -> str:
    game = seat.view.table.game
    forfeit = game.variant.forfeit(game.card, cell, game.throws[-1].faces, len(game.throws))
    return f"0: {worded(forfeit)}." if forfeit else asks_for(game.variant, seat.help, cell.box)


def _next_step(seat: GuestSeat) -> str:
    view, by_touch = seat.view, seat.device.by_touch
    table, game = view.table, view.table.game
    if game.dice is None:
        return tr("Tap ROLL.") if by_touch else tr("Click ROLL, or press Space.")
    if seat.page is not GuestPage.CARD:
        return (
            tr("Tap the page to go back to your card.") if by_touch else tr("Escape goes back to your card.")
        )
    if seat.card_shown != seat.number:
        return tr("Tap it to go back.") if by_touch else tr("Click it to go back.")
    if view.cursor and not by_touch:
        return tr("Return scores the marked box.")
    if view.cursor:
        return tr("Tap the marked box to score.") if view.message else tr("Tap it again to score.")
    joker = next((f"{worded(why)}." for why in map(game.refusal, game.card.legal_cells) if why), "")
    if joker or view.message:
        return "" if joker == view.message else joker
    if not table.may_throw:
        return tr("Tap a box to see its points.") if by_touch else tr("Click a box to score.")
    if view.preferences.click_keeps:
        return (
            tr("Tap dice to keep and ROLL, or tap a box.")
            if by_touch
            else tr("Click dice to keep, or a box.")
        )
    if table.patterned:
        return tr("ROLL throws the patterned dice.")
    if by_touch:
        return tr("Tap dice to throw again, or a box to score.")
    return tr("Click dice to throw again, or a box to score.")


def _name_on_turn(game: Game) -> str:
    return seat_names(game)[game.seat]


def _last_score(game: Game) -> str:
    before = game.before_score(len(game.turns) - 1)
    return f"{worded(scoring(before, game.turns[-1].cell))}."
