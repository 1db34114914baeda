"""What a screen reader hears at the table."""

import re
import subprocess
import sys

import numpy as np
import pytest

from gemyahoo.gem.aes.speech.parts import joined
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Player
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.speech.table_parts import open_boxes, table_parts
from tests.games import played, saved, with_dice
from tests.guests import join
from tests.xserver import CHECKOUT

THROW = r"\d, \d, \d, \d, \d\. "


def test_a_turn_is_told_step_by_step(start, tmp_path):
    pilot = start(with_dice(tmp_path, [6, 2, 3, 4, 5]))
    assert "Ann's turn, round 1 of 39. 6, 2, 3, 4, 5. 2 throws left." in pilot.hear()
    assert pilot.hear("2", "1") == "Throw again 6, 2."
    assert pilot.hear("d") == "6, 2, 3, 4, 5. 2 throws left. Throw again 6, 2."
    assert pilot.hear("1", "2") == "No die is picked."
    assert pilot.hear("tab") == "Die 1 shows 6."
    assert pilot.hear("space") == pilot.hear("space") == "First click the dice to throw again (keys 1-5)."
    assert pilot.hear("b").startswith("Large Straight, column 3, 40 points. Large Straight, column 2, 40")
    assert pilot.hear("down") == "Large Straight, column 3, 40 points."
    assert pilot.hear("return") == (
        "Ann scored 40 points in Large Straight, column 3, and has 120. Ann's turn, round 2 of 39."
    )
    assert pilot.hear("t") == "Ann, 120 points."
    assert pilot.hear("b").startswith("Ones, column 1. Twos, column 1.")
    assert "Large Straight is open again." in pilot.hear("ctrl-z")


def test_the_dice_are_told_once_they_have_landed_and_in_the_order_shown(start):
    pilot = start("--players", "Ann", "--seed", 1)
    pilot.app.preference_keeper.change(sorted_dice=True)
    pilot.hear()
    pilot.host.spoken.clear()
    pilot.key("space")
    assert pilot.app.view.tumble and not pilot.host.spoken
    pilot.rest()
    assert pilot.host.spoken == [f"{', '.join(map(str, sorted(pilot.app.table.game.dice)))}. 2 throws left."]


@pytest.mark.parametrize("game", VARIANTS)
def test_the_computers_moves_are_gathered_for_the_players_turn(start, game):
    pilot = start("--game", game, "--players", "Ann,cpu:novice,cpu:casual", "--seed", 2)
    assert re.search(THROW + r"2 throws left\.$", pilot.hear("space"))
    best = pilot.hear("b").split(" point")[0]
    assert best.endswith(f", {max(pilot.app.table.game.worths.values())}")
    pilot.host.spoken.clear()
    pilot.score()
    pilot.rest()
    *_, own, turn = pilot.host.spoken
    assert re.fullmatch(r"Ann scored .* The computer is playing\.", own)
    _, novice, casual = pilot.app.table.game.totals
    assert re.match(
        rf"Novice scored .* has {novice}\. Casual scored .* has {casual}\. Ann's turn, round 2", turn
    )


@pytest.mark.parametrize("variant", [VARIANTS["top"], VARIANTS["classic"]], ids=["top", "classic"])
def test_the_result_the_high_scores_and_the_review_are_read(start, tmp_path, variant):
    pilot = start(saved(tmp_path, played(-1, ("Ann", "Александра"), variant, thrown=True)))
    pilot.hear("down", "return")
    game = pilot.app.table.game
    said = pilot.host.spoken[-1]
    assert said.startswith("Game Over.") and f"{game.names[game.leaders[0]]} wins." in said
    assert all(f"{name}, {total}" in said for name, total in zip(game.names, game.totals, strict=True))
    pilot.hear("return")
    assert pilot.hear("t") == f"Ann, {game.totals[0]} points. Александра, {game.totals[1]} points."
    assert re.search(rf"Ann, Start \d+, Luck \S+, Skill \S+, Total {game.totals[0]}", pilot.hear("f5"))
    pilot.hear("escape")
    assert f"Ann, {game.totals[0]} points" in pilot.hear("f3")
    assert re.search(r"Place 1, .*, \d+ points.* Place 2", pilot.hear("f4"))
    assert re.search(r"^Statistics\..*Ann.*Games,? 1\b", pilot.hear("f6"))


@pytest.mark.parametrize("game", ["top", "yatzy"])
def test_an_earlier_games_cards_are_read_box_by_box(start, game):
    pilot, earlier = start("--game", game, "--players", "Bob"), played(variant=VARIANTS[game])
    pilot.hear()
    pilot.app.game_windows.show_finished(earlier)
    said = pilot.hear()
    assert f"Ann, {earlier.totals[0]} points." in said and f"Twos, {earlier.card[Cell('twos', 0)]}." in said


def test_a_hint_and_the_coach_name_their_dice(start, tmp_path):
    pilot = start(with_dice(tmp_path, [6, 6, 6, 6, 1]))
    assert re.search(r"Throw again 1\..*Keep,? 6, 6, 6, 6", pilot.hear("h"))
    pilot.hear("escape", "ctrl-h", "5", "1", "2", "3", "4")
    assert re.search(r"^Coach\. .*Keep,? 1.*Keep,? 6, 6, 6, 6.*default button", pilot.hear("space"))


def test_a_guests_screen_is_described_from_their_own_seat(start):
    pilot = start("--game", "yatzy", "--players", "Ann,guest:Bob")
    view = join(pilot, "Bob").app.view

    def described():
        return joined(part.text for part in table_parts(view))

    pilot.key("space")
    assert described() == "Ann's turn, round 1 of 15."
    pilot.score()
    assert re.fullmatch(r"Ann scored \d+ points? in .*\. Bob's turn, round 1 of 15\.", described())
    assert open_boxes(view).count(".") == 15


def test_a_sentence_that_the_program_cuts_off_is_said_again(start, tmp_path):
    pilot = start(saved(tmp_path, played(0, ("Ann", Player("Cy", "novice")), thrown=True)), "--seed", 2)
    pilot.app.preference_keeper.change(pace="fast")
    pilot.hear("down", "return")
    assert re.match(r"Ann scored .* Cy scored .* Ann's turn, round 2", pilot.host.spoken[-1])


def test_a_reader_that_comes_late_hears_where_the_game_stands_and_changes_no_pixel(start, tmp_path):
    pilot = start(with_dice(tmp_path, [6, 2, 3, 4, 5]))
    pilot.key("1", "d", "b", "t")
    pilot.rest()
    unheard = pilot.screen
    assert pilot.host.spoken == []
    for _ in range(2):
        assert "6, 2, 3, 4, 5. 2 throws left. Throw again 6." in pilot.hear()
        pilot.hear("d", "b", "t")
        assert np.array_equal(pilot.screen, unheard) and pilot.deadline is None
        pilot.host.is_heard = False
        pilot.post()


def test_nothing_is_described_or_even_imported_without_a_reader(data):
    script = """if True:
        import sys
        from pathlib import Path
        from tools.pilot import Pilot
        Pilot(Path(sys.argv[1]), "--players", "Ann").key("space", "d", "down", "return", "ctrl-n", "tab")
        print(*sorted(name.rpartition(".")[2] for name in sys.modules if ".speech." in name))
    """
    printed = subprocess.check_output([sys.executable, "-c", script, data], cwd=CHECKOUT, text=True)
    assert printed.split() == ["narrator", "parts"]
