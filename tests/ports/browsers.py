"""Whole games in real browsers, all on 127.0.0.1. Run by .ci/browsers."""

# ruff: noqa: F811

import json
import re
import subprocess
from contextlib import ExitStack
from random import Random

import pytest

from gemyahoo.features.coaching.coach_dialog import Answer
from gemyahoo.language import languages
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.views.style.spots import ROLL, Die
from tests.apps.guest.test_languages import faults_of_a_game
from tests.browsers import PHONE, Fingers, browser, heading, host, port, spots_on_twin, totals, visit  # noqa: F401
from tests.guests import free_port, is_served, made_up_languages  # noqa: F401
from tests.ports.drivers import firefox, webkit
from tests.web.test_by_names import BOX
from tests.xserver import CHECKOUT, COMMAND, XServer, need, until
from tools.guest_pilot import guest_service_of, links_of, run_until
from tools.pilot import GemPilot

SOLO = "--game", "classic", "--players", "guest:Bob", "--seed", "1"


def link_of(process):
    return process.stdout.readline().split()[-1]


@pytest.mark.parametrize("name", ["classic", "top"])
def test_a_whole_game_with_slips_of_the_finger_loses_no_box(name, visit, host, data, tmp_path):
    arguments = "--game", name, "--players", "guest:Bob", "--seed", "2"
    page = visit(link_of(host(*arguments)), **PHONE)
    spots, fingers, rng = spots_on_twin(tmp_path, arguments, (1170, 2280, 3)), Fingers(page), Random(name)
    slips = [
        lambda at: [fingers.swipe(at, (-20, 0), (-60, 0)) for _ in range(2)],
        lambda at: [fingers.swipe(at, (0, -25), (0, -70)) for _ in range(2)],
        lambda at: [fingers.swipe(at, (0, 40), (0, 0)) for _ in range(2)],
        lambda at: (fingers.tap(at), fingers.pinch(at, 80)),
        lambda at: (fingers.tap(at), fingers.pinch(at, 0)),
        lambda at: (fingers.tap(at), fingers.hold(at)),
        lambda at: (fingers.tap(at), fingers.cancelled(at)),
    ]

    def game():
        [saved] = data.glob("*.SAV")
        return read_game(saved)

    until(lambda: page.title().startswith("Your turn"))
    meant = []
    while not meant or not game().finished:
        fingers.tap(spots[ROLL])
        fingers.tap(spots[ROLL])
        until(lambda: game().dice)
        for slip in (slips[len(meant) % len(slips)], rng.choice(slips)):
            slip(spots[rng.choice(game().legal_cells)])
            # Choosing a die takes the mark off the box. Two taps put the die back.
            fingers.tap(spots[Die(0)])
            fingers.tap(spots[Die(0)])
        fingers.tap(spots[Die(4)])
        fingers.tap(spots[ROLL])
        fingers.tap(spots[ROLL])
        until(lambda: game().throws[1:] or len(game().turns) > len(meant))
        meant.append(rng.choice(game().legal_cells))
        fingers.tap(spots[meant[-1]])
        fingers.tap(spots[meant[-1]])
        until(lambda: len(game().turns) >= len(meant))
        assert [turn.cell for turn in game().turns] == meant
        assert [throw.thrown for throw in game().turns[-1].throws[1:]] == [{4}]
    assert page.evaluate("visualViewport.scale") == 1


SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 454}, "device_scale_factor": 2}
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


@pytest.mark.parametrize("game", VARIANTS)
def test_every_screen_fits_the_smallest_phones_in_every_language(start, game, made_up_languages):
    assert not faults_of_a_game(start, game, languages().values())


def test_the_coachs_buttons_take_no_tap_until_they_have_been_seen(visit, start):
    pilot = start(*SOLO)
    table, yahoo = pilot.app.table, Cell("yahtzee", 0)
    pilot.key("ctrl-h")
    table.start(table.game.after(Throw((2, 3, 4, 5, 6))))
    page = visit(links_of(pilot)["Bob"], "window.time = 0; performance.now = () => time", **PHONE)
    run_until(pilot, lambda: page.title().startswith("Your turn") and not heading(page))
    [screen] = guest_service_of(pilot).listener.present.values()
    sight = GemPilot(screen.program.gem, pilot.host)
    for _ in range(2):
        page.touchscreen.tap(*sight.find(yahoo))
    run_until(pilot, lambda: screen.program.seat.objection)
    play_mine = sight.find(Answer.PLAY_MINE)
    page.touchscreen.tap(*play_mine)
    page.wait_for_timeout(500)
    for _ in range(3):
        run_until(pilot, lambda: True)
    assert screen.program.seat.objection and not table.game.turns

    def tapped_later():
        page.evaluate("time += 1000")
        page.touchscreen.tap(*play_mine)
        return table.game.turns

    run_until(pilot, tapped_later)
    assert table.game.turns[0].cell == yahoo


def test_a_page_that_got_zoomed_can_be_pinched_back(visit, host):
    page = visit(link_of(host(*SOLO)), **PHONE)
    until(lambda: page.title().startswith("Your turn"))
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    until(lambda: page.locator(".zoomed").count())
    tools.send("Input.synthesizePinchGesture", {"x": 90, "y": 150, "scaleFactor": 0.2})
    until(lambda: page.evaluate("visualViewport.scale") == 1, timeout=10)
    assert page.locator("canvas").get_attribute("width") == "390"


OLD_BROWSER = """
    delete window.AudioContext; delete window.AudioBuffer; delete Navigator.prototype.wakeLock;
    for (const name of ["show", "showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
    delete window.HTMLDialogElement;
"""


def test_an_old_browser_plays_and_stays_awake_and_one_without_scripts_is_told(visit, start):
    pilot = start("--game", "classic", "--players", "guest:Guest-1,Ann")
    link, table = links_of(pilot)["Guest-1"], pilot.app.table
    assert visit(link, java_script_enabled=False).get_by_text("JavaScript turned off").is_visible()
    page = visit(link, OLD_BROWSER, **PHONE)
    run_until(pilot, page.locator("#name").is_visible)
    assert not page.locator("#unfit").count()
    page.tap("#cancel")
    page.keyboard.press("Space")
    run_until(pilot, lambda: table.game.dice and page.evaluate("awake.currentTime > 0 && awake.videoWidth"))
    pilot.app.store.drop()
    table.put_away()
    run_until(pilot, lambda: heading(page) and page.evaluate("awake.paused"))


def play_through(page, taps_to_score, data, tmp_path, halfway=lambda: None):
    """`page` can `evaluate` and `tap`."""
    until(lambda: page.evaluate("document.title").startswith("Your turn"), "the game")
    window = "[document.documentElement.clientWidth, document.documentElement.clientHeight, devicePixelRatio]"
    width, height, ratio = page.evaluate(window)
    spots = spots_on_twin(tmp_path, SOLO, (round(width * ratio), round(height * ratio), ratio))
    canvas = "document.getElementById('screen')"
    box = page.evaluate(f"{canvas}.getBoundingClientRect().toJSON()")
    scale = box["width"] / page.evaluate(f"{canvas}.width")

    def tap(spot):
        page.tap(box["x"] + spots[spot].x * scale, box["y"] + spots[spot].y * scale)

    def game():
        return read_game(data / "CLASSIC.SAV")

    for turn in range(13):
        if turn == 6:
            halfway()
        tap(ROLL)
        until(lambda: (data / "CLASSIC.SAV").exists() and game().dice, "the throw")
        cell = game().legal_cells[-1]
        for _ in range(taps_to_score):
            tap(cell)
        until(lambda: len(game().turns) > turn, "the score")  # noqa: B023
        assert game().turns[-1].cell == cell
    until(lambda: totals(page) == [game().cards[0].total])
    # The menu bar is white, so the canvas has been painted.
    assert page.evaluate(f"[...{canvas}.getContext('2d').getImageData(2, 2, 1, 1).data]") == [255] * 4


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_short_game_through_a_restart_of_the_host(engine, host, data, tmp_path):
    process = host(*SOLO)

    def restart():
        process.kill()
        until(lambda: heading(page) == "Reconnecting")
        host()
        until(lambda: not heading(page) and page.evaluate("document.title").startswith("Your turn"))

    with XServer((1280, 1024)) as desktop, engine(desktop) as page:
        page.open(link_of(process))
        play_through(page, page.taps_to_score, data, tmp_path, restart)


@pytest.fixture
def proxy(port, tmp_path):
    """Starts nginx with the manual's own lines, and gives the address."""
    need("nginx", "openssl")
    manual = re.search(r"```nginx\n(.*?)```", (CHECKOUT / "docs/network.md").read_text(), re.DOTALL)[1]
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out certificate"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)

    def proxy(path):
        outer = free_port()
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; server {{"
            f"listen 127.0.0.1:{outer} ssl; ssl_certificate certificate; ssl_certificate_key key;"
            f"{manual.replace('/dice/', path).replace(':1994', f':{port}')} }} }}"
        )
        nginx = stack.enter_context(
            subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "log"])
        )
        stack.callback(nginx.kill)
        until(lambda: is_served(f"https://127.0.0.1:{outer}"), "nginx")
        return f"https://127.0.0.1:{outer}{path}"

    with ExitStack() as stack:
        yield proxy


@pytest.mark.parametrize("path", ["/", "/games/dice/"])
def test_a_short_game_through_a_tls_proxy(path, proxy, visit, host, data, tmp_path):
    link = link_of(host(*SOLO, "--public-url", proxy(path)))
    page = visit(link.replace("#", "%23") + ").", **PHONE, ignore_https_errors=True)
    assert page.url == link
    page.tap = page.touchscreen.tap
    play_through(page, 2, data, tmp_path)
