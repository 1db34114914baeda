"""How a series stands, in words."""

from typing import NamedTuple

from gemyahoo.gem.vdi.names import cut_apart, told_apart
from gemyahoo.language import tr
from gemyahoo.rules.game import MAX_NAME, Game
from gemyahoo.rules.schedule import SERIES
from gemyahoo.rules.standings import WIN
from gemyahoo.rules.tournament import Tournament


class SeriesStanding(NamedTuple):
    game: int
    games: int
    names: tuple[str, ...]
    points: tuple[int, ...]
    """The leader comes first in both."""

    def words(self, letters: int = MAX_NAME, players: int | None = None) -> str:
        """Such as "Game 2 of 3: Ann 1, Bob 0", with names of so many letters, and so many of the best."""
        shown = cut_apart(self.names, lambda text: len(text) <= letters)
        wins = [f"{shown[name]} {wins_of(each)}" for name, each in zip(self.names, self.points, strict=True)]
        standing = ", ".join(wins[:players])
        if self.game > self.games:
            # Translators: an extra game that decides a tied series. {standing} is such as "Ann 1, Bob 1".
            return tr("Decider: {standing}", standing=standing)
        return tr("Game {game} of {games}: {standing}", game=self.game, games=self.games, standing=standing)


def wins_of(points: int) -> str:
    """A shared win is half of one."""
    whole, half = divmod(points, WIN)
    return f"{whole or ''}½" if half else str(whole)


def series_standing(series: Tournament, on_table: Game | None) -> SeriesStanding | None:
    """If it is a series that is being played, or that waits between two games."""
    if series.terms.kind != SERIES:
        return None
    if not (fixture := series.fixture_of(on_table) if on_table else series.next):
        return None
    names, ranked = told_apart([each.name for each in series.terms.players]), [t for _, t in series.table]
    return SeriesStanding(
        fixture.game,
        series.terms.games,
        tuple(names[each.player] for each in ranked),
        tuple(each.points for each in ranked),
    )
