"""The measurements of one size of one face, in pixels."""

from dataclasses import dataclass
from typing import NamedTuple

from tools.fonts.skeleton import Weight


class Pen(NamedTuple):
    width: int
    height: int


@dataclass(frozen=True)
class Design:
    points: int
    headroom: int
    """Rows above the capitals, for their accents."""
    cap_height: int
    x_height: int
    descent: int
    pen: Pen
    unit: float
    """Pixels across for one unit of the skeleton."""
    spacing: int
    """The blank columns between two upright stems."""
    hairline: int = 0
    """The width of the thin strokes, in a face that has thick and thin."""
    serif: int = 0
    """How far a serif reaches from its stem."""
    soft: bool = False
    """Strokes end round, not cut square."""

    @property
    def baseline(self) -> int:
        """The lowest row of a capital, counted from the top of the cell."""
        return self.headroom + self.cap_height - 1

    @property
    def height(self) -> int:
        return self.baseline + 1 + self.descent

    def pen_for(self, weight: Weight) -> Pen:
        if weight is Weight.FINE:
            side = min(self.pen.height, max(1, self.pen.width // 2, (self.cap_height + 3) // 11))
            return Pen(side, side)
        if weight is Weight.HAIRLINE and self.hairline:
            return Pen(self.hairline, self.pen.height)
        return self.pen
