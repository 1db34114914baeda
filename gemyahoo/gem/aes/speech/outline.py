"""A screen as buttons, a table and a text, which a browser lays over its picture for a screen reader."""

from typing import NamedTuple

from gemyahoo.gem.vdi.geometry import Rect


class Pane(NamedTuple):
    """The part of a window through which its buttons are seen."""

    name: str
    rect: Rect
    scrolled: int
    height: int
    """Of all there is to scroll through."""


class Control(NamedTuple):
    key: str
    """It stays while the name changes, so that a screen reader keeps its place."""
    name: str
    action: str
    """What the page sends back; nothing while it is disabled."""
    pane: Pane | None = None
    rect: Rect | None = None
    """In its pane, if it is drawn."""
    pressed: bool | None = None
    checked: bool | None = None


class Outline(NamedTuple):
    controls: tuple[Control, ...]
    table: tuple[tuple[str, ...], ...]
    """With headings in its first row and column. A shorter row's cells are wider."""
    text: str
