"""What the standings say."""

from collections.abc import Sequence

from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.names import cut_apart, told_apart
from gemyahoo.rules.game import Player
from gemyahoo.rules.schedule import KNOCKOUT, LEAGUE, SERIES, Fixture
from gemyahoo.rules.tournament import Tournament

KIND_NAMES = {SERIES: "Series", LEAGUE: "League", KNOCKOUT: "Knockout"}
_DUPLICATE_NAMES = {LEAGUE: "Duplicate League", KNOCKOUT: "Duplicate Knockout", SERIES: "Duplicate Series"}
_FROM_THE_END = ("Final", "Semi-final", "Quarter-final")
ROUND_HEADINGS = {1: "Final", 2: "Semi-finals", 4: "Quarter-finals"}
"""By the number of a round's matches."""


def title(tournament: Tournament) -> str:
    return (_DUPLICATE_NAMES if tournament.terms.duplicate else KIND_NAMES)[tournament.terms.kind]


def stage(tournament: Tournament, fixture: Fixture) -> str:
    """Such as "Semi-final, game 2 of 3"."""
    games, rounds, game = tournament.terms.games, tournament.schedule.rounds, fixture.game
    if tournament.terms.kind == KNOCKOUT:
        round = _FROM_THE_END[rounds - fixture.round]
    elif rounds > 1:
        round = f"Round {fixture.round} of {rounds}"
    else:
        return "Decider" if game > games else f"Game {game} of {games}" if games > 1 else ""
    return f"{round}, decider" if game > games else f"{round}, game {game} of {games}" if games > 1 else round


def entrants(tournament: Tournament) -> list[str]:
    """Everyone's name, in the Atari's letters and unlike the others."""
    return list(map(to_atari, told_apart([player.name for player in tournament.terms.players])))


def called(tournament: Tournament, players: Sequence[Player]) -> list[str]:
    """Those players' names among the `entrants`."""
    everyone = dict(zip(tournament.terms.players, entrants(tournament), strict=True))
    return [everyone[player] for player in players]


def names(tournament: Tournament, players: Sequence[int], letters: int) -> list[str]:
    """Cut, if need be, to share that many letters."""
    everyone = entrants(tournament)
    whole = [everyone[player] for player in players]
    most = max(letters // len(whole), letters - sum(sorted(map(len, whole))[:-1]))
    shown = cut_apart(everyone, lambda text: len(text) <= most)
    return [shown[name] for name in whole]


def outcome(tournament: Tournament, fixture: Fixture, letters: int) -> str:
    """Such as "Ann 1520, Bob 1388", in that many letters at most. Of more players, the best two."""
    results = list(zip(fixture.players, fixture.totals, strict=True))
    if len(results) > 2:
        results = sorted(results, key=lambda result: -result[1])[:2]
    shown = names(tournament, [player for player, _ in results], letters - 7 * len(results))
    return ", ".join(f"{name} {total}" for name, (_, total) in zip(shown, results, strict=True))


def headline(tournament: Tournament, letters: int) -> str:
    if not (fixture := tournament.next):
        champions = " & ".join(called(tournament, tournament.champions))
        return f"Champions: {champions}" if len(tournament.champions) > 1 else f"Champion: {champions}"
    if tournament.terms.duplicate:
        sentence = "Under way: {}, alone" if tournament.current else "Next: {}, alone"
    elif tournament.terms.kind == SERIES:
        sentence = "Under way: {} threw first" if tournament.current else "Next: {} throws first"
    else:
        sentence = "Under way: {} v {}" if tournament.current else "Next: {} v {}"
    named = fixture.players[: sentence.count("{}")]
    return sentence.format(*names(tournament, named, letters - len(sentence.replace("{}", ""))))


def note(tournament: Tournament, letters: int) -> str:
    schedule = tournament.schedule
    if not tournament.next:
        return "CARDS shows any of its games."
    if len(schedule.played) > schedule.revealed:
        if len(schedule.waiting) == 1:
            return "Cards are hidden until 1 more has played."
        return f"Cards are hidden until {len(schedule.waiting)} more have played."
    if tournament.computers_only and not tournament.current:
        if tournament.terms.kind == SERIES:
            return "PLAY gives the result."
        return "PLAY gives the result. WATCH shows the game."
    if tournament.terms.duplicate:
        return "The same dice for all: the others look away."
    if schedule.played:
        return f"Last game: {outcome(tournament, schedule.played[-1], letters - 11)}"
    if tournament.terms.kind == SERIES:
        return "The first throw passes round the table."
    return "Whoever is named first starts."
