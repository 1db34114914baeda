"""The title screen."""

from collections.abc import Iterator
from functools import lru_cache

from gemyahoo.apps.top import paint
from gemyahoo.apps.top.theme import Theme
from gemyahoo.apps.top.window import PAGE, TopPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, joined
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import Phrase, worded
from gemyahoo.sound.cues import Cue
from gemyahoo.views.dice.dice_marks import die_mark
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.art import picture

_MOTTO = Phrase("Five dice. Four columns. No mercy.")
_CREDIT = Phrase("After the Amiga game by Miljenko Vranković, 1995")
_PROMPT = Phrase("Click, or press Return")
_LIFTS = 0, 2, 3, 2, 0
"""The dice leap in an arch."""


class Title(TopPage):
    def content(self) -> Iterator[Sheet]:
        whole = Rect(0, 0, *self.room)
        yield self.window.page(_title_marks(self.view, self.window.theme, whole), {PAGE: whole})

    def spoken(self) -> Iterator[Part]:
        yield Part(self, joined([worded(_MOTTO), worded(_CREDIT)]))
        yield Part("prompt", worded(_PROMPT), is_focus=True)

    def entered(self) -> None:
        self.view.sound(Cue.TITLE)

    def left(self) -> None:
        self.view.speaker.hush()


def logo(stage: Stage, theme: Theme, room: Rect) -> Mark:
    """The largest that the room can hold."""
    (own,), (small,) = picture(stage.app, "logo", room), picture(stage.app, "logo", room, "small")
    sizes = (paint.magnified(own, zoom, room) for zoom in range(theme.zoom, 0, -1))
    return next((mark for mark in sizes if mark.rect.w <= room.w and mark.rect.h <= room.h), small)


@lru_cache(maxsize=2)
def _title_marks(stage: Stage, theme: Theme, whole: Rect) -> tuple[Mark, ...]:
    prompt, gap = theme.face("prompt"), theme.gap
    foot_h = ink_height(prompt) + 4 * gap.y
    foot = whole._replace(y=whole.h - foot_h, h=foot_h)
    dusk = whole._replace(y=foot.y * 56 // 100, h=foot.y * 19 // 100)
    ground = whole._replace(y=dusk.bottom, h=foot.y - dusk.bottom)
    return (
        paint.copper(dusk, theme.ramps["sunset"]),
        paint.stars(whole._replace(h=dusk.y + dusk.h // 4)),
        paint.copper(ground, theme.ramps["floor"]),
        paint.floor(ground, BLACK),
        paint.copper(foot._replace(y=foot.y - 3 * gap.y, h=3 * gap.y), theme.ramps["bar"]),
        *_lettering(stage, theme, whole._replace(h=dusk.y)),
        *_dice(stage, theme, Point(whole.centre.x, ground.centre.y)),
        marks.label(foot, worded(_PROMPT), prompt, WHITE, Align.CENTRE),
    )


def _lettering(stage: Stage, theme: Theme, sky: Rect) -> Iterator[Mark]:
    def face(role: str, text: str) -> Font:
        return theme.face(role if theme.face(role).width(text) <= sky.w else "small")

    motto, credit = worded(_MOTTO), worded(_CREDIT)
    lines = (motto, face("figure", motto), theme.accent), (credit, face("text", credit), WHITE)
    words_h = sum(ink_height(font) + 3 * theme.gap.y for _, font, _ in lines)
    yield (mark := logo(stage, theme, sky._replace(h=sky.h - words_h)))
    y = (mark.rect.bottom + sky.h - words_h) // 2
    for text, font, colour in lines:
        line = sky._replace(y=y, h=ink_height(font) + 3 * theme.gap.y)
        # No star is to be taken for a full stop.
        yield marks.fill(line.centred(font.width(text) + 8 * theme.gap.x, line.h), BLACK)
        yield marks.label(line, text, font, colour, Align.CENTRE)
        y = line.bottom


def _dice(stage: Stage, theme: Theme, foot: Point) -> Iterator[Mark]:
    w, h = next((die for die in theme.dice if die.x * len(_LIFTS) <= 2 * foot.x), theme.dice[-1])
    pitch = min(w * 3 // 2, 2 * foot.x // len(_LIFTS))
    for position, lift in enumerate(_LIFTS, -2):
        rect = Rect(foot.x + position * pitch, foot.y - h * (2 + lift) // 8, 0, 0).centred(w, h)
        yield die_mark(stage, rect, position + 3)
