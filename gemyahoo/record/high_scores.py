"""The table of best totals."""

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from gemyahoo.causes import about
from gemyahoo.language import Phrase
from gemyahoo.record.summary import Summary
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import clean_name, game_id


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
        totals = dict(enumerate(game.totals))
        return self.game_id == game_id(game) and self.total == totals.get(self.seat)


HighScores = tuple[HighScore, ...]
"""Best first; of equal totals, the older first."""


def with_games(table: HighScores, games: Iterable[Summary], places: int) -> HighScores:
    """The best of the table's rows and of the people's cards in those games, each game once."""
    listed = {score.game_id for score in table}
    unlisted = sorted((game for game in games if game.id not in listed), key=attrgetter("order"))
    return ranked([*table, *(score for game in unlisted for score in scores_in(game))])[:places]


def without_game(table: HighScores, id: str, first: HighScores) -> HighScores:
    """Rows of the `first` table that the game had pushed out come back."""
    kept = [row for row in table if row.game_id != id]
    displaced = [row for row in first if row not in kept and row.total <= table[-1].total]
    return ranked([*kept, *displaced])[: len(table)]


def without_rows(table: HighScores, cleared: Container[HighScore], first: HighScores) -> HighScores:
    """If any game's row goes, the whole `first` table comes back."""
    played = [row for row in table if row not in first]
    kept = [row for row in played if not (row.game_id and row in cleared)]
    return table if kept == played else ranked([*first, *kept])


def scores_in(game: Summary) -> Iterator[HighScore]:
    for seat, (player, total) in enumerate(zip(game.players, game.totals, strict=True)):
        if not player.computer and seat not in game.stood_in:
            yield HighScore(player.name, total, game.day, game.id, seat, game.seeded, seat in game.assisted)


def table_record(table: HighScores) -> Json:
    return {"scores": [_score_record(score) for score in table]}


def _score_record(score: HighScore) -> Json:
    record = {"name": score.name, "total": score.total, "date": score.day or None}
    game = {"id": score.game_id, "seat": score.seat + 1} if score.game_id else {}
    return {**record, **game, "seeded": score.seeded, "assisted": score.assisted}


def ranked(scores: list[HighScore]) -> HighScores:
    return tuple(sorted(scores, key=lambda score: -score.total))


def read_table(found: Json) -> HighScores:
    listed = fields.items(found.get("scores"), '"scores"')
    return ranked([_read_score(value, number) for number, value in enumerate(listed, 1)])


def salvage_table(found: Json) -> HighScores:
    scores = []
    for number, value in enumerate(fields.items(found.get("scores"), '"scores"'), 1):
        with suppress(BadRecord):
            scores.append(_read_score(value, number))
    if not scores:
        raise BadRecord(Phrase("no score can be read"))
    return ranked(scores)


def _read_score(value: object, number: int) -> HighScore:
    try:
        found = fields.fields(value, fields.IT)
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
        # Translators: a row of the high scores' file.
        raise BadRecord(about(Phrase("score {number}", number=number), error.brief)) from None
