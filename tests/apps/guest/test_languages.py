"""Each guest's screen has a language of its own."""

import http.client
from urllib.parse import urlsplit

import pytest

from gemyahoo.language import ENGLISH, Phrase, languages, speaking
from gemyahoo.rules.game import Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.web.screen_size import screen_for
from tests.apps.guest.test_screen import SIZES, misfits
from tests.fit import cut_labels
from tests.guests import join, made_up_languages, play  # noqa: F401
from tests.made_up_language import LONGER, MADE_UP, english_in, foreign, shown_texts
from tools.guest_pilot import links_of, run_until

pytestmark = pytest.mark.usefixtures("made_up_languages")
SMALLEST = SIZES[0], *SIZES[4:6]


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


@pytest.mark.parametrize("game", VARIANTS)
def test_every_screen_is_translated_and_fits_the_smallest_phones(start, game):
    pilot = start("--game", game, "--players", "guest:Bob,Ann", "--seed", 1)
    bob = join(pilot, "Bob", language=LONGER.code)
    gem, usual, faults = bob.app.gem, bob.app.gem.look.mode, set()
    others = [each for each in languages().values() if each not in (ENGLISH, MADE_UP, LONGER)]
    for name in screens(pilot, bob):
        bob.rest()
        bob.hear_out()
        told = [bob.last("state")["title"], bob.last("say")["text"], bob.outlined("text")]
        told += [each["name"] for each in bob.outlined("controls")] + [*map(" ".join, bob.outlined("table"))]
        faults |= {(name, text) for text in (*shown_texts(gem), *told) if english_in(text)}
        for language in (*others, LONGER):
            gem.set_language(language)
            for size in SMALLEST:
                gem.set_mode(screen_for(*size)[0], gem.machine)
                with speaking(gem):
                    faults |= {
                        (name, language.code, size, text) for text in misfits(gem) + list(cut_labels(gem))
                    }
        gem.set_mode(usual, gem.machine)
        gem.settle()
    assert not faults, "\n".join(sorted(map(str, faults)))
