"""What a start leaves until after the first picture. Its speed is measured by `tools.bench`."""

import subprocess
import sys

import numpy as np
import pytest

from gemyahoo.rules.variants import VARIANTS
from tests.xserver import CHECKOUT, COMMAND, XServer, until

LISTS_MODULES = """if True:
    import os, sys
    from gemyahoo.cli.main import main
    from gemyahoo.host.pygame_host import PygameHost
    PygameHost.present = lambda *_: (print(*sys.modules, flush=True), os._exit(0))
    main(sys.argv[1:])
"""
LATER = (
    "apps.chooser",
    "apps.desktop.icons",
    "apps.guest",
    "features.paper",
    "features.reports",
    "features.tournament",
    "host.controls",
    "rules.tournament",
    "strategy.model",
    "views.speech",
    "web",
)


@pytest.fixture
def leave(start):
    """Leaves a game in the data folder, with dice on the table."""

    def leave(game):
        pilot = start("--game", game, "--players", "Ann,Bob")
        pilot.key("space", "down", "return", "space")
        pilot.kill()

    return leave


@pytest.mark.parametrize("game", VARIANTS)
def test_resuming_imports_no_feature_and_no_other_games_program(leave, data, monkeypatch, game):
    leave(game)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    command = [sys.executable, "-c", LISTS_MODULES, "--data-dir", data]
    modules = subprocess.check_output(command, cwd=CHECKOUT, text=True).split()
    ours = {name.removeprefix("gemyahoo.") for name in modules}
    assert "shell.game_app" in ours
    others = tuple(f"apps.{other}." for other in VARIANTS if other != game)
    assert {name for name in ours if name.startswith(LATER + others)} == {
        f"{app}description" for app in others
    }


@pytest.mark.parametrize("window_manager", [True, False])
def test_the_game_that_was_painted_while_the_window_opened_fills_it(leave, start, data, window_manager):
    leave("classic")
    pilot = start()
    wanted = pilot.host.palette[pilot.screen]
    pilot.kill()
    with XServer((1280, 960), window_manager) as x:
        game = x.run(*COMMAND, "--mute", "--data-dir", data)
        until(lambda: np.array_equal(x.screen()[::2, ::2], wanted), lambda: f"the game: {game.output}")
        assert game.stop() == 0 and not game.output
