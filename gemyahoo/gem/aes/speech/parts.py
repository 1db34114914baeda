"""What a layer says of itself: named parts, described afresh as its marks are."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from gemyahoo.gem.aes.edit import Field
from gemyahoo.gem.aes.events import Key, Mod
from gemyahoo.language import Phrase, tr, tr_within, worded

_MODS = {
    Mod.CONTROL: Phrase.within("key", "Control"),
    Mod.ALTERNATE: Phrase.within("key", "Alt"),
    Mod.SHIFT: Phrase.within("key", "Shift"),
}


class Part(NamedTuple):
    """It is said when its name is new, and whenever its text changes."""

    name: Hashable
    text: str
    opening: str | None = None
    """What is said in place of the text while the name is new; it may be nothing."""
    is_focus: bool = False
    """Whether it tells where the player is, and so is new again after a menu or a dialog has covered it."""


def joined(texts: Iterable[str]) -> str:
    """As sentences.

    >>> joined(["Quit", "Save the game first?", "", "OK"])
    'Quit. Save the game first? OK.'
    """
    return " ".join(text if text[-1] in ".!?:,;" else f"{text}." for text in map(worded, texts) if text)


def listed(*words: str) -> str:
    """A thing's label, kind and state, as readers string them together."""
    return ", ".join(filter(None, map(worded, words)))


def key_name(key: Key) -> str:
    return " ".join([*(worded(name) for mod, name in _MODS.items() if mod in key.mods), key.name.title()])


def check_state(is_checked: object) -> str:
    return tr("checked") if is_checked else tr("not checked")


def place_in_list(index: int, count: int) -> str:
    return tr("{n} of {count}", n=index + 1, count=count)


def field_part(name: Hashable, caption: str, field: Field) -> Part:
    """Typing and the arrows repeat only what it holds."""
    value = field.value or tr_within("text field", "empty")
    if field.cursor < len(field.value):
        letter = field.value[field.cursor].strip() or tr_within("letter", "space")
        value = tr("{text}, cursor before {letter}", text=value, letter=letter)
    return Part(name, value, listed(caption, tr("text field"), value), is_focus=True)
