"""How TopYahtzee looks in the present mode: its typefaces, shades and measures."""

from bisect import bisect
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from gemyahoo.apps.top import paint
from gemyahoo.apps.top.paint import Bevel
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import OWN_OUTLINE, OWN_SANS
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, LIGHT_GREY, MAGENTA, RED, WHITE, YELLOW
from gemyahoo.views.card.card_colours import CardColours, Inks, card_colours
from gemyahoo.views.card.card_font import card_font
from gemyahoo.views.dice.dice_marks import dice_sizes
from gemyahoo.views.screen.preferences import Preferences
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.colours import Ramp, ground, ink, nearest

SYSTEM, DISPLAY, TYPER, SANS = "Top System", "Top Display", "Top Typer", OWN_SANS.name

_ROUND = OWN_OUTLINE.name
_SCALES = 1, 1.3, 2, 2.6, 4.5
"""The sizes of screen, as multiples of 640 by 400, from which the next column below is used."""
_GAPS = 1, 3, 4, 6, 7, 14
_FACES = {
    "small": ((SANS, 7), (SYSTEM, 8), (DISPLAY, 12), (DISPLAY, 12), (DISPLAY, 24), (DISPLAY, 40)),
    "text": ((SANS, 7), (SANS, 11), (SANS, 18), (SANS, 24), (_ROUND, 36), (_ROUND, 64)),
    "strong": ((SYSTEM, 8), (DISPLAY, 12), (DISPLAY, 24), (DISPLAY, 24), (DISPLAY, 40), (DISPLAY, 72)),
    "figure": ((TYPER, 10), (TYPER, 18), (TYPER, 18), (DISPLAY, 24), (DISPLAY, 40), (DISPLAY, 72)),
    "heading": ((DISPLAY, 12), (DISPLAY, 24), (DISPLAY, 40), (DISPLAY, 40), (DISPLAY, 72), (DISPLAY, 72)),
    "prompt": ((SANS, 11), (SANS, 24), (SANS, 24), (SANS, 24), (_ROUND, 48), (_ROUND, 96)),
}
_CARD_FACES = (
    (DISPLAY, 72),
    (DISPLAY, 40),
    (DISPLAY, 32),
    (DISPLAY, 24),
    (SANS, 18),
    (DISPLAY, 12),
    (SYSTEM, 8),
    (SANS, 7),
)
_LINES = 30
"""A face looks cramped unless the screen could hold so many of its lines."""

# With 256 colours (in fifteenths of red, green and blue), then with 16, 4 and 2.
_RAMPS: dict[str, tuple[str, Ramp, Ramp, Ramp]] = {
    "backdrop": (
        "000 004 007 00b 407 707 b04",
        (BLACK, BLUE),
        (BLACK, BLACK),
        (BLACK, BLACK),
    ),
    "sunset": (
        "000 004 007 407 707 b07 f04 f40 f90 ff0",
        (BLACK, BLUE, MAGENTA, RED, YELLOW),
        (BLACK, RED, WHITE),
        (BLACK, WHITE),
    ),
    "floor": ("707 407 007 00b 04f 08f", (BLACK, BLUE, BLUE), (BLACK, RED, RED), (BLACK, WHITE, WHITE)),
    "hot": ("fb0 f50 f00 f00 b00 b00 700", (RED, RED), (RED, RED), (BLACK, BLACK)),
    "steel": ("fff ddd ccc bbb aaa", (LIGHT_GREY, LIGHT_GREY), (WHITE, WHITE), (WHITE, WHITE)),
    "gold": ("fff ff0 ff0 fd0 fb0", (YELLOW, YELLOW), (RED, RED), (BLACK, BLACK)),
    "bar": (
        "700 f00 f80 ff0 fff ff0 f80 f00 700",
        (RED, YELLOW, RED),
        (RED, WHITE, RED),
        (BLACK, WHITE, WHITE, BLACK),
    ),
}


class Plate(NamedTuple):
    """A raised panel, and the colour that text on it has to stand out from."""

    ramp: Ramp
    paper: int
    light: int
    dark: int


class Theme:
    """Made anew when the mode or the preferences change, so caches may be keyed by it."""

    def __init__(self, stage: Stage, first: Preferences) -> None:
        self._stage, self._first, self.look, self.preferences = (
            stage,
            first,
            stage.gem.look,
            stage.preferences,
        )
        mode = self.look.mode
        self.shape = across, down = mode.shape
        sizes = dice_sizes(stage)
        self.dice = [die for die in sizes if die.y <= mode.height // 7] or sizes[-1:]
        """The sizes that leave the boards their room, from the largest down."""
        self.dot = Point(down, across)
        """The pixels that make the smallest square."""
        scale = min(mode.width / down / 640, mode.height / across / 400)
        self._tier = bisect(_SCALES, scale)
        self.zoom = max(int(scale), 1)
        """How many times the logo is magnified."""
        self.gap = Point(down * _GAPS[self._tier], across * _GAPS[self._tier])
        self.colourful = mode.pens >= 16
        self.accent = YELLOW if self.colourful else WHITE
        """For text on the dark."""

    def face(self, role: str) -> Font:
        return self._font(*_FACES[role][self._tier])

    def card_font(self, *wishes: Callable[[Font], bool]) -> Font:
        """The preferences' font, in the largest size that grants the first wish which any size can."""
        first, chosen = self._first, self.preferences
        own = chosen.font == first.font and not chosen.points
        faces = [face for face in _CARD_FACES if face[1] <= max(self.look.mode.height // _LINES, 8)]
        for fits in wishes:
            # Our display face has no small sizes, so its relatives stand in.
            fonts = (self._font(*face) for face in faces) if own else [card_font(self._stage, fits)]
            for font in fonts:
                if fits(font):
                    return font
        return font

    def is_large(self, font: Font) -> bool:
        """Whether a font is as large as this screen deserves."""
        return font.ascent >= self.face("strong").ascent

    def name_font(self, font: Font, names: tuple[str, ...], width: int) -> Font:
        return self._stage.name_font(font, names, width)

    def colours(self) -> CardColours:
        return card_colours(self._stage.gem, self.preferences)

    def ink(self, colour: int, on: int) -> int:
        return ink(self._stage.gem, colour, on)

    def inks_on(self, paper: int) -> Inks:
        chosen = self.preferences
        wanted = chosen.text_color, chosen.score_color, DARK_GREY, chosen.name_color, BLACK
        return Inks(paper, *(self.ink(colour, paper) for colour in wanted))

    @cached_property
    def lit_plate(self) -> str:
        """That of the player on turn: the one on which the chosen colour of the name can be read."""
        colour, hot = self.preferences.name_color, self.plates["hot"].paper
        return "gold" if self.colourful and self.ink(colour, hot) != colour else "hot"

    @cached_property
    def ramps(self) -> dict[str, Ramp]:
        pens = self.look.mode.pens
        if pens <= 16:
            return {name: ramps[1:][(16, 4, 2).index(pens)] for name, ramps in _RAMPS.items()}
        return {name: nearest(self._stage.gem, ramps[0]) for name, ramps in _RAMPS.items()}

    @cached_property
    def plates(self) -> dict[str, Plate]:
        edges = {"steel": (WHITE, DARK_GREY), "hot": (YELLOW, BLACK), "gold": (WHITE, RED)}
        plates = {}
        for name, edge in edges.items():
            ramp = self.ramps[name]
            plates[name] = Plate(ramp, ramp[len(ramp) // 2], *(edge if self.colourful else (WHITE, WHITE)))
        paper = ground(self._stage.gem, self.preferences.background)
        key = (
            plates["steel"] if paper == WHITE else plates["steel"]._replace(ramp=(paper, paper), paper=paper)
        )
        return plates | {"key": key}

    def plate(self, rect: Rect, name: str) -> Mark:
        """Its bevel is left out where it would touch a line of small text."""
        ramp, _, light, dark = self.plates[name]
        least_h = (12 if self.colourful else 15) * self.dot.y
        return paint.copper(rect, ramp, Bevel(light, dark, self.dot) if rect.h >= least_h else None)

    def backdrop(self, rect: Rect) -> Mark:
        return paint.copper(rect, self.ramps["backdrop"])

    def shadowed(
        self,
        room: Rect,
        text: str,
        font: Font,
        colour: int,
        align: Align = Align.CENTRE,
        effects: Effect = Effect.NONE,
    ) -> tuple[Mark, ...]:
        """Light text that is lifted off a shaded ground."""
        shadow = room.moved(self.dot.x * self.zoom, self.dot.y * self.zoom)
        front = marks.label(room, text, font, colour, align, effects)
        lifted = self.look.mode.pens > 16 and self.ink(colour, BLACK) == colour and self._tier
        return (marks.label(shadow, text, font, BLACK, align, effects), front) if lifted else (front,)

    def _font(self, name: str, points: int) -> Font:
        return self._stage.fonts.font(name, points, shape=self.shape)
