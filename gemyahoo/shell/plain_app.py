"""The program of a game that has nothing of its own but its rules, its pictures and its words."""

from functools import partial
from typing import ClassVar

from gemyahoo.features.dialogs.credits import INDEPENDENT
from gemyahoo.features.dialogs.prose import set_prose
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.gem.aes.marks import Align
from gemyahoo.shell.card_app import CardApp
from gemyahoo.views.art import picture


class PlainApp(CardApp):
    introduction: ClassVar[str]
    """What About says beneath the logo."""

    async def about(self) -> None:
        async with self.dialog(stretched(self, "about", wider=1.2)) as form:
            form.drawings["logo"] = partial(picture, self, "logo")
            set_prose(form, "text", (self.introduction, INDEPENDENT), Align.CENTRE)
            await form.do()
