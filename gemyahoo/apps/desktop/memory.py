"""What NEWDESK.INF remembers of the desktop: where the player left its icons and windows."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.settings.location import setting_passed_over
from gemyahoo.views.screen.troubles import Troubles

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)


class StoredWindows(NamedTuple):
    """Windows go by the names of their slots."""

    folders: Mapping[str, str] = {}
    """What the open ones show, from the bottom up, as paths from the data folder."""
    rects: Mapping[str, Mapping[str, Rect]] = {}
    """By slot, then by mode."""


def read_icons(data: DataFolder, troubles: Troubles) -> dict[str, list[int]]:
    """Each icon's column and row."""

    def parse(value: object, what: str) -> dict[str, list[int]]:
        return {name: _numbers(place, what, 2) for name, place in fields.fields(value, what).items()}

    return _setting(data, troubles, "desktop_icons", parse, {})


def write_icons(data: DataFolder, places: Mapping[str, Sequence[int]]) -> None:
    data.update_settings(desktop_icons={name: list(place) for name, place in places.items()})


def read_windows(data: DataFolder, troubles: Troubles) -> StoredWindows:
    return _setting(data, troubles, "desktop_windows", _parse_windows, StoredWindows())


def write_windows(data: DataFolder, windows: StoredWindows) -> None:
    rects = {
        slot: {mode: list(rect) for mode, rect in by_mode.items()} for slot, by_mode in windows.rects.items()
    }
    open_ones = [{"slot": slot, "folder": folder} for slot, folder in windows.folders.items()]
    data.update_settings(desktop_windows={"open": open_ones, "rects": rects})


def read_choice(data: DataFolder, troubles: Troubles, key: str, first: Choice) -> Choice:
    kind = type(first)
    return _setting(
        data, troubles, key, lambda value, what: kind(fields.word(value, what, list(kind))), first
    )


def _setting(
    data: DataFolder, troubles: Troubles, key: str, parse: Callable[[object, str], T], first: T
) -> T:
    """One that makes no sense is named, and takes its first value."""
    try:
        return first if (value := data.settings().get(key)) is None else parse(value, f'"{key}"')
    except BadRecord as error:
        troubles.note_once(setting_passed_over(error))
        return first


def _parse_windows(value: object, what: str) -> StoredWindows:
    found = fields.fields(value, what)
    open_ones = (fields.fields(each, what) for each in fields.items(found.get("open", []), what))
    rects = {
        slot: {mode: Rect(*_numbers(rect, what, 4)) for mode, rect in fields.fields(by_mode, what).items()}
        for slot, by_mode in fields.fields(found.get("rects", {}), what).items()
    }
    folders = {
        fields.text(each.get("slot"), what): fields.text(each.get("folder"), what) for each in open_ones
    }
    return StoredWindows(folders, rects)


def _numbers(value: object, what: str, count: int) -> list[int]:
    numbers = [fields.integer(each, what) for each in fields.items(value, what)]
    if len(numbers) != count:
        raise fields.wrong(numbers, Phrase("a place in {what}", what=what), Phrase("{n} numbers", n=count))
    return numbers
