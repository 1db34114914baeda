"""The statistics as a CSV file that spreadsheets open."""

import csv
import io
import unicodedata
from pathlib import Path

from gemyahoo.record.statistics import PlayerStatistics, Statistics
from gemyahoo.rules.dice import FACES
from gemyahoo.storage.disk.atomic import write_atomically
from gemyahoo.storage.disk.json_file import unwritable


def export_csv(path: Path, statistics: Statistics) -> None:
    """Writes a row for each player. Raises `FileError`."""
    text = io.StringIO()
    # Quoting all text keeps a name whole even where a spreadsheet splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        [
            *("player", "computer", "game", "games", "contests", "wins", "mean", "best"),
            *("bonus_rate", "yahoo_rate", "mean_skill"),
            *(f"mean_{box.key.replace('-', '_')}" for box in statistics.variant.boxes),
            *(f"thrown_{face}" for face in FACES),
            *("streak", "abandoned"),
        ]
    )
    writer.writerows(map(_row, statistics.players))
    try:
        # Without the byte-order mark Excel takes UTF-8 for the system's code page.
        write_atomically(path, text.getvalue().encode("utf-8-sig", "replace"))
    except OSError as error:
        raise unwritable(path, error) from None


def _row(player: PlayerStatistics) -> list[object]:
    return [
        *(_as_text(player.name), player.computer, player.variant.key),
        *(player.games, len(player.outcomes), player.wins, _rounded(player.mean), player.best),
        *(round(player.bonus_rate, 4), round(player.yahoo_rate, 4), _rounded(player.mean_skill)),
        *map(_rounded, player.box_means.values()),
        *player.faces,
        *(player.streak, player.abandoned),
    ]


def _rounded(mean: float | None) -> float | None:
    return None if mean is None else round(mean, 2)


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{name}" if unicodedata.normalize("NFKC", name).lstrip().startswith(tuple("=+-@")) else name
