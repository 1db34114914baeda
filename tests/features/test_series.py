"""A series, rematches, watching the computers, and the podium."""

import re
import shutil
from pathlib import Path

import pytest

from gemyahoo.gem.aes.window_control import frame_parts
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.fields import BadRecord
from gemyahoo.rules.game import Player
from gemyahoo.rules.tournament_record import read_tournament, tournament_record
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.games.saved_game import read_game
from tests.features.test_tournament import NOVICES, dialog, finish, stored, with_standings
from tests.fit import screen_faults
from tests.guests import join
from tests.made_up_language import LONGER
from tests.rules.tournaments import by_chance, new, played_on, with_totals
from tools.pilot import texts_of

SAMPLES = Path(__file__).with_name("format1-series")


def order(pilot):
    return [player.name for player in pilot.app.table.game.players]


def names(places):
    return [[player.name for player in place] for place in places]


def test_a_series_ends_once_the_leader_cannot_be_caught():
    series = with_totals(new(3, "series", 5), (3, 2, 1), (3, 1, 2), (1, 3, 2))
    assert [fixture.players for fixture in series.schedule.played] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
    assert series.game_for(series.next).tally == (2, 1, 0)
    assert with_totals(series, (1, 3, 2)).next.game == 5
    assert names(with_totals(series, (3, 1, 2)).podium) == [["Ann"], ["Bob"], ["Cy"]]


def test_a_level_series_goes_by_the_totals_then_by_deciders_then_is_shared():
    assert names(with_totals(new(3, "series", 2), (3, 2, 1), (1, 3, 2)).podium)[0] == ["Bob"]
    level = with_totals(new(3, "series", 1), (2, 2, 1))
    assert names(with_totals(level, (1, 2, 1)).podium)[0] == ["Bob"]
    assert names(with_totals(level, *[(2, 2, 1)] * 3).podium) == [["Ann", "Bob"], [], ["Cy"]]


@pytest.mark.parametrize("duplicate", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_every_series_ends_and_is_read_back(seed, duplicate):
    series = by_chance(new(2 + seed % 7, "series", 1 + seed, duplicate, CLASSIC), seed)
    assert series.champions and read_tournament(tournament_record(series)) == series


def test_a_series_of_more_than_the_game_seats_is_refused(start):
    with pytest.raises(BadRecord, match="1 to 4 players, not 5"):
        read_tournament(tournament_record(new(5, "series")))
    pilot = start("--players", "Ann,Bob,Cy,Di")
    pilot.key("ctrl-t")
    pilot.click("seat5")
    pilot.choose("form", "Series")
    pilot.click("START")
    assert "A series takes 4 players at most." in pilot.text() and stored(pilot) is None


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_series_with_every_seat_taken_from_its_dialog_to_its_champion(start, variant):
    players = list("ABCDEFGH"[: variant.most_players])
    pilot = start("--game", variant.key, "--players", ",".join(players), "--mode", "st-low")
    pilot.key("ctrl-t")
    pilot.choose("form", "Series")
    assert "Best of" in pilot.text() and f"{len(players)} players, best of 3." in pilot.text()
    pilot.click("START")
    assert "Next: A throws first" in pilot.text() and not list(screen_faults(pilot.gem))
    pilot.click("PLAY")
    for game in range(3):
        assert order(pilot) == players[game:] + players[:game]
        finish(pilot, number=game)
        pilot.rest()
        assert not list(screen_faults(pilot.gem))
        if not stored(pilot).after(pilot.app.table.game).next:
            break
        pilot.click("REMATCH")
    pilot.click("REMATCH")
    pilot.click("OK")
    assert dialog(pilot) == "champion" and len(stored(pilot).results) == game + 1


def test_a_rematch_passes_the_first_throw_and_keeps_its_tally_through_a_kill(start):
    pilot, wins = (
        start("--game", "classic", "--players", "Ann,Bob,Cy", "--seed", 1),
        {"Ann": 0, "Bob": 0, "Cy": 0},
    )
    for number, expected in enumerate((["Bob", "Cy", "Ann"], ["Cy", "Ann", "Bob"])):
        game = finish(pilot, number)
        pilot.rest()
        wins[game.players[game.leaders[0]].name] += len(game.leaders) == 1
        assert ("Wins" in pilot.text(pilot.form)) == bool(number)
        rows = re.findall(r"(\w+) \d+ (?:High score #\d+ )?(\d)\b", pilot.text(pilot.form))
        assert not number or {name: int(count) for name, count in rows} == wins
        pilot.click("REMATCH")
        assert (
            f" {max(wins, key=lambda name: (wins[name], -expected.index(name)))} " in pilot.app.view.message
        )
        pilot.key("space")
        pilot.kill()
        pilot = start()
        pilot.key("escape")
        assert (order(pilot), pilot.app.table.game.tally) == (expected, tuple(map(wins.get, expected)))


def test_a_game_between_computers_can_be_watched_and_is_not_played_twice(start):
    pilot = with_standings(start, new(NOVICES, variant=CLASSIC))
    pilot.click("WATCH")
    pilot.advance(6)
    begun = pilot.app.table.game
    assert begun.turns and not begun.finished and not pilot.form
    pilot.key("ctrl-t")
    pilot.click("GO ON")
    assert not (stored(pilot).results or pilot.form)
    pilot.app.table.start(played_on(pilot.app.table.game, left=1))
    pilot.key("space")
    pilot.rest()
    game = pilot.app.table.game
    pilot.click("OK")
    assert game.turns[0] == begun.turns[0] and dialog(pilot) == "standings"
    assert stored(pilot).results == (tuple(card.total for card in game.cards),)


@pytest.mark.parametrize(("arguments", "keys"), [((), ()), (("--players", "Zoe"), ("ctrl-t",))])
def test_the_podium_comes_back_after_a_kill_until_it_has_been_closed(start, arguments, keys):
    pilot = with_standings(start, new(NOVICES[:2], variant=CLASSIC))
    pilot.click("PLAY")
    pilot.rest()
    assert dialog(pilot) == "champion"
    pilot.kill()
    pilot = start(*arguments)
    pilot.key(*keys)
    assert dialog(pilot) == "champion"
    pilot.click("OK")
    pilot.kill()
    pilot = start("--players", "Zoe")
    pilot.key("ctrl-t")
    assert dialog(pilot) == "standings"
    pilot.click("PODIUM")
    assert dialog(pilot) == "champion"


def test_the_frozen_sample_opens_whole(start, data):
    """Never edit format1-series/: every release must open it."""
    shutil.copytree(SAMPLES, data)
    assert read_game(SAMPLES / "REMATCH.YAH").tally == (0, 2)
    pilot = start("--game", "classic")
    assert "Classic Yahoo Series" in pilot.text(pilot.form) and "Zoë is the champion!" in pilot.text(
        pilot.form
    )


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_series_stays_in_sight_through_a_review_and_restarts(start, variant):
    pilot = start("--game", variant.key, "--players", "Ann,Bob", "--mode", "st-low")
    pilot.key("ctrl-t", "return", "return")
    game = finish(pilot)
    pilot.rest()
    standing = f"of 3: {game.players[game.leaders[0]].name} {'1' if len(game.leaders) == 1 else '½'}"
    pilot.click("REVIEW")
    assert f"Game 1 {standing}" in pilot.text() and not pilot.form
    pilot.key("escape")
    pilot.click("OK")
    for expected in ("standings", None):
        pilot.kill()
        pilot = start()
        if variant.key == "triple":
            pilot.click("OK")
        assert f"Game 2 {standing}" in pilot.text() and (pilot.form and dialog(pilot)) == expected
        if expected:
            pilot.click("PLAY")
    assert order(pilot) == ["Bob", "Ann"]


@pytest.mark.parametrize("variant", [VARIANTS["top"], CLASSIC], ids=["top", "classic"])
def test_on_a_narrow_screen_the_standing_has_a_title_bar_and_leaves_the_menu_alone(start, variant):
    pilot = start("--game", variant.key, "--players", "Ann,Bob", "--mode", "st-low")
    height = pilot.gem.look.bh
    titles = pilot.screen[:height]
    pilot.key("ctrl-t", "return", "return")
    assert (pilot.screen[:height] == titles).all() and pilot.repaint_agrees()
    (bearer,) = (each for each in pilot.app.windows if "Game 1 of 3: Ann 0, Bob 0" in pilot.text(each))
    assert variant.title in pilot.text(bearer)
    pilot.gem.set_language(LONGER)
    pilot.post()
    (line,) = (each for each in texts_of(bearer) if each.text.endswith("Ann 0, Bob 0"))
    assert line.mark.args[1].width(line.text) <= frame_parts(bearer)["name"].w
    for window in pilot.app.windows:
        pilot.gem.unstack(window)
    assert "Ann 0" in pilot.text()


@pytest.mark.parametrize("kind", ["league", "knockout"])
def test_a_long_name_takes_smaller_print_on_the_podium_and_in_the_standings(start, kind):
    players = [Player("Uncle Frederick"), *NOVICES]
    cup = new(players, kind, variant=CLASSIC)
    while cup.next:
        cup = with_totals(cup, (300, 200, 190, 180))
    pilot = with_standings(start, cup, "--mode", "st-low")
    pilot.click("PODIUM")
    for shown in ("champion", "standings"):
        assert dialog(pilot) == shown and not list(screen_faults(pilot.gem))
        assert set(re.findall(r"Uncle \S*", pilot.text(pilot.form))) == {"Uncle Frederick"}
        pilot.key("escape")


def test_a_guest_sees_the_hosts_standing_and_the_next_game_has_its_large_dice(start):
    pilot = with_standings(
        start, new([Player("Ann"), Player("Bob", guest="Bob")], "series", 3, variant=CLASSIC), "--seed", 1
    )
    pilot.key("return", "escape")
    bob, dice = join(pilot, "Bob"), pilot.window("Dice").rect
    table = pilot.app.table
    table.start(played_on(table.game, left=1))
    bob.key("space", "down", "return")
    pilot.click("OK")
    bob.rest()
    (winner,) = table.game.leaders
    assert "Series: Game 2 of 3" in bob.text() and f"1. {table.game.players[winner].name} 1 1" in bob.text()
    assert pilot.window("High Scores")
    pilot.click("PLAY")
    assert pilot.window("Dice").rect == dice and not pilot.app.game_windows.scores.is_open
