"""`gemyahoo scores`: the high scores of one game."""

import argparse

from gemyahoo.apps.catalogue import FILES, GAMES
from gemyahoo.cli.terminal import print_json, print_table
from gemyahoo.record.high_scores import HighScore, table_record
from gemyahoo.storage.folder import DataFolder


def run(args: argparse.Namespace) -> None:
    variant = GAMES[args.game].variant
    history = DataFolder(args.data_dir, FILES).game(variant).history
    history.archive.read_all(mending=False)
    table = history.scores.table(history.scores.rows.peek())
    if args.json:
        print_json({"game": variant.key, **table_record(table)})
        return
    print(f"{variant.title} high scores\n")
    if not table:
        print("None yet. Finish a game, and yours is the first.")
        return
    rows = [
        (f"{rank}.", each.name, str(each.total), each.day, _marks(each)) for rank, each in enumerate(table, 1)
    ]
    print_table([("", "Name", "Total", "Date", ""), *rows], "><><<")


def _marks(score: HighScore) -> str:
    marks = {"seeded": score.seeded, "assisted": score.assisted}
    return ", ".join(mark for mark, applies in marks.items() if applies)
