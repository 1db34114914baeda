"""The items of one folder, in order, kept up with the disk."""

import time
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Any

from gemyahoo.apps.desktop.disk import Disk
from gemyahoo.apps.desktop.items import Details, Item

_COARSEST_CLOCK = 2
"""Seconds within which a disk may give two changes the same time."""
_QUICK_TO_LIST = 500
_UNKNOWN = Details()


class Order(StrEnum):
    NAME = "name"
    DATE = "date"
    GAME = "game"
    PLAYERS = "players"
    TOTALS = "totals"


def _by_game(details: Details) -> tuple[bool, str]:
    return details.variant is None, details.variant.title if details.variant else ""


def _by_players(details: Details) -> tuple[bool, list[str]]:
    return not details.players, [player.name.casefold() for player in details.players]


def _by_totals(details: Details) -> tuple[bool, int]:
    return not details.totals, -max(details.totals, default=0)


_BY_DETAILS: dict[Order, Callable[[Details], Any]] = {
    Order.GAME: _by_game,
    Order.PLAYERS: _by_players,
    Order.TOTALS: _by_totals,
}


class Listing:
    """Folders come first. Games that the order leaves equal stand newest first."""

    def __init__(self, disk: Disk, folder: Path, order: Order, name_of: Callable[[Item], str]) -> None:
        self._disk, self.folder, self._order, self._name_of = disk, folder, order, name_of
        self.reread()

    def refresh(self) -> None:
        """Read the folder again if it has changed, or might have without its time showing it."""
        in_doubt = not self._settled and (len(self.items) < _QUICK_TO_LIST or self._has_settled())
        if in_doubt or self._disk.stamp(self.folder) != self._stamp:
            self.reread()

    def reread(self) -> None:
        self._stamp = self._disk.stamp(self.folder)
        self._settled = self._has_settled()
        self._take(self._disk.items(self.folder))
        self.sort(self._order)

    def sort(self, order: Order) -> None:
        self._order = order
        if self.folder == self._disk.root:
            return
        items = sorted(self.items, key=lambda item: (item.day, item.changed, item.name), reverse=True)
        if order is Order.NAME:
            items.sort(key=lambda item: self._name_of(item).casefold())
        elif order in _BY_DETAILS:
            items.sort(key=lambda item: _BY_DETAILS[order](item.details or _UNKNOWN))
        self._take(sorted(items, key=lambda item: not item.is_folder))

    @property
    def awaited(self) -> list[Item]:
        """The games that have to be read before the order is right."""
        # An archived game's name and date lie in its file too.
        return self.unread if self._order in _BY_DETAILS or self.folder == self._disk.finished else []

    def take_details(self) -> None:
        """Games change places only once, when the last that was awaited has been read."""
        was_waiting = bool(self.awaited)
        self._take(self._disk.detailed(self.items))
        if was_waiting and not self.awaited:
            self.sort(self._order)

    def _take(self, items: list[Item]) -> None:
        self.items = items
        self.unread = [item for item in items if item.is_unread]
        self.size = sum(item.size for item in items)

    def _has_settled(self) -> bool:
        return all(abs(time.time() - when) > _COARSEST_CLOCK for when in self._stamp)
