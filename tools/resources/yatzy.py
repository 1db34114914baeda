"""YATZY.RSC."""

from gemyahoo.apps.yatzy.words import WORDS
from tools.art.yatzy import blue_pad, flag_and_die, logo
from tools.resources.plain_game import plain_game_file


def build() -> dict[str, bytes]:
    return plain_game_file("YATZY", WORDS, logo, flag_and_die(), blue_pad())
