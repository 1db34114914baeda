"""The strategy's methods, for a game of any kind."""

from gemyahoo.apps.catalogue import strategy_of


def advise(game):
    return strategy_of(game.variant).advise(game)


def expected(advice):
    return {move.choice: move.expected for move in advice}


def judge(game, choice):
    return strategy_of(game.variant).judge(game, choice)


def choose(game, level):
    return strategy_of(game.variant).choose(game, level)


def review(game):
    return strategy_of(game.variant).review(game)


def play_out(game, fresh):
    return strategy_of(game.variant).play_out(game, fresh)
