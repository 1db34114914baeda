"""A tournament as the JSON value of a .TRN file."""

import re
from dataclasses import replace
from typing import NamedTuple

from gemyahoo.causes import about
from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import FORMAT, SERIES_FORMAT, BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import from_record, player_record, read_player, to_record, variant_of
from gemyahoo.rules.schedule import (
    KINDS,
    MAX_ENTRANTS,
    MAX_GAMES,
    MIN_ENTRANTS,
    SERIES,
    Fixture,
    Terms,
    Totals,
)
from gemyahoo.rules.tournament import Tournament

MAX_TOTAL = 99_999
_MAX_SEED = 10**24
"""Leaves room in a game's seed for the round and the game."""


class _Result(NamedTuple):
    """As the file has it: players count from 1."""

    players: tuple[int, ...]
    totals: Totals
    assisted: tuple[int, ...]


def tournament_record(tournament: Tournament) -> Json:
    terms = tournament.terms
    record: Json = {"format": SERIES_FORMAT if terms.kind == SERIES else FORMAT}
    record |= {"game": tournament.variant.key, "id": tournament.id}
    record |= {"kind": terms.kind, "games": terms.games, "duplicate": terms.duplicate}
    if terms.duplicate:
        record["seed"] = tournament.seed
    record["players"] = [player_record(player) for player in terms.players]
    record["results"] = [_result_record(tournament, fixture) for fixture in tournament.schedule.played]
    if tournament.podium_due:
        record["podium_due"] = True
    if tournament.held:
        record["held"] = [to_record(game) for game in tournament.held]
    if tournament.current:
        record |= {"current": to_record(tournament.current), "adjourned": tournament.adjourned}
    return record


def read_tournament(value: object) -> Tournament:
    """Checks the results against the schedule. Raises `BadRecord`."""
    record = fields.document(value, SERIES_FORMAT)
    variant = variant_of(record)
    id, terms = fields.text(record.get("id"), '"id"').lower(), _read_terms(record)
    if not re.fullmatch("[0-9a-z_-]{1,48}", id):
        raise fields.wrong(id, '"id"', Phrase("1 to 48 letters and digits"))
    seed = _within(record.get("seed"), '"seed"', -_MAX_SEED, _MAX_SEED) if terms.duplicate else None
    tournament = _with_results(Tournament(variant, id, terms, seed), record.get("results") or [])
    if terms.kind == SERIES and (refusal := variant.refusal_of_players(len(terms.players))):
        raise BadRecord(refusal)
    podium_due = fields.flag(record.get("podium_due"), '"podium_due"') and tournament.next is None
    held = fields.items(record.get("held") or [], '"held"')
    tournament = replace(
        tournament, held=tuple(_read_held(tournament, game) for game in held), podium_due=podium_due
    )
    if fields.absent(record.get("current")):
        return tournament
    current = _read_game(record["current"], '"current"')
    if not tournament.awaits(current):
        raise BadRecord(Phrase('"current" is not the next game'))
    return tournament.at(current, fields.flag(record.get("adjourned"), '"adjourned"'))


def _result_record(tournament: Tournament, fixture: Fixture) -> Json:
    record = {"players": [player + 1 for player in fixture.players], "totals": list(fixture.totals)}
    assisted = [player + 1 for player in fixture.players if (fixture.number, player) in tournament.assisted]
    return record | ({"assisted": assisted} if assisted else {})


def _within(value: object, what: str, least: int, most: int) -> int:
    number = fields.integer(value, what)
    if not least <= number <= most:
        raise fields.wrong(number, what, Phrase("from {least} to {most}", least=least, most=most))
    return number


def _read_terms(record: Json) -> Terms:
    listed = fields.items(record.get("players"), '"players"')
    _within(len(listed), Phrase("the number of players"), MIN_ENTRANTS, MAX_ENTRANTS)
    return Terms(
        tuple(
            read_player(player, Phrase("player {number}", number=number))
            for number, player in enumerate(listed, 1)
        ),
        fields.word(record.get("kind"), '"kind"', KINDS),
        _within(record.get("games"), '"games"', 1, MAX_GAMES),
        fields.flag(record.get("duplicate"), '"duplicate"'),
    )


def _with_results(tournament: Tournament, value: object) -> Tournament:
    listed = [_read_result(result, n) for n, result in enumerate(fields.items(value, '"results"'), 1)]
    assisted = frozenset((n, player - 1) for n, result in enumerate(listed, 1) for player in result.assisted)
    tournament = replace(tournament, results=tuple(result.totals for result in listed), assisted=assisted)
    for fixture, (players, *_) in zip(tournament.schedule.played, listed, strict=False):
        if players != (due := tuple(player + 1 for player in fixture.players)):
            raise fields.wrong(
                list(players), about(_result_name(fixture.number), '"players"'), str(list(due))
            )
    if len(listed) > len(tournament.schedule.played):
        first_extra = _result_name(len(tournament.schedule.played) + 1)
        raise BadRecord(about(first_extra, Phrase("the tournament is already over")))
    return tournament


def _result_name(number: int) -> Phrase:
    return Phrase("result {number}", number=number)


def _read_result(value: object, number: int) -> _Result:
    try:
        found = fields.fields(value, fields.IT)
        players, totals = (fields.items(found.get(key), f'"{key}"') for key in ("players", "totals"))
        if len(players) != len(totals):
            raise BadRecord(Phrase("it needs a total for each player"))
        assisted = fields.items(found.get("assisted") or [], '"assisted"')
        result = _Result(
            tuple(fields.integer(player, Phrase("a player")) for player in players),
            tuple(_within(total, Phrase("a total"), 0, MAX_TOTAL) for total in totals),
            tuple(fields.integer(player, Phrase("an assisted player")) for player in assisted),
        )
        if not set(result.assisted) <= set(result.players):
            raise fields.wrong(assisted, '"assisted"', Phrase("among its players"))
        return result
    except BadRecord as error:
        raise BadRecord(about(_result_name(number), error.brief)) from None


def _read_held(tournament: Tournament, value: object) -> Game:
    game = _read_game(value, Phrase('a game in "held"'))
    fixture = tournament.fixture_of(game)
    if not (game.finished and fixture and fixture.totals == game.totals):
        raise BadRecord(Phrase('a game in "held" is not among the results'))
    return game


def _read_game(value: object, what: str) -> Game:
    try:
        return from_record(fields.fields(value, fields.IT) | {"format": FORMAT})
    except BadRecord as error:
        raise BadRecord(about(what, error.brief)) from None
