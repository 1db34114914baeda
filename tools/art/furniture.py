"""The desktop's own icons: the disk, the trash can, a folder and a document."""

from gemyahoo.gem.vdi.palette import BLACK, DARK_GREY, LIGHT_GREY, WHITE, YELLOW
from tools.art.desktop_icons import BONE, CHERRY, RULED
from tools.art.paint import INK, PAPER, Paint, plain, ramp
from tools.art.picture import Picture

_SIZE = 32, 32

_METAL = Paint((WHITE,), (WHITE,), (LIGHT_GREY, LIGHT_GREY, WHITE), ramp("888 999 aaa bbb ccc ddd eee"))
_SHADE = Paint((BLACK, WHITE), (BLACK, WHITE), (DARK_GREY,), ramp("777"))
_MANILA = Paint((WHITE,), (WHITE,), (YELLOW,), ramp("fb0 fd0"))
_LID = plain(WHITE, WHITE, WHITE, "eee")


def drawer() -> Picture:
    """A filing cabinet's, pulled out. The drive's letter goes on its label."""
    picture = Picture(_SIZE)
    picture.part(picture.shape("1,11 8,3 30.5,3 23,11"), _SHADE, 0.5)
    picture.part(picture.shape("24,11.5 31,4 31,23 24,30.5"), _SHADE, 0.5)
    for step in (2, 1, 0):
        left, top = 3 + 3 * step, 8 - 3 * step
        sheet = picture.box(left, top, left + 19, top + 4) | picture.box(
            left + 2 + 5 * step, top - 1, left + 7 + 5 * step, top
        )
        picture.part(sheet, PAPER)
    picture.part(picture.box(1, 12, 23, 31), _METAL, 0.6)
    picture.part(picture.box(7, 15, 17, 22), PAPER)
    picture.fill(picture.box(7, 25, 17, 28) & ~picture.box(8, 25, 16, 27), INK)
    return picture


def trash_can(full: bool) -> Picture:
    """A full one can't close its lid."""
    picture = Picture(_SIZE)
    if full:
        picture.part(picture.shape("8,12 6,5 13,4 15,12"), PAPER)
        picture.part(picture.shape("14,12 15,6 22,7 22,12"), CHERRY, 1)
    picture.part(picture.shape("6,10 26,10 24.6,31 7.4,31"), _METAL, 1.05 - abs(picture.x - 12) / 15)
    for x in (10, 14, 17, 21):
        picture.fill(picture.box(x, 13, x + 1, 28), INK)
    if full:
        picture.part(picture.shape("14,1 30.6,5.6 30,8.4 13.4,3.6"), _LID)
    else:
        picture.fill(picture.box(12, 2, 20, 5) & ~picture.box(13, 3, 19, 5), INK)
        picture.part(picture.box(4, 6, 28, 9), _LID)
    return picture


def folder() -> Picture:
    picture = Picture(_SIZE)
    picture.part(picture.shape("1,8 3,4 13,4 15,7 31,7 31,28 1,28"), _MANILA, 0)
    picture.part(picture.box(1, 11, 31, 28), _MANILA)
    return picture


def document() -> Picture:
    picture = Picture(_SIZE)
    picture.part(picture.shape("5,1 21,1 27.2,7 27.2,30 5,30"), PAPER)
    picture.part(picture.shape("21,1.9 26.3,7 21,7"), BONE, 0.5)
    for top in range(11, 27, 4):
        picture.fill(picture.box(8, top, 24, top + 1), RULED)
    return picture
