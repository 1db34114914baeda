"""Games for tests to work with."""

import random
from functools import cache

from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import ALL, fresh_faces
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.triple import TRIPLE

ANN, BOB, EXPERT = Player("Ann"), Player("Bob"), Player("Falcon", "expert")


def dice(faces):
    return tuple(map(int, faces))


def scored(game, faces, box, column, throws=1):
    """The game after a turn that ends on those faces. The column counts from 1."""
    for _ in range(throws):
        game = game.after(Throw(dice(faces)))
    return game.after(Cell(box, column - 1))


@cache
def played(variant=TRIPLE, players=(ANN,), number=0, turns=None):
    """A game of random throws and greedy boxes, whole or cut after some turns; another for each number."""
    chance = random.Random(number)
    game = Game.new(variant, players, id=f"{variant.key}-{len(players)}-{number}")
    while not game.finished and len(game.turns) != turns:
        for throw in range(1 + int(chance.random() * 3)):
            thrown = frozenset(place for place in ALL if chance.random() < 0.5) or ALL
            game = game.after(game.throw_of(fresh_faces(number, len(game.turns), throw), thrown))
        game = game.after(max(game.legal_cells, key=game.entry))
    return game
