"""A tournament's standings, as far as they may be seen."""

from gemyahoo.apps.guest.flow import Flow, squeezed
from gemyahoo.features.tournament.words import ROUND_HEADINGS, entrant_names, round_and_game, title
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, YELLOW
from gemyahoo.language import tr
from gemyahoo.rules.schedule import KNOCKOUT, SERIES
from gemyahoo.rules.standings import Match
from gemyahoo.rules.tournament import Tournament
from gemyahoo.views.screen.series_standing import wins_of

_ROW = 22


def standings_page(flow: Flow, tournament: Tournament, guest: str) -> None:
    names = entrant_names(tournament)
    own = [player.guest for player in tournament.terms.players].index(guest)
    if tournament.terms.kind == KNOCKOUT:
        for matches in tournament.schedule.bracket:
            flow.heading(ROUND_HEADINGS[len(matches)])
            for match in matches:
                _match(flow, match, names, own)
        return
    kind, now = title(tournament), round_and_game(tournament, tournament.next) if tournament.next else ""
    flow.heading(tr("{kind}: {stage}", kind=kind, stage=now) if now else kind)
    is_series = tournament.terms.kind == SERIES
    headings = tr("Games"), tr("Wins") if is_series else tr("Points")
    step = max(flow.narrow_font.width(heading) for heading in headings) + 8
    line = flow.row(18).grown(-6, 0)
    for n, heading in enumerate(reversed(headings)):
        flow.marks.append(marks.label(line.moved(-n * step, 0), heading, flow.narrow_font, align=Align.RIGHT))
    for place, tally in tournament.table:
        line = _row(flow, tally.player == own)
        name = f"{place}. {names[tally.player]}"
        flow.marks.append(squeezed(line._replace(w=line.w - step - 24), name, flow.fonts))
        for n, figure in enumerate(
            (wins_of(tally.points) if is_series else tally.points, len(tally.outcomes))
        ):
            flow.marks.append(
                marks.label(line.moved(-n * step, 0), str(figure), flow.font, align=Align.RIGHT)
            )


def _match(flow: Flow, match: Match, names: list[str], own: int) -> None:
    """Each player's totals in the last games of the match. The winner is in blue."""
    for player in match.lines:
        line = _row(flow, player == own)
        if player is None:
            flow.marks.append(marks.label(line, "-", flow.font))
            continue
        ink = BLUE if player == match.winner else BLACK
        totals = " ".join(str(contest.total(player)) for contest in match.contests[-3:])
        room = line._replace(w=line.w - flow.font.width(f" {totals}"))
        flow.marks.append(squeezed(room, names[player], flow.fonts, ink))
        flow.marks.append(marks.label(line, totals, flow.font, ink, Align.RIGHT))
    flow.row(6)


def _row(flow: Flow, own: bool) -> Rect:
    box = flow.row(_ROW)._replace(h=_ROW + 1)
    flow.marks += [marks.fill(box, YELLOW)] * own + [marks.ring(box, BLACK)]
    return box.grown(-6, 0)
