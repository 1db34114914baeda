"""The page's real buttons and what it is told to say, at the table's end."""

import pytest

from gemyahoo.apps.guest.seat import GuestPage
from gemyahoo.gem.aes.speech.outline import Control
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Throw
from gemyahoo.web.messages import Activate
from tests.guests import join, play
from tools.guest_pilot import guest_service_of, run_until


@pytest.fixture
def pilot(start):
    return start("--game", "triple", "--players", "guest:Bob,Ann", "--seed", 1)


@pytest.fixture
def bob(pilot):
    pilot.app.table.start(pilot.app.table.game.after(Throw((2, 3, 4, 5, 6))))
    return join(pilot, "Bob", (640, 908, 2))


def buttons(guest):
    guest.hear_out()
    return {each["name"]: Control(**each) for each in guest.outlined("controls")}


def activate(guest, name):
    guest.act("activate", action=buttons(guest)[name].action)


def said(guest):
    guest.hear_out()
    return guest.last("say")["text"]


def test_a_box_out_of_sight_is_scored_at_once_and_can_be_taken_back(pilot, bob):
    table, chance = pilot.app.table, Cell("chance", 1)
    assert not bob.app.view.in_sight(chance)
    activate(bob, "Chance, column 2, 20 points")
    assert table.game.cards[0][chance] == 20 and "Ann's turn" in said(bob)
    rows = bob.outlined("table")
    assert rows[0][2] == "Bob, column 2" and ["Chance", "", "20", "", "", "", ""] in rows
    assert rows[-1] == ["Total", "40", "0"]
    activate(bob, "Undo Score")
    assert not table.game.turns


def test_a_button_of_earlier_dice_or_of_another_turn_does_nothing(pilot, bob):
    table, old = pilot.app.table, [each.action for each in buttons(bob).values() if each.pane]

    def is_harmless():
        before = table.game, table.patterned
        screen = guest_service_of(pilot).listener.present[bob.secret]
        for action in (
            *old,
            "",
            "ROLL",
            *(each.rpartition(" ")[0] + " " + bob.app.seat.position for each in old if table.on_turn),
        ):
            screen.take(Activate(action))
        bob.rest()
        return (table.game, table.patterned) == before

    activate(bob, "Roll")
    assert said(bob) == "First pick the dice to throw again."
    activate(bob, "Die 1 shows 2")
    assert buttons(bob)["Die 1 shows 2"].pressed
    activate(bob, "Roll")
    bob.rest()
    assert table.game.throws[1].thrown == {0} and is_harmless()
    play(pilot, 1)
    pilot.key("space")
    assert is_harmless() and not buttons(bob)["Roll"].action


def test_d_b_and_t_answer(bob):
    for key, answer in ("d", "2, 3, 4, 5, 6. 2 throws left."), ("b", "40 points"), ("t", "Ann, 0 points."):
        bob.key(key)
        assert answer in said(bob)


def test_the_coach_and_the_review_are_read_and_answered(pilot, bob):
    pilot.key("ctrl-h")
    activate(bob, "Ones, column 3, 0 points")
    run_until(pilot, lambda: bob.app.seat.objection)
    assert "That move costs about" in said(bob) and "Roll" not in buttons(bob)
    activate(bob, "PLAY MINE")
    assert pilot.app.table.game.cards[0][Cell("ones", 2)] == 0
    play(pilot)
    assert "Game over." in said(bob) and buttons(bob)["Review"].rect
    activate(bob, "Review")
    run_until(pilot, lambda: "Your costliest moves" in bob.outlined("text"))
    assert "Your costliest moves" in said(bob)
    activate(bob, "Back to the card")
    assert bob.app.seat.page is GuestPage.CARD
