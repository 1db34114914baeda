"""The Set Video dialog."""

from gemyahoo.features.machine_settings import MONITOR_LOOKS
from gemyahoo.gem.aes.objects import Obj
from tools.resources.parts import (
    Span,
    button_row,
    centred,
    dialog,
    field,
    heading,
    panel,
    popup,
    px,
    small,
    string,
    toggle,
)

_WIDTH = 38
_LABELS = {0: "Mode", 1: "Card", 2: "Machine", 5: "Scaling", 6: "Monitor"}


def _y(row: int) -> Span:
    return Span(1, 18) + row * Span(1, 9)


def trees() -> list[Obj]:
    result = [centred(0, px(4) + n * Span(1, 2), _WIDTH - 2, "", f"result{n + 1}") for n in range(2)]
    looks = zip(
        MONITOR_LOOKS, (Span(9), Span(20, 6), Span(28, 6)), (Span(10, 4), Span(6, 6), Span(8)), strict=True
    )
    children = [
        heading("Set Video", _WIDTH),
        *(string(1, _y(row), text) for row, text in _LABELS.items()),
        popup(9, _y(0), Span(27, 6), "mode"),
        field(9, _y(1), "_" * 11, "card"),
        small(21, _y(1) + px(2), 16, "or type WIDTHxHEIGHT"),
        popup(9, _y(2), Span(27, 6), "machine"),
        panel(1, _y(3), _WIDTH - 2, Span(2, 9), "result", result),
        popup(9, _y(5), Span(27, 6), "scaling"),
        *(toggle(x, _y(6), w, look.title(), look) for look, x, w in looks),
        *button_row(_y(7) + px(4), _WIDTH, 10, ("OK", "CANCEL"), default="OK"),
    ]
    return [dialog("video", _WIDTH, _y(7) + Span(1, 16), children)]
