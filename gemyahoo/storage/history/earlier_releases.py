"""Takes in the finished games that earlier releases kept outside the archive."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gemyahoo.record.summary import summary_of
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import from_record
from gemyahoo.storage.disk.json_file import FileError, delete, read_json
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.games.saved_game import EXTENSION, day_of
from gemyahoo.storage.history.history import History
from gemyahoo.storage.history.score_store import LONG_AGO


def take_in(history: History, folder: Path, notices: Notices) -> None:
    """Those in waiting/, and those that the tournament's file holds."""
    tournament, day = history.tournament.read(), day_of(history.tournament.path)
    committed = [history.commit(history.dated(game, day)) for game in (tournament.held if tournament else ())]
    if committed and all(committed):
        history.tournament.drop_held()
    waiting, variant = folder / "waiting", history.variant
    for path in sorted(waiting.glob(f"{variant.key}-*{EXTENSION}")):
        try:
            game, due = read_json(path, _waiting_game)
            if game.variant is not variant:
                raise FileError(path, f"it is not a game of {variant.title}")
            if "scores" in due:
                history.scores.store([summary_of(game)])
            # The high scores have it by now, or were cleared since: it must not enter them again.
            game = game if "tournament" in due else replace(game, ended=LONG_AGO)
            if history.archive.summary(game.id) or history.commit(history.dated(game, day_of(path))):
                delete(path)
        except FileError as error:
            notices.tell(str(path), f"{error.brief}. It is left as it is.")
    with suppress(OSError):
        waiting.rmdir()


def _waiting_game(record: Json) -> tuple[Game, list[object]]:
    """With the names of the files that lacked it."""
    if not (game := from_record(record)).finished:
        raise BadRecord("it is not a finished game")
    return game, fields.items(record.get("due"), '"due"')
