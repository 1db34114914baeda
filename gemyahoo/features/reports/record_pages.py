"""The statistics' pages that set players beside each other."""

from collections.abc import Sequence

from gemyahoo.features.reports.charts import lying_bars
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.features.reports.report_window import PlayerRow
from gemyahoo.features.reports.ruled_table import Column, ruled_table
from gemyahoo.gem.vdi.names import told_apart
from gemyahoo.language import tr, tr_within, worded
from gemyahoo.record.statistics import PlayerStatistics, Statistics
from gemyahoo.rules.game import LEVEL_NAMES, computer_name


def shown_name(player: PlayerStatistics) -> str:
    """A computer has its level beside it, unless it is named after that."""
    if player.computer not in LEVEL_NAMES or player.name.startswith(computer_name(player.computer)):
        return player.name
    return f"{player.name} ({worded(LEVEL_NAMES[player.computer])})"


def everyone_page(page: ReportPage, statistics: Statistics, chosen: PlayerStatistics) -> None:
    players = statistics.players
    figures = (
        # Translators: the statistics' columns, of about 6 letters. "Best" is a score, "Streak" the most wins
        # in a row.
        Column(tr_within("short", "Games"), [str(player.games) for player in players]),
        Column(
            tr_within("short", "Wins"), [str(player.wins) if player.outcomes else "-" for player in players]
        ),
        Column(tr_within("short", "Mean"), [figure(player.mean) for player in players]),
        Column(tr_within("short", "Best"), [figure(player.best) for player in players]),
        Column(
            tr_within("short", "Streak"),
            [str(player.streak) if player.outcomes else "-" for player in players],
        ),
        Column(tr_within("short", "Given up"), [str(player.abandoned) for player in players]),
    )
    names = Column(tr("Player"), list(map(shown_name, players)))
    row = next(row for row, player in enumerate(players) if player is chosen)
    ruled_table(page, names, figures, list(map(PlayerRow, range(len(players)))), row)
    named = zip(told_apart(names.texts), players, strict=True)
    means = [(name, player.mean) for name, player in named if player.mean is not None]
    _bars_if_room(page, tr("Mean score"), sorted(means, key=lambda mean: -mean[1]), ".0f")


def rivals_page(page: ReportPage, statistics: Statistics, chosen: PlayerStatistics) -> None:
    others = enumerate(other.identity for other in statistics.players)
    met = {row: chosen.rivals[other] for row, other in others if other in chosen.rivals}
    if not met:
        page.message(tr("{name} has not finished a game against anyone yet.", name=chosen.name))
        return
    rows = sorted(met, key=lambda row: -met[row].games)
    rivals, tints = [met[row] for row in rows], page.style.tints
    figures = (
        # Translators: columns of games against one rival. "Means" are both players' mean scores.
        Column(tr_within("short", "Won"), [str(each.won) for each in rivals], lambda _: tints.good),
        Column(tr_within("short", "Lost"), [str(each.lost) for each in rivals], lambda _: tints.bad),
        Column(tr_within("short", "Drawn"), [str(each.games - each.won - each.lost) for each in rivals]),
        Column(
            tr_within("short", "Means"),
            [":".join(figure(total / each.games) for total in each.sums) for each in rivals],
        ),
        Column(tr_within("short", "Last game"), [":".join(map(str, each.last)) for each in rivals]),
    )
    page.heading(tr("{name}, head to head", name=chosen.name))
    names = Column(tr("Against"), [shown_name(statistics.players[row]) for row in rows])
    ruled_table(page, names, figures, list(map(PlayerRow, rows)))
    shares = [each.won / each.games for each in rivals]
    _bars_if_room(page, tr("Share of games won"), list(zip(names.texts, shares, strict=True)), ".0%", most=1)


def figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.0f}"


def _bars_if_room(
    page: ReportPage, title: str, values: Sequence[tuple[str, float]], spelled: str, most: float = 0
) -> None:
    style = page.style
    if values and page.height_left >= 3 * style.line_h + len(values) * style.small_h:
        page.take(style.line_h)
        page.heading(title)
        lying_bars(page, values, spelled, most)
