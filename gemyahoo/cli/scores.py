"""`gemyahoo scores`: the high scores of one game."""

import argparse

from gemyahoo.apps.catalogue import GAMES
from gemyahoo.cli.terminal import print_json, print_table
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.high_scores import HighScore, scores_file, table_record
from gemyahoo.storage.notices import Notices


def run(args: argparse.Namespace) -> None:
    files = GAMES[args.game].files
    variant = files.variant
    table = scores_file(DataFolder(args.data_dir, []).path, files, Notices()).peek()
    if args.json:
        print_json({"game": variant.key, **table_record(table)})
        return
    print(f"{variant.title} high scores\n")
    rows = [
        (f"{rank}.", each.name, str(each.total), each.day, _marks(each)) for rank, each in enumerate(table, 1)
    ]
    print_table([("", "Name", "Total", "Date", ""), *rows], "><><<")


def _marks(score: HighScore) -> str:
    marks = {"seeded": score.seeded, "assisted": score.assisted}
    return ", ".join(mark for mark, applies in marks.items() if applies)
