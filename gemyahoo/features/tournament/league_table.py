"""The table of a league or a series, as marks."""

from collections.abc import Iterator
from itertools import accumulate

from gemyahoo.features.tournament.board_style import BoardStyle, entrant_label, head_marks, medal
from gemyahoo.features.tournament.words import entrant_names
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import CHEQUER, Align, Mark
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.gem.vdi.patterns import SOLID, pattern
from gemyahoo.language import Phrase, worded
from gemyahoo.rules.game import LEVEL_NAMES, computer_name
from gemyahoo.rules.schedule import SERIES
from gemyahoo.rules.standings import DRAW, LOSS, WIN, Tally
from gemyahoo.rules.tournament import Tournament
from gemyahoo.views.screen.series_standing import wins_of
from gemyahoo.views.windows.score_list import ASSISTED_LEGEND

_TITLES = {
    "name": Phrase("Player"),
    # Translators: above a bar of the games won, drawn and lost. At most 8 letters.
    "record": Phrase.within("short", "Record"),
    # Translators: games won. One letter, or two.
    "won": Phrase.within("short", "W"),
    # Translators: games drawn. One letter, or two.
    "drawn": Phrase.within("short", "D"),
    # Translators: games lost. One letter, or two.
    "lost": Phrase.within("short", "L"),
    # Translators: the last game's score. At most 5 letters.
    "last": Phrase.within("short", "Last"),
    # Translators: the mean score. At most 5 letters.
    "mean": Phrase.within("short", "Mean"),
    # Translators: points in a league. At most 4 letters.
    "points": Phrase.within("short", "Pts"),
    # Translators: at most 5 letters.
    "wins": Phrase.within("short", "Wins"),
}
_NARROW = {"place": 20, "name": 0, "won": 22, "drawn": 22, "lost": 22, "last": 40, "mean": 40, "points": 32}
_WIDE = {
    "place": 36,
    "name": 0,
    "record": 64,
    "won": 28,
    "drawn": 24,
    "lost": 24,
    "last": 48,
    "mean": 48,
    "points": 40,
}
_SERIES = {"place": 24, "name": 0, "last": 48, "mean": 48, "wins": 48}
"""Each column's width in pixels; the names get the rest."""
_WIDE_FROM = 400
_CHECK = "\x08"


def league_height(style: BoardStyle, tournament: Tournament, most: int) -> int:
    head, rows = _head_height(style), len(tournament.terms.players)
    return head + rows * min((most - head) // rows, 2 * style.look.ch + 2)


def league_marks(style: BoardStyle, tournament: Tournament, board: Rect) -> Iterator[Mark]:
    head = board._replace(h=_head_height(style))
    yield from head_marks(style, head)
    font = style.look.font if board.w >= _WIDE_FROM or style.look.ch > 8 else style.look.small_font
    # The names need no title, so the legend takes its place.
    titles = _TITLES | ({"name": ASSISTED_LEGEND} if tournament.assisted else {})
    for column, cell in _cells(tournament, head._replace(h=head.h - 1)).items():
        align = Align.LEFT if column in ("name", "record") else Align.RIGHT
        yield marks.label(cell, worded(titles.get(column, "")), font, align=align)
    height = (board.h - head.h) // len(tournament.terms.players)
    for index, (place, tally) in enumerate(tournament.table):
        row = Rect(board.x, head.bottom + index * height, board.w, height)
        yield marks.fill(row, style.stripe if index % 2 else WHITE)
        if index and style.stripe == WHITE:
            yield marks.fill(row._replace(h=1), style.rule, SOLID if style.coloured else CHEQUER)
        cells = _cells(tournament, row._replace(y=row.y + 1, h=height - 1))
        yield from _row(style, tournament, cells, place, tally)


def _head_height(style: BoardStyle) -> int:
    return style.look.ch + 4


def _cells(cup: Tournament, row: Rect) -> dict[str, Rect]:
    columns = _WIDE if row.w >= _WIDE_FROM else _NARROW
    if cup.terms.kind == SERIES:
        columns = _SERIES | {"place": columns["place"]}
    margin = columns["place"] // 5
    widths = [width or row.w - margin - sum(columns.values()) for width in columns.values()]
    lefts = accumulate(widths, initial=row.x)
    return {column: row._replace(x=x, w=w) for column, x, w in zip(columns, lefts, widths, strict=False)}


def _row(
    style: BoardStyle, cup: Tournament, cells: dict[str, Rect], place: int, tally: Tally
) -> Iterator[Mark]:
    font, totals = style.look.font, tally.totals
    if totals and place <= len(style.medals):
        yield from medal(style, cells["place"].grown(-1, -(cells["place"].h > 14)), place)
    else:
        yield marks.label(cells["place"], str(place) if totals else "-", font, style.faint, Align.CENTRE)
    yield from _name(style, cup, cells["name"], tally.player)
    hidden = any(tally.player in fixture.players for fixture in cup.schedule.played[cup.schedule.revealed :])
    figures = {
        "won": tally.outcomes.count(WIN),
        "drawn": tally.outcomes.count(DRAW),
        "lost": tally.outcomes.count(LOSS),
        "last": _CHECK if hidden else totals[-1] if totals else "-",
        "mean": round(tally.mean) if totals else "-",
    }
    for column in filter(cells.__contains__, figures):
        figure = figures[column]
        yield marks.label(
            cells[column], str(figure), font, style.faint if figure in (0, "-") else BLACK, Align.RIGHT
        )
    column, merit = ("wins", wins_of(tally.points)) if "wins" in cells else ("points", str(tally.points))
    yield marks.fitted(cells[column], merit, font, style.accent, Align.RIGHT, marks.bold_if_clear(font))
    if "record" in cells:
        games = cup.terms.games * (len(cup.terms.players) - 1)
        yield from _record(
            style, cells["record"].centred(cells["record"].w, font.height * 3 // 4), tally, games
        )


def _name(style: BoardStyle, cup: Tournament, cell: Rect, player: int) -> Iterator[Mark]:
    """Whoever plays next stands out. A computer has its level beside it, where there is room."""
    (name, level, *_), look, everyone = cup.terms.players[player], style.look, entrant_names(cup)
    # In a series everyone plays next, so it is whoever throws first.
    next_up = cup.next is not None and player in cup.next.players[: 1 if cup.terms.kind == SERIES else None]
    paper = style.lit if style.coloured else style.accent
    room = cell._replace(w=cell.w - 6)
    colour = WHITE if next_up and not style.coloured else BLACK
    assisted = player in cup.assisted_players
    label = entrant_label(style, room, everyone[player], everyone, look.font, colour, assisted=assisted)
    ink = Rect(room.x, cell.y, label.rect.w - 2 * (room.x - label.rect.x), cell.h)
    if next_up:
        yield marks.fill(ink.centred(ink.w + 4, min(cell.h, look.ch + 2)), paper)
    yield label
    tag = Rect(ink.right + 6, cell.y + look.ch // 8, room.right - ink.right - 6, cell.h)
    words = worded(LEVEL_NAMES.get(level or "", ""))
    if level and computer_name(level) not in name and look.small_font.width(words) <= tag.w:
        yield marks.label(tag, words, look.small_font, style.faint)


def _record(style: BoardStyle, bar: Rect, tally: Tally, games: int) -> Iterator[Mark]:
    """A bar as long as all the player's games: won, drawn, lost, and still to come."""
    yield marks.fill(bar, WHITE)
    inside, done = bar.grown(-1), 0
    lost = SOLID if style.bad != style.good else pattern(2)
    for outcome, colour, shade in (
        (WIN, style.good, SOLID),
        (DRAW, style.faint, CHEQUER),
        (LOSS, style.bad, lost),
    ):
        left, done = inside.w * done // games, done + tally.outcomes.count(outcome)
        yield marks.fill(inside._replace(x=inside.x + left, w=inside.w * done // games - left), colour, shade)
    yield marks.ring(bar, style.faint)
