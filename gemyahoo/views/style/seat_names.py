"""What the players of one game are called on the screen."""

from functools import lru_cache

from gemyahoo.gem.vdi.names import told_apart
from gemyahoo.rules.game import Game, Player, numbered_names


def seat_names(game: Game) -> tuple[str, ...]:
    """By seat. Names that are the same, or that the Atari's letters would spell alike, are numbered."""
    return player_names(game.players)


@lru_cache(maxsize=1024)
def player_names(players: tuple[Player, ...]) -> tuple[str, ...]:
    return tuple(told_apart(numbered_names(players)))
