"""Games in known positions, for tests that start from a file."""

import json

from gemyahoo.record.statistics import Statistics
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.games.saved_game import write_game


def richest_cell(game):
    multipliers = game.variant.multipliers
    return max(game.legal_cells, key=lambda cell: (sum(game.entry(cell)), multipliers[cell.column]))


def played(turns=None, names=("Ann",), variant=TRIPLE, seed=1, thrown=False, id=None):
    """Each turn is one throw into the cell that pays most. A negative count is from the end."""
    players = [name if isinstance(name, Player) else Player(name) for name in names]
    game = Game.new(variant, players, id=id or f"{seed:016x}")
    every = game.rounds * len(players)
    for turn in range(every if turns is None else turns % every):
        game = game.after(Throw(fresh_faces(seed, turn, 0)))
        game = game.after(richest_cell(game))
    return game.after(Throw(fresh_faces(seed, len(game.turns), 0))) if thrown else game


def saved(folder, game, name="GAME.YAH"):
    write_game(path := folder / name, game)
    return path


def with_dice(folder, *throws, names=("Ann",)):
    """A file as a person would type it, of a first turn with those throws."""
    record = {"format": 1, "game": "triple", "players": [{"name": name} for name in names], "turns": []}
    (path := folder / "DICE.YAH").write_text(json.dumps(record | {"throws": list(throws)}))
    return path


def finish(store, game, day):
    """Enters a game as the table does at its last box, and puts it away. Gives its high scores."""
    history = store.history
    history.commit(history.dated(game, day))
    history.settle()
    return list(history.places(game).values())


def clear_scores(store):
    return store.history.scores.clear(store.history.now())


def archived_ids(store):
    """Oldest first."""
    return [game.id for game in statistics_of(store).finished]


def statistics_of(store):
    store.history.archive.read_all()
    return Statistics(store.variant, tuple(store.history.archive.games.values()))
