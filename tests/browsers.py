"""The real command and the real page, on 127.0.0.1: what the tests in real browsers share."""

import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from gemyahoo.views.style.spots import ALL_DICE, ROLL, Die
from tests.guests import free_port, join
from tests.xserver import CHECKOUT, COMMAND, PATIENCE, need
from tools.pilot import Pilot

FLAGS = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
NO_LOOK_UPS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
PHONE = {
    "viewport": {"width": 390, "height": 760},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}


@pytest.fixture(scope="module")
def browser():
    need("chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[*FLAGS.split(), "--no-proxy-server", NO_LOOK_UPS]
        )


@pytest.fixture
def visit(browser):
    """Opens a link on a device of its own. The page must raise nothing, and fetch nothing from elsewhere."""
    faults, asked = [], []

    def visit(link, prepared="", **device):
        page = stack.enter_context(browser.new_context(**device)).new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: asked.append(request.url))
        page.add_init_script(prepared or ";")
        page.goto(link)
        return page

    with ExitStack() as stack:
        yield visit
    assert not faults
    assert all(url.startswith(("http://127.0.0.1:", "https://127.0.0.1:", "data:")) for url in asked)


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def host(data, port):
    """Starts the command, each time on the same port."""
    listen, env = f"127.0.0.1:{port}", os.environ | {"SDL_VIDEODRIVER": "dummy"}

    def host(*arguments):
        command = [*COMMAND, "--mute", "--mode", "st-low", "--data-dir", data, "--listen", listen, *arguments]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env, cwd=CHECKOUT)
        stack.enter_context(process)
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        yield host


def heading(page):
    return page.evaluate("notice.hasAttribute('open') && heading.textContent")


def totals(page):
    """The last row of the table of cards."""
    return page.evaluate("[...cards.querySelectorAll('tr:last-child td')].map(td => Number(td.textContent))")


def spots_on_twin(folder, arguments, size):
    """The same screen without a browser tells where things lie, in the Atari's pixels."""
    twin = Pilot(folder / "twin", *arguments)
    place = join(twin, "Bob", size).sight.find
    spots = {spot: place(spot) for spot in (ROLL, ALL_DICE, *map(Die, range(5)), *twin.app.variant.cells)}
    twin.kill()
    return spots


class Fingers:
    """On Chromium's touchscreen, as its developer tools put them."""

    def __init__(self, page):
        self._page, self._session = page, page.context.new_cdp_session(page)

    def _touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def tap(self, at):
        self._page.touchscreen.tap(*at)

    def hold(self, at):
        self._touch("touchStart", at)
        self._page.wait_for_timeout(700)
        self._touch("touchEnd")

    def swipe(self, at, *ways):
        self._touch("touchStart", at)
        for dx, dy in ways:
            self._touch("touchMove", (at[0] + dx, at[1] + dy))
        self._touch("touchEnd")

    def pinch(self, at, spread):
        """The first finger stays where it is."""
        x, y = at
        self._touch("touchStart", at)
        self._touch("touchStart", at, (x, y + 30))
        for step in range(1, 5):
            self._touch("touchMove", at, (x, y + 30 + spread * step // 4))
        # Fingers that lift while they move start a fling, and Chromium spends the next tap on stopping it.
        self._page.wait_for_timeout(200)
        self._touch("touchEnd")

    def cancelled(self, at):
        self._touch("touchStart", at)
        self._touch("touchCancel")
