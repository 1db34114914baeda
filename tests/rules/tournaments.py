"""Tournaments for tests to work with."""

import random
from dataclasses import replace

from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import Player
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.tournament import Tournament
from gemyahoo.rules.triple import TRIPLE

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")


def new(players=2, kind="league", games=1, duplicate=False, variant=TRIPLE):
    entrants = tuple(map(Player, NAMES[:players])) if isinstance(players, int) else tuple(players)
    return Tournament(variant, "cup-1", Terms(entrants, kind, games, duplicate), 7 if duplicate else None)


def with_totals(tournament, *results):
    """Each result gives a total for every player, whoever takes part in the game."""
    for totals in results:
        result = tuple(totals[player] for player in tournament.next.players)
        tournament = replace(tournament, results=(*tournament.results, result))
    return tournament


def by_chance(tournament, seed=0, most=None, totals=(1400, 1500, 1600)):
    """To the end, or for so many games. Ties are common."""
    chance = random.Random(seed)
    while tournament.next and len(tournament.results) != most:
        tournament = with_totals(tournament, [chance.choice(totals) for _ in tournament.terms.players])
    return tournament


def played_on(game, left=0, number=0):
    """With all but so many turns played, each one throw into the first open box."""
    seed = number if game.seed is None else game.seed
    while len(game.turns) < game.rounds * len(game.players) - left:
        if not game.dice:
            game = game.after(game.throw_of(fresh_faces(seed, len(game.turns), 0)))
        cells = game.card.legal_cells
        game = game.after(cells[number % len(cells)])
    return game


def next_game(tournament, left=0, number=0):
    return played_on(tournament.game_for(tournament.next), left, number)
