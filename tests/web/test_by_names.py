"""The page as a screen reader meets it, in Chromium, on 127.0.0.1."""

# ruff: noqa: F811

import json
import re
import subprocess

from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Throw
from tests.browsers import PHONE, browser, heading, host, port, visit  # noqa: F401
from tests.guests import made_up_languages  # noqa: F401
from tests.made_up_language import MADE_UP, english_in, foreign
from tests.xserver import CHECKOUT, COMMAND, until
from tools.guest_pilot import links_of, reception_of, run_until

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 454}, "device_scale_factor": 2}
BOX = re.compile(r", (\d+) points?$")
AS_A_READER = """button => {
    const { x, y } = button.getBoundingClientRect(), at = { bubbles: true, clientX: x + 5, clientY: y + 5 };
    at.isPrimary = true;
    for (const kind of ["pointerdown", "pointerup"])
        button.dispatchEvent(new PointerEvent(kind, { ...at, pointerType: "touch", width: 0 }));
    button.dispatchEvent(new MouseEvent("click", { ...at, detail: 1 }));
}"""
WAYS = (
    lambda button: button.dispatch_event("click"),
    lambda button: button.press("Enter"),
    lambda button: button.click(),
    lambda button: button.press("Space"),
    lambda button: button.evaluate(AS_A_READER),
)


def test_a_whole_game_by_roles_and_names_alone(visit, host, data):
    process = host("--game", "classic", "--players", "guest:Bob", "--seed", "1")
    page = visit(process.stdout.readline().split()[-1], **SMALL_PHONE)
    moves, said = page.get_by_role("toolbar", name="Moves"), page.get_by_role("status")
    roll = moves.get_by_role("button", name="Roll", exact=True, disabled=False)
    boxes, cards = moves.get_by_role("button", name=BOX), page.get_by_role("table", name="Score Cards")
    for round in range(13):
        work = WAYS[round % len(WAYS)]
        until(lambda: f"round {round + 1} of 13" in said.inner_text())  # noqa: B023
        work(roll)
        until(lambda: "2 throws left" in said.inner_text() and boxes.count() == 13 - round)  # noqa: B023
        if round < len(WAYS):
            work(moves.get_by_role("button", name="Die 2 shows", pressed=False))
            moves.get_by_role("button", name="Die 2 shows", pressed=True).wait_for()
            work(roll)
            until(lambda: "1 throw left" in said.inner_text() and boxes.count())
        # The last boxes are scrolled out of sight, and then the first.
        box = boxes.first if round % 2 else boxes.last
        name, points = box.inner_text().split(", ")
        work(box)
        row = cards.get_by_role("row").filter(has=page.get_by_role("rowheader", name=name, exact=True))
        until(lambda: row.get_by_role("cell").inner_text() == points.split()[0])  # noqa: B023
    shown = json.loads(
        subprocess.check_output([*COMMAND, "show", data / "CLASSIC.SAV", "--json"], cwd=CHECKOUT)
    )
    total = shown["players"][0]["total"]
    assert shown["finished"] and cards.get_by_role("cell").last.inner_text() == str(total)
    until(lambda: f"Game over. Bob, {total} points." in said.inner_text())
    moves.get_by_role("button", name="Undo").click()
    until(lambda: boxes.count() == 1)
    assert page.locator("canvas").get_attribute("aria-hidden") == "true"


def test_keys_move_the_real_focus_and_a_finger_still_only_marks(visit, start):
    pilot = start("--game", "classic", "--players", "guest:Bob", "--seed", "1")
    table = pilot.app.table
    table.start(table.game.after(Throw((2, 3, 4, 5, 6))))
    page = visit(links_of(pilot)["Bob"], **PHONE)
    chance = page.get_by_role("button", name="Chance, 20 points", exact=True)
    run_until(pilot, chance.count)
    [screen] = reception_of(pilot).listener.present.values()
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
