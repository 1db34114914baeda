"""Positions to test in, with a plain solver that knows only the rules."""

from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, product

from gemyahoo.rules.card import Card, Cell, Entry
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import Game, Player, Throw
from tests.solver import play_out


def card_with(variant, open_cells, points=(), extra=0):
    """A card with 0 wherever it is neither open nor given points; `extra` is Yahoo Bonus already paid."""
    points = dict(points)
    entries = [None if cell in open_cells else Entry(points.get(cell, 0)) for cell in variant.cells]
    card = Card(variant, tuple(entries))
    return card.filled(Cell("yahoo", 0), Entry(50, extra)) if extra else card


def game_with(card, *throws):
    """A solitaire game in which that card has had these throws, each of all five dice."""
    game = replace(Game.new(card.variant, [Player("Ann")]), cards=(card,))
    for faces in throws:
        game = game.after(Throw(tuple(map(int, faces))))
    return game


@cache
def played(variant, *levels, seed=1):
    game = Game.new(variant, [Player(level.title(), level) for level in levels], seed=seed)
    return play_out(game, partial(fresh_faces, seed))


@cache
def outcomes(keep):
    counts = Counter(tuple(sorted(keep + rest)) for rest in product(range(1, 7), repeat=5 - len(keep)))
    return [(dice, count / counts.total()) for dice, count in counts.items()]


@cache
def keeps(dice):
    return {keep for size in range(5) for keep in combinations(dice, size)}


def cells_taking(card, dice):
    return [cell for cell in card.legal_cells if not card.variant.wrong_dice(card, cell, dice)]


class PlainTurn:
    """Final totals to be expected, by trying everything through the rules.

    `ahead` gives that of a card after this turn, where it is not to be found in the same way.
    """

    def __init__(self, card, ahead=None):
        self.card, self._ahead = card, cache(ahead or final_total)
        self.best, self.keep = cache(self._best), cache(self._keep)

    def score(self, cell, dice, throws):
        return self._ahead(self.card.filled(cell, self.card.variant.entry(self.card, cell, dice, throws)))

    def _keep(self, keep, throws):
        return sum(chance * self.best(dice, throws + 1) for dice, chance in outcomes(keep))

    def _best(self, dice, throws):
        scores = [self.score(cell, dice, throws) for cell in cells_taking(self.card, dice)]
        return max(scores + [self.keep(keep, throws) for keep in keeps(dice) if throws < 3])


@cache
def final_total(card):
    return PlainTurn(card).keep((), 0) if card.legal_cells else card.total
