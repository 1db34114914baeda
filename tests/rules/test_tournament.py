from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from gemyahoo.rules.fields import BadRecord, NewerFormat
from gemyahoo.rules.game import Player
from gemyahoo.rules.schedule import KINDS
from gemyahoo.rules.top import TOP
from gemyahoo.rules.tournament_record import read_tournament, tournament_record
from tests.rules.tournaments import by_chance, new, next_game, with_totals

SIZES = range(2, 9)


def names(players):
    return [player.name for player in players]


@pytest.mark.parametrize("players", SIZES)
@pytest.mark.parametrize("games", [1, 2, 3])
@pytest.mark.parametrize("duplicate", [False, True])
def test_in_a_league_everyone_meets_everyone(players, games, duplicate):
    league = by_chance(new(players, "league", games, duplicate), seed=players)
    met = Counter(tuple(sorted(contest.players)) for contest in league.schedule.contests)
    assert met == dict.fromkeys(combinations(range(players), 2), games)
    assert len(league.results) == games * (players if duplicate else len(met))
    assert sum(tally.points for _, tally in league.table) == 2 * games * len(met)
    merits = [(tally.points, sum(tally.totals)) for _, tally in league.table]
    assert merits == sorted(merits, reverse=True)
    assert len(league.champions) == merits.count(merits[0])
    turns = Counter((each.round, each.game, player) for each in league.revealed for player in each.players)
    assert set(turns.values()) == {1}


@pytest.mark.parametrize("players", SIZES)
def test_who_starts_alternates(players):
    once = Counter(fixture.players[0] for fixture in by_chance(new(players)).revealed)
    assert {once[player] for player in range(players)} <= {(players - 1) // 2, players // 2}
    twice = [fixture.players for fixture in by_chance(new(players, games=2)).revealed]
    assert len(set(twice)) == len(twice) == players * (players - 1)


def test_a_league_is_decided_by_points_then_by_the_mean_and_else_shared():
    by_points = with_totals(new(3), (11, 10, 0), (11, 0, 10), (0, 999, 10))
    assert [(place, tally.player, tally.points) for place, tally in by_points.table] == [
        (1, 0, 4),
        (2, 1, 2),
        (3, 2, 0),
    ]
    by_mean = with_totals(new(3), (20, 10, 0), (10, 0, 20), (0, 21, 10))
    assert list(map(names, by_mean.podium)) == [["Bob"], ["Ann", "Cy"], []]
    assert names(with_totals(new(2), (5, 5)).champions) == ["Ann", "Bob"]


@pytest.mark.parametrize(("players", "byes"), [(2, 0), (3, 1), (4, 0), (5, 3), (6, 2), (7, 1), (8, 0)])
@pytest.mark.parametrize("duplicate", [False, True])
def test_a_knockout_gives_byes_to_the_first_and_leaves_one_unbeaten(players, byes, duplicate):
    for seed in range(8):
        cup = by_chance(new(players, "knockout", 1 + seed % 4, duplicate), seed)
        first, *later = cup.schedule.bracket
        assert sorted(match.winner for match in first if None in match.lines) == list(range(byes))
        assert all(None not in match.lines for matches in later for match in matches)
        fought = [match for matches in cup.schedule.bracket for match in matches if match.contests]
        losers = [player for match in fought for player in match.lines if player != match.winner]
        (champion,) = map(cup.terms.players.index, cup.champions)
        assert sorted([*losers, champion]) == list(range(players))
        assert list(map(len, cup.podium)) == [1, 1, min(players - 2, 2)]


@pytest.mark.parametrize(
    ("games", "results", "champion"),
    [
        (3, [(1, 2), (1, 2)], "Bob"),
        (3, [(900, 2), (1, 2), (1, 2)], "Bob"),
        (3, [(1, 2), (2, 2), (2, 2)], "Bob"),
        (2, [(5, 4), (1, 9)], "Bob"),
        (2, [(5, 4), (4, 5), (1, 2)], "Bob"),
        (1, [(5, 5), (6, 6), (1, 2)], "Bob"),
        (1, [(5, 5)] * 4, "Ann"),
    ],
)
def test_a_match_goes_to_games_then_totals_then_deciders_then_the_list(games, results, champion):
    cup = new(2, "knockout", games)
    assert not with_totals(cup, *results[:-1]).champions
    over = with_totals(cup, *results)
    assert names(over.champions) == [champion]
    assert [fixture.players[0] for fixture in over.revealed] == [n % 2 for n in range(len(results))]


@pytest.mark.parametrize("kind", KINDS)
def test_duplicate_dice_are_shared_within_a_game_and_never_again(kind):
    cup = by_chance(new(7, kind, 3, duplicate=True))
    seeds = {(each.round, each.game, cup.game_for(each).seed) for each in cup.revealed}
    assert len(seeds) == len({seed for *_, seed in seeds}) == len({stage[:2] for stage in seeds}) >= 3
    assert {len(cup.game_for(fixture).players) for fixture in cup.revealed} == {1}


def test_duplicate_cards_are_hidden_until_all_have_played_with_the_computers_last():
    cup = new([Player("Falcon", "expert"), Player("Ann"), Player("Bob")], duplicate=True)
    first = next_game(cup)
    for name in ("Ann", "Bob", "Falcon"):
        assert cup.hides(first) and not cup.revealed and not any(tally.totals for _, tally in cup.table)
        game = next_game(cup)
        assert names(game.players) == [name]
        cup = cup.after(game)
    assert not cup.hides(first) and len(cup.revealed) == 3


def test_only_the_awaited_game_counts_and_only_once():
    cup = new(3)
    game = next_game(cup)
    strangers = next_game(cup, left=1), replace(game, id="cup-1-2"), replace(game, players=game.players[:1])
    assert all(cup.after(other) == cup for other in strangers)
    counted = cup.after(game)
    assert counted.results == (tuple(card.total for card in game.cards),)
    assert counted.after(game) == counted.after(next_game(cup, number=1)) == counted


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("duplicate", [False, True])
def test_the_stored_form_gives_the_same_tournament(kind, duplicate):
    players, games = (4, 9) if kind == "series" else (5, 2)
    cup = by_chance(new(players, kind, games, duplicate, TOP), most=3)
    cup = cup.after(next_game(cup))
    cup = cup.at(next_game(cup, left=30), adjourned=True)
    assert cup.current
    assert read_tournament(tournament_record(cup)) == cup


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "swiss"}, '"kind" must be one of league, knockout'),
        ({"games": 10}, '"games" must be from 1 to 9'),
        ({"players": ["Ann"]}, "number of players must be from 2 to 8"),
        ({"players": ["Ann"] * 9}, "number of players must be from 2 to 8"),
        ({"id": "../up"}, '"id" must be'),
        ({"duplicate": True}, '"seed" is missing'),
        ({"results": [{"players": [2, 1], "totals": [1, 2]}]}, r'result 1: "players" must be \[1, 2\]'),
        ({"results": [{"players": [1, 2], "totals": [1]}]}, "result 1: it needs a total for each"),
        ({"results": [{"players": [1, 2], "totals": [1, -2]}]}, "result 1: a total must be"),
        (
            {"results": [{"players": [1, 2], "totals": [1, 2]}] * 2},
            "result 2: the tournament is already over",
        ),
        ({"held": [{"game": "triple", "players": ["Ann"], "turns": []}]}, "not among the results"),
        ({"current": {"game": "triple", "players": ["Ann"], "turns": []}}, "not the next game"),
        ({"current": {"game": "triple", "players": ["Ann"], "turns": [{}]}}, '"current": turn 1'),
    ],
)
def test_a_wrong_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(BadRecord, match=cause):
        read_tournament(tournament_record(new()) | change)


def test_a_record_is_read_however_it_is_spelled_but_not_from_the_future():
    typed = {"Format": "1", "GAME": " Triple", "id": "Cup-1", "kind": "League", "games": "1"}
    typed["players"] = ["Ann", {"Name": " Bob"}]
    assert read_tournament(typed) == new()
    with pytest.raises(NewerFormat):
        read_tournament(typed | {"Format": 3})
