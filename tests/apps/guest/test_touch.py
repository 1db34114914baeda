"""Every control answers a finger, and none does more than was meant."""

import pytest

from gemyahoo.apps.guest.seat import SCORE, About, GuestPage
from gemyahoo.apps.guest.words import asks_for
from gemyahoo.features.coaching.coach import Answer
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.style.spots import ALL_DICE, ROLL
from tests.guests import join, play
from tools.guest_pilot import run_until

CHANCE, YAHOO = Cell("chance", 0), Cell("yahtzee", 0)
SMALL = 750, 1020, 2


def seated(start, game="classic", players="guest:Bob,Ann", size=SMALL):
    pilot = start("--game", game, "--players", players, "--seed", 1)
    bob = join(pilot, "Bob", size)
    bob.act("touchscreen")
    return pilot, pilot.app.table, bob


def page_of(guest):
    return min(guest.app.gem.windows, key=lambda window: window.rect[:2])


def test_score_scores_the_marked_box_or_says_what_to_do(start):
    _, table, bob = seated(start)
    for target in (ROLL, ALL_DICE, ROLL, ALL_DICE, ROLL, SCORE):
        bob.tap(target)
    assert "First tap the box" in bob.text() and not table.game.turns
    bob.tap(CHANCE)
    bob.tap(SCORE)
    assert table.game.turns[0].cell == CHANCE


@pytest.mark.parametrize("keeps", [False, True])
def test_a_second_tap_on_roll_costs_nothing(start, keeps):
    pilot, table, bob = seated(start, "top")
    bob.app.view.set_preferences(bob.app.view.preferences._replace(click_keeps=keeps))
    for pause in (0, 0.1, 1, 0):
        pilot.advance(pause)
        bob.tap(ROLL)
        assert len(table.game.throws) == 1 and table.may_throw
    assert "First tap the dice" in bob.text()


def test_tap_roll_stays_up_until_they_have(start):
    pilot, _, bob = seated(start)
    play(pilot, 2)
    bob.rest()
    assert "Ann: " in bob.text() and "Tap ROLL." in bob.text()
    for target in (CHANCE, ALL_DICE):
        bob.tap(target)
        assert "Tap ROLL." in bob.text()
    bob.tap(ROLL)
    assert "Tap ROLL." not in bob.text()


def test_a_tap_does_nothing_to_what_has_come_up_under_the_finger(start):
    pilot, table, bob = seated(start)
    pilot.key("ctrl-h")
    table.start(table.game.after(Throw((2, 3, 4, 5, 6))))
    bob.tap(YAHOO)
    before = bob.frames
    bob.tap(YAHOO)
    run_until(pilot, lambda: bob.app.seat.objection)
    bob.catch_up()
    for answer in Answer:
        bob.tap(answer, seen=before)
    bob.tap(YAHOO)
    assert bob.app.seat.objection and not table.game.turns
    bob.tap(Answer.PLAY_MINE)
    assert table.game.turns[0].cell == YAHOO


def test_a_guest_takes_back_the_last_box_of_the_game(start):
    pilot, table, bob = seated(start, players="Ann,guest:Bob")
    play(pilot)
    bob.rest()
    bob.tap("Game")
    bob.tap("Undo Score")
    bob.rest()
    assert table.on_turn == 1 and not pilot.form and "Classic Yahoo: Bob" in bob.text()


def test_a_drag_brings_the_rest_of_the_card_and_of_the_review_into_sight(start):
    pilot, table, bob = seated(start, "yatzy", size=(1334, 558, 2))
    page, yatzy = page_of(bob), table.variant.cells[-1]
    bob.tap(ROLL)
    assert spot_rect(page, yatzy).empty
    bob.drag(page, 500)
    bob.tap(yatzy)
    bob.tap(yatzy)
    assert table.game.turns[0].cell == yatzy
    play(pilot)
    bob.rest()
    bob.tap(GuestPage.REVIEW)
    run_until(pilot, lambda: "Played" in bob.text())
    bob.drag(page, 60)
    assert page.offset.y == 60


def test_the_last_open_box_is_brought_into_sight(start):
    pilot, table, bob = seated(start, "yatzy", size=(1334, 558, 2))
    play(pilot, 28)
    bob.drag(page_of(bob), -500)
    bob.tap(ROLL)
    assert bob.app.view.in_sight(table.variant.cells[-1]) and page_of(bob).offset.y


def test_a_joker_is_explained(start):
    _, table, bob = seated(start, players="guest:Bob")
    table.start(table.game.after(Throw((4,) * 5)).after(YAHOO).after(Throw((4,) * 5)))
    bob.app.view.say("Yahoo!")
    bob.rest()
    assert "Yahoo! This joker must go in Fours." in bob.text()
    bob.tap(CHANCE)
    assert bob.text().count("This joker") == 1
    bob.tap("Desk")
    bob.tap("Rules")
    bob.drag(page_of(bob), 250)
    assert "The joker" in bob.text()


def test_topyahtzee_shows_what_is_to_go_its_columns_and_what_a_box_asks_for(start):
    _, table, bob = seated(start, "top", size=(1170, 2280, 3))
    table.start(table.game.after(Throw((6,) * 5)).after(Cell("sixes", 2)))
    bob.rest()
    assert "TO GO" in bob.text() and "63 63 33 63" in bob.text()
    bob.tap(About("small-straight"))
    assert "30: four in a row" in bob.text()
    bob.tap(Cell("yahtzee", 0), hold=True)
    assert "50: five alike" in bob.text()
    bob.key("h")
    assert "The four columns" in bob.text() and "Click" not in bob.text()


@pytest.mark.parametrize("game", VARIANTS)
def test_each_box_is_given_its_own_line_of_help(start, game):
    app = start("--game", game).app
    lines = {box.key: asks_for(app.variant, app.help, box.key) for box in app.variant.boxes}
    for box in app.variant.boxes:
        assert ("that face" in lines[box.key]) == bool(box.face)
        fixed = {box.points(dice) for dice in [(1, 2, 3, 4, 5), (2, 3, 4, 5, 6), (6,) * 5, (5,) * 5]} - {0}
        if "straight" in box.key or box.label == app.variant.five_alike_name:
            assert f"({fixed.pop()}:" in lines[box.key]


def test_no_name_is_cut_that_has_room(start):
    names = "Christopher", "Grandmother", "Jo", "Ed", "Di"
    _, _, bob = seated(start, players=",".join(["guest:Bob", *names]))
    assert all(f"{name} 0" in bob.text() for name in names)
