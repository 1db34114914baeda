"""Running a table's tournament: its beginning, its games, and its end."""

import os
import random
from functools import partial

from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.tournament import Tournament
from gemyahoo.table.computers import Clock
from gemyahoo.table.table import Table

_SEEDS = 1 << 40


def begin(table: Table, terms: Terms) -> Tournament | None:
    """Gives the one that is then under way, which another copy of the program may have begun first."""
    seed = table.next_seed() if terms.duplicate else None
    if terms.duplicate:
        seed = random.SystemRandom().randrange(_SEEDS) if seed is None else seed % _SEEDS
    table.history.tournament.begin(Tournament(table.variant, os.urandom(6).hex(), terms, seed))
    table.note_standings()
    return table.history.tournament.read()


def is_on_table(table: Table, tournament: Tournament) -> bool:
    """Whether its next game is the one being played."""
    return table.live and tournament.awaits(table.game)


def needs_no_table(table: Table, tournament: Tournament) -> bool:
    """Whether its next game is between computers, and nobody has begun to watch that."""
    return tournament.computers_only and not (tournament.current or is_on_table(table, tournament))


async def play_unseen(table: Table, tournament: Tournament, clock: Clock) -> Tournament | None:
    """Play out its next game, between computers. Gives the tournament then, unless that is gone."""
    game, history = table.game_of(tournament), table.history
    game = await clock.offload(table.strategy.play_out, game, partial(fresh_faces, game.seed))
    if history.tournament.of(game):
        history.commit(history.dated(game, table.today()))
        history.settle()
        table.note_standings()
    return history.tournament.of(game)


def abandon(table: Table, tournament: Tournament) -> None:
    """Its games stay in the archive, and hidden cards join them."""
    table.history.tournament.end(tournament)
    table.history.settle()
    table.note_standings()
