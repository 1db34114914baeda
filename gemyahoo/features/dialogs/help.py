"""The Help dialog: a booklet with a tab for each topic."""

from collections.abc import Iterator

from gemyahoo.features.dialogs.help_pages import HelpStyle, pages
from gemyahoo.features.dialogs.help_topics import (
    GAMEPAD,
    KEYS,
    MOUSE,
    TABS,
    Block,
    GameHelp,
    Heading,
    Term,
    Topic,
    worded_block,
)
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.commands import commands_of, key_label
from gemyahoo.gem.aes.events import Event, Key, Mod, Wheel
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.speech.parts import joined, key_name
from gemyahoo.gem.vdi.palette import BLUE, RED, WHITE
from gemyahoo.language import Phrase, tr, worded
from gemyahoo.views.style.colours import ink

_TURNS = {"left": -1, "up": -1, "page-up": -1, "right": 1, "down": 1, "page-down": 1}
_WIDER = 1.95
_MOST_LINES = 24
_MODS = {
    Mod.CONTROL: Phrase.within("key", "Control"),
    Mod.ALTERNATE: Phrase.within("key", "Alternate"),
    Mod.SHIFT: Phrase.within("key", "Shift"),
}


async def show_help(app: Application, own: GameHelp) -> None:
    async with app.dialog(stretched(app, "help", _WIDER)) as form:
        booklet = _Booklet(form, _topics(app, own))
        while (button := await form.do()) != "ok":
            booklet.turn(1 if button == "next" else -1)


def _topics(app: Application, own: GameHelp) -> dict[str, Topic]:
    topics: list[Topic] = [(*own.play, *MOUSE), own.score, own.tips, KEYS, tuple(_menu_keys(app)), GAMEPAD]
    return {tab: [*map(worded_block, topic)] for tab, topic in zip(TABS, topics, strict=True)}


def _menu_keys(app: Application) -> Iterator[Block]:
    """Every item with its key, as the menus show them."""
    used = {mod for command in commands_of(app.menus) for mod in command.key.mods}
    legend = ", ".join(
        f"{key_label(Key('', mod))} {worded(name)}" for mod, name in _MODS.items() if mod in used
    )
    for index, (title, items) in enumerate(app.menus.items()):
        yield Heading(title if index else f"{worded(title)} ({legend})")
        yield from (
            Term(key_label(command.key), command.worded_name, key_name(command.key))
            for command in items
            if command
        )
        if not index:
            yield from (
                Term(key_label(program.key), program.name, key_name(program.key))
                for program in app.gem.programs
            )


class _Booklet:
    def __init__(self, form: Form, topics: dict[str, Topic]) -> None:
        self._form, look = form, form.gem.look
        style = HelpStyle(look.font, ink(form.gem, BLUE if look.mode.pens > BLUE else RED, WHITE))
        paper, spare = form["page"], look.desktop.h - form.root.rect.h - 2 * look.ch
        form.close_up(paper, -max(0, min(spare, _MOST_LINES * style.pitch - paper.rect.h)))
        room = form.root.rect_of(paper).grown(-paper.rect.w // 64, -look.ch // 3)
        self._pages = [(tab, page) for tab, topic in topics.items() for page in pages(topic, room, style)]
        self._tabs, self._number = list(topics), 0
        form.drawings["page"] = lambda _: self._pages[self._number][1].marks
        form.readings[form.root.name] = self._spoken
        form.on_change, form.intercept = self._open_at, self._intercept
        self.turn(0)

    def turn(self, pages: int) -> None:
        form, count = self._form, len(self._pages)
        self._number = max(0, min(self._number + pages, count - 1))
        for tab in self._tabs:
            form.select(tab, tab == self._pages[self._number][0])
        form.set_label("number", f"{self._number + 1}/{count}")

    def _spoken(self) -> str:
        tab, page = self._pages[self._number]
        heading = tr(
            "Help, {topic}, page {n} of {pages}.",
            topic=self._form[tab].text,
            n=self._number + 1,
            pages=len(self._pages),
        )
        return joined([heading, page.spoken, "" if self._number else tr("The arrow keys turn the pages.")])

    def _open_at(self, tab: str) -> None:
        self.turn([name for name, _ in self._pages].index(tab) - self._number)

    def _intercept(self, event: Event) -> bool:
        match event:
            case Key(name) if name in _TURNS:
                self.turn(_TURNS[name])
            case Key("home" | "end" as name):
                self.turn(len(self._pages) * (1 if name == "end" else -1))
            case Wheel(_, _, down):
                self.turn((down > 0) - (down < 0))
            case _:
                return False
        return True
