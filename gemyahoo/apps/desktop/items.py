"""What a folder window lists: folders and games, with what is known of each game."""

import json
import os
import re
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gemyahoo.rules import fields
from gemyahoo.rules.card import Card, Cell, Variant
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Player
from gemyahoo.rules.record import read_player
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.disk.json_file import FileError, read_bytes
from gemyahoo.storage.games.saved_game import read_game

_LAST_TIME = 2**33
"""A disk may claim any time for a file; later ones would overflow a date on some systems."""


class Details(NamedTuple):
    """Of a game. A file that can't be read has none of them."""

    variant: Variant | None = None
    players: tuple[Player, ...] = ()
    totals: tuple[int, ...] = ()
    ended: date | None = None
    """The day on which the archive took it."""
    id: str = ""


class Item(NamedTuple):
    path: str
    """Not a `Path`, since making ten thousand of those is slow."""
    name: str
    size: int = 0
    changed: float = 0
    is_folder: bool = False
    details: Details | None = None
    """None for a folder, and for a game that has yet to be read."""

    @property
    def is_unread(self) -> bool:
        return self.details is None and not self.is_folder

    @property
    def is_nameless(self) -> bool:
        """Whether it is a finished game whose file is named by its id, as the archive does it."""
        details = self.details
        return bool(details and details.ended and details.id and self.name.startswith(details.id))

    @property
    def day(self) -> date:
        return (self.details and self.details.ended) or self.written.date()

    @property
    def written(self) -> datetime:
        return datetime.fromtimestamp(min(max(self.changed, 0), _LAST_TIME))


def item_of(entry: os.DirEntry[str]) -> Item:
    """Raises `OSError`."""
    status, is_folder = entry.stat(), entry.is_dir()
    return Item(entry.path, entry.name, 0 if is_folder else status.st_size, status.st_mtime, is_folder)


def link_item(entry: os.DirEntry[str]) -> Item:
    """A link that is not to be followed. Raises `OSError`."""
    return Item(entry.path, entry.name, changed=entry.stat(follow_symlinks=False).st_mtime, details=Details())


def read_details(item: Item) -> Details:
    path = Path(item.path)
    try:
        with suppress(LookupError, TypeError, ValueError, AttributeError, RecursionError, BadRecord):
            return _skimmed(json.loads(read_bytes(path)))
        game = read_game(path)
    except FileError:
        return Details()
    return Details(game.variant, game.players, game.totals, game.day, game.id)


def _skimmed(record: Json) -> Details:
    """Fills the cards from each turn's last throw, in a fraction of the time that a replay takes.

    It knows only the spelling that the program writes, and raises on any other.
    """
    variant = VARIANTS[fields.document(record)["game"]]
    players = tuple(read_player(player, "a player") for player in record["players"])
    if refusal := variant.refusal_of_players(len(players)):
        raise BadRecord(refusal)
    cards = [Card.empty(variant)] * len(players)
    for number, turn in enumerate(record["turns"]):
        card, throws = cards[seat := number % len(cards)], turn["throws"]
        cell = Cell(turn["box"], (turn.get("column", 1) if variant.one_column else turn["column"]) - 1)
        if refusal := card.refusal(cell):
            raise BadRecord(refusal)
        cards[seat] = card.filled(cell, variant.entry(card, cell, _dice(throws[-1]), len(throws)))
    is_dated = "date" in record and len(record["turns"]) == len(variant.cells) * len(players)
    ended = date.fromisoformat(record["date"]) if is_dated else None
    return Details(variant, players, tuple(card.total for card in cards), ended, record.get("id", "").lower())


@cache
def _dice(spelled: str) -> Dice:
    if not re.fullmatch("[1-6]{5}", spelled):
        raise ValueError(spelled)
    return tuple(map(int, spelled))
