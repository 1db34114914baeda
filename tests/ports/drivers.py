"""Debian's Firefox and WebKit, each worked by its own remote protocol on 127.0.0.1."""

import http.client
import json
import re
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from tests.guests import free_port
from tests.xserver import PATIENCE, need, until

_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.w3c_touch_events.enabled": 1,
}


def _press(kind, x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}]


class Firefox:
    """By WebDriver BiDi, with a finger."""

    taps_to_score = 2

    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport={"width": 390, "height": 664})

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, link):
        self._ask("browsingContext.navigate", context=self._tab, url=link, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        return json.loads(
            self._ask("script.evaluate", target={"context": self._tab}, **script)["result"]["value"]
        )

    def tap(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_press("touch", x, y))


class WebKit:
    """By classic WebDriver, with the mouse: this port can't be sent a touch."""

    taps_to_score = 1

    def __init__(self, port):
        self._port, self._session = port, "/session"
        [binary] = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        self._session += "/" + self._ask("", capabilities={"alwaysMatch": options})["sessionId"]

    def _ask(self, path, method="POST", **body):
        driver = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        driver.request(method, self._session + path, json.dumps(body) if body else None)
        with driver.getresponse() as response:
            reply = json.load(response)["value"]
        assert response.status == 200, reply
        return reply

    def open(self, link):
        self._ask("/url", url=link)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def tap(self, x, y):
        self._ask("/actions", actions=_press("mouse", x, y))

    def close(self):
        self._ask("", "DELETE")


@contextmanager
def firefox(desktop):
    need("firefox-esr")
    (profile := desktop.home / "profile").mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _QUIET_FIREFOX.items())
    (profile / "user.js").write_text("\n".join(lines))
    program = desktop.run("firefox-esr", "--profile", profile, "--remote-debugging-port", 0, "about:blank")
    address = until(lambda: re.search(r"ws://127\.0\.0\.1:\d+(?=\s)", program.output), lambda: program.output)
    with connect(f"{address[0]}/session", proxy=None, max_size=None) as socket:
        yield Firefox(socket)


@contextmanager
def webkit(desktop):
    need("WebKitWebDriver")
    desktop.run("WebKitWebDriver", f"--port={(port := free_port())}", "--host=127.0.0.1")

    def started():
        with suppress(ConnectionRefusedError):
            return WebKit(port)

    browser = until(started, "WebKit")
    try:
        yield browser
    finally:
        browser.close()
