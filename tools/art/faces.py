"""The two cartoon faces of Triple Yahoo's About box, drawn on a square of 48 units.

Eyes and mouths of the smaller sizes come from a sheet: there, every pixel has to be placed.
"""

from gemyahoo.gem.vdi.palette import BLACK, BLUE, GREEN, RED, WHITE, YELLOW
from gemyahoo.views.style.strokes import spread
from tools.art.paint import INK, PAPER, Paint, plain, ramp
from tools.art.picture import Picture
from tools.art.sheet import read_sheet

SKIN = Paint((WHITE,), (WHITE,), (YELLOW,), ramp("f70 f80 f90 fa0 fb0 fc0 fd0 fe0"))
BLUSH = Paint((WHITE,), (RED, WHITE), (RED, YELLOW), ramp("f50 f70 f90"))
CAP = Paint((BLACK, WHITE), (GREEN,), (BLUE,), ramp("00b 00f 03f 06f 08f 0af"))
HAIR = Paint((BLACK,), (RED,), (RED,), ramp("400 700 b00 b00 f00 f20"))
TUFT = Paint((BLACK,), (BLACK,), (BLACK,), ramp("410 420 730 740"))
SHIRT = Paint((BLACK, WHITE), (GREEN,), (GREEN,), ramp("040 070 070 0b0"))
MOUTH = plain(BLACK, BLACK, BLACK, "400")
TONGUE = plain(WHITE, RED, RED, "f02")


def _skin(face: Picture, x: float, y: float, rx: float, ry: float) -> None:
    face.part(face.oval(x, y, rx, ry), SKIN, 1.35 - face.reach(20, 24, 20, 21))


def _eye(face: Picture, x: float, y: float) -> None:
    face.part(face.oval(x, y, 3, 4), PAPER)
    face.fill(face.oval(x + 0.5, y + 0.5, 2, 2.6), INK)
    face.fill(face.box(x - 1, y - 1, x, y), PAPER)


def _mouth(face: Picture, outline: str, teeth: float, tongue: float) -> None:
    mouth = face.shape(outline)
    face.part(mouth, MOUTH)
    face.fill(mouth & (face.y < teeth), PAPER)
    face.fill(mouth & face.oval(24, tongue + 4, 5, 4), TONGUE)


def _is_large(face: Picture) -> bool:
    return face.pixel == (1, 1)


def _small_features(face: Picture, name: str) -> None:
    letters = read_sheet("faces")[name].letters[(face.y // 2).astype(int), (face.x // 2).astype(int)]
    for letter, paint in (("#", INK), ("o", PAPER), ("t", TONGUE), ("b", BLUSH)):
        face.fill(letters == letter, paint, 0.5)


def boy(size: tuple[int, int], surprised: bool) -> Picture:
    """In a peaked cap. His surprise is a wink."""
    face = Picture(size, (48, 48))
    face.part(face.oval(24, 52, 17, 10) & (face.y < 47), HAIR, 1.1 - face.x / 48)
    for x in (7.5, 40.5):
        _skin(face, x, 29, 3.5, 4)
    _skin(face, 24, 27, 16, 17)
    face.fill(face.shape("6,16 14,16 12,21 10,22 9,26 7,25"), TUFT, 0.7)
    face.fill(face.shape("42,16 34,16 36,21 38,22 39,26 41,25"), TUFT, 0.7)
    face.part(face.oval(24, 17, 17, 15) & (face.y < 16), CAP, 1.2 - face.reach(18, 7, 22, 18))
    face.part(
        face.shape("7,17 ~10,13 24,13 ~40,12 46,17 ~44,19.5 38,18 ~24,15.5 7,18"), CAP, 1.1 - face.x / 64
    )
    if _is_large(face):
        _boys_features(face, surprised)
    else:
        _small_features(face, "boy_winking" if surprised else "boy")
    return face


def _boys_features(face: Picture, winking: bool) -> None:
    face.part(face.box(21, 4, 28, 11), PAPER)
    for step in (0, 2, 4):
        face.fill(face.box(26 - step, 5 + step, 27 - step, 6 + step), INK)
    for x in (13, 35):
        face.fill(face.oval(x, 31, 3, 2), BLUSH, 0.5)
    _eye(face, 18, 24)
    if winking:
        face.fill(face.line("27,26 ~30,22 33.5,25.5", 2.1), INK)
        _mouth(face, "16,34 ~26,35.5 34,32 ~32,41 24,41 ~18,40 16,34", 36, 38)
    else:
        _eye(face, 30, 24)
        _mouth(face, "15,33 ~24,35.5 33,33 ~31,41 24,41 ~17,41 15,33", 36, 38.5)
    face.fill(face.line("22.5,30.5 ~24,32.3 25.5,30.5", 1.1), INK)


def girl(size: tuple[int, int], surprised: bool) -> Picture:
    """In bunches and round glasses. Her surprise is a shout."""
    face = Picture(size, (48, 48))
    shine = 1.25 - face.reach(17, 8, 30, 26)
    for x in (8.5, 39.5):
        face.part(face.oval(x, 8.5, 7, 7), HAIR, 1.1 - face.reach(x - 2, 5, 11, 11))
    face.part(face.oval(24, 23, 19, 19), HAIR, shine)
    face.part(face.oval(24, 52, 17, 10) & (face.y < 47), SHIRT, 1.1 - face.x / 48)
    _skin(face, 24, 28, 15.5, 16)
    fringe = face.shape("6,27 ~6,6 24,6 ~42,6 42,27 ~38,18 29,13 ~22,19 12,19 ~9,22 6,27")
    face.fill(spread(fringe) & face.oval(24, 28, 15.5, 16), INK)
    face.fill(fringe, HAIR, shine)
    face.fill(face.line("11.5,14.5 ~14,9.5 20,8.5", 1.2), PAPER)
    if _is_large(face):
        _girls_features(face, surprised)
    else:
        _small_features(face, "girl_shouting" if surprised else "girl")
    return face


def _girls_features(face: Picture, shouting: bool) -> None:
    for x in (13, 35):
        face.fill(face.oval(x, 34, 2.6, 2), BLUSH, 0.5)
    for x in (17, 31):
        face.part(face.oval(x, 26, 5, 5), PAPER)
        if shouting:
            towards = 2 if x < 24 else -2
            face.fill(face.line(f"{x - towards},23.7 {x + towards},26 {x - towards},28.3", 1.5), INK)
        else:
            face.fill(face.oval(x, 26, 2.2, 3), INK)
            face.fill(face.box(x - 1, 24, x, 26), PAPER)
    face.fill(face.box(22, 25, 26, 26), INK)
    if shouting:
        _mouth(face, "19,34 ~24,32 29,34 ~30,42 24,42 ~18,42 19,34", 35, 38.5)
    else:
        _mouth(face, "18,35 ~24,36.5 30,35 ~28.5,41 24,41 ~19.5,41 18,35", 37, 39)
