"""The proportional families: their names, ids and measurements."""

from dataclasses import dataclass

from tools.fonts.design import Design, Pen


@dataclass(frozen=True)
class Family:
    name: str
    face_id: int
    skeletons: tuple[str, ...]
    designs: tuple[Design, ...]


# A design is: points; headroom, capitals, small letters, descent; pen; unit; spacing.
FAMILIES = (
    Family(
        "Yahoo Sans",
        9401,
        ("plain",),
        (
            Design(7, 0, 6, 4, 2, Pen(1, 1), 0.27, 1),
            Design(9, 1, 7, 5, 2, Pen(1, 1), 0.33, 1),
            Design(11, 1, 9, 7, 3, Pen(1, 1), 0.395, 2),
            Design(14, 2, 11, 8, 3, Pen(1, 1), 0.51, 2),
            Design(18, 3, 14, 10, 4, Pen(2, 2), 0.62, 2),
            Design(24, 4, 19, 14, 5, Pen(2, 2), 0.87, 3),
        ),
    ),
    Family(
        "Yahoo Serif",
        9402,
        ("plain", "serifed"),
        (
            Design(11, 1, 9, 6, 3, Pen(1, 1), 0.395, 1, serif=1),
            Design(14, 2, 11, 8, 3, Pen(1, 1), 0.49, 1, serif=1),
            Design(18, 3, 14, 10, 4, Pen(2, 1), 0.62, 2, hairline=1, serif=1),
            Design(24, 4, 19, 13, 5, Pen(3, 1), 0.82, 2, hairline=1, serif=2),
        ),
    ),
    Family("Top System", 9403, (), (Design(8, 0, 7, 5, 1, Pen(2, 1), 0, 1),)),
    Family(
        "Top Display",
        9404,
        ("plain",),
        (
            Design(12, 1, 10, 7, 3, Pen(3, 2), 0.52, 1),
            Design(24, 4, 19, 14, 5, Pen(5, 3), 0.89, 1, hairline=3, serif=2, soft=True),
            Design(32, 4, 26, 19, 7, Pen(7, 4), 1.21, 2, hairline=4, serif=3, soft=True),
            Design(40, 5, 32, 24, 9, Pen(9, 5), 1.52, 2, hairline=5, serif=3, soft=True),
            Design(72, 9, 58, 43, 16, Pen(16, 9), 2.74, 4, hairline=9, serif=5, soft=True),
        ),
    ),
    Family(
        "Top Typer",
        9405,
        ("plain", "typewriter"),
        (
            Design(10, 1, 8, 6, 2, Pen(1, 1), 0.395, 1, serif=1),
            Design(18, 3, 14, 11, 4, Pen(2, 2), 0.7, 2, serif=2),
        ),
    ),
)
