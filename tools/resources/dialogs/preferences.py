"""The Preferences dialog."""

from gemyahoo.gem.aes.objects import Obj
from tools.resources.parts import Length, Span, button_row, dialog, field, heading, popup, string, toggle

_WIDTH = 39
_LEFT_END, _RIGHT, _RIGHT_END = 19, Span(20, 6), Span(37, 6)
_SHORT = 5


def _y(row: int) -> Span:
    return Span(1, 15) + row * Span(1, 7)


def _label(x: Length, row: int, text: str, name: str) -> Obj:
    return string(x, _y(row), text, f"{name}_label")


def _left(row: int, text: str, name: str, w: int = _SHORT) -> tuple[Obj, Obj]:
    return _label(1, row, text, name), popup(_LEFT_END - w, _y(row), w, name)


def _right(row: int, text: str, name: str, w: int = _SHORT) -> tuple[Obj, Obj]:
    return _label(_RIGHT, row, text, name), popup(_RIGHT_END + -w, _y(row), w, name)


def trees() -> list[Obj]:
    options = {"sorted_dice": "Sorted Dice", "click_keeps": "Click Keeps", "confirm_zero": "Ask Before 0"}
    places = (Span(1, 1), 11), (Span(13, 4), 11), (Span(25, 7), 12)
    children = [
        heading("Preferences", _WIDTH, "heading"),
        *_left(0, "Sound", "sound", 12),
        *_right(0, "Comments", "comments"),
        *_left(1, "Dice", "dice", 12),
        *_right(1, "Dice Color", "dice_color"),
        *_left(2, "Roll", "roll", 12),
        *_right(2, "Computers", "pace", 7),
        *_left(3, "Background", "background"),
        *_right(3, "Dice Window", "dice_window"),
        *_left(4, "Names", "names", 12),
        *_right(4, "Color", "name_color"),
        *_left(5, "Score Color", "score_color"),
        *_right(5, "Text Color", "text_color"),
        _label(1, 6, "Font", "font"),
        popup(7, _y(6), _RIGHT_END + -7, "font"),
        _label(1, 7, "Point Size", "points"),
        field(Span(11, 3), _y(7), "___", "points", "9"),
        popup(_LEFT_END - 4, _y(7), 4, "sizes"),
        _label(_RIGHT, 7, "Width Size", "width"),
        field(_RIGHT_END + -_SHORT, _y(7), "___", "width", "9"),
        *(
            toggle(x, _y(8), w, text, name)
            for (x, w), (name, text) in zip(places, options.items(), strict=True)
        ),
        *button_row(_y(9) + Span(0, 4), _WIDTH, 7, ("OK", "CANCEL", "SAVE", "LOAD"), default="OK"),
    ]
    return [dialog("preferences", _WIDTH, _y(9) + Span(1, 16), children)]
