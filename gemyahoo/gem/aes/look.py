"""The measures that a mode and a look give to everything GEM draws."""

from dataclasses import dataclass
from functools import cached_property

from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.palette import BLUE, LIGHT_GREY, WHITE

TITLE_WORD = 0x107C
"""The colours of a title: white on dark blue."""


def half(n: int) -> int:
    """As a 68000 divides: towards zero."""
    return n // 2 if n >= 0 else -(-n // 2)


@dataclass(frozen=True)
class Look:
    """`cw` by `ch` is a character's cell, `bw` by `bh` a flat gadget. `machine` defaults to the mode's."""

    mode: Mode
    three_d: bool
    fonts: SystemFonts
    machine: str = ""
    turns_hebrew: bool = False
    """Whether objects show Hebrew from right to left. A real GEM draws every text from left to right."""

    def __hash__(self) -> int:
        """It keys most caches, so it must be quick."""
        return hash(self.mode.name)

    @cached_property
    def machine_name(self) -> str:
        return self.machine or self.mode.machine

    @cached_property
    def coloured(self) -> bool:
        """Whether window frames and icons are in colour."""
        return self.three_d and self.mode.colours >= 16

    @cached_property
    def font(self) -> Font:
        return self.fonts.large if self.ch == 16 else self.fonts.medium

    @cached_property
    def small_font(self) -> Font:
        return self.fonts.small

    @cached_property
    def cw(self) -> int:
        return self.mode.cell[0]

    @cached_property
    def ch(self) -> int:
        return self.mode.cell[1]

    @cached_property
    def bw(self) -> int:
        across, down = self.mode.shape
        if self.mode.name == "st-medium" and self.machine_name in ("st", "ste"):
            across, down = 169, 372  # the ST reports its pixels narrower than later machines do
        return max(12, self.bh * down // across)

    @cached_property
    def bh(self) -> int:
        return self.ch + 3

    @cached_property
    def desktop(self) -> Rect:
        """The screen below the menu bar."""
        return Rect(0, self.bh, self.mode.width, self.mode.height - self.bh)

    @cached_property
    def grey(self) -> int:
        """The colour of 3D surfaces."""
        return LIGHT_GREY if self.mode.pens >= 16 else WHITE

    @cached_property
    def title_word(self) -> int:
        """Only the Falcon's colour 12 is dark enough for white text; elsewhere plain blue stands in."""
        return TITLE_WORD if self.machine_name == "falcon" else TITLE_WORD & ~0xF | BLUE

    def centred(self, w: int, h: int) -> Rect:
        """Where `form_center` puts a dialog of that size."""
        desktop = self.desktop
        return Rect(half(desktop.w - w), desktop.y + half(desktop.h - h), w, h)
