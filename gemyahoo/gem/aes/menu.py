"""The menu bar with its drop-downs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.commands import Command, item_text, row_width
from gemyahoo.gem.aes.events import Button, Event, FocusLost, Key, Mod, Motion, Press, Release
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.aes.objects import CENTRE, Flag, Kind, Obj, State, TedInfo
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, check_state, key_name, listed
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.language import tr, worded

if TYPE_CHECKING:
    from gemyahoo.gem.aes.application import Application, Program

_FIRST_SLOT = 2
"""The first drop-down holds About, a separator, and then the slots that the AES fills."""


class MenuBar:
    """It has no titles until the first `reload`, as its program is launched."""

    def __init__(self, app: Application) -> None:
        self._app, self._gem = app, app.gem
        self._dropped: int | None = None
        self._working: int | None = None
        self._item: Obj | None = None
        self._choices: list[tuple[Obj, Command[Any]]] = []

    def reload(self) -> None:
        """Lay the bar out for the present mode and language."""
        look = self._gem.look
        self.tree = self.fresh_tree()
        self._bar, drop_downs = self.tree.children
        self._titles = self._bar.children[0].children
        self._boxes = drop_downs.children
        self._bar.rect = self._bar.rect._replace(w=look.mode.width)
        self._word_titles()
        self._title_rects = [self.tree.rect_of(title) for title in self._titles]
        self._spots = {title.name: rect for title, rect in zip(self._titles, self._title_rects, strict=True)}
        self._bar_marks: dict[int | None, tuple[Mark, ...]] = {}
        if self.is_dropped:
            self._item = None
            self._refresh()

    def fresh_tree(self) -> Obj:
        return self._app.resource.tree("menu", self._gem.look)

    def title_at(self, point: Point) -> int | None:
        return next((n for n, rect in enumerate(self._title_rects) if rect.holds(point)), None)

    @contextmanager
    def working_on(self, command: Command[Any]) -> Iterator[Rect]:
        """Keep a command's title inverted meanwhile; gives the title's place."""
        self._working = next(n for n, commands in enumerate(self._app.menus.values()) if command in commands)
        try:
            yield self._title_rects[self._working]
        finally:
            self._working = None

    @contextmanager
    def at_rest(self) -> Iterator[None]:
        """Show no title inverted meanwhile, though a command is at work."""
        working, self._working = self._working, None
        try:
            yield
        finally:
            self._working = working

    def sheets(self) -> Iterator[Sheet]:
        look = self._gem.look
        lit = self._working if self._dropped is None else self._dropped
        if lit not in self._bar_marks:
            for n, title in enumerate(self._titles):
                title.set_state(State.SELECTED, n == lit)
            rule = marks.fill(Rect(0, look.bh - 1, look.mode.width, 1), BLACK)
            bar = list(marks.tree_marks(look, self._bar))
            self._bar_marks[lit] = (bar[0], rule, *bar[1:])
        yield Sheet(Rect(0, 0, look.mode.width, look.bh), self._bar_marks[lit], spots=self._spots)
        if self._dropped is not None:
            box = self._boxes[self._dropped]
            for item in box.children:
                item.set_state(State.SELECTED, item is self._item)
            rect = self.tree.rect_of(box)
            parent = Point(rect.x - box.rect.x, rect.y - box.rect.y)
            spots = {item.name: item.rect.moved(rect.x, rect.y) for item in self._rows() if item.name}
            yield Sheet(rect.grown(1), tuple(marks.tree_marks(look, box, parent)), spots=spots)

    @property
    def is_dropped(self) -> bool:
        return self._dropped is not None

    def spoken(self) -> Iterator[Part]:
        """The arrows pass over the greyed items, so those are named once, as the menu drops."""
        assert self._dropped is not None
        yield Part("title", tr("{title} menu", title=self._titles[self._dropped].text.strip()))
        if self._item:
            item = self._meaning(self._item)
            state = item.spoken_state(self._app) if isinstance(item, Command) else ""
            state = check_state(True) if self._item.is_(State.CHECKED) else state
            yield Part(self._item, listed(self._name_of(self._item), state, key_name(item.key)))
        if greyed := [self._name_of(row) for row in self._rows() if row.name and row.is_(State.DISABLED)]:
            yield Part(self._dropped, tr("Not available: {items}", items=listed(*greyed)))

    async def run(self, title: int, by_key: bool = False) -> Command[Any] | Program | Key | None:
        """Drop a menu and work it. Gives what was picked, or a key that was meant for the program."""
        self._refresh()
        self._drop(title, by_key)
        try:
            with self._gem.grab(), self._gem.pointer("arrow"):
                while self._dropped is not None and not self._displaced():
                    if result := self._handle(await self._gem.input(until=self._displaced)):
                        return result if isinstance(result, Key) else self._meaning(result)
            return None
        finally:
            self._dropped = None

    def _word_titles(self) -> None:
        """Each is as wide as its word. Where the bar is too short, they stand closer, and then shrink."""
        look, row = self._gem.look, self._bar.children[0]
        for title in self._titles:
            title.name = title.text.strip()
        words = [to_atari(worded(title)) for title in self._app.menus]
        if words == list(self._app.menus):
            return
        is_small = look.font.width(" ".join(words)) + look.cw > look.mode.width
        font = look.small_font if is_small else look.font
        spare = look.mode.width - sum(map(font.width, words))
        gap = max(2, min(2 * look.cw, spare // len(words)))
        left, x = max(0, min(row.rect.x, spare - gap * len(words))), 0
        for title, box, word in zip(self._titles, self._boxes, words, strict=False):
            title.rect = title.rect._replace(x=x, w=font.width(word) + gap)
            title.kind, title.spec = Kind.TEXT, TedInfo(word, just=CENTRE)
            title.set_flag(Flag.SHRUNK, is_small)
            box.rect, x = box.rect._replace(x=max(1, left + x)), title.rect.right
        row.rect = row.rect._replace(x=left, w=x)

    def _widen(self, box: Obj, least: int) -> int:
        """To so many columns, moving it left if it must; gives how many it has."""
        look = self._gem.look
        width = max(box.rect.w // look.cw, least)
        for obj in box.family():
            obj.rect = obj.rect._replace(w=width * look.cw)
            if set(obj.text) == {"-"}:
                obj.text = "-" * width
        box.rect = box.rect.moved(min(0, look.mode.width - 1 - self.tree.rect_of(box).right), 0)
        return width

    def _name_of(self, row: Obj) -> str:
        meaning = self._meaning(row)
        return meaning.worded_name if isinstance(meaning, Command) else worded(meaning.name)

    def _label(self, box: Obj, commands: Sequence[Command[Any] | None]) -> None:
        """Rows and commands are paired by their order, so a label is free to change."""
        width = self._widen(box, row_width(commands))
        for row, command in zip(box.children, commands, strict=False):
            if command:
                row.name, row.text = command.name, item_text(command.label, command.key, width)
                self._choices.append((row, command))

    def _meaning(self, item: Obj) -> Command[Any] | Program:
        programs = zip(self._boxes[0].children[_FIRST_SLOT:], self._gem.programs, strict=False)
        meanings: list[tuple[Obj, Command[Any] | Program]] = [*self._choices, *programs]
        return next(meaning for row, meaning in meanings if row is item)

    def _displaced(self) -> bool:
        """Whether another program has taken the menu bar."""
        return self._gem.front is not self._app

    def _handle(self, event: Event | None) -> Obj | Key | None:
        match event:
            case Motion(at):
                self._point_at(at)
            case Press(at, Button.LEFT):
                self._point_at(at)
                if self._item is None and self.title_at(at) is None:
                    self._dropped = None
                    self._gem.mouse.forget_click()
                return self._item
            case Release(at, Button.LEFT):
                self._point_at(at)
                return self._item
            case Key():
                return self._key(event)
            case FocusLost():
                self._dropped = None
        return None

    def _key(self, key: Key) -> Obj | Key | None:
        assert self._dropped is not None
        if key.mods != Mod.NONE:
            return key
        if key.name in ("left", "right"):
            self._drop((self._dropped + (1 if key.name == "right" else -1)) % len(self._titles), by_key=True)
        elif key.name in ("up", "down"):
            items = self._choosable()[:: 1 if key.name == "down" else -1]
            after = next((n + 1 for n, item in enumerate(items) if item is self._item), 0)
            self._item = items[after % len(items)] if items else None
        elif key.name not in ("return", "escape", "f10"):
            return key
        elif not key.repeat:
            self._dropped = None
            return self._item if key.name == "return" else None
        return None

    def _drop(self, title: int, by_key: bool) -> None:
        self._dropped = title
        self._item = next(iter(self._choosable()), None) if by_key else None

    def _point_at(self, point: Point) -> None:
        if (title := self.title_at(point)) is not None:
            self._dropped = title
        self._item = next((item for item in self._choosable() if self.tree.rect_of(item).holds(point)), None)

    def _rows(self) -> list[Obj]:
        assert self._dropped is not None
        return [item for item in self._boxes[self._dropped].children if not item.has(Flag.HIDETREE)]

    def _choosable(self) -> list[Obj]:
        return [item for item in self._rows() if not item.is_(State.DISABLED)]

    def _refresh(self) -> None:
        """Bring the drop-downs up to date: labels, check marks, greyed items and the list of programs."""
        app, programs = self._app, self._gem.programs
        self._choices = []
        for box, commands in zip(self._boxes, app.menus.values(), strict=False):
            self._label(box, commands)
        for row, command in self._choices:
            row.set_state(State.DISABLED, not command.enabled(app))
            row.set_state(State.CHECKED, bool(command.checked(app)))
        desk = self._boxes[0]
        slots = desk.children[_FIRST_SLOT:]
        width = self._widen(
            desk, max((len(item_text(each.name, each.key, 0)) + 2 for each in programs), default=0)
        )
        for n, slot in enumerate(slots):
            slot.set_flag(Flag.HIDETREE, n >= len(programs))
        for slot, program in zip(slots, programs, strict=False):
            slot.name, slot.text = program.name, item_text(program.name, program.key, width)
            slot.set_state(State.CHECKED, program.name == app.name)
        for row, command in self._choices:
            if row in desk.children:
                row.text = item_text(command.label, command.key, width)
        desk.rect = desk.rect._replace(
            h=sum(row.rect.h for row in desk.children if not row.has(Flag.HIDETREE))
        )
