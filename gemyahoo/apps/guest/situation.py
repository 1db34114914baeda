"""Where a guest stands: what they may see of the table, and what a tournament still holds for them."""

from enum import Enum, auto
from typing import NamedTuple

from gemyahoo.rules.game import Game
from gemyahoo.rules.schedule import KNOCKOUT, LEAGUE
from gemyahoo.rules.tournament import Tournament


class Prospect(Enum):
    NO_GAME = auto()
    """Nothing of theirs is on the table, and nothing is promised."""
    SEATED = auto()
    ANOTHER_GAME = auto()
    """The tournament is sure to seat them again."""
    UNREVEALED = auto()
    """What becomes of them hangs on cards that are still hidden."""
    KNOCKED_OUT = auto()
    ALL_PLAYED = auto()
    CHAMPION = auto()
    TOURNAMENT_OVER = auto()


class Situation(NamedTuple):
    prospect: Prospect
    seat: int | None = None
    """Theirs in the game on the table."""
    sees_table: bool = False
    tournament: Tournament | None = None

    @property
    def watches(self) -> bool:
        return self.sees_table and self.seat is None


def seat_in(game: Game, guest: str) -> int | None:
    return next((seat for seat, player in enumerate(game.players) if player.guest == guest), None)


def situation_of(guest: str, game: Game, live: bool, latest: Tournament | None) -> Situation:
    """`game` and `live` are the table's. `latest` is the tournament under way, or else the last."""
    laid = live or game.finished
    seat = seat_in(game, guest) if laid else None
    entrants = [player.guest for player in latest.terms.players] if latest else []
    its_game = latest is not None and latest.fixture_of(game) is not None
    # A game outside the tournament comes first while they play it, and an old tournament is of no concern.
    playing = seat is not None and not game.finished
    if not (latest and guest in entrants and (its_game or (latest.next and not playing))):
        return Situation(Prospect.NO_GAME) if seat is None else Situation(Prospect.SEATED, seat, True)
    prospect = Prospect.SEATED if playing else _prospect(latest, entrants.index(guest))
    # Whoever sits out must never see dice that they, or anyone they could tell, have yet to play.
    sees = seat is not None or (laid and its_game and not latest.hides(game))
    return Situation(prospect, seat, sees, latest)


def _prospect(tournament: Tournament, player: int) -> Prospect:
    terms, schedule = tournament.terms, tournament.schedule
    if not tournament.next:
        won = terms.players[player] in tournament.champions
        return Prospect.CHAMPION if won else Prospect.TOURNAMENT_OVER
    matches = (match for matches in schedule.bracket for match in matches if player in match.lines)
    if terms.kind == KNOCKOUT and any(match.winner not in (None, player) for match in matches):
        return Prospect.KNOCKED_OUT
    if any(player in fixture.players for fixture in schedule.waiting):
        return Prospect.ANOTHER_GAME
    if terms.duplicate:
        return Prospect.UNREVEALED
    played = sum(player in fixture.players for fixture in schedule.played)
    if terms.kind == LEAGUE and played == terms.games * (len(terms.players) - 1):
        return Prospect.ALL_PLAYED
    return Prospect.ANOTHER_GAME
