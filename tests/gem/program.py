"""A small program with no game in it, on which GEM's behaviour is tried."""

from functools import cache

from gemyahoo import assets
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.application import Application, Program
from gemyahoo.gem.aes.commands import Command, control
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.objects import Flag, Kind, State
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.views.style.program_files import own_resource
from tools.pilot import GemPilot, VirtualHost
from tools.resources.menu import menu_tree
from tools.resources.parts import button, dialog, field, group, part, popup, toggle


async def _settings(app):
    async with app.dialog("settings") as form:
        app.prepare(form)
        while (name := await form.do()) not in ("ok", "cancel"):
            app.log.append((name, form.clicks))
        app.log.append(name)
        app.answers = {name: field.value for name, field in form.fields.items()}


def _noting(label, key, **more):
    return Command(label, control(key), lambda app: app.log.append(label), **more)


MENUS = {
    "Desk": (_noting("About this program", "i"),),
    "File": (
        _noting("Open", "o"),
        _noting("Revert", "r", enabled=lambda app: False),
        None,
        Command("Settings...", control("p"), _settings),
        Command("Quit", control("q"), lambda app: app.quit()),
    ),
    "View": (
        _noting("Ruler", "u", checked=lambda app: app.log.count("Ruler") % 2),
        _noting("Flash", "f", anywhere=True),
        Command("Errand", control("e"), lambda app: app.errand()),
    ),
}


@cache
def _resource():
    def touch(x, name, state):
        return part(Kind.BUTTON, x, 13, 6, 1, name, name, Flag.TOUCHEXIT, state)

    grey = toggle(10, 9, 6, "Grey", "grey")
    grey.state = State.DISABLED
    sizes = [toggle(8 * n, 0, 6, name, name, radio=True) for n, name in enumerate(("small", "large"))]
    parts = [
        field(2, 1, "Name: ________", "name"),
        field(2, 3, "File: ________.___", "file", "f"),
        field(2, 5, "Date: __/__/__", "date", "9"),
        popup(22, 7, 12, "list"),
        toggle(2, 9, 6, "Bold", "bold"),
        grey,
        group(2, 11, 16, 1, children=sizes),
        touch(2, "more", State.NORMAL),
        touch(10, "dead", State.DISABLED),
        button(2, 16, 8, "Apply"),
        button(13, 16, 8, "Cancel"),
        button(24, 16, 8, "OK", default=True),
    ]
    return Resource([menu_tree(MENUS), dialog("settings", 36, 19, parts)])


@cache
def _fonts():
    return SystemFonts.load(assets.FONTS)


class Page(Window):
    """Numbered lines, more than fit, with one spot near the corner."""

    size = Point(900, 1200)

    def __init__(self, app, name, rect):
        super().__init__(app, name)
        self.place(rect)
        self.hover = None
        font = self.gem.look.font
        self._lines = tuple(
            marks.label(Rect(n % 500, n, 200, 16), f"{name} {n}", font, 1 + n // 40 % 3)
            for n in range(0, 1200, 40)
        )

    def content(self):
        yield self.page(self._lines, {f"{self.name} spot": Rect(0, 0, 20, 12)})

    async def clicked(self, spot, press):
        self.app.log.append((self.name, spot, press.button, press.clicks))

    def hovered(self, spot):
        self.hover = spot


class Sample(Application):
    def __init__(self, gem, name):
        super().__init__(gem, name, _resource(), MENUS)
        self.log = []
        self.prepare = lambda form: None
        self.errand = lambda: None

    async def on_key(self, key):
        self.log.append(key.name)
        if key.name == "space" and not key.repeat:
            await _settings(self)

    async def on_open(self, path):
        self.log.append(path)


class SamplePilot(GemPilot):
    """The programs One and Two, of which One runs."""

    def __init__(self, mode="st-high", machine="st", fonts=None, start=Sample):
        host = VirtualHost()
        gem = Gem(host, MODES[mode], MACHINES[machine], fonts or _fonts(), own_resource("GEM.RSC"))
        self.bells = []
        gem.bell = lambda: self.bells.append(host.time)
        for number, name in enumerate(("One", "Two"), 1):
            gem.programs.append(Program(name, control(str(number)), lambda name=name: start(gem, name)))
        gem.launch("One")
        self.app = gem.front
        super().__init__(gem, host)

    def open(self, name, rect, app=None):
        (page := Page(app or self.app, name, Rect(*rect))).open()
        self.post()
        return page

    def call(self, function, *arguments, **more):
        """Have the program await `function(app, ...)`; the list gets the result."""
        results = []

        async def errand():
            results.append(await function(self.app, *arguments, **more))

        self.app.errand = errand
        self.key("ctrl-e")
        return results

    def shows_pointer(self, form):
        return self.host.pointer.data is self.gem.resource.spec("pointers", form).data

    def inverted(self, layer):
        """The texts of a layer's objects that are drawn selected."""
        drawn = (m.args[1] for s in layer.sheets() for m in s.marks if m.paint is marks.paint_object)
        return [o.spec.split()[0] for o in drawn if o.state & State.SELECTED and isinstance(o.spec, str)]
