"""A game's score cards, side by side on one page."""

from collections.abc import Iterator
from datetime import date
from itertools import chain

from gemyahoo.features.paper.pdf import INK, PAPER, Area, PdfPage, Typeface, printed_names
from gemyahoo.features.paper.stationery import BODY, GOLD, GREY, NAVY, RULE, TINT, draw_die, headed_page
from gemyahoo.gem.aes.marks import Align
from gemyahoo.language import tr, worded
from gemyahoo.rules.boxes import Box
from gemyahoo.rules.card import Card, SumRow
from gemyahoo.rules.game import Game
from gemyahoo.views.card.card_layout import GRAND_TOTAL
from gemyahoo.views.screen.status import by_outcome

_LABELS_W, _WIDEST_CARD = 112, 300
_NAMES_H, _HEADINGS_H, _TOTAL_H, _FOOT_H = 26, 15, 30, 34
_DIE = 13


def card_page(game: Game, day: date) -> PdfPage:
    page = headed_page(game.variant.title, tr("Score Card"), day)
    card_w = min(_WIDEST_CARD, (BODY.w - _LABELS_W) / len(game.players))
    labels = BODY._replace(w=BODY.w - card_w * len(game.players), h=BODY.h - _FOOT_H)
    _labels(page, labels, game.card)
    names = printed_names(game.names)
    for seat, card in enumerate(game.cards):
        area = labels._replace(x=labels.x + labels.w + seat * card_w, w=card_w)
        _card(page, area, names[seat], card, won=game.finished and seat in game.leaders)
        if seat in game.assisted:
            page.typed(area._replace(y=area.y + area.h + 1, h=10), tr("assisted"), 8, Align.CENTRE, GREY)
    page.typed(
        BODY._replace(y=labels.y + labels.h + 12, h=20), _state(game, names), 12, Align.CENTRE, colour=NAVY
    )
    return page


def _rows(area: Area, card: Card) -> Iterator[tuple[Area, Box | SumRow]]:
    """Each row, after its place."""
    rows = list(chain(*card.variant.sections))
    height = (area.h - _NAMES_H - _HEADINGS_H - _TOTAL_H) / len(rows)
    for index, row in enumerate(rows):
        yield area._replace(y=area.y + _NAMES_H + _HEADINGS_H + index * height, h=height), row


def _labels(page: PdfPage, area: Area, card: Card) -> None:
    page.box(area._replace(h=_NAMES_H + _HEADINGS_H), NAVY)
    for place, row in _rows(area, card):
        is_sum = isinstance(row, SumRow)
        page.box(place, TINT if is_sum else None, RULE)
        typeface, colour = (Typeface.BOLD, NAVY) if is_sum else (Typeface.PLAIN, INK)
        page.text(_inside(place, 8), worded(row.label), typeface, 11, colour)
        if isinstance(row, Box) and row.face:
            draw_die(page, place.x + place.w - _DIE - 8, place.y + (place.h - _DIE) / 2, _DIE, row.face)
    page.box(_total_row(area), TINT, NAVY)
    page.text(_inside(_total_row(area), 8), worded(GRAND_TOTAL.label), Typeface.BOLD, 14, NAVY)
    page.box(area, None, NAVY)


def _card(page: PdfPage, area: Area, name: str, card: Card, won: bool) -> None:
    def cell(row: Area, column: int) -> Area:
        width = row.w / len(card.variant.columns)
        return row._replace(x=row.x + column * width, w=width)

    page.box(area._replace(h=_NAMES_H + _HEADINGS_H), NAVY)
    name_h = _NAMES_H + (_HEADINGS_H if card.variant.one_column else 2)
    page.typed(_inside(area._replace(h=name_h), 4), name, 15, Align.CENTRE, colour=PAPER)
    headings = area._replace(y=area.y + _NAMES_H - 2, h=_HEADINGS_H)
    for column, heading in enumerate(card.variant.headings):
        page.typed(_inside(cell(headings, column), 2), worded(heading), 9, Align.CENTRE, colour=PAPER)
    for line, row in _rows(area, card):
        is_sum = isinstance(row, SumRow)
        for column, value in enumerate(card.across(row)):
            page.box(place := cell(line, column), TINT if is_sum else None, RULE)
            if value is not None:
                colour = GREY if not value else NAVY if is_sum else INK
                page.typed(_inside(place, 3), str(value), 12, Align.CENTRE, colour)
    page.box(_total_row(area), GOLD if won else TINT, NAVY)
    page.typed(_total_row(area), str(card.total), 19, Align.CENTRE)
    page.box(area, None, NAVY)


def _total_row(area: Area) -> Area:
    return area._replace(y=area.y + area.h - _TOTAL_H, h=_TOTAL_H)


def _inside(area: Area, margin: float) -> Area:
    return area._replace(x=area.x + margin, w=area.w - 2 * margin)


def _state(game: Game, names: list[str]) -> str:
    winners, total = " & ".join(names[seat] for seat in game.leaders), game.best_total
    if game.finished:
        state = by_outcome(
            game,
            tr("{name} scored {total}", name=winners, total=total),
            tr("{name} won with {total}", name=winners, total=total),
            tr("{names} tied at {total}", names=winners, total=total),
        )
    else:
        name = names[game.seat]
        state = tr(
            "Round {round} of {rounds}, {name} to play", round=game.round, rounds=game.rounds, name=name
        )
    # Translators: a seeded game's dice follow from a chosen number. {state} is such as "Ann won with 250".
    return tr("{state} (seeded)", state=state) if game.seeded else state
