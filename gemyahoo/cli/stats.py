"""`gemyahoo stats`: everyone's record in one game."""

import argparse
import sys

from gemyahoo.apps.catalogue import FILES, GAMES
from gemyahoo.cli.terminal import print_json, print_table, printable
from gemyahoo.errors import spelled
from gemyahoo.record.statistics import PlayerStatistics
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import LEVEL_NAMES
from gemyahoo.storage.folder import DataFolder

_HEADINGS = "Name", "Games", "Wins", "Mean", "Best", "Streak", "Given up", "Computer"


def run(args: argparse.Namespace) -> None:
    variant = GAMES[args.game].variant
    folder = DataFolder(args.data_dir, FILES)
    store = folder.game(variant)
    store.history.archive.read_all(mending=False)
    players = folder.statistics(variant, store.shelf.given_up(), mending=False).players
    for notice in folder.take_notices():
        print(f"gemyahoo: {printable(spelled(notice))}", file=sys.stderr)
    if args.json:
        print_json({"game": variant.key, "players": list(map(_record, players))})
    elif players:
        print(f"{variant.title} record\n")
        print_table([_HEADINGS, *map(_row, players)], "<>>>>>><")
    else:
        print(f"No game of {variant.title} has been finished yet.")


def _record(player: PlayerStatistics) -> Json:
    return {
        "name": player.name,
        "computer": player.computer,
        "games": player.games,
        "wins": player.wins,
        "mean": player.mean,
        "best": player.best,
        "streak": player.streak,
        "abandoned": player.abandoned,
    }


def _row(player: PlayerStatistics) -> list[str]:
    mean, best = (f"{player.mean:.1f}", player.best) if player.games else ("-", "-")
    figures = player.games, player.wins, mean, best, player.streak, player.abandoned
    return [player.name, *map(str, figures), LEVEL_NAMES.get(player.computer or "", "")]
