"""The About dialog."""

from collections.abc import Iterator
from functools import partial

from gemyahoo.apps.top import paint
from gemyahoo.apps.top.theme import Theme
from gemyahoo.apps.top.title import logo
from gemyahoo.features.dialogs.credits import CREDITS
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.font_faces import OWN_SANS
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import worded
from gemyahoo.views.screen.stage import Stage


async def about(stage: Stage, theme: Theme) -> None:
    async with stage.app.dialog("about") as form:
        form.drawings["poster"] = partial(_poster, stage, theme)
        await form.do()


def _poster(stage: Stage, theme: Theme, rect: Rect) -> Iterator[Mark]:
    look = stage.gem.look
    font = stage.fonts.font(OWN_SANS.name, 11 if look.ch == 16 else 9)
    head, pitch = rect._replace(h=rect.h * 46 // 100), font.height + 1
    foot = rect._replace(y=rect.bottom - look.ch // 2, h=look.ch // 2)
    yield from (marks.fill(rect, BLACK), paint.stars(head), logo(stage, theme, head))
    yield paint.copper(foot, theme.ramps["bar"])
    y = head.bottom
    for paragraph, colour in zip(CREDITS, (theme.accent, WHITE), strict=True):
        for line in marks.wrapped(worded(paragraph), font, rect.w - look.cw):
            yield marks.label(rect._replace(y=y, h=pitch), line, font, colour, Align.CENTRE)
            y += pitch
        y += pitch // 2
