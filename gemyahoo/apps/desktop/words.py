"""What the desktop says about items."""

from collections.abc import Sequence

from gemyahoo.apps.desktop.items import Item
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.speech.parts import listed
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.names import cut_apart
from gemyahoo.language import tr, tr_plural, tr_within
from gemyahoo.views.style.seat_names import player_names

NAME_LETTERS = 12
_FOLDER_MARK = "\x07"
_INFO_NAME_LETTERS = 24
"""So that a player takes one line on the narrowest screen."""


def help_text() -> str:
    keys = {
        # Translators: a table, in which the longest key and the longest deed have 28 letters together.
        tr_within("key", "Arrows"): tr("Select"),
        tr_within("key", "Return"): tr("Open"),
        tr_within("key", "Space"): tr("Keep selected"),
        tr_within("key", "Tab"): tr("Next window"),
        tr_within("key", "Ctrl-arrows"): tr_within("an icon or a window", "Move"),
        tr_within("key", "Escape"): tr_within("to the game", "Back"),
    }
    width = max(map(len, keys)) + 2
    table = (key.ljust(width) + deed for key, deed in keys.items())
    return "\n".join([tr("Double-click to open. Drag a game into the trash, or out."), "", *table])


def short_name(item: Item) -> str:
    """In capitals. An archived game's file is named by its id, so its winner and total stand for it."""
    if (details := item.details) and item.is_nameless:
        total = max(details.totals)
        winner = player_names(details.players)[details.totals.index(total)]
        return f"{marks.abridged(winner.upper(), NAME_LETTERS - 1 - len(str(total)))} {total}"
    # A long name loses its extension first.
    name = item.name.upper()
    fits = item.is_folder or len(name) <= NAME_LETTERS
    return marks.abridged(name if fits else name.rpartition(".")[0] or name, NAME_LETTERS)


def columns(item: Item) -> str:
    """As TOS lists a file: folder mark, name, extension, size, date and time."""
    name = short_name(item)
    stem, _, extension = name.rpartition(".")
    if name == to_atari(item.name.upper()) and 0 < len(stem) <= 8 and len(extension) <= 3:
        name = f"{stem:8} {extension}"
    mark = _FOLDER_MARK if item.is_folder else " "
    return f"{mark} {name:{NAME_LETTERS}} {item.size:5} {item.day:%d/%m/%y} {item.written:%H:%M}"


def sorted_name(item: Item) -> str:
    return short_name(item) if item.is_nameless else item.name


def scores(item: Item) -> str:
    if not item.details:
        return ""
    pairs = zip(player_names(item.details.players), item.details.totals, strict=True)
    return ", ".join(f"{name} {total}" for name, total in pairs) or tr("Can't be read")


def spoken(item: Item) -> str:
    if item.is_folder:
        return listed(item.name, tr("folder"))
    return listed("" if item.is_nameless else item.name, scores(item), str(item.day))


def used(count: int, size: int) -> Sequence[str]:
    """Like `selected`: wordings for the info line, the longest first."""
    return (
        tr_plural("{size} bytes used in {n} item.", "{size} bytes used in {n} items.", count, size=size),
        tr_plural("{n} item.", "{n} items.", count),
    )


def selected(items: Sequence[Item]) -> Sequence[str]:
    if len(items) > 1:
        size = sum(item.size for item in items)
        return tr("{size} bytes in {n} selected items.", size=size, n=len(items)), tr(
            "{n} selected.", n=len(items)
        )
    (item,) = items
    brief = f"{item.day}  {scores(item)}"
    name = () if item.is_nameless else (f"{marks.abridged(item.name.upper(), 30)}  {brief}",)
    return *name, brief, scores(item)


def facts(item: Item) -> list[str]:
    """For Show Info. The last line is the caption of the host's path."""
    lines = [] if item.is_folder else [tr("Size: {n} bytes", n=item.size), tr("Date: {day}", day=item.day)]
    if item.details and item.details.variant:
        names = player_names(item.details.players)
        shown = cut_apart(names, lambda text: len(text) <= _INFO_NAME_LETTERS)
        width = max(map(len, shown.values()))
        totals = zip(names, item.details.totals, strict=True)
        lines.append(tr("Game: {title}", title=item.details.variant.title))
        lines += [f"      {shown[name]:{width}} {total:5}" for name, total in totals]
    elif item.details:
        lines.append(scores(item))
    return [*lines, tr("Place on this computer:")]
