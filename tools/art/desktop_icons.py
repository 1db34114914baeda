"""The pictures that stand for Triple Yahoo, TopYahtzee and their saved games on the desktop."""

import numpy as np

from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, LIGHT_GREY, RED, WHITE, YELLOW
from gemyahoo.views.die.shape import PIPS
from gemyahoo.views.style.strokes import shifted
from tools.art.paint import INK, PAPER, RUBY, Paint, plain, ramp
from tools.art.picture import Picture

SIZE = (32, 32)

BONE = Paint((WHITE,), (WHITE,), (DARK_GREY, LIGHT_GREY, WHITE), ramp("888 bbb fff"))
CHERRY = Paint((BLACK,), (RED,), (BLACK, RED, RED), ramp("700 b00 f00"))
LEMON = Paint((WHITE,), (WHITE,), (RED, YELLOW, YELLOW), ramp("b60 fa0 fd0"))
PLASTIC = Paint((BLACK, WHITE), (BLACK, WHITE), (BLUE,), ramp("00b 04f 07f"))
STEEL = Paint((WHITE,), (WHITE,), (LIGHT_GREY,), ramp("999 bbb ddd"))
RULED = plain(BLACK, BLACK, DARK_GREY, "888")
HEADING = plain(BLACK, BLACK, BLUE, "04f")


def die(picture: Picture, left: int, top: int, face: int, paint: Paint, pips: Paint) -> None:
    """A die of 16 pixels, its outline included."""
    body = picture.box(left + 1, top + 2, left + 15, top + 14) | picture.box(
        left + 2, top + 1, left + 14, top + 15
    )
    picture.part(body, paint, 0.5)
    picture.fill(body & shifted(body, -1, -1), paint)
    for column, row in PIPS[face]:
        x, y = left + 8 + 4 * column, top + 8 + 4 * row
        picture.fill(picture.box(x - 2, y - 2, x + 1, y + 1), pips)


def three_dice() -> Picture:
    picture = Picture(SIZE)
    die(picture, 8, 1, 1, CHERRY, PAPER)
    die(picture, 0, 16, 2, LEMON, INK)
    die(picture, 16, 16, 3, BONE, INK)
    return picture


def score_card() -> Picture:
    picture = Picture(SIZE)
    picture.part(picture.shape("3,1 19,1 25.2,7 25.2,30 3,30"), PAPER)
    picture.part(picture.shape("19,1.9 24.3,7 19,7"), BONE, 0.5)
    picture.fill(picture.box(5, 3, 16, 6), HEADING)
    for top in range(10, 28, 4):
        picture.fill(picture.box(5, top, 23, top + 1), RULED)
    for left in (11, 15, 19):
        picture.fill(picture.box(left, 8, left + 1, 28), RULED)
    die(picture, 16, 16, 5, CHERRY, PAPER)
    return picture


def ball_and_die() -> Picture:
    """The chequered ball of the Amiga's demos, tilted."""
    picture = Picture(SIZE)
    ball = picture.oval(13, 13, 12, 12)
    dx, dy = (picture.x - 13) / 12.4, (picture.y - 13) / 12.4
    u, v = 0.96 * dx + 0.28 * dy, 0.96 * dy - 0.28 * dx
    u = u / np.sqrt(np.maximum(1 - v * v, 0.05))
    red = (np.floor(u * (1.5 + 0.5 * u * u)) + np.floor(v * (1.9 + 0.9 * v * v))) % 2 == 0
    light = 1.9 - picture.reach(9, 8, 11, 11)
    picture.part(ball, BONE, light)
    picture.fill(ball & red, RUBY, light)
    die(picture, 16, 16, 5, BONE, HEADING)
    return picture


def floppy_disk() -> Picture:
    picture = Picture(SIZE)
    picture.part(picture.shape("2,1 27,1 30.2,4 30.2,31 2,31"), PLASTIC, 0.5)
    picture.part(picture.box(9, 1, 23, 10), STEEL, 1.3 - picture.x / 20)
    picture.fill(picture.box(18, 2, 21, 9), INK)
    picture.part(picture.box(5, 13, 27, 31), PAPER)
    for top in (17, 21, 25):
        picture.fill(picture.box(5, top, 27, top + 2), RUBY)
    die(picture, 8, 14, 5, BONE, INK)
    return picture
