"""A menu's tree, laid out from a program's command table."""

from collections.abc import Sequence
from typing import Any

from gemyahoo.gem.aes.commands import Command, Menus, item_text, row_width
from gemyahoo.gem.aes.objects import BoxSpec, Kind, Obj, State
from gemyahoo.gem.aes.resource import SCREEN_WIDE
from tools.resources.parts import Span, group, part

_PROGRAM_SLOTS = 6
_INDENT = 2
_BAR_HEIGHT = Span(1, 3)


def menu_tree(menus: Menus) -> Obj:
    titles, drop_downs, x = [], [], 0
    for title, items in menus.items():
        titles.append(part(Kind.TITLE, x, 0, len(title) + 2, _BAR_HEIGHT, f" {title} "))
        drop_downs.append(_drop_down(Span(_INDENT + x), items, slots=0 if x else _PROGRAM_SLOTS))
        x += len(title) + 2
    bar = part(Kind.BOX, 0, 0, SCREEN_WIDE, Span(1, 2), BoxSpec(0x1100, 0))
    bar.children = [group(_INDENT, 0, x, _BAR_HEIGHT, children=titles)]
    return group(
        0, 0, SCREEN_WIDE, 25, "menu", [bar, group(0, _BAR_HEIGHT, SCREEN_WIDE, 22, children=drop_downs)]
    )


def _drop_down(x: Span, items: Sequence[Command[Any] | None], slots: int) -> Obj:
    width = row_width(items)
    rows = [
        (item_text(item.label, item.key, width), item.name) if item else ("-" * width, "") for item in items
    ]
    if slots:
        rows += [
            ("-" * width, ""),
            *((f"  Program {n + 1}".ljust(width), f"slot{n + 1}") for n in range(slots)),
        ]
    box = part(Kind.BOX, x, 0, width, len(rows), BoxSpec(0x1100, -1))
    box.children = [
        part(Kind.STRING, 0, y, width, 1, text, name, state=State.NORMAL if name else State.DISABLED)
        for y, (text, name) in enumerate(rows)
    ]
    return box
