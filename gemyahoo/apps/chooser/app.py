"""The program that offers the games and the screens: at the very first start, and from the Desk menu."""

from functools import partial
from pathlib import Path

from gemyahoo.apps.chooser import tiles
from gemyahoo.gem.aes.application import Application, Opened
from gemyahoo.gem.aes.commands import Command, Menus
from gemyahoo.gem.aes.events import ARROWS, Event, Key
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.objects import Flag, Obj
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MACHINES, MODES, Mode, card_shaped_like
from gemyahoo.language import Phrase, tr
from gemyahoo.shell.commands import QUIT
from gemyahoo.shell.system import System
from gemyahoo.views.style.program_files import own_resource

RESOURCE_FILE = "CHOOSER.RSC"


class Chooser(Application):
    """It ends as soon as another program is in front."""

    alone = True

    def __init__(self, gem: Gem, name: str, system: System) -> None:
        super().__init__(gem, name, own_resource(RESOURCE_FILE), MENUS)
        self.system, self._behind = system, gem.front
        self._focus = ""
        """The button that the keys had reached when the screen changed."""

    async def main(self, document: Path | None) -> None:
        while self.gem.front is self:
            await self.unless_opened(self._offer())
            if self.task.has_waiting(Opened):
                await self.handle(await self.gem.event())

    async def on_open(self, path: Path) -> None:
        """Any game passes a file on to the one that it belongs to, or says what is wrong with it."""
        self.gem.launch(self._behind.name if self._behind else self.system.games[0].variant.title, path)

    @property
    def _screens(self) -> dict[str, Mode]:
        own = card_shaped_like(*self.system.monitor.screen_size())
        return {
            "mono": MODES["st-high"],
            "colour": MODES["st-low"],
            "falcon": MODES["falcon-256"],
            "own": own,
        }

    async def _offer(self) -> None:
        gem, screens = self.gem, self._screens
        async with self.dialog(partial(tiles.spread_out, self.resource)) as form:
            self._fill_in(form)
            button = await form.do()
            self._focus = "" if form.clicks else button
            if button == "language":
                await self.system.language_choice.offer(gem, form[button].rect)
                return
        if button in screens:
            gem.set_mode(screens[button], MACHINES[screens[button].machine])
        elif button == "back" and self._behind:
            gem.switch_to(self._behind)
        elif button == "quit":
            gem.on_close()
            await gem.sleep(0.1)  # Any question about the disk comes first.
        else:
            gem.launch(form[button].text if button in form.root else button)
            await gem.until(lambda: gem.front is not self or self.dialogs)

    def _fill_in(self, form: Form) -> None:
        tiles.dress(form, self.resource, self.system.fonts, self.system.games, self._screens)
        form.show("back", self._behind is not None)
        form.show("quit", self._behind is None)
        form.intercept = partial(self._key, form)
        for name in "back", "quit":
            form.set_label(name, form[name].text)
        form.set_label("language", self.gem.language.name)
        form.captions["language"] = tr("Language: {language}", language=self.gem.language.name)
        if self._focus in (*self._screens, "language"):
            form.show_focus(form[self._focus])

    def _key(self, form: Form, event: Event) -> str | bool:
        """Gives a button's name, or a program's."""
        if not isinstance(event, Key):
            return False
        if event.name in ARROWS:
            form.show_focus(_neighbour(form, ARROWS[event.name]))
            return True
        if event.name == "escape":
            return "back" if self._behind else True
        games = {each.key: each.name for each in self.gem.programs if each.in_turn}
        return games.get(Key(event.name, event.mods), False)


def _neighbour(form: Form, direction: Point) -> Obj:
    """The nearest button that way, as seen from the one that Return would press."""
    places = [(obj, rect.centre) for obj, rect in form.root.walk() if obj.has(Flag.EXIT | Flag.TOUCHEXIT)]
    start, here = next(each for each in places if each[0] is form.focus or each[0].has(Flag.DEFAULT))

    def offsets(there: Point) -> tuple[int, int]:
        dx, dy = there.x - here.x, there.y - here.y
        return dx * direction.x + dy * direction.y, abs(dx * direction.y + dy * direction.x)

    ways = ((obj, *offsets(there)) for obj, there in places)
    ahead = [
        (obj, along + aside / 2) for obj, along, aside in ways if along > 0 and (direction.y or not aside)
    ]
    return min(ahead, key=lambda each: each[1], default=(start, 0))[0]


MENUS: Menus = {
    Phrase("Desk"): [
        Command(
            Phrase("Full Screen"),
            Key("f11"),
            lambda app: app.system.monitor.toggle_fullscreen(),
            anywhere=True,
        ),
        QUIT,
    ]
}
