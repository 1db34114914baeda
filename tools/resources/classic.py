"""CLASSIC.RSC."""

from gemyahoo.apps.classic.words import WORDS
from tools.art.classic import cup_and_die, logo, score_pad
from tools.resources.plain_game import plain_game_file


def build() -> dict[str, bytes]:
    return plain_game_file("CLASSIC", WORDS, logo, cup_and_die(), score_pad())
