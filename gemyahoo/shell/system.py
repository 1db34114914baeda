"""What the games are given by whoever starts them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Protocol

from gemyahoo.features.language_choice import LanguageChoice
from gemyahoo.features.machine_settings import Picture
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.rules.game import Player
from gemyahoo.shell.description import Description
from gemyahoo.sound.mixer import Sound
from gemyahoo.storage.folder import DataFolder
from gemyahoo.views.screen.troubles import Troubles


class Monitor(Protocol):
    """The host's services beyond what GEM needs."""

    def set_picture(self, scaling: str, monitor: frozenset[str]) -> None: ...

    def screen_size(self) -> tuple[int, int]: ...

    def locales(self) -> Sequence[str]:
        """The user's languages, the most wanted first."""

    def toggle_fullscreen(self) -> None: ...

    def open_document(self, path: Path) -> bool: ...

    def copy(self, text: str) -> bool:
        """Put it on the clipboard, and say whether that worked."""

    def stay_awake(self) -> None:
        """Hold the screen saver off for a few minutes."""

    def wake(self) -> None:
        """End the current or next wait for input, from any thread."""


class Guests(Protocol):
    def any_at(self, app: Application) -> bool: ...

    async def show(self, app: Application) -> None:
        """The Guests dialog."""


@dataclass(eq=False)
class System:
    games: Sequence[Description]
    monitor: Monitor
    folder: DataFolder
    sound: Sound
    fonts: FontLibrary
    seeds: Iterator[int] | None = None
    """One for each new game, if the dice are to be repeatable."""
    players: tuple[Player, ...] | None = None
    """Those named on the command line, until the first program has taken them."""
    picture: Picture = field(default_factory=Picture)
    today: Callable[[], date] = date.today
    guests: Guests | None = None
    """There once the first guest has been seated."""
    troubles: Troubles = field(init=False)
    language_choice: LanguageChoice = field(init=False)

    def __post_init__(self) -> None:
        self.language_choice = LanguageChoice(self.folder, self.monitor.locales)
        self.folder.take_up_notices()
        self.troubles = Troubles(self.folder.take_notices, self.sound.take_problems, self.fonts.take_problems)

    def next_seed(self) -> int | None:
        return next(self.seeds) if self.seeds else None

    def show_picture(self, picture: Picture) -> None:
        self.monitor.set_picture(*picture)

    def keep_picture(self, picture: Picture) -> None:
        self.picture = picture
        self.folder.update_settings(scaling=picture.scaling, monitor=sorted(picture.monitor))

    def wind_up(self) -> None:
        """On every way out: retry what the disk has refused, and keep what there was no time to tell."""
        self.folder.secure()
        self.folder.leave_notices(self.troubles.waiting())
