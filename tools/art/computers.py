"""The computer players' faces: a monitor for each level, drawn on a square of 16 units.

What a screen shows lies on whole units, so that it stays sharp where a unit is one pixel.
"""

from collections.abc import Callable

from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.palette import BLACK, BLUE, CYAN, GREEN, LIGHT_GREY, RED, WHITE, YELLOW
from gemyahoo.views.dice.computer_faces import FILE, SIZES, TREE, Mood, face_name
from tools.art.paint import GOLD, INK, PAPER, RUBY, Paint, plain, ramp
from tools.art.picture import Picture
from tools.art.specs import colour_icon, shelf
from tools.resources.writer import resource_bytes

CASE = Paint((WHITE,), (WHITE,), (LIGHT_GREY, WHITE), ramp("888 999 aaa bbb ccc ddd eee fff"))
CLOTH = Paint((BLACK,), (BLACK,), (BLUE,), ramp("004 007 00b 00f"))
GREEN_TUBE = Paint((WHITE,), (GREEN,), (GREEN,), ramp("0b0 0f0 4f0 8f0"))
BLUE_TUBE = Paint((WHITE,), (GREEN,), (CYAN,), ramp("08f 0af 0cf 0ef"))
AMBER_TUBE = Paint((WHITE,), (WHITE,), (YELLOW,), ramp("f90 fb0 fd0 fe0"))
PALE_TUBE = Paint((WHITE,), (WHITE,), (WHITE,), ramp("ccc ddd eee fff"))
BEANIE = plain(BLACK, RED, RED, "f00")


def _is_fine(face: Picture) -> bool:
    """Whether there are pixels enough for curves."""
    return max(face.pixel) < 1


def _rounded(face: Picture, left: float, top: float, right: float, bottom: float) -> Bits:
    inner = f"{left + 1},{top + 1} {right - 1},{top + 1} {right - 1},{bottom - 1} {left + 1},{bottom - 1}"
    return face.shape(inner) | face.line(f"{inner} {left + 1},{top + 1}", 2)


def _monitor(face: Picture, tube: Paint) -> None:
    if _is_fine(face):
        face.part(face.box(6, 13, 10, 15), CASE, 0.1)
        face.part(face.box(4, 14.8, 12, 15.5), CASE, 0.9 - face.x / 24)
        face.part(_rounded(face, 1.5, 3.5, 14.5, 14), CASE, 1.3 - face.reach(4, 4, 16, 14))
        face.part(_rounded(face, 3, 5, 13, 12.7), tube, 1.25 - face.reach(7, 8, 8, 6))
        face.fill(face.box(12, 13.2, 13, 13.7), RUBY)
    else:
        face.fill(face.box(4, 15, 12, 16), INK)
        face.part(face.box(2, 4, 14, 14), CASE, 0.9)
        face.fill(face.box(3, 5, 13, 13), tube, 0.7)


def _eyes(face: Picture, tall: float) -> None:
    for x in (6, 10):
        if _is_fine(face):
            face.fill(face.oval(x, 8, 0.95, tall), INK)
            face.fill(face.oval(x - 0.25, 8.3 - tall * 0.65, 0.36, 0.36), PAPER)
        else:
            face.fill(face.box(x - 1, 7, x + 1, 9), INK)


def _mouth(face: Picture, mood: Mood) -> None:
    if not _is_fine(face):
        middle, corners = (10, 11) if mood is Mood.GLUM else (11, 10)
        face.fill(face.box(6, middle, 10, middle + 1), INK)
        for x in (5, 10) if mood is not Mood.CALM else ():
            face.fill(face.box(x, corners, x + 1, corners + 1), INK)
    elif mood is Mood.GLAD:
        grin = face.shape("5.3,10 10.7,10 ~10.2,12.3 8,12.3 ~5.8,12.3 5.3,10")
        face.fill(grin, INK)
        face.fill(grin & face.oval(8, 12.2, 1.4, 0.9) & (face.y < 11.9), BEANIE)
    else:
        ends, pull = (11.7, 9.8) if mood is Mood.GLUM else (10.6, 12)
        face.fill(face.line(f"6.2,{ends} ~8,{pull} 9.8,{ends}", 0.65), INK)


def _novice(face: Picture) -> None:
    """Wide-eyed, under a propeller cap."""
    _monitor(face, GREEN_TUBE)
    _eyes(face, 1.5)
    face.fill(face.box(7.4, 0.6, 8.3, 3), INK)
    cap = face.oval(8, 4.2, 3.6, 2.1) & (face.y < 4)
    face.part(cap, GOLD, 0.7)
    face.fill(cap & (abs(face.x - 8) > 1.2), BEANIE)
    for x in (5.8, 10.2):
        face.fill(face.oval(x, 0.7, 2.1, 0.6), CLOTH)


def _casual(face: Picture) -> None:
    """In sunglasses, with an indoor aerial."""
    face.fill(face.line("4.5,0.9 8,4 11.5,0.9", max(0.55, min(face.pixel))), INK)
    for x in (4.5, 11.5):
        face.fill(face.oval(x, 0.9, 0.9, 0.9), BEANIE)
    _monitor(face, BLUE_TUBE)
    face.fill(face.box(3, 6.4, 13, 7.1), INK)
    for x in (5.5, 10.5):
        face.fill(face.oval(x, 7, 2, 2.3) & (face.y > 6.4), INK)
        if _is_fine(face):
            face.fill(face.line(f"{x - 1},7.9 {x - 0.2},7.1", 0.4), PAPER)


def _strong(face: Picture) -> None:
    """Frowning, in a fighter's headband."""
    _monitor(face, AMBER_TUBE)
    _eyes(face, 1.1)
    face.fill(face.line("4.4,6.2 7.1,7.2; 11.6,6.2 8.9,7.2", 0.8), INK)
    face.part(face.shape("13,4 12.6,0.6 14.2,1"), RUBY, 0.7)
    face.part(face.shape("13.4,4.2 15.3,1.8 15.5,3.6"), RUBY, 0.9)
    face.part(face.box(1.2, 3.2, 14.6, 5), RUBY, 1.2 - face.x / 20)


def _expert(face: Picture) -> None:
    """In spectacles and a mortarboard."""
    _monitor(face, PALE_TUBE)
    face.fill(face.box(7, 7.3, 9, 7.9), INK)
    for x in (5.5, 10.5):
        face.part(face.oval(x, 7.6, 1.6, 1.6), BLUE_TUBE)
        face.fill(face.oval(x, 7.6, 0.7, 0.8), INK)
    face.part(face.box(4.5, 2.5, 11.5, 4.2), CLOTH, 0.2)
    face.part(face.shape("0.8,2 8,0.5 15.2,2 8,3.4"), CLOTH, 1.1 - face.x / 20)
    face.fill(face.line("8,1.9 14.4,2.4 14.5,5", 0.5), GOLD, 0.7)
    face.part(face.box(14, 4.6, 15, 6.4), GOLD, 0.7)


_LEVELS: dict[str, Callable[[Picture], None]] = {
    "novice": _novice,
    "casual": _casual,
    "strong": _strong,
    "expert": _expert,
}


def computer(level: str, mood: Mood, size: tuple[int, int]) -> Picture:
    face = Picture(size, (16, 16))
    _LEVELS[level](face)
    _mouth(face, mood)
    return face


def build() -> dict[str, bytes]:
    faces = {
        face_name(level, mood, size): colour_icon(computer(level, mood, size))
        for level in _LEVELS
        for mood in Mood
        for size in SIZES
    }
    return {f"resources/{FILE}": resource_bytes(Resource([shelf(TREE, faces)]))}
