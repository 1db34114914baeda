"""Classic Yahoo and Yatzy, played through the screen."""

import json
import re
import shutil
from pathlib import Path

import pytest

from gemyahoo.rules.card import Cell
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.yatzy import YATZY
from tests.cli.command import complaint, output
from tests.fit import screen_faults
from tests.games import played, saved
from tests.rules.games import scored

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal")
both_games = pytest.mark.parametrize("variant", [CLASSIC, YATZY], ids=lambda variant: variant.key)


def seated(pilot):
    return tuple(player.name for player in pilot.app.table.game.players)


def test_triple_yahoo_comes_first_and_then_the_game_played_last(start):
    pilot = start()
    assert pilot.app.variant is TRIPLE
    pilot.key("return", "return", "ctrl-4")
    pilot.kill()
    assert start().app.variant is YATZY


def test_a_low_screen_seats_eight_on_two_pages_and_remembers_them(start):
    pilot = start("--game", "classic", "--mode", "st-low")
    for number, name in enumerate(NAMES, 1):
        if number == 5:
            pilot.click("5 TO 8")
        pilot.click(f"name{number}")
        pilot.type(name)
    assert "Seats taken: 8 of 8." in pilot.text(pilot.form)
    pilot.click("SAVE")
    pilot.kill()
    pilot = start("--mode", "st-low")
    assert "Seats taken: 8 of 8." in pilot.text(pilot.form)
    pilot.key("return")
    assert seated(pilot) == NAMES


def test_a_high_screen_shows_eight_seats_and_tab_goes_through_their_names(start):
    pilot = start("--game", "yatzy", "--mode", "st-high")
    for name in NAMES:
        pilot.type(name)
        pilot.key("tab")
    assert "5 TO 8" not in pilot.text(pilot.form) and not list(screen_faults(pilot.gem))
    pilot.key("return")
    assert seated(pilot) == NAMES


def test_the_number_of_players_is_checked_against_the_game_that_would_come_up(start, data):
    five = ",".join(NAMES[:5])
    assert "Triple Yahoo takes 1 to 4 players" in complaint("--data-dir", data, "--players", five)
    assert "TopYahtzee takes 1 to 4 players" in complaint("--game", "top", "--players", five)
    assert seated(start("--game", "yatzy", "--players", ",".join(NAMES))) == NAMES


@pytest.mark.parametrize(("variant", "mode"), [(YATZY, "st-low"), (CLASSIC, "falcon-256")], ids=str)
def test_a_game_of_eight_ends_in_its_result_its_review_and_the_record(start, tmp_path, data, variant, mode):
    pilot = start("--mode", mode, saved(tmp_path, played(-1, NAMES, variant, thrown=True)))
    pilot.click(pilot.app.table.game.legal_cells[0])
    pilot.rest()
    game, result = pilot.app.table.game, " ".join(pilot.text(pilot.form).split())
    assert all(f"{name} {card.total}" in result for name, card in zip(NAMES, game.cards, strict=True))
    assert not list(screen_faults(pilot.gem))
    pilot.click("REVIEW")
    rows = re.findall(r"(\w+) 2[45]\d \S+ \S+ (\d+)", pilot.text(pilot.gem.top_window))
    assert rows[:8] == [(name, str(card.total)) for name, card in zip(NAMES, game.cards, strict=True)]
    assert not list(screen_faults(pilot.gem))
    scores = json.loads(output("scores", "--game", variant.key, "--data-dir", data, "--json"))["scores"]
    assert game.players[game.leaders[0]].name in [score["name"] for score in scores]


def test_the_joker_is_explained_and_previewed_with_its_hundred(start, tmp_path):
    game = scored(Game.new(CLASSIC, [Player("Ann")]), "22222", "yahtzee", 1).after(Throw((4,) * 5))
    pilot = start("--mode", "st-high", saved(tmp_path, game))
    pilot.click(Cell("large-straight", 0))
    assert "This joker must go in Fours." in pilot.text() and pilot.app.table.game.dice
    pilot.move(Cell("fours", 0))
    assert "120?" in pilot.text()
    pilot.click(Cell("fours", 0))
    assert pilot.app.table.game.card.total == 170


@both_games
def test_a_hint_names_no_column_and_return_plays_it(start, tmp_path, variant):
    game = Game.new(variant, [Player("Ann")]).after(Throw((6,) * 5))
    pilot = start("--mode", "st-high", saved(tmp_path, game))
    pilot.key("h")
    assert "x1" not in pilot.text() and "30 in Sixes" in pilot.text()
    pilot.key("return")
    assert pilot.app.table.game.card.total == 50


def test_the_coach_names_the_better_box(start, tmp_path):
    game = Game.new(CLASSIC, [Player("Ann")]).after(Throw((1, 2, 3, 4, 6)))
    game = game.after(Throw((1, 2, 3, 4, 6))).after(Throw((3, 3, 3, 6, 6)))
    pilot = start(saved(tmp_path, game))
    pilot.key("ctrl-h")
    pilot.click(Cell("sixes", 0))
    assert "Yours 12 in Sixes Better 25 in Full House" in pilot.text(pilot.form)


@both_games
def test_about_and_help_tell_of_this_game(start, variant):
    pilot = start("--game", variant.key, "--players", "Ann")
    pilot.menu("Desk", f"About {variant.title}")
    assert f"{len(variant.boxes)} rounds" in pilot.text(pilot.form)
    pilot.key("return", "f1")
    pilot.click("score")
    assert all((box.short or box.label) in pilot.text(pilot.form) for box in variant.boxes[6:])


def test_the_files_of_format_1_still_open(start, data):
    shutil.copytree(Path(__file__).parent / "format1", data)
    pilot = start("--game", "classic")
    assert [card.total for card in pilot.app.table.game.cards] == [170]
    pilot.key("ctrl-4")
    assert seated(pilot) == NAMES
    assert [card.total for card in pilot.app.table.game.cards] == [18, *[0] * 7]
    assert [seat.playing for seat in pilot.app.store.players()] == [True] * 6 + [False] * 2
