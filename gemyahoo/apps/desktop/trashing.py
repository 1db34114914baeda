"""Putting games in the trash, taking them out, and emptying it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from gemyahoo.apps.desktop.disk import Disk
from gemyahoo.apps.desktop.folder_window import FolderWindow
from gemyahoo.apps.desktop.items import Item
from gemyahoo.gem.aes import graf
from gemyahoo.gem.aes.alert import Icon, alert, ask, confirm
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Key
from gemyahoo.storage.json_file import FileError
from gemyahoo.storage.trash import Trash

_FILES_A_FRAME = 5


async def throw_away(window: FolderWindow, disk: Disk, trash: Trash) -> None:
    if games := [item for item in window.field.chosen if not item.is_folder]:
        if moved := await _move_each(window, disk, games, trash.put):
            window.note = f"Moved to the trash: {len(moved)}"
    else:
        await alert(window.app, "A folder can't go in the trash. Open it, and choose among its games.")


async def give_back(window: FolderWindow, disk: Disk, trash: Trash) -> None:
    if moved := await _move_each(window, disk, window.field.chosen, trash.give_back):
        places = {disk.title(path.parent) for path in moved}
        window.note = f"Back in {places.pop()}" if len(places) == 1 else f"Given back: {len(moved)}"


async def empty(app: Application, disk: Disk, trash: Trash) -> None:
    # Were the trash a link to some other folder, its window would show nothing of what is deleted.
    count = len(trash.files()) if disk.holds(trash.folder) else 0
    question = (
        "Empty the trash? The game in it is deleted for good."
        if count == 1
        else f"Empty the trash? The {count} games in it are deleted for good."
    )
    if count and await confirm(app, question, "Empty", default=2):
        try:
            trash.empty()
        except FileError as error:
            await alert(app, f"{error.brief}.", icon=Icon.STOP)


async def _move_each(
    window: FolderWindow, disk: Disk, items: Sequence[Item], move: Callable[[Path], Path]
) -> list[Path]:
    """Gives the new paths. A long run shows how far it is, and Escape stops it."""
    gem, moved, here = window.gem, [], window.field.cursor_index
    for number, item in enumerate(items, 1):
        path = Path(item.path)
        try:
            if not disk.holds(path):
                raise FileError(path, "leads out of the data folder")
            moved.append(move(path))
        except FileError as error:
            answers = {True: "Skip", False: "Stop"} if number < len(items) else {False: "OK"}
            if not await ask(window.app, f"{error.brief}.", answers, Icon.STOP):
                break
        if number % _FILES_A_FRAME == 0 and number < len(items):
            window.note = f"{number} of {len(items)}. Escape stops."
            with gem.grab(), gem.pointer("bee"):
                if await gem.input(gem.now() + graf.FRAME) == Key("escape"):
                    break
    window.note = ""
    window.listing.reread()
    window.field.select()
    if here is not None and window.listing.items:
        # The arrows go on from the gap, but nothing is selected that a second Delete could take.
        window.field.cursor = window.listing.items[min(here, len(window.listing.items) - 1)].path
    return moved
