"""Alert boxes."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import TypeVar

from gemyahoo.errors import spelled
from gemyahoo.gem.aes.alert_tree import alert_tree, parse_alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import wrapped
from gemyahoo.gem.aes.objects import BitBlk, Obj
from gemyahoo.language import Phrase, worded

_COLUMNS, _WIDE_COLUMNS = 30, 56
_LINES, _MOST_LINES = 5, 16

OK, CANCEL = Phrase("OK"), Phrase("Cancel")

T = TypeVar("T")


class Icon(IntEnum):
    NONE = 0
    NOTE = 1
    QUESTION = 2
    STOP = 3


async def alert(
    app: Application, text: str, buttons: Sequence[str] = (OK,), icon: Icon = Icon.NOTE, default: int = 1
) -> str:
    """Show running text; give the label of the button pressed. Escape presses the last one."""
    return buttons[await _run(app, icon, text, buttons, default) - 1]


async def ask(
    app: Application, text: str, answers: Mapping[T, str], icon: Icon = Icon.QUESTION, default: int = 1
) -> T:
    """An alert with a button for each answer's label; gives the answer, whatever its label says."""
    return list(answers)[await _run(app, icon, text, list(answers.values()), default) - 1]


async def confirm(
    app: Application, text: str, go_ahead: str, icon: Icon = Icon.QUESTION, default: int = 1
) -> bool:
    """Whether the button labelled `go_ahead` was pressed, and not Cancel."""
    return await ask(app, text, {True: go_ahead, False: CANCEL}, icon, default)


async def form_alert(app: Application, default: int, text: str) -> int:
    """GEM's own call, with text like "[1][line|line][Yes|No]"; buttons count from 1."""
    icon, lines, buttons = parse_alert(text)
    return await _run(app, Icon(icon), "\n".join(lines), buttons, default)


def _lines(look: Look, text: str) -> list[str]:
    """GEM's five lines of thirty, widened and lengthened only for a message that would not fit."""
    lines = wrapped(text, look.font, _COLUMNS * look.cw)
    if len(lines) > _LINES and look.mode.width >= 640:
        lines = wrapped(text, look.font, _WIDE_COLUMNS * look.cw)
    # The cause of an error stands at the end of its message, after the longest of paths.
    return lines if len(lines) <= _MOST_LINES else [*lines[:3], "...", *lines[4 - _MOST_LINES :]]


async def _run(app: Application, icon: Icon, text: str, buttons: Sequence[str], default: int) -> int:
    text, buttons = spelled(worded(text), app.gem.drives.name_of), [worded(label) for label in buttons]

    def tree(look: Look) -> Obj:
        image = app.gem.resource.spec("alerts", icon.name.lower()) if icon else None
        assert image is None or isinstance(image, BitBlk)
        return alert_tree(look, image, _lines(look, text), buttons, default)

    async with app.dialog(tree, zoom=False) as form:
        form.cancel = str(len(buttons))
        form.readings[form.root.name] = lambda: " ".join(text.split())
        return int(await form.do())
