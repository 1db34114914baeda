"""What the standings say, in the language of the screen that asks."""

from collections.abc import Sequence

from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.names import cut_apart, told_apart
from gemyahoo.language import Phrase, tr, tr_plural, worded
from gemyahoo.rules.game import Player
from gemyahoo.rules.schedule import KNOCKOUT, LEAGUE, SERIES, Fixture
from gemyahoo.rules.tournament import Tournament

KIND_NAMES = {SERIES: Phrase("Series"), LEAGUE: Phrase("League"), KNOCKOUT: Phrase("Knockout")}
_DUPLICATE_NAMES = {
    LEAGUE: Phrase("Duplicate League"),
    KNOCKOUT: Phrase("Duplicate Knockout"),
    SERIES: Phrase("Duplicate Series"),
}
_FROM_THE_END = (Phrase("Final"), Phrase("Semi-final"), Phrase("Quarter-final"))
# Translators: above a column of the bracket. At most 16 letters.
ROUND_HEADINGS = {1: Phrase("Final"), 2: Phrase("Semi-finals"), 4: Phrase.within("short", "Quarter-finals")}
"""By the number of a round's matches."""


def title(tournament: Tournament) -> str:
    return worded((_DUPLICATE_NAMES if tournament.terms.duplicate else KIND_NAMES)[tournament.terms.kind])


def round_and_game(tournament: Tournament, fixture: Fixture) -> str:
    """Such as "Semi-final, game 2 of 3"."""
    games, rounds, game = tournament.terms.games, tournament.schedule.rounds, fixture.game
    if tournament.terms.kind == KNOCKOUT:
        round = worded(_FROM_THE_END[rounds - fixture.round])
    elif rounds > 1:
        round = tr("Round {n} of {rounds}", n=fixture.round, rounds=rounds)
    elif game > games:
        # Translators: an extra game, to break a tie.
        return tr("Decider")
    else:
        return tr("Game {n} of {games}", n=game, games=games) if games > 1 else ""
    if game > games:
        return tr("{round}, decider", round=round)
    return tr("{round}, game {n} of {games}", round=round, n=game, games=games) if games > 1 else round


def entrant_names(tournament: Tournament) -> list[str]:
    """Everyone's name, in the Atari's letters and unlike the others."""
    return list(map(to_atari, told_apart([player.name for player in tournament.terms.players])))


def called(tournament: Tournament, players: Sequence[Player]) -> list[str]:
    """Those players' names among the `entrant_names`."""
    everyone = dict(zip(tournament.terms.players, entrant_names(tournament), strict=True))
    return [everyone[player] for player in players]


def champions(tournament: Tournament) -> str:
    return " & ".join(called(tournament, tournament.champions))


def _cut_names(tournament: Tournament, players: Sequence[int], letters: int) -> list[str]:
    """Those players' names, cut if need be so that together they take no more letters."""
    everyone = entrant_names(tournament)
    whole = [everyone[player] for player in players]
    most = max(letters // len(whole), letters - sum(sorted(map(len, whole))[:-1]))
    shown = cut_apart(everyone, lambda text: len(text) <= most)
    return [shown[name] for name in whole]


def outcome(tournament: Tournament, fixture: Fixture, letters: int) -> str:
    """Such as "Ann 1520, Bob 1388", in that many letters at most. Of more players, the best two."""
    results = list(zip(fixture.players, fixture.totals, strict=True))
    if len(results) > 2:
        results = sorted(results, key=lambda result: -result[1])[:2]
    shown = _cut_names(tournament, [player for player, _ in results], letters - 7 * len(results))
    return ", ".join(f"{name} {total}" for name, (_, total) in zip(shown, results, strict=True))


def headline(tournament: Tournament, letters: int) -> str:
    if not (fixture := tournament.next):
        return tr_plural(
            "Champion: {names}", "Champions: {names}", len(tournament.champions), names=champions(tournament)
        )
    is_pair = not tournament.terms.duplicate and tournament.terms.kind != SERIES
    room = letters - len(_next_game(tournament))
    return _next_game(tournament, *_cut_names(tournament, fixture.players[: 1 + is_pair], room))


def _next_game(tournament: Tournament, name: str = "", other: str = "") -> str:
    if tournament.terms.duplicate:
        # Translators: this and the next five leave the rest of 36 letters to the names.
        begun, due = tr("Under way: {name}, alone", name=name), tr("Next: {name}, alone", name=name)
    elif tournament.terms.kind == SERIES:
        begun = tr("Under way: {name} threw first", name=name)
        due = tr("Next: {name} throws first", name=name)
    else:
        begun = tr("Under way: {name} v {other}", name=name, other=other)
        due = tr("Next: {name} v {other}", name=name, other=other)
    return begun if tournament.current else due


def note(tournament: Tournament, letters: int) -> str:
    schedule = tournament.schedule
    if not tournament.next:
        # Translators: CARDS, PLAY and WATCH are the buttons of the standings.
        return tr("CARDS shows any of its games.")
    if len(schedule.played) > schedule.revealed:
        return tr_plural(
            "Cards are hidden until {n} more has played.",
            "Cards are hidden until {n} more have played.",
            len(schedule.waiting),
        )
    if tournament.computers_only and not tournament.current:
        if tournament.terms.kind == SERIES:
            return tr("PLAY gives the result.")
        return tr("PLAY gives the result. WATCH shows the game.")
    if tournament.terms.duplicate:
        return tr("The same dice for all: the others look away.")
    if schedule.played:
        room = letters - len(tr("Last game: {result}", result=""))
        return tr("Last game: {result}", result=outcome(tournament, schedule.played[-1], room))
    if tournament.terms.kind == SERIES:
        return tr("The first throw passes round the table.")
    return tr("Whoever is named first starts.")
