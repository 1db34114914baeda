"""What the standings say."""

from gemyahoo.rules.schedule import LEAGUE, Fixture
from gemyahoo.rules.tournament import Tournament

_FROM_THE_END = ("Final", "Semi-final", "Quarter-final")


def title(tournament: Tournament) -> str:
    terms = tournament.terms
    return f"{'Duplicate ' * terms.duplicate}{terms.kind.title()}"


def round_name(tournament: Tournament, round: int) -> str:
    rounds = tournament.schedule.rounds
    if tournament.terms.kind != LEAGUE:
        return _FROM_THE_END[rounds - round]
    return f"Round {round} of {rounds}" if rounds > 1 else ""


def stage(tournament: Tournament, fixture: Fixture) -> str:
    """Such as "Semi-final, game 2 of 3"."""
    games = tournament.terms.games
    game = "decider" if fixture.game > games else f"game {fixture.game} of {games}" if games > 1 else ""
    return ", ".join(filter(None, (round_name(tournament, fixture.round), game))).capitalize()


def names(tournament: Tournament, fixture: Fixture, letters: int) -> list[str]:
    """Cut, if need be, to share that many letters."""
    whole = [tournament.terms.players[player].name for player in fixture.players]
    most = max(letters // len(whole), letters - sum(sorted(map(len, whole))[:-1]))
    return [name if len(name) <= most else f"{name[: most - 1].rstrip()}." for name in whole]


def outcome(tournament: Tournament, fixture: Fixture, letters: int) -> str:
    """Such as "Ann 1520, Bob 1388", in that many letters at most."""
    shown = names(tournament, fixture, letters - 7 * len(fixture.players))
    return ", ".join(f"{name} {total}" for name, total in zip(shown, fixture.totals, strict=True))


def computers_only(tournament: Tournament) -> bool:
    """Whether the next game needs no person."""
    fixture = tournament.next
    return fixture is not None and all(tournament.terms.players[each].computer for each in fixture.players)


def headline(tournament: Tournament, letters: int) -> str:
    if not (fixture := tournament.next):
        champions = tournament.champions
        return f"Champion{'s' * (len(champions) > 1)}: {' & '.join(player.name for player in champions)}"
    lead = "Under way: " if tournament.current else "Next: "
    alone = ", alone" * tournament.terms.duplicate
    return lead + " v ".join(names(tournament, fixture, letters - len(lead) - len(alone or " v "))) + alone


def note(tournament: Tournament, letters: int) -> str:
    schedule = tournament.schedule
    if not tournament.next:
        return "CARDS shows any of its games."
    if len(schedule.played) > schedule.revealed:
        left = len(schedule.waiting)
        return f"Cards are hidden until {left} more {'has' if left == 1 else 'have'} played."
    if computers_only(tournament):
        return "The computers play their games out at once."
    if tournament.terms.duplicate:
        return "The same dice for all: the others look away."
    if schedule.played:
        return f"Last game: {outcome(tournament, schedule.played[-1], letters - 11)}"
    return "Whoever is named first starts."
