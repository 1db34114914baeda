"""What the players of one game are called on the screen."""

from functools import lru_cache

from gemyahoo.gem.vdi.names import told_apart
from gemyahoo.rules.game import Game, Player


def seat_names(game: Game) -> tuple[str, ...]:
    """By seat. Two names that the Atari's letters would spell alike are numbered."""
    return _names(game.players)


@lru_cache(maxsize=8)
def _names(players: tuple[Player, ...]) -> tuple[str, ...]:
    return tuple(told_apart([player.name for player in players]))
