"""Each guest's screen has a language of its own."""

import http.client
from urllib.parse import urlsplit

import pytest

from gemyahoo.language import ENGLISH, Phrase, languages, speaking
from gemyahoo.rules.game import Throw
from gemyahoo.rules.schedule import KNOCKOUT, LEAGUE
from gemyahoo.web.screen_size import screen_for
from tests.apps.guest.test_screen import SIZES, misfits
from tests.apps.guest.test_situation import begun
from tests.fit import cut_labels
from tests.guests import join, made_up_languages, play  # noqa: F401
from tests.made_up_language import LONGER, MADE_UP, english_in, foreign, shown_texts
from tools.guest_pilot import links_of, run_until

pytestmark = pytest.mark.usefixtures("made_up_languages")
SMALLEST = SIZES[4:6]
"""Upright, and on its side."""


def test_two_guests_and_the_host_speak_three_languages(start):
    pilot = start("--game", "classic", "--players", "guest:Bob,guest:Cy,Ann")
    pilot.gem.set_language(LONGER)
    bob, cy = join(pilot, "Bob", language="xx-AT"), join(pilot, "Cy", language="zz")
    bob.key("space", "down", "return")
    assert " in " in cy.text() and "Click ROLL" in cy.text() and cy.app.gem.language == ENGLISH
    cy.key("space", "down", "return")
    bob.rest()
    assert foreign("Full House") in bob.text() and not english_in(bob.text(), ["Cy"])
    assert foreign("Game", 0.35) in "".join(shown_texts(pilot.gem))
    cy.act("language", language="xx")
    assert not english_in(cy.text(), ["Cy"]) and cy.app.gem.language == MADE_UP


@pytest.mark.parametrize(("wishes", "code"), [("zz, xx-AT;q=0.9, en;q=0.8", "xx"), ("*", "en"), (";,", "en")])
def test_the_page_comes_in_the_first_language_that_is_known(start, wishes, code):
    pilot = start("--players", "guest:Bob")
    connection = http.client.HTTPConnection("127.0.0.1", urlsplit(links_of(pilot)["Bob"]).port)
    connection.request("GET", "/", headers={"Accept-Language": wishes})
    with connection.getresponse() as response:
        assert f'<html lang="{code}">'.encode() in response.read()


def screens(pilot, bob):
    """Brings up each that a guest can meet in a game, and names it."""
    table = pilot.app.table
    yield "start"
    table.start(table.game.after(Throw((2, 3, 4, 5, 6))))
    yield "thrown"
    bob.key("down")
    yield "marked"
    pilot.key("ctrl-h")
    bob.key("1", "2", "3", "space")
    run_until(pilot, lambda: bob.app.seat.objection)
    yield "coach"
    bob.key("escape")
    play(pilot, 1)
    yield "waiting"
    play(pilot)
    bob.rest()
    for name, key in {"result": "e", "card": "escape", "help": "f1", "rules": "h", "review": "r"}.items():
        bob.key(key)
        run_until(pilot, lambda: not isinstance(bob.app.seat.review, Phrase))
        yield name
    for key in ("f10", "right", "right"):
        bob.key(key)
        yield "menu"


def faults(guest, others=()):
    """English that is left in the made-up language, and what does not fit in that or those others."""
    gem, usual = guest.app.gem, guest.app.gem.look.mode
    guest.rest()
    guest.hear_out()
    told = [guest.last("state")["title"], guest.last("say")["text"], guest.outlined("text")]
    told += [each["name"] for each in guest.outlined("controls")] + [*map(" ".join, guest.outlined("table"))]
    found = [text for text in (*shown_texts(gem), *told) if english_in(text, ["Al", "Bo", "Cy"])]
    for language in (*others, LONGER):
        gem.set_language(language)
        for size in SMALLEST:
            gem.set_mode(screen_for(*size)[0], gem.machine)
            with speaking(gem):
                found += [(language.code, size, text) for text in misfits(gem) + cut_labels(gem)]
    gem.set_mode(usual, gem.machine)
    gem.settle()
    return found


def faults_of_a_game(start, game, others=()):
    pilot = start("--game", game, "--players", "guest:Bob,Ann", "--seed", 1)
    bob = join(pilot, "Bob", language=LONGER.code)
    return [(name, fault) for name in screens(pilot, bob) for fault in faults(bob, others)]


def test_every_screen_is_translated_and_fits_the_smallest_phones(start):
    """The browsers' check goes through every game, in every language."""
    assert not faults_of_a_game(start, "top")


@pytest.mark.parametrize("kind", [KNOCKOUT, LEAGUE])
def test_so_are_the_standings(start, kind):
    pilot, _ = begun(start, kind)
    al = join(pilot, "Al", language=LONGER.code)
    play(pilot)
    al.rest()
    al.key("s")
    assert foreign("Standings", 0.35) in al.text() and not faults(al, languages().values())
