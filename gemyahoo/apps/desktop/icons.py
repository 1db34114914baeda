"""The icons that lie on the desktop: which there are, where, and how they look."""

import textwrap
from collections.abc import Iterator, Set
from pathlib import Path
from typing import Literal, NamedTuple

from gemyahoo.apps.desktop.art import Art, icon_art, labelled, mono
from gemyahoo.apps.desktop.grid import Grid
from gemyahoo.apps.desktop.saved_games import SavedGames
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.marks import Mark, Snapshot
from gemyahoo.gem.aes.objects import ColourIcon, Kind, State
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Variant
from gemyahoo.shell.system import System

Name = str | Path
"""An icon's, which is also its spot: a program's title, a saved game's path, or `MORE`."""
MORE = "more games"
"""Stands for the older games, for which there is no room."""

_MOST_GAMES = 18
_LABEL_LETTERS = 12


class _Icon(NamedTuple):
    art: Art
    label: str
    full_name: str


class Icons:
    def __init__(self, gem: Gem, system: System) -> None:
        self._gem, self._system = gem, system
        self._games = SavedGames([system.folder.games, system.folder.unfinished])
        self._described = {game.variant: game for game in system.games}
        self._grid = Grid()
        self._icons: dict[Name, _Icon] = {}
        self._video: object = None
        self._drawn: tuple[Set[Name], Sheet] | None = None

    def __iter__(self) -> Iterator[Name]:
        return iter(self._icons)

    def refresh(self) -> None:
        """Follow the saved games, the mode and the machine."""
        if self._games.refresh() or self._video != self._gem.look:
            self._video, self._grid.desktop, self._drawn = self._gem.look, self._gem.look.desktop, None
            self._icons = dict(self._gather())
            self._grid.arrange(self._icons)

    def parts(self, name: Name) -> tuple[Rect, Rect]:
        """Where an icon's picture and its label lie."""
        icon, (x, y, _, _) = mono(self._icons[name].art), self._grid.rect(name)
        height, width = icon.data.shape
        return Rect(*icon.at, width, height).moved(x, y), icon.label.moved(x, y)

    def touching(self, rect: Rect) -> set[Name]:
        return {name for name in self if any(part.meets(rect) for part in self.parts(name))}

    def at(self, point: Point) -> Name | None:
        return next(iter(self.touching(Rect(*point, 1, 1))), None)

    def move(self, names: Set[Name], travel: Point) -> None:
        self._grid.move([name for name in self if name in names], travel)
        self._drawn = None

    def sheet(self, lit: Set[Name]) -> Sheet:
        """An icon that is lit alone shows its whole name, in place of its neighbours'."""
        if self._drawn is None or self._drawn[0] != lit:
            order = sorted(self, key=lambda name: name in lit)
            labels = {name: self._label_of(name, lit == {name}) for name in self}
            for name in set(self) - lit:
                if any(labels[name][1].meets(labels[other][1]) for other in lit & labels.keys()):
                    labels[name] = "", labels[name][1]._replace(w=0, h=0)
            drawing = tuple(self._mark(name, name in lit, *labels[name]) for name in order)
            spots = {name: self.parts(name)[0] for name in self}
            self._drawn = frozenset(lit), Sheet(self._gem.look.desktop, drawing, spots=spots)
        return self._drawn[1]

    def _label_of(self, name: Name, in_full: bool) -> tuple[str, Rect]:
        look, icon, (_, label) = self._gem.look, self._icons[name], self.parts(name)
        if not in_full:
            return icon.label, label
        letter, middle = look.small_font.cell_width, self._grid.rect(name).centre.x
        text = marks.abridged(icon.full_name, look.mode.width // letter - 1)
        width = max(label.w, len(text) * letter)
        return text, label._replace(x=max(0, min(middle - width // 2, look.mode.width - width)), w=width)

    def _mark(self, name: Name, lit: bool, text: str, label: Rect) -> Mark:
        look, icon, rect = self._gem.look, self._icons[name], self._grid.rect(name)
        label = label.moved(-rect.x, -rect.y)
        kind = Kind.CICON if isinstance(icon.art, ColourIcon) else Kind.ICON
        shown = Snapshot(kind, 0, State.SELECTED * lit, labelled(icon.art, text, label))
        return marks.object_mark(look, shown, rect)

    def _gather(self) -> Iterator[tuple[Name, _Icon]]:
        for game in self._described.values():
            if art := self._art(game.variant, "program"):
                title = game.variant.title
                yield title, _Icon(art, textwrap.shorten(title, _LABEL_LETTERS, placeholder=""), title)
        # Some of the desktop stays clear, to move icons to.
        paths, room = self._games.paths, min(_MOST_GAMES, self._grid.room // 2)
        shown = paths if len(paths) <= room else paths[: room - 1]
        for path in shown:
            if art := self._art(self._games.variant(path), "game"):
                yield path, _Icon(art, _label(path), path.name)
        if (rest := len(paths) - len(shown)) and (art := self._art(self._system.games[0].variant, "game")):
            yield MORE, _Icon(art, f"{rest} more", f"{rest} more games")

    def _art(self, variant: Variant, which: Literal["program", "game"]) -> Art | None:
        """A damaged icon file is no reason to stop a game."""
        try:
            return icon_art(self._gem, self._described[variant], which)
        except GemYahooError as error:
            self._system.troubles.note_once(f"The desktop lacks some icons: {error}.")
            return None


def _label(path: Path) -> str:
    """A long name loses its extension first."""
    return marks.abridged(path.name if len(path.name) <= _LABEL_LETTERS else path.stem, _LABEL_LETTERS)
