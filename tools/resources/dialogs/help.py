"""The Help dialog."""

from gemyahoo.features.dialogs.help_topics import TABS
from gemyahoo.gem.aes.objects import Obj
from tools.resources.parts import Span, button, centred, dialog, group, panel, px, toggle

_WIDTH = 39
_PAGE = Span(14, 22)


def trees() -> list[Obj]:
    tabs = [
        toggle(n * Span(6, 2) + px(2), px(4), Span(5, 2), label, name, radio=True)
        for n, (name, label) in enumerate(TABS.items())
    ]
    top = Span(1, 13)
    foot = top + _PAGE + px(8)
    children = [
        group(1, px(3), _WIDTH - 2, Span(1, 8), children=tabs),
        panel(1, top, _WIDTH - 2, _PAGE, "page"),
        button(Span(1, 4), foot, 7, "\x04 Back", "back"),
        centred(Span(9, 2), foot + px(1), 6, "", "number"),
        button(16, foot, 7, "Next \x03", "next"),
        button(Span(28, 3), foot, 9, "OK", default=True),
    ]
    return [dialog("help", _WIDTH, foot + Span(1, 11), children)]
