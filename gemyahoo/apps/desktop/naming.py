"""Show Info and New Folder: the dialogs in which a player names things on the disk."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from gemyahoo.apps.desktop import words
from gemyahoo.apps.desktop.disk import NOT_FOR_GAMES, Disk
from gemyahoo.apps.desktop.items import Item
from gemyahoo.causes import cause_of
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.objects import Flag, Kind, Obj
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import Phrase, worded
from gemyahoo.storage.disk.atomic import is_device_name, is_write_protected, sync_folder
from gemyahoo.storage.disk.json_file import FileError, make_folder
from gemyahoo.storage.games.saved_game import EXTENSION, is_saved_game

_LONGEST_NAME = 1024
"""More than any disk takes, so that it is the disk that refuses."""
_LONGEST_PATH = 4096
_WINDOWS_REFUSES = '*?:"<>|'


class BadName(GemYahooError):
    pass


async def show_info(app: Application, disk: Disk, item: Item) -> Path | None:
    """Gives the item's new path, if the player renamed it."""
    path = Path(item.path)

    def rename(name: str) -> Path | None:
        if name == item.name.strip():
            return None
        _check(name)
        return move(
            disk, path, path.with_name(name if item.is_folder or is_saved_game(name) else name + EXTENSION)
        )

    async with app.dialog("info") as form:
        _write_facts(form, words.facts(item), os.path.realpath(path))
        form.edit("name", item.name, _LONGEST_NAME)
        if disk.is_players(path) and path not in (disk.root, *disk.own_folders):
            form.fields["name"].offered = True
            return await _until_named(app, form, rename)
        form.fields["name"].cursor = 0
        form["name"].set_flag(Flag.EDITABLE, False)
        await form.do()
    return None


async def new_folder(app: Application, disk: Disk, parent: Path) -> Path | None:
    def make(name: str) -> Path:
        _check(name)
        _check_room(disk, folder := parent / name)
        make_folder(folder)
        return folder

    async with app.dialog("new_folder") as form:
        form.edit("name", "", _LONGEST_NAME)
        return await _until_named(app, form, make)


def move(disk: Disk, source: Path, target: Path) -> Path:
    """Never onto something else. Raises `FileError`."""
    if is_write_protected(source):
        raise FileError(source, Phrase("is write-protected"))
    if disk.data.is_in_play(source):
        raise FileError(source, Phrase("holds a game that is being played"))
    _check_room(disk, target, but_for=source)
    try:
        source.rename(target)
    except OSError as error:
        raise FileError(target, Phrase("can't be made: {cause}", cause=cause_of(error))) from None
    sync_folder(target.parent)
    return target


async def _until_named(app: Application, form: Form, use: Callable[[str], Path | None]) -> Path | None:
    while await form.do() == "ok":
        try:
            return use(form.fields["name"].value.strip())
        except GemYahooError as error:
            await alert(app, f"{worded(error.brief)}.", icon=Icon.STOP)
            form.focus = form["name"]
    return None


def _check(name: str) -> None:
    """By the same rules on every system, since the folder may be taken to another."""
    if not name:
        raise BadName(Phrase("Type a name first"))
    if "/" in name or "\\" in name or name == "..":
        raise BadName(Phrase("That name leads out of the folder. Type one without / or \\"))
    if name.startswith(".") or name.endswith("."):
        raise BadName(Phrase("A name can't begin or end with a dot"))
    if any(sign in name for sign in _WINDOWS_REFUSES):
        raise BadName(Phrase("The signs {signs} can't be part of a name", signs=" ".join(_WINDOWS_REFUSES)))
    if is_device_name(name):
        raise BadName(Phrase("Windows keeps that name for a device. Type another"))


def _check_room(disk: Disk, path: Path, but_for: Path | None = None) -> None:
    """Names that differ only in their letter case count as one, since they are shown in capitals."""
    folder = path.parent
    if not disk.holds(folder):
        raise FileError(folder, Phrase("leads out of the data folder"))
    if is_write_protected(folder):
        raise FileError(folder, Phrase("is a write-protected folder"))
    make_folder(folder)
    try:
        names = set(os.listdir(folder))  # noqa: PTH208 (a folder may be large)
    except OSError as error:
        raise FileError(folder, Phrase("can't be read: {cause}", cause=cause_of(error))) from None
    if but_for and but_for.parent == folder:
        names.discard(but_for.name)
    if folder == disk.root:
        aliases = disk.drive.aliases.values()
        names |= {*NOT_FOR_GAMES, *(own.name for own in disk.own_folders), *aliases, *map(worded, aliases)}
    if path.name.upper() in map(str.upper, names):
        raise FileError(path, Phrase("that name is taken"))


def _write_facts(form: Form, facts: Sequence[str], place: str) -> None:
    """The place gets the rows that are left, and loses its middle if they are too few."""
    box, look = form["facts"], form.gem.look
    lines = [*facts, *marks.wrapped(marks.abridged(place, _LONGEST_PATH), look.font, box.rect.w)]
    if (spare := box.rect.h // look.ch - len(lines)) < 0:
        lines[len(facts) + 1 : len(facts) + 2 - spare] = ["..."]
    box.children = [
        Obj(Kind.STRING, Rect(0, row * look.ch, box.rect.w, look.ch), line) for row, line in enumerate(lines)
    ]
    form.close_up(box, box.rect.h - len(lines) * look.ch)
