"""The host's side of a game with guests."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest
import segno

from gemyahoo.apps.guest.app import GuestApp
from gemyahoo.apps.guest.page_window import PageWindow
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.rules.fields import BadRecord
from gemyahoo.rules.game import Player
from gemyahoo.rules.record import player_record, read_player
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.web.connection import Farewell
from tests.guests import farewell, free_port, is_served, join, play
from tools.guest_pilot import GuestPilot, Page, links_of, run_until


@pytest.fixture
def pilot(start):
    return start("--game", "classic", "--players", "guest:Bob,Ann,guest:Cy", "--seed", 1)


def test_nothing_that_serves_guests_is_imported_without_one(data):
    program = (
        "import sys; from tools.pilot import Pilot; Pilot(sys.argv[1], '--players', 'Ann').key('space');"
        "print([name for name in sys.modules if re.search('guest|service|web|segno|ifaddr', name)])"
    )
    ran = subprocess.run(
        [sys.executable, "-c", f"import re; {program}", data], capture_output=True, text=True
    )
    assert ran.stdout.splitlines()[-1] == "[]"


def test_the_command_line_prints_each_link_and_shows_no_dialog(start, capsys):
    pilot = start("--players", "guest:Bob,Ann,GUEST: Bob")
    printed = re.findall(r"^(.*): (http://127.0.0.1:\d+/#[a-z2-7]{26})$", capsys.readouterr().out, re.M)
    assert dict(printed) == links_of(pilot) and len(set(dict(printed).values())) == 2
    assert not pilot.form


def test_picking_guest_shows_each_code_in_turn_until_all_are_in(start, capsys):
    pilot = start("--players", "Ann")
    pilot.key("ctrl-n")
    pilot.choose("kind2", "Guest")
    pilot.choose("kind3", "Guest")
    pilot.click("PLAY")
    pilot.rest()
    for guest, link in links_of(pilot).items():
        assert link.partition("#")[2] in pilot.text() and shows_code(pilot, link)
        pilot.click("COPY")
        assert pilot.host.clipboard == link
        join(pilot, guest)
        assert not pilot.form or "Guest-2 connected Guest-3 away" in pilot.text()
    assert not pilot.form and "http" not in capsys.readouterr().out


def shows_code(pilot, link):
    x, y, w, h = pilot.form.root.rect_of(pilot.form["code"])
    ink = pilot.screen[y : y + h, x : x + w]
    rows, columns = np.nonzero(ink)
    modules = np.array(segno.make_qr(link, error="L").matrix)
    size = (np.ptp(rows) + 1) // len(modules)
    shown = ink[rows.min() : rows.max() + 1 : size, columns.min() : columns.max() + 1 : size]
    return np.array_equal(shown, modules) and min(rows.min(), columns.min()) >= 4 * size


def test_secrets_are_in_one_file_that_only_this_user_can_read(pilot, data):
    secret = links_of(pilot)["Bob"].partition("#")[2].encode()
    play(pilot)
    pilot.rest()
    pilot.click("OK")
    pilot.key("ctrl-o")
    [holder] = [path for path in data.rglob("*") if path.is_file() and secret in path.read_bytes()]
    assert holder == data / "guests" / "LINKS.DAT"
    assert os.name == "nt" or not (holder.stat().st_mode | holder.parent.stat().st_mode) & 0o077


def test_a_restart_brings_the_same_seat_and_dice_by_the_same_link(start, capsys):
    listen = "--listen", f"127.0.0.1:{free_port()}"
    pilot = start("--players", "guest:Bob,Ann", *listen, "--seed", 1)
    link, bob = links_of(pilot)["Bob"], join(pilot, "Bob")
    bob.act("name", text="Robert")
    bob.key("space")
    bob.rest()
    pilot.kill()
    capsys.readouterr()
    again = start(*listen)
    assert again.app.table.game.dice == pilot.app.table.game.dice
    assert np.array_equal(GuestPilot(again, link).pixels, bob.pixels)
    assert not capsys.readouterr().out
    again.kill()
    assert links_of(start("--players", "guest:Bob", *listen))["Bob"] != link


def test_a_link_waits_for_a_game_that_the_host_has_yet_to_open_again(start):
    listen = "--listen", f"127.0.0.1:{free_port()}"
    pilot = start("--game", "yatzy", "--players", "guest:Bob", *listen)
    link = links_of(pilot)["Bob"]
    join(pilot, "Bob").key("space")
    pilot.kill()
    again = start("--game", "classic", "--players", "guest:Cy", *listen)
    assert farewell(again, Page(link)) == Farewell.WAITING
    again.key("ctrl-4")
    bob = GuestPilot(again, link)
    assert bob.app.table.game == pilot.app.table.game
    bob.app.table.start(bob.app.table.new_game([Player("Ann")]))
    assert farewell(again, bob) == farewell(again, Page(link)) == Farewell.WAITING


@pytest.mark.parametrize(
    ("owner", "method"),
    [
        (GuestApp, "__init__"),
        (GuestApp, "main"),
        (PageWindow, "content"),
        (GuestApp, "on_key"),
        (TableView, "follow"),
    ],
)
def test_a_bug_in_a_guests_screen_ends_only_that_screen(pilot, data, monkeypatch, owner, method):
    def planted(self, *arguments):
        if self is pilot.app.view:
            return sound(self, *arguments)
        raise ZeroDivisionError("planted")

    table, sound = pilot.app.table, getattr(owner, method)
    followers = list(table.followers)
    with monkeypatch.context() as patch:
        patch.setattr(owner, method, planted)
        for _ in range(2):
            page = Page(links_of(pilot)["Bob"])
            page.send("key", name="x", mods=0, repeat=False)
            run_until(pilot, lambda: page.told or page.socket.close_code)  # noqa: B023
            table.pattern(frozenset())
            assert farewell(pilot, page) == Farewell.BUG and str(data) not in str(page.told)
    [log] = data.glob("BOMBS-*.LOG")
    assert "planted" in log.read_text() and page.secret not in log.read_text()
    assert "A bug has struck a guest's screen." in pilot.text() and table.followers == followers
    join(pilot, "Bob").key("space")
    assert table.game.dice


def test_links_follow_their_guests_through_a_rematch_and_end_with_their_seats(pilot):
    links, cy = links_of(pilot), join(pilot, "Cy")
    play(pilot)
    pilot.rest()
    pilot.click("REMATCH")
    table = pilot.app.table
    assert links_of(pilot) == links and not pilot.form
    play(pilot, [player.name for player in table.game.players].index("Cy"))
    cy.key("space")
    assert table.game.dice
    table.start(table.new_game([Player("Ann")]))
    assert farewell(pilot, cy) == Farewell.WAITING and not is_served(links["Cy"])


def test_a_tournament_keeps_the_links_and_whoever_sits_out_watches(start):
    pilot = start("--game", "classic", "--players", "guest:Bob,guest:Cy,guest:Di")
    links, table = links_of(pilot), pilot.app.table
    pilot.key("ctrl-t")
    pilot.choose("form", "League")
    pilot.click("START")
    pilot.click("play")
    pilot.click("The same")
    pages = {guest: join(pilot, guest) for guest in links}
    for _ in range(2):
        pilot.rest()
        assert links_of(pilot) == links and len(table.game.players) == 2 and not pilot.form
        [out] = set(links) - {player.guest for player in table.game.players}
        pages[table.game.player.guest].key("space")
        pages[out].rest()
        assert table.game.dice and f"{table.game.player.name} is playing" in pages[out].text()
        play(pilot)
        pilot.rest()
        pilot.click("OK")
        pilot.rest()
        pilot.click("play")


def test_a_series_passes_the_first_throw_on_and_each_link_follows(start):
    pilot = start("--game", "classic", "--players", "guest:Bob,guest:Cy")
    links, table = links_of(pilot), pilot.app.table
    pilot.key("ctrl-t")
    pilot.choose("form", "Series")
    pilot.click("START")
    pilot.click("play")
    pilot.click("The same")
    cy = join(pilot, "Cy")
    play(pilot)
    pilot.click("REMATCH")
    cy.key("space")
    assert table.game.player.name == "Cy" and table.game.dice and links_of(pilot) == links
    cy.act("name", text="Di")
    assert table.game.player.name == "Cy"


def test_revoking_a_link_gives_the_seat_another(pilot):
    old, bob = links_of(pilot), join(pilot, "Bob")
    pilot.key("ctrl-i")
    x, y, *_ = pilot.form.root.rect_of(pilot.form["list"])
    pilot.click(Point(x + 3, y + 3))
    pilot.click("REVOKE")
    pilot.click("Revoke")
    assert farewell(pilot, bob) == farewell(pilot, Page(old["Bob"])) == Farewell.REVOKED
    assert links_of(pilot)["Cy"] == old["Cy"] and shows_code(pilot, links_of(pilot)["Bob"])
    assert "Your turn" in join(pilot, "Bob").text()


def test_the_host_takes_a_seat_over_hands_it_to_a_computer_and_gives_it_back(start):
    def hand_to(label):
        pilot.key("ctrl-i")
        pilot.choose("played_by", label)
        pilot.click("OK")

    pilot = start("--game", "classic", "--players", "guest:Bob,Ann")
    link, bob, table = links_of(pilot)["Bob"], join(pilot, "Bob"), pilot.app.table
    play(pilot, 1)
    hand_to("Played by host")
    assert farewell(pilot, bob) == Farewell.REVOKED and not is_served(link)
    pilot.key("ctrl-z")
    assert len(table.game.turns) == 1
    play(pilot, 1)
    pilot.key("space")
    assert table.game.dice and not table.game.assisted
    hand_to("Novice computer")
    pilot.rest()
    assert len(table.game.turns) == 3 and table.game.assisted == {0}
    hand_to("Played by guest")
    play(pilot, 1)
    join(pilot, "Bob").key("space")
    assert table.game.dice and links_of(pilot)["Bob"] != link


def test_a_taken_port_gets_an_alert_and_is_tried_again(start):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        pilot = start("--players", "Ann,guest:Bob", "--listen", f"127.0.0.1:{port}")
        assert f"another program has port {port}" in pilot.text()
        pilot.key("return", "space")
        assert pilot.app.table.game.dice
    pilot.key("ctrl-i")
    assert urlsplit(links_of(pilot)["Bob"]).port == port and is_served(links_of(pilot)["Bob"])


def test_a_move_made_behind_the_file_selector_is_saved(pilot, data):
    bob = join(pilot, "Bob")
    pilot.key("ctrl-s")
    bob.key("space")
    pilot.key("return")
    assert farewell(pilot, bob) == Farewell.WAITING
    assert json.loads(next(data.rglob("BOB.YAH")).read_text())["throws"]


def test_saved_default_players_open_no_port_by_themselves(start):
    pilot = start("--game", "top", "--players", "Ann,guest:Bob")
    pilot.app.seating.save()
    pilot.app.store.drop()
    pilot.kill()
    again = start("--game", "top")
    run_until(again, lambda: True)
    assert again.app.store.players()[1].guest and again.system.guests is None


def test_a_guest_as_stored():
    stored = {"name": "Robert", "guest": "Bob", "stand_in": "home"}
    assert player_record(read_player(stored, "")) == stored
    assert read_player({"name": "Bob", "guest": True}, "") == Player("Bob", guest="Bob")
    with pytest.raises(BadRecord, match="stand_in"):
        read_player(stored | {"stand_in": "cat"}, "")


def test_the_first_stored_guests_stand_ins_and_links_still_open(start, data):
    """format1-guests/ is a data folder. Never edit it: every release must open it."""
    shutil.copytree(Path(__file__).with_name("format1-guests"), data)
    [stored] = json.loads((data / "guests" / "LINKS.DAT").read_text())["links"]
    pilot = start("--game", "classic")
    assert pilot.app.table.game.players == (
        Player("Zoë", guest="Bob"),
        Player("Cy", guest="Cy", stand_in="home"),
        Player("Di", guest="Di", stand_in="novice"),
        Player("Ann"),
    )
    assert [seat.guest for seat in pilot.app.store.players() if seat.playing] == ["Bob", "Cy", "Di", ""]
    bob = join(pilot, "Bob")
    assert bob.secret == stored["secret"] and "Your turn: 2 throws left" in bob.text() and not pilot.form
