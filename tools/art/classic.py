"""Classic Yahoo's logo and desktop icons."""

from gemyahoo.gem.vdi.palette import BLACK, GREEN, RED, WHITE, YELLOW
from gemyahoo.views.die.shape import PIPS
from tools.art.desktop_icons import BONE, CHERRY, LEMON, RULED, SIZE, die
from tools.art.paint import GOLD, INK, PAPER, RUBY, Paint, plain, ramp
from tools.art.picture import Picture
from tools.art.plaque import plate, stretch_of, tilted_die, width_of
from tools.art.wordmark import write

FELT = Paint((BLACK,), (BLACK,), (BLACK,), ramp("000 040 040 070 070"))
GILT = Paint((WHITE,), (GREEN,), (RED, YELLOW, YELLOW, YELLOW), ramp("b70 f90 fb0 fd0 ff0"))
LEATHER = Paint((BLACK, WHITE), (BLACK, RED, RED), (BLACK, RED, RED), ramp("410 720 b30 b50 b70"))
BINDING = plain(BLACK, GREEN, GREEN, "070")


def logo(picture: Picture) -> None:
    """Gilt letters on a card table's felt, between tumbling dice."""
    middle, across = width_of(picture) / 2, stretch_of(picture)
    picture.part(plate(picture, 2), GILT, 1.1 - picture.y / 90)
    picture.part(plate(picture, 6), FELT, 1.25 - picture.reach(middle, 32, middle, 60))
    if across == 1:
        write(picture, "Classic", PAPER, (middle - 42, 22), (1.05, 0.8))
        write(picture, "Yahoo", GILT, (middle - 72, 51), (2.3, 1.55))
    else:
        write(picture, "Classic", PAPER, (middle - 196, 45), (2.4, 1.75))
        write(picture, "Yahoo", GILT, (middle + 16, 45), (2.8, 1.75))
    for face, side in (5, -1), (6, 1):
        x, y = tilted_die(picture, middle + side * (middle - 30 - 6 * across), 31, 16, 0.25 * side)
        for column, row in PIPS[face]:
            picture.fill((x - column * 0.52) ** 2 + (y - row * 0.54) ** 2 < 0.045, RUBY if side < 0 else INK)


def cup_and_die() -> Picture:
    picture = Picture(SIZE)
    cup = picture.shape("2,5 22,5 20,26 ~19,29 12,29 ~5,29 4,26")
    picture.part(cup, LEATHER, 1.15 - abs(picture.x - 8) / 11)
    picture.fill(cup & (abs(picture.reach(12, 7, 14, 6) - 1) < 0.17) & (picture.y > 7), GOLD, 0.75)
    picture.part(picture.oval(12, 5, 10.4, 4), GOLD, 0.75)
    picture.fill(picture.oval(12, 5, 8.4, 2.4), INK)
    die(picture, 16, 16, 5, BONE, INK)
    return picture


def score_pad() -> Picture:
    picture = Picture(SIZE)
    picture.part(picture.box(3, 1, 23, 30), PAPER)
    picture.part(picture.box(3, 1, 23, 5), BINDING)
    for top in range(9, 28, 4):
        picture.fill(picture.box(5, top, 21, top + 1), RULED)
    picture.fill(picture.box(14, 7, 15, 28), RULED)
    picture.part(picture.shape("13.6,28.4 15,21.8 20.2,26"), PAPER)
    picture.fill(picture.box(13, 26, 16, 29), INK)
    picture.part(picture.shape("15.8,21.6 25,10.2 29,13.6 19.8,25"), LEMON, 0.8)
    picture.part(picture.shape("25.4,9.8 27.4,7.2 31,10.4 29,13"), CHERRY)
    return picture
