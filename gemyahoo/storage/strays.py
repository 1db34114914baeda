"""Games that earlier releases, sync tools and other copies of the program have left out of place."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gemyahoo.errors import named
from gemyahoo.language import Phrase
from gemyahoo.record.summary import summary_of
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import from_record
from gemyahoo.storage.disk.atomic import is_write_protected
from gemyahoo.storage.disk.json_file import FileError, delete, read_json
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.games.autosave import Autosave
from gemyahoo.storage.games.saved_game import EXTENSION, read_game
from gemyahoo.storage.history.history import History
from gemyahoo.storage.history.score_store import LONG_AGO


def take_in_waiting(folder: Path, history: History, notices: Notices) -> None:
    """Earlier releases kept finished games in the tournament's file, and in waiting/."""
    tournament, file = history.tournament.read(), history.tournament.path
    if tournament and tournament.held:
        for game in tournament.held:
            history.commit_found(game, file)
        if not history.refused:
            history.tournament.drop_held()
    for path in sorted(folder.glob(f"waiting/{history.variant.key}-*{EXTENSION}")):
        try:
            game, due = read_json(path, _waiting_game)
            if game.variant is not history.variant:
                raise FileError(path, Phrase("it is not a game of {game}", game=history.variant.title))
            if "scores" in due:
                history.scores.store([summary_of(game)])
            # It has had its turn at the high scores, so an earlier clearing of those covers it.
            history.commit_found(game if "tournament" in due else replace(game, ended=LONG_AGO), path)
            if game.id not in history.refused:
                delete(path)
        except FileError as error:
            notices.tell_left(error)
    with suppress(OSError):
        (folder / "waiting").rmdir()


def take_in_autosaves(autosave: Autosave, history: History, notices: Notices) -> None:
    """Archives the finished games in spares and in conflicted copies, and shelves the copies' other games."""
    usual, shelf = autosave.usual, autosave.shelf
    # Each sync tool has its own way to name a conflicted copy.
    copies = [path for path in usual.parent.glob(f"*{usual.stem}*.[Ss][Aa][Vv]*") if ".BAD" not in path.name]
    for path in sorted([*copies, *shelf.folder.glob(f"{shelf.autosave_prefix}*")]):
        with suppress(FileError):
            if path.name.startswith(".") or autosave.is_in_play(path):
                continue
            if (game := read_game(path)).variant is not history.variant:
                continue
            is_archived = game.finished and history.commit_found(game, path)
            # A file that can't be removed would be offered again at every start.
            if autosave.holds(path) or is_write_protected(path.parent):
                continue
            if path in copies and game.started and not is_archived:
                shelved = shelf.put(game, shelf.autosave_prefix)
                notices.add_lasting(
                    Phrase(
                        "{file} holds another game. It is now {shelved}.",
                        file=named(path),
                        shelved=named(shelved),
                    )
                )
            if path in copies or is_archived:
                delete(path)


def _waiting_game(record: Json) -> tuple[Game, list[object]]:
    """With the names of the files that lacked it."""
    if not (game := from_record(record)).finished:
        raise BadRecord(Phrase("it is not a finished game"))
    return game, fields.items(record.get("due"), '"due"')
