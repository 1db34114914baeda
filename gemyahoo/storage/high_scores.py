"""The table of best totals."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import clean_name, game_id
from gemyahoo.storage.data_file import DataFile
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.notices import Notices


class HighScore(NamedTuple):
    name: str
    total: int
    date: date | None
    """None where an edited file has lost it."""
    game_id: str = ""
    """Opens the game in the archive; empty in the entries that the table starts with."""
    seat: int = 0
    seeded: bool = False
    assisted: bool = False

    @property
    def day(self) -> str:
        """The date as a table shows it."""
        return self.date.isoformat() if self.date else ""

    def is_of(self, game: Game) -> bool:
        """A replay has the id of the game that was counted, but its own totals."""
        totals = dict(enumerate(card.total for card in game.cards))
        return self.game_id == game_id(game) and self.total == totals.get(self.seat)


HighScores = tuple[HighScore, ...]
"""Best first; of equal totals, the older first."""


def scores_file(folder: Path, files: GameFiles, notices: Notices) -> DataFile[HighScores]:
    return DataFile(
        folder / files.scores, notices, _parse, table_record, lambda: first_table(files), salvage=_salvage
    )


def first_table(files: GameFiles) -> HighScores:
    return tuple(HighScore(name, total, files.first_date) for name, total in files.first_scores.items())


def with_game(files: GameFiles, table: HighScores, game: Game, day: date) -> HighScores:
    """The table with those people of a finished game who earn a place, unless the game is in it already."""
    id = game_id(game)
    if any(score.game_id == id for score in table):
        return table
    new = [
        HighScore(player.name, card.total, day, id, seat, game.seeded, seat in game.assisted)
        for seat, (player, card) in enumerate(zip(game.players, game.cards, strict=True))
        if not player.computer
    ]
    return _ranked([*table, *new])[: len(files.first_scores)]


def table_record(table: HighScores) -> Json:
    return {"scores": [_score_record(score) for score in table]}


def _score_record(score: HighScore) -> Json:
    record = {"name": score.name, "total": score.total, "date": score.day or None}
    game = {"id": score.game_id, "seat": score.seat + 1} if score.game_id else {}
    return {**record, **game, "seeded": score.seeded, "assisted": score.assisted}


def _ranked(scores: list[HighScore]) -> HighScores:
    return tuple(sorted(scores, key=lambda score: -score.total))


def _parse(found: Json) -> HighScores:
    listed = fields.items(found.get("scores"), '"scores"')
    return _ranked([_read_score(value, number) for number, value in enumerate(listed, 1)])


def _salvage(found: Json) -> HighScores:
    scores = []
    for number, value in enumerate(fields.items(found.get("scores"), '"scores"'), 1):
        with suppress(BadRecord):
            scores.append(_read_score(value, number))
    if not scores:
        raise BadRecord("no score can be read")
    return _ranked(scores)


def _read_score(value: object, number: int) -> HighScore:
    try:
        found = fields.fields(value, "it")
        return HighScore(
            clean_name(fields.text(found.get("name"), '"name"')),
            fields.integer(found.get("total"), '"total"'),
            None if fields.absent(found.get("date")) else fields.day(found.get("date"), '"date"'),
            fields.text(found.get("id") or "", '"id"').lower(),
            fields.integer(found.get("seat") or 1, '"seat"') - 1,
            fields.flag(found.get("seeded"), '"seeded"'),
            fields.flag(found.get("assisted"), '"assisted"'),
        )
    except BadRecord as error:
        raise BadRecord(f"score {number}: {error}") from None
