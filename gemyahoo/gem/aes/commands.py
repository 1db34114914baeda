"""A program's command table, which feeds its menu, its keys and its help."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from gemyahoo.gem.aes.events import Key, Mod
from gemyahoo.gem.aes.speech.parts import check_state
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.language import worded

A = TypeVar("A", contravariant=True)


def _unchecked(app: object) -> bool:
    return False


class Command(NamedTuple, Generic[A]):
    """A menu item. Its functions take the application; the action may be `async`."""

    label: str
    key: Key
    action: Callable[[A], Awaitable[object] | None]
    enabled: Callable[[A], object] = lambda app: True
    checked: Callable[[A], object] = _unchecked
    other_keys: tuple[Key, ...] = ()
    anywhere: bool = False
    """Whether the key works over a dialog too; such an action never waits."""

    @property
    def name(self) -> str:
        """The label without its dots, in English: what its row is called."""
        return self.label.rstrip(".")

    @property
    def worded_name(self) -> str:
        """The same in the screen's language, as Help lists it."""
        return worded(self.label).rstrip(".… ")

    def spoken_state(self, app: A) -> str:
        """Nothing, unless it is a switch."""
        return "" if self.checked is _unchecked else check_state(self.checked(app))


Menus = Mapping[str, Sequence[Command[Any] | None]]
"""The drop-downs by title; None is a separator. The first holds only About: the AES adds the programs."""


def commands_of(menus: Menus) -> Iterator[Command[Any]]:
    return (command for items in menus.values() for command in items if command)


def control(name: str) -> Key:
    return Key(name, Mod.CONTROL)


def key_label(key: Key) -> str:
    """A key as menus show it: ^ for Control, an arrow for Shift, a diamond for Alternate."""
    signs = {Mod.SHIFT: "\x01", Mod.ALTERNATE: "\x07", Mod.CONTROL: "^"}
    return "".join(sign for mod, sign in signs.items() if mod in key.mods) + key.name.capitalize()


def row_width(commands: Iterable[Command[Any] | None]) -> int:
    """The columns that a drop-down needs."""
    return max(len(to_atari(worded(each.label))) + len(key_label(each.key)) for each in commands if each) + 5


def item_text(label: str, key: Key, width: int) -> str:
    """A menu row: room for the check mark, the label, and the key at the right."""
    return f"  {to_atari(worded(label))}".ljust(width - 1 - len(key_label(key))) + key_label(key) + " "
