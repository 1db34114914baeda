"""The items of one folder, in order, kept up with the disk in steps so short that no input has to wait."""

import heapq
import time
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from gemyahoo.apps.desktop import words
from gemyahoo.apps.desktop.disk import Disk
from gemyahoo.apps.desktop.items import Details, Item
from gemyahoo.gem.vdi.charset import to_atari

T = TypeVar("T")

_COARSEST_CLOCK = 2
"""Seconds within which a disk may give two changes the same time."""
_ITEMS_A_STEP = 250
_UNKNOWN = Details()


class Order(StrEnum):
    NAME = "name"
    DATE = "date"
    GAME = "game"
    PLAYERS = "players"
    TOTALS = "totals"


def _by_game(details: Details) -> tuple[bool, str]:
    return details.variant is None, details.variant.title if details.variant else ""


def _by_players(details: Details) -> tuple[object, ...]:
    return not details.players, *(player.name.casefold() for player in details.players)


def _by_totals(details: Details) -> tuple[bool, int]:
    return not details.totals, -max(details.totals, default=0)


_BY_DETAILS: dict[Order, Callable[[Details], Any]] = {
    Order.GAME: _by_game,
    Order.PLAYERS: _by_players,
    Order.TOTALS: _by_totals,
}


class Listing:
    """Folders come first. Games that the order leaves equal stand newest first.

    A small folder is listed at once. The rest is done by calls of `step`, as long as it `is_busy`.
    """

    def __init__(self, disk: Disk, folder: Path, order: Order) -> None:
        self._disk, self.folder, self._order = disk, folder, order
        self._ranks = {str(own): rank for rank, own in enumerate(disk.own_folders)}
        self.items: list[Item] = []
        """A new list whenever they change places. Reading a game changes its item in place."""
        self.size = 0
        self.widest_scores = 0
        """In letters."""
        self._steps: Iterator[bool] | None = None
        self.reread()

    @property
    def is_busy(self) -> bool:
        return self._steps is not None

    def step(self) -> None:
        if self._steps and not next(self._steps, False):
            self._steps = None

    def refresh(self) -> None:
        """Read the folder again if it has changed, or might have without its time showing it."""
        is_quick = self.is_listed and len(self.items) < _ITEMS_A_STEP
        in_doubt = not self._settled and (is_quick or self._has_settled())
        if in_doubt or self._disk.stamp(self.folder) != self._stamp:
            self.reread()

    def reread(self) -> None:
        self._stamp = self._disk.stamp(self.folder)
        self._settled = self._has_settled()
        self.is_listed = False
        self.sort(self._order)

    def sort(self, order: Order) -> None:
        self._order = order
        self.to_read = 0
        """How many games have to be read before the order is right."""
        self._steps = self._arrange()
        self.step()

    def drop(self, paths: Collection[str]) -> None:
        """Those have gone, which shows at once, however long the folder takes to read again."""
        self.items = [item for item in self.items if item.path not in paths]
        self.reread()

    def read(self, index: int) -> None:
        self.items[index] = self._measured(self._disk.detailed(self.items[index]))

    def _arrange(self) -> Iterator[bool]:
        archives = self._disk.archives_in(self.folder)
        if not self.is_listed:
            for archive in archives:
                archive.refresh()
                if archive.is_behind:
                    yield True
            yield from self._sort(map(self._measured, self._disk.items(self.folder)))
            self.is_listed = True
        elif self._order not in _BY_DETAILS or not any(item.is_unread for item in self.items):
            yield from self._sort(self.items)
        # An archived game's name and date lie in its file too. Games change places once, when all are read.
        if (archives or self._order in _BY_DETAILS) and any(item.is_unread for item in self.items):
            for archive in archives:
                while archive.is_behind:
                    self.to_read = sum(each.unread for each in archives)
                    yield True
                    archive.step()
            for index, item in enumerate(self.items):
                if item.is_unread:
                    self.to_read = len(self.items) - index
                    yield True
                    self.read(index)
            self.to_read = 0
            yield from self._sort(self.items)

    def _sort(self, items: Iterable[Item]) -> Iterator[bool]:
        runs = yield from _in_steps(((self._key(item), item) for item in items), sorted)
        lots = yield from _in_steps((item for _, item in heapq.merge(*runs)), list)
        self.items = [item for lot in lots for item in lot]
        self.size = sum(item.size for item in self.items)

    def _key(self, item: Item) -> tuple[Any, ...]:
        if self._order is Order.NAME:
            first: object = words.sorted_name(item).casefold()
        else:
            first = self._order in _BY_DETAILS and _BY_DETAILS[self._order](item.details or _UNKNOWN)
        rank = self._ranks.get(item.path, len(self._ranks) + (not item.is_folder))
        return rank, first, -item.day.toordinal(), -item.changed, item.path

    def _measured(self, item: Item) -> Item:
        self.widest_scores = max(self.widest_scores, len(to_atari(words.scores(item))))
        return item

    def _has_settled(self) -> bool:
        return all(abs(time.time() - when) > _COARSEST_CLOCK for when in self._stamp)


def _in_steps(
    things: Iterable[T], arrange: Callable[[list[T]], list[T]]
) -> Generator[bool, None, list[list[T]]]:
    """Gives them in lots, each arranged by itself, and pauses after every full one."""
    lots, lot = [], []
    for thing in things:
        lot.append(thing)
        if len(lot) == _ITEMS_A_STEP:
            lots.append(arrange(lot))
            lot = []
            yield True
    return [*lots, arrange(lot)]
