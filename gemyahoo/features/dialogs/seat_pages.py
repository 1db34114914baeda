"""Eight seats in a dialog: all at once where the screen is high enough, and else four at a time."""

from collections.abc import Sequence

from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.objects import Flag
from gemyahoo.language import tr

PAGE = 4
"""The seats that the lowest screen has room for."""


class SeatPages:
    """Works the groups "page1" and "page2", which lie on each other, and the button "more"."""

    def __init__(self, form: Form, buttons: Sequence[str]) -> None:
        """`buttons` are those that follow "more" in its row."""
        self._form = form
        self._turn_to(second=False)
        height = PAGE * (form["name2"].rect.y - form["name1"].rect.y)
        if form.root.rect.h + height + form.gem.look.ch <= form.gem.look.desktop.h:
            self._unfold(height, buttons)

    async def do(self) -> str:
        """As `Form.do`, turning the page meanwhile."""
        while (button := await self._form.do()) == "more":
            self._turn_to(second=not self._second)
        return button

    def _turn_to(self, second: bool) -> None:
        self._second = second
        self._form.show("page1", not second)
        self._form.show("page2", second)
        first = 1 if second else PAGE + 1
        # Translators: the button that shows those seats
        self._form.set_label("more", tr("{first} TO {last}", first=first, last=first + PAGE - 1))

    def _unfold(self, height: int, buttons: Sequence[str]) -> None:
        form = self._form
        first, second = form["page1"], form["page2"]
        form.close_up(first, -height)
        for obj in second.children:
            obj.rect = obj.rect.moved(0, height)
        # The names come first, so that Tab goes through all eight.
        first.children = sorted(first.children + second.children, key=lambda obj: not obj.has(Flag.EDITABLE))
        second.children = []
        form.show("more", False)
        shift = (form["more"].rect.x - form[buttons[0]].rect.x) // 2
        for name in buttons:
            form[name].rect = form[name].rect.moved(shift, 0)
