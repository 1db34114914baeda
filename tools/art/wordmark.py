"""The Yahoo games' wordmarks: plump, slanted letters written with a round pen."""

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.palette import BLUE, CYAN, GREEN, RED, WHITE, YELLOW
from gemyahoo.views.die.shape import PIPS
from gemyahoo.views.style.strokes import distance, shifted, spread
from tools.art.paint import INK, PAPER, RUBY, Paint, ramp
from tools.art.picture import Picture

_BOWL = "0,-5 ~0,-10 ~8,-10 ~8,0 ~0,0 0,-5"
# Each letter's advance and strokes. The baseline is y = 0.
_LETTERS = {
    "C": (14.6, "10,-13.6 ~8.5,-15 6.5,-15 ~0,-15 0,-7.5 ~0,0 6.5,0 ~8.5,0 10,-1.4"),
    "T": (12, "0,-15 11,-15; 5.5,-15 5.5,0"),
    "Y": (12, "0,-15 5.5,-6.5 11,-15; 5.5,-6.5 5.5,0"),
    "a": (13.2, _BOWL + "; 8,-10 8,0"),
    "c": (11.4, "7,-9.2 ~6,-10 4.5,-10 ~0,-10 0,-5 ~0,0 4.5,0 ~6,0 7,-0.8"),
    "e": (13, "0,-5 8,-5 ~8,-10 ~0,-10 0,-5 ~0,0 4.5,0 7,-0.3"),
    "h": (12.6, "0,-15 0,0; 0,-5 ~1,-10 4.5,-10 ~7.5,-10 7.5,-6 7.5,0"),
    "i": (5.2, "0,-10 0,0; 0,-15.4"),
    "l": (5.2, "0,-15 0,0"),
    "o": (12.8, _BOWL),
    "p": (13, _BOWL + "; 0,-10 0,4.2"),
    "r": (9.8, "0,-10 0,0; 0,-5 ~1,-10 4.6,-10"),
    "s": (11.4, "6.2,-9.6 3.2,-10 ~0.2,-10 0.2,-7.6 ~0.2,-5.6 3.3,-5 ~6.6,-4.4 6.6,-2.4 ~6.6,0 3.4,0 0,-0.4"),
}
_SLANT = 0.16

FLAME = Paint((WHITE,), (RED,), (RED, YELLOW, YELLOW), ramp("f00 f30 f60 f80 fa0 fc0 fe0 ff0"))
WATER = Paint((WHITE,), (GREEN,), (BLUE, CYAN, CYAN), ramp("03f 06f 08f 0af 0cf 0ef 0ff"))


def write(
    picture: Picture, word: str, paint: Paint, at: tuple[float, float], scale: tuple[float, float]
) -> None:
    y = (picture.y - at[1]) / scale[1]
    x = (picture.x - at[0]) / scale[0] + y * _SLANT
    big = scale[1] > 1.5
    letters: list[Bits] = []
    for letter in word:
        advance, strokes = _LETTERS[letter]
        letters.append(distance(strokes, x, y) < (1.9 if big else 1.6))
        x = x - advance
    for bits in letters:
        for step in range(1, round(1.3 * scale[1] / picture.pixel[1]) + 1):
            picture.part(shifted(bits, step, step), INK)
    for bits in letters:
        picture.part(bits, paint, (2 - y) / 16)
        if big:
            inside = shifted(bits, 1, 1) & bits
            picture.fill(inside & ~shifted(bits, 2, 2) & ~spread(~bits) & (y < -6), PAPER)


def stacked(size: tuple[int, int]) -> Picture:
    """For a space 176 wide and 48 high: `Triple` stands over three dice, and `Yahoo` twice as tall."""
    picture = Picture(size, (176, 48))
    write(picture, "Triple", WATER, (2, 18), (1.02, 1))
    write(picture, "Yahoo", FLAME, (65, 38.7), (1.72, 2.17))
    for face, left in enumerate((10, 28, 46), 1):
        body = picture.box(left, 30, left + 14, 44)
        picture.fill(shifted(spread(body), 1, 1), INK)
        picture.part(body, PAPER)
        for column, row in PIPS[face]:
            x, y = left + 7 + 4 * column, 37 + 4 * row
            picture.fill(picture.oval(x, y, 2, 2), RUBY if face == 1 else INK)
    return picture


def in_line(size: tuple[int, int]) -> Picture:
    """For a space 176 wide and 24 high."""
    picture = Picture(size, (176, 24))
    write(picture, "Triple", WATER, (4, 16.6), (1.32, 0.92))
    write(picture, "Yahoo", FLAME, (88, 16.6), (1.34, 0.92))
    return picture
