"""The guards, tried on our own server at 127.0.0.1."""

import http.client
import json
import logging
import os
import socket
import subprocess
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from gemyahoo.web.connection import Farewell
from gemyahoo.web.messages import MAX_BYTES
from gemyahoo.web.page_texts import NOTICES
from gemyahoo.web.server import MAX_STRANGERS
from gemyahoo.web.site import PAGE
from tests.guests import close_code, farewell, join, play
from tests.xserver import COMMAND
from tools.guest_pilot import Page, guest_service_of, links_of, run_until


@pytest.fixture
def pilot(start):
    return start("--game", "classic", "--players", "guest:Bob,guest:Cy", "--seed", 1)


def port_of(pilot):
    return urlsplit(links_of(pilot)["Bob"]).port


def socket_of(port, origin="", **options):
    origin = f"http://127.0.0.1:{port}" if origin == "" else origin
    return connect(f"ws://127.0.0.1:{port}/socket", origin=origin, proxy=None, **options)


def get(port, path, header="Content-Security-Policy"):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.read(), response.getheader(header)


def test_only_the_pages_own_files_are_served(pilot):
    status, page, policy = get(port := port_of(pilot), "/?from=chat")
    assert status == 200 and b"<canvas" in page and "default-src 'none'" in policy
    assert {get(port, path)[0] for path in ("/../site.py", "/page/guest.js", "//guest.js", "/%2e%2e/")} == {
        404
    }


def test_a_link_with_a_coded_hash_is_sent_home_and_a_mistyped_one_is_told_so(pilot):
    port = port_of(pilot)
    for path, home in (("/%23abc2", "./#abc2"), ("/%2523abc2).", "./#abc2"), ("/%23abc2/?a=b", "./../#abc2")):
        assert get(port, path, "Location")[::2] == (302, home)
    status, page, policy = get(port, "/abc2")
    assert status == 404 and b"mistyped" in page and b"guest.js" not in page
    assert "connect-src 'self' ws: wss:" in policy


def test_the_page_has_a_notice_for_every_farewell():
    script = (PAGE / "line.js").read_text()
    for why in Farewell:
        assert why < 4000 or (f'{why.value}: "{why.name.lower()}"' in script and why.name.lower() in NOTICES)


def test_a_long_sound_comes_in_pieces_so_that_pictures_can_pass(pilot, monkeypatch):
    monkeypatch.setattr("gemyahoo.web.speaker.render", lambda _: np.zeros((100_000, 2)))
    site, _, secret = links_of(pilot)["Bob"].partition("#")
    with socket_of(urlsplit(site).port, max_queue=None) as page:
        hello = {
            "type": "hello",
            "secret": secret,
            "width": 390,
            "height": 760,
            "ratio": 1,
            "muted": False,
            "language": "en",
        }
        for message in (hello, {"type": "listen"}):
            page.send(json.dumps(message))
        pieces = []

        def bell_has_come():
            with suppress(TimeoutError):
                while (data := page.recv(0))[:15] != '{"type": "play"':
                    pieces.extend([data[16:]] * (data[:1] == b"S"))
                return True

        run_until(pilot, bell_has_come)
    assert sum(map(len, pieces)) == 400_000 and max(map(len, pieces)) <= 16_384


def test_the_command_carries_the_page_wherever_it_is_installed(data, tmp_path):
    command = [*COMMAND, "--mute", "--data-dir", data, "--listen", "127.0.0.1:0", "--players", "guest:Bob"]
    env = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env, cwd=tmp_path) as process:
        try:
            link = process.stdout.readline().split()[-1]
            assert b"data:video/mp4;base64,AAAA" in get(urlsplit(link).port, "/")[1]
            for script in PAGE.glob("*.js"):
                assert get(urlsplit(link).port, f"/{script.name}")[1] == script.read_bytes()
            assert Page(link).frame_came.wait(20)
        finally:
            process.kill()


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:1", "https://elsewhere.invalid"])
def test_another_page_gets_no_socket(pilot, origin):
    with pytest.raises(InvalidStatus, match="403"):
        socket_of(port_of(pilot), origin)


def test_a_public_url_is_in_the_links_and_its_page_may_connect(start, capsys):
    pilot = start("--players", "guest:Bob", "--public-url", "https://dice.invalid:443/table")
    assert capsys.readouterr().out.splitlines()[-1].startswith("Bob: https://dice.invalid:443/table/#")
    with socket_of(guest_service_of(pilot).listener.port, "https://dice.invalid") as page:
        assert page.response.status_code == 101


@pytest.mark.parametrize("change", [str.upper, lambda secret: secret[:-1], lambda _: "", lambda _: "\ud800"])
def test_a_wrong_secret_is_shown_nothing(pilot, change):
    site, _, secret = links_of(pilot)["Bob"].partition("#")
    page = Page(f"{site}#{change(secret)}")
    assert (farewell(pilot, page), page.told) == (Farewell.UNKNOWN, [])


def test_the_server_logs_nothing_however_much_is_asked_for(start, caplog):
    caplog.set_level(logging.DEBUG)
    join(start("--players", "guest:Bob"), "Bob").key("space")
    assert not [record for record in caplog.records if record.name in ("websockets.server", "guests")]


def test_nothing_comes_before_the_hello(pilot):
    with socket_of(port_of(pilot)) as stranger:
        stranger.send(json.dumps({"type": "key", "name": "space", "mods": 0, "repeat": False}))
        assert close_code(stranger) == Farewell.ABUSE
    pilot.advance(1)
    assert not pilot.app.table.game.started


def test_a_message_past_the_limit_ends_the_line_and_the_link_stays_good(pilot):
    bob = join(pilot, "Bob")
    bob.send("name", text="n" * MAX_BYTES)
    assert farewell(pilot, bob) == 1009
    assert "Your turn" in join(pilot, "Bob").text()


def test_strangers_cannot_keep_a_guest_out_nor_push_one_out(start, monkeypatch):
    # They must be pushed out for their number, and not for their silence.
    monkeypatch.setattr("gemyahoo.web.server.STRANGER_SECONDS", 600)
    pilot = start("--game", "classic", "--players", "guest:Bob,guest:Cy", "--seed", 1)
    bob = join(pilot, "Bob")
    with ExitStack() as stack:
        address = "127.0.0.1", port_of(pilot)
        silent = [
            stack.enter_context(socket.create_connection(address, 20)) for _ in range(MAX_STRANGERS + 9)
        ]
        cy = join(pilot, "Cy")
        with suppress(ConnectionResetError):
            assert silent[0].recv(1) == b""
    bob.key("space")
    cy.rest()
    assert "Bob: throw 1 of 3." in cy.text()


def test_a_flood_is_cut_off_and_the_others_play_on(pilot):
    bob, cy = join(pilot, "Bob"), join(pilot, "Cy")
    with suppress(ConnectionClosed):
        for n in range(200):
            cy.send("size", width=900 + n, height=2000, ratio=3)
    assert farewell(pilot, cy) == Farewell.ABUSE
    bob.key("space")
    assert pilot.app.table.game.dice


def test_a_flood_of_pings_is_cut_off_too(pilot):
    bob = join(pilot, "Bob")
    with suppress(ConnectionClosed):
        for n in range(4000):
            bob.socket.ping(f"{n:120}")
    assert farewell(pilot, bob) == 1006


def test_a_guest_who_reads_nothing_is_drawn_nothing_more_and_catches_up_later(pilot):
    secret, listener = links_of(pilot)["Cy"].partition("#")[2], guest_service_of(pilot).listener
    with socket_of(port_of(pilot), compression=None, max_queue=1, close_timeout=0, max_size=None) as slow:
        slow.send(
            json.dumps(
                {
                    "type": "hello",
                    "secret": secret,
                    "width": 1000,
                    "height": 1000,
                    "ratio": 1,
                    "muted": True,
                    "language": "en",
                }
            )
        )
        run_until(pilot, lambda: secret in listener.present)
        screen = listener.present[secret]
        # More than the kernel's buffers take.
        for _ in range(40):
            screen.connection.send(bytes(1 << 20))
        before = screen.program.gem.screen.canvas.pixels.copy()
        play(pilot, 4)
        pilot.rest()
        assert screen.connection.backlog and (screen.program.gem.screen.canvas.pixels == before).all()
        while screen.connection.backlog:
            slow.recv(20)
        run_until(pilot, lambda: (screen.program.gem.screen.canvas.pixels != before).any())


def test_the_newer_page_takes_the_seat(pilot):
    followers = len(pilot.app.table.followers)
    first, second = join(pilot, "Bob"), join(pilot, "Bob")
    assert farewell(pilot, first) == Farewell.ELSEWHERE
    second.key("space")
    assert pilot.app.table.game.dice
    second.socket.close()
    run_until(pilot, lambda: not guest_service_of(pilot).listener.present)
    assert len(pilot.app.table.followers) == followers
