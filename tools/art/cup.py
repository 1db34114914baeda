"""The winner's cup, drawn on a square of 48 units."""

from gemyahoo.gem.vdi.palette import BLACK, RED
from tools.art.paint import GOLD, RUBY, Paint, ramp
from tools.art.picture import Picture

WOOD = Paint((BLACK,), (BLACK,), (BLACK, RED), ramp("400 410 720 730"))
_STAR = "24,8.5 25.8,13.5 31,13.7 26.9,17 28.4,22 24,19.1 19.6,22 21.1,17 17,13.7 22.2,13.5"


def cup(size: tuple[int, int]) -> Picture:
    picture = Picture(size, (48, 48))

    def turned_gold(outline: str, half_width: float) -> None:
        picture.part(picture.shape(outline), GOLD, 1.04 - abs((picture.x - 24) / half_width + 0.55) * 0.6)

    picture.part(picture.line("12,9 ~3,6 4,13 ~5,20 15,23; 36,9 ~45,6 44,13 ~43,20 33,23", 2.8), GOLD, 0.6)
    turned_gold("20,26 28,26 ~25,33 28,35 ~32,36 32,39 16,39 ~16,36 20,35 ~23,33 20,26", 7)
    turned_gold("12,4 36,4 ~37,24 27,28 21,28 ~11,24 12,4", 12)
    turned_gold("10,2 38,2 38,5.5 10,5.5", 14)
    picture.fill(picture.shape(_STAR), RUBY, 1.6 - picture.x / 26)
    picture.part(picture.box(12, 39.5, 36, 46), WOOD, 1.1 - picture.x / 32)
    picture.fill(picture.box(18, 41.5, 30, 44), GOLD, 0.7)
    return picture
