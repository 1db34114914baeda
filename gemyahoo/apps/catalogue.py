"""Every game, in the order of the Desk menu."""

from gemyahoo.apps.classic.description import CLASSIC_YAHOO
from gemyahoo.apps.top.description import TOP_YAHTZEE
from gemyahoo.apps.triple.description import TRIPLE_YAHOO
from gemyahoo.apps.yatzy.description import NORDIC_YATZY
from gemyahoo.rules.card import Variant
from gemyahoo.strategy.strategy import Strategy

GAMES = {game.variant.key: game for game in (TRIPLE_YAHOO, TOP_YAHTZEE, CLASSIC_YAHOO, NORDIC_YATZY)}
FILES = [game.files for game in GAMES.values()]


def strategy_of(variant: Variant) -> Strategy:
    return GAMES[variant.key].strategy
