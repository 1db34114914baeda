"""The program of a game that has nothing of its own but its rules, its pictures and its words."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gemyahoo.features.dialogs.credits import INDEPENDENT
from gemyahoo.features.dialogs.help_topics import GameHelp
from gemyahoo.features.dialogs.prose import set_prose
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.commands import Command, Menus, control
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.marks import Align
from gemyahoo.shell.card_app import CardApp, card_menus
from gemyahoo.shell.description import Description
from gemyahoo.shell.system import System
from gemyahoo.views.style.art import picture


class PlainApp(CardApp):
    def __init__(
        self, gem: Gem, system: System, description: Description, menus: Menus, about: str, help: GameHelp
    ) -> None:
        super().__init__(gem, system, description, menus)
        self._about, self._help = about, help

    @property
    def help(self) -> GameHelp:
        return self._help

    async def about(self) -> None:
        async with self.dialog(stretched(self, "about", wider=1.2)) as form:
            form.drawings["logo"] = partial(picture, self, "logo")
            set_prose(form, "text", (self._about, INDEPENDENT), Align.CENTRE)
            await form.do()


class Words(NamedTuple):
    """All that a game must say in order to have a program."""

    about_item: str
    """The first item of the Desk menu."""
    about: str
    """What the About dialog says beneath the logo."""
    help: GameHelp

    @property
    def menus(self) -> Menus:
        return card_menus(Command(self.about_item, control("a"), PlainApp.about))

    def program(self) -> Callable[..., Application]:
        return partial(PlainApp, menus=self.menus, about=self.about, help=self.help)
