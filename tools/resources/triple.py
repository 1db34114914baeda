"""TRIYAHOO.RSC."""

from functools import cache, partial

from gemyahoo.apps.triple.about import FACES
from gemyahoo.apps.triple.app import MENUS
from gemyahoo.gem.aes.objects import CENTRE, ColourIcon, Flag, Obj
from tools.art.specs import Size
from tools.art.triple import Face, faces, logo
from tools.resources.game_file import game_file
from tools.resources.parts import (
    Span,
    button,
    button_row,
    centred,
    dialog,
    field,
    group,
    heading,
    panel,
    px,
    small,
    string,
)

_WIDTH = 38
_faces = cache(faces)


def _about() -> Obj:
    boy, girl = (group(x, px(5), 6, 3, name) for x, name in zip((px(4), Span(29, 4)), FACES, strict=True))
    for face in boy, girl:
        face.set_flag(Flag.TOUCHEXIT, True)
    return dialog(
        "about",
        _WIDTH,
        Span(15, 62),
        [
            panel(1, px(8), _WIDTH - 2, Span(3, 10), "banner", [boy, group(7, px(5), 22, 3, "logo"), girl]),
            centred(1, Span(3, 25), _WIDTH - 2, "", "owner"),
            group(1, Span(4, 33), _WIDTH - 2, 10, "credits"),
            button(3, Span(14, 48), 17, "Shareware Info", "shareware"),
            button(24, Span(14, 48), 11, "OK", default=True),
        ],
    )


def _shareware() -> Obj:
    return dialog(
        "shareware",
        _WIDTH,
        Span(14, 42),
        [
            heading("Shareware Info", _WIDTH),
            group(1, Span(1, 16), _WIDTH - 2, 12, "text"),
            *button_row(Span(13, 28), _WIDTH, 12, ("Register", "Cancel"), default="Register"),
        ],
    )


def _registration() -> Obj:
    labels = {"name": "Name:", "street": "Address:", "town": "", "email": "E-mail:", "keycode": "Keycode:"}
    top, line = Span(1, 20), Span(1, 6)
    foot = top + len(labels) * line
    return dialog(
        "registration",
        _WIDTH,
        foot + Span(1, 32),
        [
            heading("Registration", _WIDTH),
            *(string(1, top + n * line, text) for n, text in enumerate(labels.values()) if text),
            *(field(10, top + n * line, "_" * 27, name) for n, name in enumerate(labels)),
            small(1, foot + px(3), _WIDTH - 2, "Your name and OK are all it takes.", "note", CENTRE),
            button(2, foot + px(18), 12, "PRINT FORM", "print"),
            button(17, foot + px(18), 8, "CANCEL"),
            button(28, foot + px(18), 8, "OK", default=True),
        ],
    )


def _face(index: int, mood: int, size: Size) -> ColourIcon:
    return _faces(size)[index][mood]


def build() -> dict[str, bytes]:
    pictures = {
        name if mood == "calm" else f"{name}_{mood}": partial(_face, index, number)
        for index, name in enumerate(FACES)
        for number, mood in enumerate(Face._fields)
    }
    trees = _about(), _shareware(), _registration()
    return {"resources/TRIYAHOO.RSC": game_file(MENUS, trees, {"logo": logo, **pictures})}
