"""Where the data folder is, and its one file that is needed before the window opens."""

from pathlib import Path

from gemyahoo.language import Phrase
from gemyahoo.rules.fields import Json
from gemyahoo.storage.disk.data_file import DataFile, settings_file
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.disk.notices import Notices


def data_path(named: Path | None) -> Path:
    """The folder that was named, or else the platform's place for this user's data."""
    if named:
        return named.absolute()
    import platformdirs

    return platformdirs.user_data_path("gemyahoo", appauthor=False)


def machine_file(folder: Path, notices: Notices) -> DataFile[Json]:
    return settings_file(folder / "NEWDESK.INF", notices)


def peek_settings(named: Path | None) -> Json:
    """What holds for all games, without mending or reporting anything. Raises `FileError`."""
    return machine_file(data_path(named), Notices()).peek()


def has_been_used(named: Path | None) -> bool:
    """Whether a game has ever been up. Fonts and sounds that were put there beforehand don't count."""
    try:
        if "game" in peek_settings(named):
            return True
    except FileError:
        return True
    folder = data_path(named)
    stored = *folder.glob("*.*"), *folder.glob("*/*.YAH")
    return any(not path.name.startswith((".", "NEWDESK.INF")) for path in stored)


def setting_passed_over(cause: Exception) -> str:
    """What the player is told of a setting that makes no sense."""
    return Phrase("A setting in NEWDESK.INF was passed over: {cause}.", cause=cause)
