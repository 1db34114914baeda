"""Moving games into the trash, out of it and between folders, and emptying the trash."""

from collections.abc import Callable, Sequence
from pathlib import Path

from gemyahoo.apps.desktop import naming
from gemyahoo.apps.desktop.disk import Disk
from gemyahoo.apps.desktop.folder_window import FolderWindow
from gemyahoo.apps.desktop.items import Item
from gemyahoo.gem.aes import graf
from gemyahoo.gem.aes.alert import Icon, alert, confirm
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.language import Phrase, tr, tr_plural, tr_within, worded
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.games.trash import Outcomes, Trash

Move = Callable[[Sequence[Path]], Outcomes]

_FILES_AT_ONCE = 500
"""The trash writes its list anew for each lot."""


async def throw_away(window: FolderWindow, disk: Disk, trash: Trash) -> None:
    if games := [item for item in window.field.chosen if not item.is_folder]:
        if moved := await _move_each(window, disk, games, trash.put_all):
            window.note = tr("Moved to the trash: {n}", n=len(moved))
    else:
        await alert(window.app, tr("A folder can't go in the trash. Open it, and choose among its games."))


async def give_back(window: FolderWindow, disk: Disk, trash: Trash) -> None:
    if moved := await _move_each(window, disk, window.field.chosen, trash.give_all_back):
        places = set(map(disk.name_of, {path.parent for path in moved}))
        window.note = (
            tr("Back in {folder}", folder=places.pop())
            if len(places) == 1
            else tr("Given back: {n}", n=len(moved))
        )


async def move_into(window: FolderWindow, disk: Disk, folder: Path) -> None:
    def outcome(path: Path) -> Path | FileError:
        try:
            return naming.move(disk, path, folder / path.name)
        except FileError as error:
            return error

    games = [item for item in window.field.chosen if not item.is_folder]
    if moved := await _move_each(window, disk, games, lambda paths: {path: outcome(path) for path in paths}):
        window.note = tr("Moved to {folder}: {n}", folder=disk.name_of(folder), n=len(moved))


async def empty(app: Application, trash: Trash) -> None:
    count = len(files := trash.files())
    question = tr_plural(
        "Empty the trash? The game in it is deleted for good.",
        "Empty the trash? The {n} games in it are deleted for good.",
        count,
    )
    if count and await confirm(app, question, tr_within("the trash", "Empty"), default=2):
        try:
            trash.empty(files)
        except FileError as error:
            await alert(app, f"{worded(error.brief)}.", icon=Icon.STOP)


async def _move_each(window: FolderWindow, disk: Disk, items: Sequence[Item], move: Move) -> list[Path]:
    """Gives the new paths. A long run shows how far it is, and Escape stops it."""
    gem, here = window.gem, window.field.cursor_index
    moved: dict[str, Path] = {}
    refusals: list[FileError] = []
    for done in range(0, len(items), _FILES_AT_ONCE):
        if done:
            window.note = tr("{n} of {count}. Escape stops.", n=done, count=len(items))
            with gem.grab(), gem.pointer("bee"):
                if await _escape_comes(gem):
                    break
        paths = [Path(item.path) for item in items[done : done + _FILES_AT_ONCE]]
        try:
            # A folder may have become a link since it was listed. A file that is one is moved as a link.
            for folder in {disk.trash, *(path.parent for path in paths)}:
                if not disk.holds(folder):
                    raise FileError(folder, Phrase("leads out of the data folder"))
            outcomes = move(paths)
        except FileError as error:
            refusals.insert(0, error)
            break
        moved |= {str(path): each for path, each in outcomes.items() if isinstance(each, Path)}
        refusals += [each for each in outcomes.values() if isinstance(each, FileError)]
    window.note = ""
    window.listing.drop(moved)
    window.field.select()
    if here is not None and window.listing.items:
        # The arrows go on from the gap, but nothing is selected that a second Delete could take.
        window.field.cursor = window.listing.items[min(here, len(window.listing.items) - 1)].path
    if refusals:
        count = tr("Games not moved: {n} of {count}.", n=len(items) - len(moved), count=len(items))
        lines = [f"{worded(refusals[0].brief)}.", *[count] * (len(items) > 1)]
        await alert(window.app, "\n".join(lines), icon=Icon.STOP)
    return list(moved.values())


async def _escape_comes(gem: Gem) -> bool:
    """Within a frame. Whatever else the player did meanwhile is dropped."""
    deadline = gem.now() + graf.FRAME
    while (event := await gem.input(deadline)) is not None:
        if event == Key("escape"):
            return True
    return False
