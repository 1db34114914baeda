"""The page as a screen reader meets it, in Chromium, on 127.0.0.1."""

# ruff: noqa: F811

import re

from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Throw
from tests.browsers import PHONE, browser, heading, host, port, visit  # noqa: F401
from tests.guests import made_up_languages  # noqa: F401
from tests.made_up_language import MADE_UP, english_in, foreign
from tests.xserver import until
from tools.guest_pilot import guest_service_of, links_of, run_until

BOX = re.compile(r", (\d+) points?$")


def test_keys_move_the_real_focus_and_a_finger_still_only_marks(visit, start):
    pilot = start("--game", "classic", "--players", "guest:Bob", "--seed", "1")
    table = pilot.app.table
    table.start(table.game.after(Throw((2, 3, 4, 5, 6))))
    page = visit(links_of(pilot)["Bob"], **PHONE)
    chance = page.get_by_role("button", name="Chance, 20 points", exact=True)
    run_until(pilot, chance.count)
    [screen] = guest_service_of(pilot).listener.present.values()
    chance.tap()
    run_until(pilot, lambda: screen.program.view.cursor == Cell("chance", 0))

    def focus_after(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.evaluate("document.activeElement.textContent")

    page.get_by_role("button", name="Roll").focus()
    assert focus_after("Tab", "ArrowRight") == "Die 2 shows 3"
    page.evaluate("window.die = document.activeElement")
    focus_after("Enter", "ArrowUp", "ArrowLeft", "Space")
    run_until(pilot, lambda: "1 throw left" in page.get_by_role("status").inner_text())
    assert not table.game.turns and table.game.throws[1].thrown == {1}
    assert page.evaluate("die.isConnected") and focus_after() == "Roll"
    page.keyboard.press("t")
    run_until(pilot, lambda: page.get_by_role("status").inner_text() == "Bob, 0 points.")
    page.get_by_role("button", name=BOX).first.press("Enter")
    run_until(pilot, lambda: not page.get_by_role("button", name=BOX).count())
    assert len(table.game.turns) == 1 and focus_after() == "Roll"


def test_the_page_speaks_the_browsers_language_or_the_chosen_one(visit, start, made_up_languages):
    pilot = start("--game", "classic", "--players", "guest:Guest-1,Ann")
    link = links_of(pilot)["Guest-1"]
    assert not english_in(visit(link, locale="xx-AT", java_script_enabled=False).inner_text("#unfit"))
    page = visit(
        link, "Object.defineProperty(navigator, 'languages', {value: ['zz', 'xx-AT', 'en']})", **PHONE
    )
    run_until(pilot, page.get_by_role("textbox", name=foreign("Your Name")).count)
    page.get_by_role("dialog", name=foreign("Your Name")).get_by_role(
        "button", name=foreign("CANCEL")
    ).click()
    run_until(pilot, page.get_by_role("button", name=foreign("Roll")).count)
    assert not english_in(page.title() + page.inner_text("body"))

    def choose(now, name, code):
        page.get_by_role("button", name=now).press("Enter")
        run_until(pilot, page.get_by_role("dialog", name=now).count)
        page.get_by_role("button", name=name).click()
        assert page.locator("html").get_attribute("lang") == code

    choose(foreign("Language"), "English", "en")
    run_until(pilot, page.get_by_role("button", name="Roll").count)
    page.reload()
    run_until(pilot, page.get_by_role("button", name="Roll").count)
    choose("Language", MADE_UP.name, "xx")
    pilot.kill()
    until(lambda: heading(page) == foreign("Reconnecting"))
