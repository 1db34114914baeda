"""Gathering a game's record from the data folder. It takes and gives frozen values, to suit a thread."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Game, Player
from gemyahoo.rules.record import game_id
from gemyahoo.storage.abandoned import abandoned_file
from gemyahoo.storage.archive import Archive
from gemyahoo.storage.data_file import DataFile
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.json_file import FileError
from gemyahoo.storage.merged_names import MergedNames, names_file
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.saved_game import is_saved_game, read_game
from gemyahoo.storage.statistics import Statistics

T = TypeVar("T")


class Sources(NamedTuple):
    """Where one game's record is found."""

    files: GameFiles
    data_folder: Path
    archives: Path
    unfinished: Path
    autosave: Path

    def archive(self, notices: Notices | None = None, mending: bool = True) -> Archive:
        """Each thread opens its own. They take turns by the files' locks, as copies of the program do."""
        return Archive(self.archives, self.files, notices or Notices(), mending)


def sources_of(folder: DataFolder, variant: Variant) -> Sources:
    store = folder.game(variant)
    return Sources(
        store.files, folder.path, store.archive.folder.parent, folder.unfinished, store.autosave.path
    )


class Survey(NamedTuple):
    statistics: Statistics
    unread: int
    """How many files are still to be read."""
    notices: tuple[str, ...]


def survey(sources: Sources, most_to_read: int | None = None, mending: bool = True) -> Survey:
    """Without `mending` no file is changed."""
    notices, variant = Notices(), sources.files.variant

    def read(file: DataFile[T]) -> T:
        try:
            return file.read() if mending else file.peek()
        except FileError as error:
            notices.tell(str(file.path), f"{error.brief}. It is left out.")
            return file.default()

    games, unread = sources.archive(notices, mending).listing(most_to_read)
    # A game among the unfinished ones has no mark if the first release or another copy put it there.
    paths = _unfinished_files(sources)
    put_off = paths if most_to_read is not None and len(paths) > most_to_read else []
    shelved = {} if put_off else dict(_begun(paths, variant))
    abandoned = shelved | dict(read(abandoned_file(sources.archives, sources.files, notices)))
    taken_up = {game.id for game in games}
    with suppress(FileError):
        taken_up.add(game_id(read_game(sources.autosave)))
    given_up = tuple(players for id, players in abandoned.items() if id not in taken_up)
    statistics = Statistics(variant, games, given_up, read(names_file(sources.data_folder, notices)))
    return Survey(statistics, len(unread) + len(put_off), tuple(notices.take()))


def note_review(sources: Sources, game: Game, skills: Sequence[float]) -> None:
    """A game from a file may not be in the archive, or may share its id with another ending."""
    archive = sources.archive()
    files = [each.file for each in archive.listing(0).games if each.id == game_id(game)]
    same = [file for file in files if (archived := archive.game_in(file)) and archived.turns == game.turns]
    if same:
        archive.note_skills(dict.fromkeys(same, skills))


def change_names(sources: Sources, change: Callable[[MergedNames], MergedNames]) -> list[str]:
    """Gives what went wrong, if anything did."""
    names_file(sources.data_folder, notices := Notices()).update(change)
    return notices.take()


def _unfinished_files(sources: Sources) -> list[Path]:
    try:
        return sorted(path for path in sources.unfinished.iterdir() if is_saved_game(path.name))
    except OSError:
        return []


def _begun(paths: Sequence[Path], variant: Variant) -> Iterator[tuple[str, tuple[Player, ...]]]:
    """The id and the players of each game of that kind that is under way."""
    for path in paths:
        with suppress(FileError):
            if (game := read_game(path)).variant is variant and game.started and not game.finished:
                yield game_id(game), game.players
