"""The least that any build must do, wherever it runs: under Wine, or as a bundle."""

import re

from tests.ports.mirror import SIZE, Mirror
from tests.xserver import PATIENCE, XServer, until


def test_a_turn_is_played_and_outlasts_a_kill_and_the_window_is_remembered(tmp_path):
    with XServer(SIZE, window_manager=True) as x, Mirror(x, tmp_path, "falcon-256") as game:

        def size():
            found = x.tool("xdotool", "getactivewindow", "getwindowgeometry", check=False)
            return tuple(map(int, re.findall(r"\d+", found.partition("Geometry")[2])))

        game.wait_for_picture()
        game.play_a_turn()
        x.key("alt+Return")
        until(lambda: size() == (640, 480), lambda: f"a window, not {size()}")
        until(
            lambda: "[640, 480]" in next(tmp_path.glob("Ł*/NEWDESK.INF")).read_text("utf-8"), "a note of it"
        )
        game.kill()
        until(lambda: not size(), "the window to go")

        game.start()
        until(lambda: size() == (640, 480), lambda: f"the window again, not {size()}")
        x.settled_screen(quiet=1)
        x.key("F11")
        until(lambda: size() == SIZE, "the full screen")
        x.settled_screen(quiet=1)
        # Past About, and through Quit's question.
        x.xdotool("key", "Return", "sleep", 1, "key", "ctrl+q", "sleep", 1, "key", "Return")
        assert game.process.wait(PATIENCE) == 0, game.process.output
        game.wait_until_saved()
