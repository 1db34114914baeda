"""All that a game must say in order to have a program, with no code of its own."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gemyahoo.features.dialogs.help_topics import GameHelp

if TYPE_CHECKING:
    from gemyahoo.gem.aes.application import Application


class Words(NamedTuple):
    about_item: str
    """The first item of the Desk menu."""
    about: str
    """What the About dialog says beneath the logo."""
    help: GameHelp

    def program(self) -> Callable[..., Application]:
        """For the game's `Description`."""
        from gemyahoo.shell.plain_app import PlainApp, plain_menus

        return partial(PlainApp, menus=plain_menus(self.about_item), about=self.about, help=self.help)
