"""Computer players at the table."""

from dataclasses import replace

import pytest

from gemyahoo.gem.aes.events import Press
from gemyahoo.gem.aes.marks import paint_object
from gemyahoo.gem.aes.objects import ColourIcon
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import places_to_throw
from gemyahoo.rules.game import LEVELS, Player, Throw
from gemyahoo.views.style.spots import Die
from tests.games import played, saved


@pytest.fixture
def computers_turn(start):
    pilot = start("--players", "Ann,cpu:casual,cpu:expert")
    pilot.key("space", "down", "return")
    return pilot


def test_computers_play_visibly_and_hand_the_turn_back(computers_turn):
    pilot = computers_turn
    pilot.advance(0.3)
    assert "Casual" in pilot.text(pilot.window("Dice"))
    assert len(pilot.app.table.game.turns) == 1
    pilot.rest()
    assert pilot.host.time > 3
    assert len(pilot.app.table.game.turns) == 3
    assert "Ann Round 2" in pilot.text()


def test_a_key_hurries_them(computers_turn):
    pilot = computers_turn
    pilot.key("1")
    pilot.advance(0.5)
    assert len(pilot.app.table.game.turns) == 3


def test_a_person_cannot_pattern_a_computers_dice(computers_turn):
    pilot = computers_turn
    pilot.advance(0.4)
    assert pilot.app.table.game.dice
    table, choices = pilot.app.table, []
    best = table.mover.decide(game := table.game)
    table.followers.append(lambda change: table.game is game and choices.append(table.patterned))
    pilot.post(Press(pilot.find(Die(0))))
    pilot.rest()
    own = frozenset() if isinstance(best, Cell) else places_to_throw(game.dice, best.faces)
    assert choices == [own]


@pytest.mark.parametrize("key", ["ctrl-n", "f10"])
def test_they_play_on_under_a_menu_or_a_dialog(computers_turn, key):
    pilot = computers_turn
    pilot.key(key)
    pilot.rest()
    assert pilot.gem.grabs and len(pilot.app.table.game.turns) == 3


@pytest.mark.parametrize("killed", [False, True])
def test_undo_takes_their_turns_back_and_they_replay_with_the_same_dice(computers_turn, start, killed):
    pilot = computers_turn
    pilot.rest()
    first = pilot.app.table.game
    pilot.key("ctrl-z")
    assert pilot.app.table.game.player.name == "Ann"
    assert not pilot.app.table.game.turns
    if killed:
        pilot.kill()
        pilot = start()
        pilot.key("return")
    pilot.key("down", "down", "return")
    pilot.rest()
    second = pilot.app.table.game
    assert second.turns[0].cell != first.turns[0].cell
    assert second.turns[1:] == first.turns[1:]
    assert second.seed is None and second.recalled == ()


def test_each_level_is_chosen_per_seat_in_the_dialog(start):
    pilot = start()
    pilot.key("return")
    for seat, level in enumerate(LEVELS, 1):
        pilot.choose(f"kind{seat}", f"{level.title()} computer")
    pilot.click("PLAY")
    assert [player.computer for player in pilot.app.table.game.players] == list(LEVELS)


def test_a_game_of_computers_reaches_its_end_and_stays_out_of_the_high_scores(start):
    pilot = start("--players", "cpu:strong", "--mode", "st-low")
    before = pilot.app.store.history.scores.table()
    pilot.key("x")
    pilot.rest()
    assert "Game Over" in pilot.text(pilot.form)
    pilot.key("return")
    assert pilot.app.store.history.scores.table() == before
    assert pilot.app.store.history.game(pilot.app.table.game.id).finished


def test_the_panel_says_what_a_computer_keeps_and_scores(start, tmp_path):
    game = played(0, [Player("Strong", "strong"), "Ann"]).after(Throw((3, 3, 1, 3, 3)))
    pilot, said = start(saved(tmp_path, replace(game, seed=1))), set()
    while not pilot.app.view.my_turn:
        pilot.advance(0.1)
        said.add(pilot.app.view.message)
    (box, column), card = pilot.app.table.game.turns[0].cell, pilot.app.table.game.cards[0]
    assert "Strong keeps 3-3-3-3." in said
    assert f"Strong: {card[Cell(box, column)]} in {card.variant.box(box).label} x{column + 1}" in pilot.text()


@pytest.mark.parametrize(("game", "mode"), [("triple", "st-high"), ("top", "st-low"), ("yatzy", "st-medium")])
def test_each_level_has_a_face_of_its_own_and_a_person_none(start, game, mode):
    def faces(player):
        pilot = start("--game", game, "--mode", mode, "--players", player)
        drawn = (mark for window in pilot.app.windows for sheet in window.sheets() for mark in sheet.marks)
        icons = {mark.args[1].spec for mark in drawn if mark.paint is paint_object}
        pilot.kill()
        return {icon.mono.data.tobytes() for icon in icons if isinstance(icon, ColourIcon)}

    assert len({frozenset(faces(f"cpu:{level}") - faces("Ann")) for level in LEVELS} - {frozenset()}) == 4


def test_computers_have_a_pace_of_their_own(start):
    def seconds(**chosen):
        pilot = start("--players", "cpu:strong,Ann", "--seed", 1)
        pilot.app.preference_keeper.change(**chosen)
        while not pilot.app.view.my_turn:
            pilot.advance(0.05)
        pilot.kill()
        return pilot.host.time

    assert seconds(pace="fast") < seconds() == seconds(roll="slow") < 3 < seconds(pace="slow")
