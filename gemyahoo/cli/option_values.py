"""Reading the values of options. Each reader raises `ArgumentTypeError`."""

import argparse
import os.path
from collections.abc import Callable, Sequence
from pathlib import Path

from gemyahoo.language import languages
from gemyahoo.rules.fields import BadRecord, shown
from gemyahoo.rules.game import LEVELS, MAX_PLAYERS, Player, computer_name, invitation
from gemyahoo.rules.record import clean_name


def player_list(typed: str) -> tuple[Player, ...]:
    entries = [entry.strip() for entry in typed.split(",")]
    if len(entries) > MAX_PLAYERS:
        raise argparse.ArgumentTypeError(f"no game takes {len(entries)} players: the most is {MAX_PLAYERS}")
    players = [_player(entry) for entry in entries]
    taken = {player.name.casefold() for player in players if not player.computer}
    for seat, player in enumerate(players):
        if player.computer:
            names = (player.name, *(f"{player.name} {number}" for number in range(2, MAX_PLAYERS + 1)))
            players[seat] = player._replace(name=next(name for name in names if name.casefold() not in taken))
            taken.add(players[seat].name.casefold())
        elif player.guest:
            players[seat] = player._replace(
                guest=invitation(player.guest, (each.guest for each in players[:seat]))
            )
    return tuple(players)


def _player(entry: str) -> Player:
    kind, colon, level = entry.lower().partition(":")
    if colon and kind.strip() == "cpu":
        level = one_of(LEVELS)(level)
        return Player(computer_name(level), level)
    try:
        if colon and kind.strip() == "guest":
            name = clean_name(entry.partition(":")[2])
            return Player(name, guest=name)
        return Player(clean_name(entry))
    except BadRecord as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def choose(typed: str) -> str:
        if typed.strip().lower() not in choices:
            raise argparse.ArgumentTypeError(f"{shown(typed)} is not one of {', '.join(choices)}")
        return typed.strip().lower()

    return choose


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not (typed.strip().isdecimal() and len(typed) < 40 and lowest <= int(typed) <= highest):
            raise argparse.ArgumentTypeError(
                f"{shown(typed)} is not a whole number from {lowest} to {highest}"
            )
        return int(typed)

    return read


def folder(typed: str) -> Path:
    # The shell leaves the tilde of --data-dir=~/dice alone.
    path = Path(os.path.expanduser(typed))  # noqa: PTH111
    if not typed or (path.exists() and not path.is_dir()):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a folder")
    return path


def language_code(text: str) -> str:
    """Unlike the other choices, these are read from a file, and so only when one is given."""
    return one_of(tuple(languages()))(text)
