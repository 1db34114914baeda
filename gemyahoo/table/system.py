"""What the games are given by whoever starts them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Protocol

from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.rules.game import Player
from gemyahoo.sound.mixer import Sound
from gemyahoo.storage.folder import DataFolder


class Monitor(Protocol):
    """The host's services beyond what GEM needs."""

    def set_picture(self, scaling: str, monitor: frozenset[str]) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def open_document(self, path: Path) -> bool: ...


@dataclass
class System:
    monitor: Monitor
    folder: DataFolder
    sound: Sound
    fonts: FontLibrary
    seeds: Iterator[int] | None = None
    """One for each new game, if the dice are to be repeatable."""
    players: tuple[Player, ...] | None = None
    """Those named on the command line, until the first program has taken them."""
    picture: tuple[str, frozenset[str]] = "fill", frozenset()
    """The scaling and the monitor's looks that are in force."""
    today: Callable[[], date] = date.today
    notices: list[str] = field(default_factory=list)
    _told: set[str] = field(default_factory=set)

    def tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def next_seed(self) -> int | None:
        return next(self.seeds) if self.seeds else None

    def has_notices(self) -> bool:
        """Whether there is trouble to tell the player about; it is gathered in `notices`."""
        self.notices += [
            *self.folder.take_notices(),
            *self.sound.take_problems(),
            *self.fonts.take_problems(),
        ]
        return bool(self.notices)
