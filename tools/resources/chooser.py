"""CHOOSER.RSC."""

from gemyahoo.apps.chooser.app import MENUS, RESOURCE_FILE
from gemyahoo.apps.chooser.tiles import GRAND
from gemyahoo.gem.aes.objects import CENTRE, SMALL_FONT, BoxSpec, Flag, Kind, Obj, Spec, State, TedInfo
from gemyahoo.gem.aes.resource import Resource
from tools.art.chooser import logos, monitors
from tools.art.specs import colour_icon
from tools.resources.game_file import art_tree
from tools.resources.menu import menu_tree
from tools.resources.parts import Span, part
from tools.resources.writer import resource_bytes

_SCALES = {"small": (0.5, 0.5), "wide": (1, 0.5), "tall": (0.5, 1), "large": (1, 1), GRAND: (1.375, 1.375)}
_SCREENS = {"mono": "ST mono", "colour": "ST color", "falcon": "Falcon", "own": "This screen"}
_BUTTON = Flag.SELECTABLE | Flag.EXIT


def _part(kind: Kind, place: tuple[int, int, int, int], spec: Spec, name: str, flags: int = 0) -> Obj:
    """The place is on a screen of 320 by 200, from which the program scales it."""
    x, y, w, h = (Span(*divmod(side, 8)) for side in place)
    return part(kind, x, y, w, h, spec, name, flags)


def _small(text: str) -> TedInfo:
    return TedInfo(text, font=SMALL_FONT, just=CENTRE, thickness=-1)


def _chooser() -> Obj:
    games = [(6 + 158 * (n % 2), 22 + 61 * (n // 2), 150, 55) for n in range(4)]
    root = _part(Kind.BOX, (0, 0, 320, 200), BoxSpec(0x1100, 0), "chooser")
    root.children = [
        _part(Kind.TEXT, (80, 1, 160, 18), TedInfo("Choose a game", just=CENTRE), "heading"),
        _part(Kind.TEXT, (80, 141, 160, 11), TedInfo("Choose a screen", just=CENTRE), "screens"),
        *(
            _part(Kind.BUTTON, place, "", f"game{n + 1}", _BUTTON | Flag.DEFAULT * (n == 0))
            for n, place in enumerate(games)
        ),
        *(
            _part(Kind.BOXTEXT, (6 + 79 * n, 155, 71, 41), _small(label), name, _BUTTON | Flag.RBUTTON)
            for n, (name, label) in enumerate(_SCREENS.items())
        ),
        _part(Kind.IBOX, (0, 0, 0, 0), BoxSpec(0x1100, 0), "paint"),
        *(_part(Kind.BUTTON, (8, 5, 66, 10), text, text.lower(), _BUTTON) for text in ("QUIT", "BACK")),
        _part(Kind.BUTTON, (244, 5, 66, 10), "", "language", Flag.TOUCHEXIT),
    ]
    root["language"].set_state(State.SHADOWED)
    return root


def build() -> dict[str, bytes]:
    art = {
        f"{name}.{shape}": colour_icon(picture)
        for shape, scale in _SCALES.items()
        for name, picture in (logos(scale) | monitors(scale)).items()
    }
    trees = [menu_tree(MENUS), _chooser(), art_tree(art)]
    return {f"resources/{RESOURCE_FILE}": resource_bytes(Resource(trees))}
