"""What a guest sees and can do."""

import json
from random import Random

import numpy as np
import pytest

from gemyahoo.apps.guest.seat import CardOf, GuestPage
from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.coach_dialog import Answer
from gemyahoo.gem.aes.marks import paint_text
from gemyahoo.gem.aes.screen import Screen
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.style.spots import ROLL, Die
from gemyahoo.web.messages import Named, read_message
from gemyahoo.web.screen_size import screen_for
from tests.guests import join, play
from tools.guest_pilot import PHONE, guest_service_of, run_until

CHANCE = Cell("chance", 0)
PHONES = (553, 375), (667, 279), (375, 510), (780, 280), (320, 454), (568, 236), (390, 760)
SIZES = *((2 * w, 2 * h, 2) for w, h in PHONES), (945, 1470, 2.625), (2880, 1600, 2)


@pytest.fixture
def pilot(start):
    return start("--game", "classic", "--players", "guest:Bob,Ann", "--seed", 1)


@pytest.fixture
def bob(pilot):
    return join(pilot, "Bob")


def full_table(start, game):
    others = [f"Christopher {n}" for n in range(VARIANTS[game].most_players - 1)]
    return start("--game", game, "--players", ",".join(["guest:Bob", *others]), "--seed", 1)


def test_a_turn_by_touch(pilot, bob):
    table = pilot.app.table
    bob.tap(ROLL)
    for patterned in ({0}, set(), {0}):
        bob.tap(Die(0))
        assert table.patterned == patterned
    bob.tap(Die(1), hold=True)
    dice = table.game.dice
    assert table.patterned == {place for place in range(5) if dice[place] != dice[1]}
    bob.tap(Cell("ones", 0))
    bob.tap(CHANCE)
    assert not table.game.turns and f"{sum(dice)}?" in bob.text()
    bob.tap(CHANCE)
    assert table.game.cards[0][CHANCE] == sum(dice)
    assert "Ann is playing" in bob.text()


def test_a_guest_gets_the_previews_and_the_moments(pilot, bob):
    table = pilot.app.table
    table.start(table.game.after(Throw((6,) * 5)))
    bob.rest()
    assert "+50" in bob.text()
    bob.tap(Cell("yahtzee", 0), touch=False)
    assert bob.app.view.moments.landing


def test_a_mouse_scores_with_one_click_and_keys_are_the_hosts(pilot, bob):
    bob.key("space", "1")
    assert pilot.app.table.patterned == {0}
    bob.tap(CHANCE, touch=False)
    assert pilot.app.table.game.cards[0][CHANCE]


def test_each_moves_only_on_their_own_turn_and_sees_the_others_moves(pilot, bob):
    table = pilot.app.table
    pilot.key("space")
    assert not table.game.started and "A guest is playing" in pilot.text()
    play(pilot, 1)
    bob.key("space")
    assert not table.game.dice and not bob.last("state")["onTurn"]
    pilot.key("space")
    bob.tap(Die(0))
    bob.tap(CHANCE, touch=False)
    assert not table.patterned and len(table.game.turns) == 1
    bob.tap(CardOf(1))
    assert "Classic Yahoo: Ann" in bob.text()
    pilot.click(CHANCE)
    bob.rest()
    assert f"Ann: {table.game.cards[1].total} in Chance." in bob.text()
    assert "Classic Yahoo: Bob" in bob.text() and bob.last("state")["onTurn"]


def test_undo_takes_back_only_what_was_done_on_that_screen(pilot, bob):
    def turns_after(undo):
        undo()
        return len(pilot.app.table.game.turns)

    host, guest = lambda: pilot.key("ctrl-z"), lambda: bob.key("z", mods=2)
    play(pilot, 1)
    assert (turns_after(host), turns_after(guest)) == (1, 0)
    play(pilot, 2)
    assert (turns_after(guest), turns_after(host)) == (2, 1)


def test_sound_comes_after_the_first_tap_once_each_and_can_be_muted(pilot, bob):
    def played():
        return [message["sound"] for message in bob.told if message["type"] == "play"]

    bob.key("space", "1")
    bob.rest()
    bob.act("listen")
    assert not played()
    for count in (1, 2):
        bob.key("1")
        run_until(pilot, lambda: len(played()) == count)  # noqa: B023
    assert played() == [0, 0]
    bob.tap(Point(bob.sight.find("Sound").x, 31))
    assert not bob.app.sound.muted
    bob.tap("Mute")
    assert bob.last("state")["muted"] and bob.app.sound.muted


def test_a_guest_gives_their_own_name_and_it_stays_text(start):
    pilot = start("--players", "guest:Guest-1,Ann")
    guest = join(pilot, "Guest-1")
    assert guest.last("ask-name")["name"] == "Guest-1"
    for typed, said in ((" ANN", "Another player has that name."), ("\n", "A name has 1 to 40 characters.")):
        guest.act("name", text=typed)
        assert said in guest.text()
    guest.act("name", text="\x1b[31m<b>Zoë\u202e")
    assert pilot.app.table.game.players[0].name == pilot.app.table.entrants[0].name == "<b>Zoë"
    guest.key("space")
    assert pilot.app.table.game.dice


def test_the_host_turns_the_coach_on_for_a_guest_who_then_gets_it(pilot, bob):
    def warned():
        bob.tap(Cell("ones", 0), touch=False)
        run_until(pilot, lambda: "That move costs about" in bob.text())
        return not pilot.form and not table.game.turns

    table = pilot.app.table
    pilot.key("ctrl-h")
    assert pilot.system.folder.family.person("Bob").coach == "full"
    table.start(table.game.after(Throw((2, 3, 4, 5, 6))))
    assert warned() and table.game.assisted == {0}
    assert "You already have the dice for Large Straight!" in bob.text()
    for size in SIZES[::-1]:
        bob.resize(*size)
        assert misfits(bob.app.gem) == [], size
        assert {*table.variant.cells, Die(4), *Answer} <= spots_of(bob.app.gem).keys()
    bob.resize(*PHONE)
    bob.tap(Answer.SHOW_ME)
    assert bob.app.view.cursor == Cell("large-straight", 0)
    pilot.advance(1)
    assert warned()
    bob.tap(Die(0))
    assert table.patterned == {0} and "That move costs" not in bob.text()
    pilot.advance(1)
    assert warned()
    bob.tap(Answer.PLAY_MINE)
    assert table.game.cards[0][Cell("ones", 0)] == 0
    pilot.key("space")
    pilot.click(Cell("yahtzee", 0))
    assert len(table.game.turns) == 2 and table.game.assisted == {0}


def test_a_guest_on_turn_is_told_that_they_are_looking_at_another_card(bob):
    bob.tap(CardOf(1))
    assert "That card is not yours." in bob.text()
    bob.tap(GuestPage.CARD)
    assert "Classic Yahoo: Bob" in bob.text() and "not yours" not in bob.text()


def test_the_cause_of_a_failed_coach_or_review_is_not_shown(pilot, bob, monkeypatch):
    def fail(*_):
        raise GemYahooError("/home/ann/CLASSIC.TAB is damaged")

    table = pilot.app.table
    for work in ("judge", "review"):
        monkeypatch.setattr(type(table.strategy), work, fail)
    pilot.key("ctrl-h")
    bob.key("space")
    bob.tap(CHANCE, touch=False)
    run_until(pilot, lambda: table.game.turns)
    assert "/home" not in bob.text()
    play(pilot)
    bob.rest()
    bob.key("r")
    run_until(pilot, lambda: "There is no review" in bob.text())
    assert "/home" not in bob.text()


def test_what_the_host_is_told_stays_on_the_hosts_screen(pilot, bob, data):
    before = bob.pixels.copy()
    pilot.app.view.say("For the host alone.")
    pilot.system.troubles.note(f"{data} is full.")
    bob.rest()
    assert "is full." in pilot.text() and np.array_equal(bob.pixels, before)


def test_the_result_and_the_review_outlast_the_hosts_rematch(pilot, bob):
    play(pilot)
    bob.rest()
    game = pilot.app.table.game
    assert "Result" in bob.text() and bob.last("state")["over"]
    bob.tap(GuestPage.REVIEW)
    skill = pilot.app.table.strategy.review(game)[0].skill
    assert f"Skill {round(skill)} Total {game.cards[0].total}" in bob.text()
    pilot.click("REMATCH")
    bob.rest()
    bob.key("r")
    assert "Your costliest moves" in bob.text() and not bob.last("state")["over"]


@pytest.mark.parametrize("game", VARIANTS)
@pytest.mark.slow
def test_all_fits_every_screen_and_suits_a_finger_on_a_phone(start, game):
    pilot = full_table(start, game)
    play(pilot, 3 * len(pilot.app.table.seats))
    bob = join(pilot, "Bob")
    bob.key("space", "1")
    gem = bob.app.gem
    for size in SIZES:
        gem.set_mode(screen_for(*size)[0], gem.machine)
        spots = spots_of(gem)
        assert set(spots) > {*VARIANTS[game].cells, ROLL, Die(4), CardOf(VARIANTS[game].most_players - 1)}
        assert min(min(rect[2:]) for rect in spots.values()) >= 32, size
    for page in GuestPage:
        if page is GuestPage.RESULT:
            play(pilot)
            bob.rest()
        bob.app.turn_to(page)
        for size in SIZES if page is GuestPage.CARD else SIZES[3:6]:
            gem.set_mode(screen_for(*size)[0], gem.machine)
            gem.run_tasks()
            assert misfits(gem) == [], (page, size)


def spots_of(gem):
    sheets = (sheet for layer in gem.layers() for sheet in layer.sheets())
    return {name: rect for sheet in sheets for name, rect in sheet.spots.items()}


def misfits(gem):
    """The texts that leave all there is to scroll through, or run into another."""
    found = []
    for window in gem.windows:
        assert gem.look.desktop.covers(window.rect)
        assert sum(window.rect.meets(other.rect) for other in gem.windows) == 1
        window.scroll_to(0, 0)
        whole = window.work._replace(h=max(window.work.h, window.size.y))
        inks = {}
        for sheet in window.content():
            for mark in (mark for mark in sheet.marks if mark.paint is paint_text):
                text, font, _, effects, pen = mark.args
                ink = Rect(pen.x, pen.y - font.ascent, font.width(text, effects), font.ascent)
                inks[ink.moved(*mark.rect[:2]).moved(*sheet.origin)] = text
        found += [
            text for ink, text in inks.items() if not whole.covers(ink) or sum(map(ink.meets, inks)) > 1
        ]
    return found


@pytest.mark.parametrize("game", VARIANTS)
@pytest.mark.slow
def test_random_input_reaches_nothing_but_the_guests_own_card(start, game, data):
    pilot, rng = start("--game", game, "--players", "guest:Bob,Ann"), Random(game)
    bob, table = join(pilot, "Bob"), pilot.app.table
    screen, gem = guest_service_of(pilot).listener.present[bob.secret], bob.app.gem
    keys = [
        *"abcdefghijklmnopqrstuvwxyz012345",
        *(f"f{n}" for n in range(1, 13)),
        "tab",
        "escape",
        "page-down",
    ]
    preferences, scored = pilot.app.view.preferences, 0
    for _ in range(150):
        at = Point(rng.randrange(-1, 400), rng.randrange(-1, 770))._asdict()
        messages = rng.choice(
            [
                [{"type": "key", "name": rng.choice(keys), "mods": rng.randrange(8)}],
                [{"type": "key", "name": rng.choice(["space", "return", "return", "down", "escape"])}],
                [{"type": "press", **at}, {"type": "release", **at}],
                [{"type": "tap", **at, "held": rng.random() < 0.2, "seen": 1 << 20}],
                [{"type": "drag", **at, "down": rng.randrange(-300, 300)}],
                [
                    {
                        "type": rng.choice(["press", "release", "move", "blur"]),
                        **at,
                        "right": rng.random() < 0.5,
                    }
                ],
            ]
        )
        hers, his_turn = table.game.cards[1], table.on_turn == 0
        for message in messages:
            screen.take(read_message(json.dumps({"mods": 0, "repeat": False, "right": False} | message)))
        pilot.post()
        pilot.advance(rng.choice((0.01, 0.01, 0.5)))
        assert table.game.cards[1] == hers and (his_turn or not table.game.dice)
        assert str(data) not in bob.text() and not bob.sight.form
        if table.on_turn == 1 and rng.random() < 0.3:
            play(pilot, 1)
            scored += 1
    screen.take(Named("Bob"))
    bob.rest()
    (fresh := Screen(gem.look.mode)).show(gem.layers())
    assert scored and np.array_equal(fresh.canvas.pixels, bob.pixels)
    assert pilot.app.view.preferences == preferences and pilot.gem.apps == [pilot.app]
