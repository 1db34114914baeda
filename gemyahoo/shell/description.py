"""All that tells one game from another, in one value."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from gemyahoo.rules.card import Variant
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.strategy.strategy import Strategy

if TYPE_CHECKING:
    from gemyahoo.gem.aes.application import Application


class Description(NamedTuple):
    """The text commands read these too, so whatever needs numpy is imported by a function."""

    variant: Variant
    """The rules, with the card's rows and bonus."""
    files: GameFiles
    strategy: Strategy
    program: Callable[[], Callable[..., Application]]
    """Imports the program, and gives what starts it with a `Gem`, a `System` and this description."""
    pitch: str
    """One line on what it is, and how long two people take over it."""
    icon_files: tuple[str, str] | None = None
    """The resource files of its monochrome and its colour icons, unless its own has them."""

    @property
    def resource_file(self) -> str:
        return f"{self.files.stem}.RSC"
