"""A packaged copy has the guests' page, and all that its server imports late."""

import re
from urllib.request import ProxyHandler, build_opener

from tests.xserver import COMMAND, XServer, until
from tools.guest_pilot import Page


def test_a_guest_is_sent_the_page_and_a_picture(tmp_path):
    with XServer((640, 480)) as x:
        options = "--mute", "--data-dir", tmp_path, "--listen", "127.0.0.1:0", "--players", "Ann,guest:Bob"
        game = x.run(*COMMAND, *options, cwd=tmp_path)
        link = until(lambda: re.search(r"http://\S+(?=\s)", game.output), lambda: f"a link: {game.output}")[0]
        with build_opener(ProxyHandler({})).open(link) as answer:
            assert b"<script" in answer.read()
        until(Page(link).frame_came.is_set, "a picture")
        assert game.stop() == 0
