"""The printed registration form."""

from datetime import date
from textwrap import wrap

from gemyahoo.apps.triple.registration import Registration
from gemyahoo.features.paper.pdf import Area, PdfPage, Typeface
from gemyahoo.features.paper.stationery import BODY, GOLD, GREY, NAVY, RULE, TINT, headed_page
from gemyahoo.gem.aes.marks import Align
from gemyahoo.language import Phrase, tr, worded
from gemyahoo.rules.triple import TRIPLE

_NOTES = {
    Phrase("To register"): (
        Phrase("1.  In the Desk menu choose About Triple Yahoo, then Shareware Info, then Register."),
        Phrase("2.  Type the name and the keycode from this page. Capitals and spaces do not matter."),
        Phrase("3.  Click OK. The About box no longer opens when the game starts."),
    ),
    Phrase("Keep this page"): (
        Phrase(
            "There is nothing to pay and nowhere to send it. The keycode depends on the name alone, "
            "so it registers your copy on any computer."
        ),
    ),
}
_LABELS_W, _LINE_H, _LINE_LETTERS = 90, 40, 88


def form_page(owner: Registration, day: date) -> PdfPage:
    page = headed_page(TRIPLE.title, tr("Registration Form"), day)
    x, y, w, _ = BODY
    lines = (
        (tr("Name"), owner.name),
        (tr("Address"), owner.street),
        ("", owner.town),
        (tr("E-mail"), owner.email),
    )
    page.box(Area(x, y + 10, w, len(lines) * _LINE_H + 36), TINT, radius=10)
    y += 26
    for label, value in lines:
        entry = Area(x + _LABELS_W, y + 8, w - _LABELS_W - 20, 22)
        page.text(entry._replace(x=x + 20, w=_LABELS_W - 24), label, Typeface.BOLD, 12, NAVY)
        page.typed(entry, value, 15)
        page.box(entry._replace(y=entry.y + entry.h, h=0.8), RULE)
        y += _LINE_H
    y += 56
    page.box(Area(x + 90, y, w - 180, 104), GOLD, NAVY, radius=10)
    page.typed(Area(x, y + 14, w, 20), tr("YOUR KEYCODE"), 13, Align.CENTRE, colour=GREY)
    page.typed(Area(x, y + 42, w, 44), owner.keycode, 40, Align.CENTRE, colour=NAVY)
    y += 124
    for heading, sentences in _NOTES.items():
        page.text(Area(x, y := y + 22, w, 20), worded(heading), Typeface.BOLD, 14, NAVY)
        for line in (line for each in sentences for line in wrap(worded(each), _LINE_LETTERS)):
            page.text(Area(x, y := y + 21, w, 20), line, Typeface.PLAIN, 12)
        y += 20
    return page
