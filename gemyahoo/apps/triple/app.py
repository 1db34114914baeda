"""The Triple Yahoo program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.apps.triple.registration import Registration
from gemyahoo.gem.aes.commands import Command, control
from gemyahoo.language import Phrase
from gemyahoo.shell.card_app import CardApp, card_menus
from gemyahoo.shell.commands import QUIT
from gemyahoo.sound.cues import Cue

if TYPE_CHECKING:
    from gemyahoo.features.dialogs.help_topics import GameHelp


class TripleYahoo(CardApp):
    @property
    def help(self) -> GameHelp:
        from gemyahoo.apps.triple.help_text import HELP

        return HELP

    async def welcome(self) -> None:
        self.view.sound(Cue.GREETING if self.gem.machine.dma else Cue.TITLE)
        if not Registration.stored(self.store).valid:
            await self.about()
        await super().welcome()

    async def ask_and_quit(self) -> None:
        from gemyahoo.features.leaving import may_quit

        if await may_quit(self, self.system.folder, self.store, self.save_and_end):
            self.gem.shut_down()

    async def about(self) -> None:
        from gemyahoo.apps.triple.about import about

        if await about(self.view, Registration.stored(self.store)):
            from gemyahoo.apps.triple.registration_form import form_page
            from gemyahoo.apps.triple.shareware import shareware_info

            await shareware_info(
                self,
                self.store,
                lambda owner: self.print_page(form_page(owner, self.system.today()), "registration"),
            )


MENUS = card_menus(
    Command(Phrase("About Triple Yahoo..."), control("a"), TripleYahoo.about),
    Command(QUIT.label, QUIT.key, TripleYahoo.ask_and_quit),
)
