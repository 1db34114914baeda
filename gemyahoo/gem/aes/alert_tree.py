"""An alert box, laid out as a tree of ordinary objects."""

import re
from collections.abc import Sequence

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import BitBlk, BoxSpec, Flag, Kind, Obj, State
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.geometry import Rect

ICON_SIZE = 32

_BUTTON_GAP = 2
_PART = r"(?:[^\]]|\]\])*"


def parse_alert(text: str) -> tuple[int, list[str], list[str]]:
    """The icon's number, the lines and the buttons. Raises ValueError.

    >>> parse_alert("[2][Save the game|first?][Save|Quit]")
    (2, ['Save the game', 'first?'], ['Save', 'Quit'])
    """
    parts = re.fullmatch(rf"\[([0-3])\]\[({_PART})\]\[({_PART})\]", text)
    if not parts:
        raise ValueError(f"not an alert: {text!r}")
    return int(parts[1]), _pieces(parts[2]), _pieces(parts[3])


def _pieces(part: str) -> list[str]:
    """Split at each bar. A doubled bar or closing bracket stands for itself."""
    pieces = [""]
    for token in re.findall(r"\|\||\]\]|.", part, re.DOTALL):
        if token == "|":
            pieces.append("")
        else:
            pieces[-1] += token[0]
    return pieces


def alert_tree(
    look: Look, icon: BitBlk | None, lines: Sequence[str], buttons: Sequence[str], default: int
) -> Obj:
    """Centred, with the buttons named "1", "2" and "3". `default` counts from 1 too; 0 is none."""
    cw, ch = look.cw, look.ch
    lines, buttons = [to_atari(line) for line in lines], [to_atari(label) for label in buttons]
    margin = 6 if icon else 1
    longest = max(map(len, lines), default=0)
    most = look.mode.width // cw - 3
    button_width = min(max(map(len, buttons)) + 1, (most + _BUTTON_GAP) // len(buttons) - _BUTTON_GAP)
    row_width = len(buttons) * (button_width + _BUTTON_GAP) - _BUTTON_GAP
    width = max(margin + longest + 1, row_width + 2)
    row = 2 + max(len(lines), ICON_SIZE // ch if icon else 0)
    lift, stretch = (2, 3) if look.three_d else (0, 0)

    parts = [Obj(Kind.IMAGE, Rect(cw, ch, ICON_SIZE, ICON_SIZE), icon, name="icon")] if icon else []
    for y, line in enumerate(lines, 1):
        parts.append(Obj(Kind.STRING, Rect(margin * cw, y * ch, longest * cw, ch), line))
    for number, label in enumerate(buttons, 1):
        x = (width - row_width) // 2 + (number - 1) * (button_width + _BUTTON_GAP)
        flags = Flag.SELECTABLE | Flag.EXIT | Flag.ACTIVATOR | (Flag.DEFAULT if number == default else 0)
        rect = Rect(x * cw, row * ch - lift, button_width * cw, ch + stretch)
        parts.append(Obj(Kind.BUTTON, rect, label, flags, name=str(number)))
    box = look.centred(width * cw, (row + 2) * ch)
    return Obj(Kind.BOX, box, BoxSpec(0x1100, 1), Flag.BACKGROUND, State.OUTLINED, parts)
