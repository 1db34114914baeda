"""The printed registration form."""

from datetime import date

from gemyahoo.apps.triple.registration import Registration
from gemyahoo.features.paper.pdf import Area, PdfPage, Typeface
from gemyahoo.features.paper.stationery import BODY, GOLD, GREY, NAVY, RULE, TINT, headed_page
from gemyahoo.gem.aes.marks import Align
from gemyahoo.rules.triple import TRIPLE

_NOTES = {
    "To register": (
        "1.  In the Desk menu choose About Triple Yahoo, then Shareware Info, then Register.",
        "2.  Type the name and the keycode from this page. Capitals and spaces do not matter.",
        "3.  Click OK. The About box no longer opens when the game starts.",
    ),
    "Keep this page": (
        "There is nothing to pay and nowhere to send it. The keycode depends on the name alone,",
        "so it registers your copy on any computer.",
    ),
}
_LABELS_W, _LINE_H = 90, 40


def form_page(owner: Registration, day: date) -> PdfPage:
    page = headed_page(TRIPLE.title, "Registration Form", day)
    x, y, w, _ = BODY
    lines = ("Name", owner.name), ("Address", owner.street), ("", owner.town), ("E-mail", owner.email)
    page.box(Area(x, y + 10, w, len(lines) * _LINE_H + 36), TINT, radius=10)
    y += 26
    for label, value in lines:
        entry = Area(x + _LABELS_W, y + 8, w - _LABELS_W - 20, 22)
        page.text(entry._replace(x=x + 20), label, Typeface.BOLD, 12, NAVY)
        page.typed(entry, value, 15)
        page.box(entry._replace(y=entry.y + entry.h, h=0.8), RULE)
        y += _LINE_H
    y += 56
    page.box(Area(x + 90, y, w - 180, 104), GOLD, NAVY, radius=10)
    page.typed(Area(x, y + 14, w, 20), "YOUR KEYCODE", 13, Align.CENTRE, colour=GREY)
    page.typed(Area(x, y + 42, w, 44), owner.keycode, 40, Align.CENTRE, colour=NAVY)
    y += 124
    for heading, sentences in _NOTES.items():
        page.text(Area(x, y := y + 22, w, 20), heading, Typeface.BOLD, 14, NAVY)
        for sentence in sentences:
            page.text(Area(x, y := y + 21, w, 20), sentence, Typeface.PLAIN, 12)
        y += 20
    return page
