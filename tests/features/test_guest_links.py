"""Whose a link is, for how long, and what the host hears of its guest."""

import json

import pytest

from gemyahoo.gem.aes.events import Dropped
from gemyahoo.record.links import Link, new_secret
from gemyahoo.rules.game import Player
from gemyahoo.storage.settings.guest_links import GuestLinks
from gemyahoo.web.connection import Farewell
from tests.guests import farewell, free_port, join, play
from tests.storage.faults import full_disk, read_only
from tools.guest_pilot import GuestPilot, Page, links_of, run_until


@pytest.fixture
def listen():
    return "--listen", f"127.0.0.1:{free_port()}"


@pytest.fixture
def pilot(start, listen):
    return start("--game", "classic", "--players", "guest:Bob,Ann", "--seed", 1, *listen)


def next_game(pilot):
    play(pilot)
    pilot.rest()
    pilot.click("OK")
    pilot.key("ctrl-n")
    pilot.click("PLAY")


def test_new_guests_get_new_links_and_the_old_one_takes_no_seat(pilot):
    old, bob = links_of(pilot)["Bob"], join(pilot, "Bob")
    next_game(pilot)
    assert farewell(pilot, bob) == Farewell.OVER
    pilot.click("New ones")
    assert links_of(pilot)["Bob"] != old and "same Wi-Fi" in pilot.text(pilot.form)
    assert farewell(pilot, Page(old)) == Farewell.OVER


def test_the_same_guests_keep_their_links_also_in_another_game(pilot):
    link = links_of(pilot)["Bob"]
    next_game(pilot)
    pilot.key("return")
    bob = GuestPilot(pilot, link)
    assert not pilot.form and bob.app.table is pilot.app.table
    pilot.key("ctrl-4")
    pilot.click("CANCEL")
    pilot.app.table.start(pilot.app.table.new_game([Player("Bob", guest="Bob")]))
    pilot.post()
    pilot.click("The same")
    assert farewell(pilot, bob) == Farewell.RESTART
    assert GuestPilot(pilot, link).app.table.variant.key == "yatzy"


def test_a_guest_waits_while_the_game_is_saved_and_is_back_once_it_is_loaded(pilot, data):
    link, bob = links_of(pilot)["Bob"], join(pilot, "Bob")
    bob.key("space")
    pilot.key("ctrl-s", "return")
    assert farewell(pilot, bob) == Farewell.WAITING
    pilot.post(Dropped(data / "games/BOB.YAH"))
    assert not pilot.form and GuestPilot(pilot, link).app.view.my_turn


def test_a_mistyped_link_is_unknown_and_a_revoked_one_stays_so_after_a_restart(start, pilot, listen):
    link = links_of(pilot)["Bob"]
    assert farewell(pilot, Page(link[:-1] + "1")) == Farewell.UNKNOWN
    pilot.key("ctrl-i")
    pilot.click("REVOKE")
    pilot.click("Revoke")
    pilot.kill()
    assert farewell(start(*listen), Page(link)) == Farewell.REVOKED


@pytest.mark.parametrize(("disk", "recovers"), [(full_disk, False), (full_disk, True), (read_only, True)])
def test_a_revocation_that_the_disk_refused_outlasts_a_restart(start, pilot, listen, disk, recovers):
    link = links_of(pilot)["Bob"]
    pilot.key("ctrl-i")
    with disk():
        pilot.click("REVOKE")
        pilot.click("Revoke")
        if not recovers:
            pilot.kill()
    pilot.advance(6)
    pilot.kill()
    again = start(*listen)
    assert links_of(again)["Bob"] != link
    assert farewell(again, Page(link)) == (Farewell.REVOKED if recovers else Farewell.UNKNOWN)


def test_no_number_of_later_games_pushes_out_a_live_link(data):
    links, saved = GuestLinks(data), Link("saved", "Bob", new_secret())
    links.keep([saved])
    for game in map(str, range(10)):
        links.keep([Link(game, str(guest), new_secret()) for guest in range(8)])
        links.end([game])
    assert GuestLinks(data).read().live == (saved,)
    assert len(json.loads((data / "guests/LINKS.DAT").read_text())["over"]) == 64


def test_looking_at_an_earlier_game_invites_nobody(start, pilot, data):
    play(pilot)
    pilot.rest()
    pilot.click("OK")
    pilot.kill()
    again = start(*data.glob("archive/classic/*"))
    again.rest()
    assert not again.form and not links_of(again)


@pytest.mark.parametrize(("works", "note"), [(True, "is on the clipboard"), (False, "could not be copied")])
def test_copy_says_whether_it_worked(pilot, works, note):
    pilot.host.copy = lambda text: works
    pilot.key("ctrl-i")
    pilot.click("COPY")
    assert note in pilot.text(pilot.form)


def test_the_host_hears_that_a_guest_has_gone_that_the_table_waits_and_that_they_are_back(pilot):
    bob = join(pilot, "Bob")
    play(pilot, 1)
    bob.socket.close()
    run_until(pilot, lambda: not pilot.system.guests.listener.present)
    assert "away" not in pilot.text()
    pilot.advance(4)
    assert "Bob has gone away." in pilot.text()
    play(pilot, 1)
    assert "Bob is away." in pilot.text()
    join(pilot, "Bob")
    assert "Bob is back." in pilot.text()


def test_only_a_game_with_a_guest_present_holds_the_screen_saver_off(pilot):
    play(pilot, 2)
    assert not pilot.host.stirred
    join(pilot, "Bob").key("space")
    assert pilot.host.stirred


def test_the_first_stored_dead_links_still_open(data):
    """Never edit this sample: every release must open it."""
    (data / "guests").mkdir(parents=True)
    (data / "guests/LINKS.DAT").write_text(
        '{"format": 1, "links": [], "over": ["aaaa"], "revoked": ["bbbb"]}'
    )
    assert GuestLinks(data).read() == ((), ("aaaa",), ("bbbb",))
