"""Yatzy's logo and desktop icons."""

from gemyahoo.gem.vdi.palette import BLACK, BLUE, RED, WHITE, YELLOW
from gemyahoo.views.style.strokes import distance
from tools.art.desktop_icons import BONE, CHERRY, RULED, SIZE, die
from tools.art.paint import GOLD, INK, PAPER, RUBY, Paint, ramp
from tools.art.picture import Picture
from tools.art.plaque import plate, stretch_of, tilted_die, width_of

CLOTH = Paint((BLACK,), (RED,), (BLUE,), ramp("007 00b 04b 04f 07f"))
CROSS = Paint((WHITE,), (WHITE,), (YELLOW,), ramp("fb0 fd0 ff0"))

# On a die's face, which runs from -10 to 10.
_LETTERS = {
    "Y": "-4.6,-5 0,0.6 4.6,-5; 0,0.6 0,5.2",
    "A": "-4.8,5.2 0,-5 4.8,5.2; -3,2.6 3,2.6",
    "T": "-4.6,-5 4.6,-5; 0,-5 0,5.2",
    "Z": "-4.2,-5 4.2,-5 -4.2,5.2 4.2,5.2",
}


def logo(picture: Picture) -> None:
    """Five lettered dice, thrown along a Nordic flag."""
    width, pixel = width_of(picture), stretch_of(picture)
    picture.part(cloth := plate(picture, 2), CLOTH, 1.15 - picture.y / 70)
    picture.fill(cloth & ((abs(picture.y - 32) < 6) | (abs(picture.x - 30 * pixel) < 6)), CROSS, 0.6)
    for place, (letter, slope) in enumerate(zip("YATZY", (-0.16, 0.1, -0.06, 0.18, -0.12), strict=True)):
        middle = width * (0.25 + 0.158 * place), 31 + 25 * slope
        x, y = tilted_die(picture, *middle, 15.5 + 2.5 * pixel, slope)
        picture.fill(distance(_LETTERS[letter], 10 * x, 10 * y) < 1.55, INK if place else RUBY)


def flag_and_die() -> Picture:
    picture = Picture(SIZE)
    picture.part(picture.box(1, 2, 3, 31), GOLD, 0.7)
    ripple = 1.5 * abs((picture.x - 4) / 13 % 2 - 1)
    x, y = picture.x, picture.y - ripple
    picture.part(flag := (x > 4) & (x < 31) & (y > 1) & (y < 17), CLOTH, 0.5 + ripple / 3)
    picture.fill(flag & ((abs(x - 13) < 2) | (abs(y - 9) < 2)), CROSS, 0.6)
    die(picture, 16, 16, 6, BONE, INK)
    return picture


def blue_pad() -> Picture:
    picture = Picture(SIZE)
    picture.part(picture.box(3, 1, 25, 30), PAPER)
    picture.part(head := picture.box(3, 1, 25, 9), CLOTH, 0.75)
    picture.fill(head & (picture.box(8, 0, 10, 9) | picture.box(0, 4, 25, 6)), CROSS, 0.6)
    for top in range(13, 28, 4):
        picture.fill(picture.box(5, top, 23, top + 1), RULED)
    die(picture, 16, 16, 6, CHERRY, PAPER)
    return picture
