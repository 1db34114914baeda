"""The real command and the real page, in Chromium, on 127.0.0.1."""

# ruff: noqa: F811

import io
import json
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Player
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.views.style.spots import ROLL, Die
from gemyahoo.web.connection import Farewell
from tests.browsers import PHONE, Fingers, browser, heading, host, port, spots_on_twin, totals, visit  # noqa: F401
from tests.guests import join, play
from tests.xserver import CHECKOUT, COMMAND, until
from tools.guest_pilot import guest_service_of, links_of, run_until
from tools.pilot import GemPilot, Pilot

COUNT_SOUNDS = """
    window.heard = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () { window.heard++; start.call(this) }
"""


def picture(page):
    return np.array(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))


@pytest.mark.slow
def test_a_whole_game_by_touch_and_by_keys_through_a_reload_and_a_kill(visit, host, data, tmp_path):
    players = "--game", "classic", "--players", "guest:Bob,guest:Cy", "--seed", "1"
    process = host(*players)
    links = dict(process.stdout.readline().strip().split(": ") for _ in range(2))
    bob, cy = visit(links["Bob"], **PHONE), visit(links["Cy"], viewport={"width": 700, "height": 360})
    spots = spots_on_twin(tmp_path, players, (1170, 2280, 3))

    def game():
        return read_game(data / "CLASSIC.SAV")

    def tap(spot):
        bob.touchscreen.tap(*spots[spot])

    def restart():
        process.kill()
        until(lambda: heading(bob) == heading(cy) == "Reconnecting")
        host()
        until(lambda: not heading(bob) and not heading(cy))

    for round in range(13):
        until(lambda: bob.title().startswith("Your turn"))
        tap(ROLL)
        dice = until(lambda: game().dice)
        if round == 0:
            Fingers(bob).hold(spots[Die(1)])
            tap(ROLL)
            thrown = until(lambda: game().throws[1:])[0].thrown
            assert thrown == {place for place in range(5) if dice[place] != dice[1]}
        elif round in (3, 6):
            bob.reload() if round == 3 else restart()
            until(lambda: bob.title().startswith("Your turn") and not heading(bob))
            assert game().dice == dice
        cell = game().legal_cells[-1]
        tap(cell)
        tap(cell)
        until(lambda: cy.title().startswith("Your turn"))
        assert game().turns[-1].cell == cell
        for key in ("Space", "2", "Space", "ArrowDown", "Enter"):
            cy.keyboard.press(key)
        until(lambda: len(game().turns) == 2 * round + 2)  # noqa: B023
        assert game().turns[-1].throws[1].thrown == {1}

    shown = json.loads(
        subprocess.check_output([*COMMAND, "show", data / "CLASSIC.SAV", "--json"], cwd=CHECKOUT)
    )
    assert shown["finished"] and game().turns[0].cell == Cell("chance", 0)
    until(lambda: totals(bob) == totals(cy) == [player["total"] for player in shown["players"]])

    # To the device's pixel, the phone shows the result as the program draws it for that file.
    shutil.copytree(data, tmp_path / "copy")
    twin = Pilot(tmp_path / "copy")
    drawn = join(twin, "Bob")
    expected = drawn.app.gem.palette[drawn.pixels].repeat(3, 0).repeat(3, 1)
    assert all(f"{player['name']} {player['total']}" in drawn.text() for player in shown["players"])
    twin.kill()
    until(lambda: np.array_equal(picture(bob), expected))


def test_the_page_asks_for_a_name_turns_with_the_phone_and_says_what_became_of_its_link(visit, start):
    pilot = start("--game", "classic", "--players", "guest:Guest-1,Ann")
    link, table = links_of(pilot)["Guest-1"], pilot.app.table
    page = visit(link, **PHONE | {"device_scale_factor": 2.625})
    run_until(pilot, page.locator("#name").is_visible)
    [screen] = guest_service_of(pilot).listener.present.values()
    run_until(pilot, lambda: "Tap ROLL." in GemPilot(screen.program.gem, pilot.host).text())
    page.fill("#name", name := "<img src=x onerror=alert(1)>")
    page.keyboard.press("Enter")
    run_until(pilot, lambda: page.get_by_role("columnheader", name=name).count())
    assert table.game.players[0].name == name and not page.locator("img").count()

    page.set_viewport_size({"width": 800, "height": 360})
    run_until(pilot, lambda: page.locator("canvas").get_attribute("width") == "700")
    assert page.locator("canvas").bounding_box()["width"] * 2.625 == pytest.approx(3 * 700, abs=0.1)

    page.evaluate(f"{COUNT_SOUNDS}; 0")
    page.keyboard.press("Space")
    run_until(pilot, lambda: page.evaluate("heard"))

    page.reload()
    run_until(pilot, lambda: page.title().startswith("Your turn"))
    assert not page.locator("#name").is_visible()

    other = visit(f"{link}).")
    run_until(pilot, lambda: heading(page) == "Seat Taken")
    for _ in range(3):
        page.keyboard.press("Escape")
    Fingers(page).pinch((400, 130), 150)
    assert heading(page) == "Seat Taken" and page.evaluate("visualViewport.scale") == 1
    page.tap("#again")
    run_until(pilot, lambda: not heading(page) and heading(other) == "Seat Taken")
    other.goto(link[:-1])
    run_until(pilot, lambda: "mistyped" in other.inner_text("#words"))
    # The port is closed while the game is off the table.
    game = table.game
    table.start(table.new_game([Player("Di")]))
    run_until(pilot, lambda: heading(page) == "Waiting")
    assert "kept" not in page.inner_text("#words")
    table.start(game)
    run_until(pilot, lambda: not heading(page))
    play(pilot)
    run_until(pilot, lambda: page.evaluate("document.title") == game.variant.title)
    table.start(table.new_game([Player("Di")]))
    run_until(pilot, lambda: heading(page) == "Game Over")


def test_the_first_bell_rings_and_a_name_outlasts_a_lost_connection(visit, start):
    pilot = start("--game", "classic", "--players", "guest:Guest-1,Ann")
    page = visit(links_of(pilot)["Guest-1"], COUNT_SOUNDS, **PHONE)
    run_until(pilot, page.locator("#name").is_visible)
    page.tap("#name")
    run_until(pilot, lambda: page.evaluate("heard"))
    page.fill("#name", "Zoe")
    [screen] = guest_service_of(pilot).listener.present.values()
    screen.connection.close(Farewell.RESTART)
    run_until(pilot, lambda: heading(page) == "Reconnecting")
    assert "kept" not in page.inner_text("#words")
    run_until(pilot, page.locator("#name").is_visible)
    page.get_by_text("OK", exact=True).tap()
    run_until(pilot, lambda: pilot.app.table.game.players[0].name == "Zoe")
