"""Helpers for a table with guests. The pilot listens on 127.0.0.1 alone."""

import socket
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from gemyahoo.language import languages
from gemyahoo.web import site
from tests.made_up_language import LONGER, MADE_UP
from tools.guest_pilot import PHONE, GuestPilot, guest_service_of, links_of, run_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_served(link):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(link).port)) == 0


def join(pilot, guest, size=PHONE, language="en"):
    return GuestPilot(pilot, links_of(pilot)[guest], size, language)


def farewell(pilot, page):
    """The code with which the page is sent away."""
    run_until(pilot, lambda: page.socket.close_code)
    return page.socket.close_code


def play(pilot, turns=None):
    """Straight on the table, whoever's turn it is; to the end unless a number is given."""
    table = pilot.app.table
    for _ in range(table.game.rounds * len(table.seats) - len(table.game.turns) if turns is None else turns):
        if not table.game.dice:
            table.throw(hurried=True)
        table.score(table.game.legal_cells[0])
    pilot.post()
    # Playing out the shows frame by frame would take most of a test's time.
    for app in (pilot.app, *(screen.program for screen in guest_service_of(pilot).listener.present.values())):
        app.gem.run_tasks()
        app.view.moments.end()


def close_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            connection.recv(timeout=20)
    return closed.value.rcvd and closed.value.rcvd.code


@pytest.fixture
def made_up_languages(monkeypatch):
    """Browsers may ask for them, as for any other."""
    for each in (MADE_UP, LONGER):
        monkeypatch.setitem(languages(), each.code, each)
    site._page.cache_clear()
    yield
    site._page.cache_clear()
