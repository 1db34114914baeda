"""A tournament's table, bracket and podium, for a screen reader."""

from collections.abc import Iterator

from gemyahoo.features.tournament.words import ROUND_HEADINGS
from gemyahoo.gem.aes.speech.parts import joined, listed
from gemyahoo.language import tr, worded
from gemyahoo.rules.schedule import KNOCKOUT
from gemyahoo.rules.standings import DRAW, LOSS, WIN, Match
from gemyahoo.rules.tournament import Tournament
from gemyahoo.views.speech.sentences import points


def spoken_standings(tournament: Tournament) -> str:
    return joined(_bracket(tournament) if tournament.terms.kind == KNOCKOUT else _league(tournament))


def spoken_podium(tournament: Tournament) -> str:
    steps = enumerate(tournament.podium, 1)
    return joined(
        listed(tr("Place {place}", place=place), *(each.name for each in players))
        for place, players in steps
        if players
    )


def _league(tournament: Tournament) -> Iterator[str]:
    for place, tally in tournament.table:
        won, drawn, lost = map(tally.outcomes.count, (WIN, DRAW, LOSS))
        record = (
            tr(
                "won {won}, drawn {drawn}, lost {lost}, mean {mean}",
                won=won,
                drawn=drawn,
                lost=lost,
                mean=round(tally.mean),
            )
            if tally.totals
            else ""
        )
        assisted = tr("assisted") if tally.player in tournament.assisted_players else ""
        yield listed(
            tr("Place {place}", place=place),
            _names(tournament)[tally.player],
            points(tally.points),
            record,
            assisted,
        )


def _bracket(tournament: Tournament) -> Iterator[str]:
    for round, matches in enumerate(tournament.schedule.bracket):
        if told := joined(_match(_names(tournament), match, is_first=round == 0) for match in matches):
            yield f"{worded(ROUND_HEADINGS[len(matches)])}: {told}"


def _match(names: list[str], match: Match, is_first: bool) -> str:
    known = [player for player in match.lines if player is not None]
    if len(known) < 2:
        return joined(
            tr("{name} has a bye.", name=name) if is_first else tr("{name} waits for an opponent.", name=name)
            for name in map(names.__getitem__, known)
        )
    one, other = sorted(known, key=lambda player: player != match.winner)
    if match.winner is None:
        pairing = tr("{one} plays {other}", one=names[one], other=names[other])
    else:
        pairing = tr("{winner} beat {loser}", winner=names[one], loser=names[other])
    # Translators: a game's result, such as "250 to 212".
    games = (
        tr("{score} to {other}", score=contest.total(one), other=contest.total(other))
        for contest in match.contests
    )
    return listed(pairing, *games)


def _names(tournament: Tournament) -> list[str]:
    return [player.name for player in tournament.terms.players]
