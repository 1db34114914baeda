"""What becomes of a game that is opened from a file, and of the file."""

from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from gemyahoo.rules.game import Game
from gemyahoo.rules.record import game_id
from gemyahoo.storage.disk.atomic import is_write_protected
from gemyahoo.storage.games.saved_game import day_of
from gemyahoo.storage.games.trash import Trash
from gemyahoo.table.table import Table


class Opening(Enum):
    PLAYED = auto()
    ON_TABLE = auto()
    """The file is the autosave of the game in progress."""
    SHOWN = auto()
    COUNTED = auto()
    """The tournament has its result, so it is only shown."""
    HIDDEN = auto()


def opened(table: Table, path: Path, game: Game) -> tuple[Opening, Game]:
    """What is to be done with a file's game, and the position to do it with."""
    store, history = table.store, table.history
    history.archive.refresh()
    tournament = history.tournament.of(game)
    if store.autosave.holds(path) and table.live and table.game.id == game.id:
        return Opening.ON_TABLE, game
    if tournament and not tournament.awaits(game):
        return Opening.HIDDEN if tournament.hides(game) else Opening.COUNTED, store.latest(game)
    game = store.latest(game)
    if game.finished:
        game = replace(game, day=game.day or day_of(path))
        # A second copy's game, or another machine's, may have come to unfinished/ before it was counted.
        shelved = path.parent.resolve() == store.shelf.folder.resolve()
        if shelved and not (history.game(game.id) or history.is_replay(game)):
            return Opening.PLAYED, history.dated(game, day_of(path))
        return Opening.SHOWN, game
    if not game.started and game.id == game_id(replace(game, id="")):
        # The file names only players. Its id is a digest, which every game begun from it would share.
        fresh = table.new_game(game.players)
        return Opening.PLAYED, replace(game, id=fresh.id, seed=fresh.seed if game.seed is None else game.seed)
    return Opening.PLAYED, game if game.seed is not None else replace(game, seed=table.next_seed())


def trash_loaded(table: Table, path: Path, trash: Trash) -> bool:
    """The file goes, so that a position is not played twice, but only once the game is autosaved.

    Says whether it went. Raises `FileError`.
    """
    store = table.store
    if store.autosave.holds(path) or is_write_protected(path) or is_write_protected(path.parent):
        return False
    if not (table.live and store.keep(table.game)):
        return False
    trash.put(path)
    return True
