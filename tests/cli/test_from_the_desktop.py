"""What reaches the game from a file manager, a drop or an earlier evening."""

import json
import os

import numpy as np
import pytest

from gemyahoo.cli.window_memory import stored_placement
from gemyahoo.gem.aes.events import Dropped
from gemyahoo.host.window import Placement
from gemyahoo.storage.games.saved_game import write_game
from tests.cli.command import complaint
from tests.rules.games import played
from tests.systems import unix_only
from tests.xserver import COMMAND, XServer, until

GEMYAHOO = *COMMAND, "--mute"
BAD_FILES = {'{"format": 1, "game": "tri': "cut short", '{"format": 99}': "newer", None: "no such file"}


@pytest.fixture(scope="module")
def x():
    with XServer((1280, 960), window_manager=True) as x:
        yield x


@pytest.mark.parametrize(("content", "cause"), BAD_FILES.items())
def test_a_bad_file_gets_one_line_in_a_terminal_and_an_alert_elsewhere(start, tmp_path, content, cause):
    file = tmp_path / "BAD.YAH"
    if content:
        file.write_text(content)
    assert cause in complaint(file)
    pilot = start("--no-terminal", file)
    assert "BAD.YAH" in pilot.text(pilot.form) and cause in pilot.text(pilot.form)


@pytest.mark.parametrize("launch", ['exec "$@" --no-terminal', 'exec "$@" 2>/dev/null'])
def test_the_real_command_shows_that_alert_where_no_terminal_is_seen(x, start, tmp_path, launch):
    (file := tmp_path / "BAD.YAH").write_text("{")
    pilot = start(*(arguments := (file, "--mode", "falcon-256")))
    game = x.run("sh", "-c", launch, "sh", *GEMYAHOO, "--data-dir", tmp_path / "real", *arguments)
    left, top, width, height = pilot.form.root.rect
    alert = np.s_[top : top + height, left : left + width]
    wanted = pilot.host.palette[pilot.screen][alert]
    until(lambda: np.array_equal(x.screen()[::2, ::2][alert], wanted), lambda: f"the alert: {game.output}")
    assert game.stop() == 0


@unix_only("file names that are not Unicode")
@pytest.mark.parametrize("whole", [True, False])
def test_a_dropped_file_may_have_any_name(start, tmp_path, whole):
    file, game = tmp_path / os.fsdecode(b"Zo\xeb.YAH"), played(turns=3)
    write_game(file, game) if whole else file.write_text("{")
    pilot = start()
    pilot.post(Dropped(file))
    pilot.rest()
    assert pilot.app.table.game.turns == game.turns if whole else "cut short" in pilot.text(pilot.form)


@pytest.mark.parametrize(
    "name", ["a\0b.FNT", "a\0b.ttf", "\ud800.FNT", "\ud800.ttf", "x" * 5000 + ".FNT"], ids=list("12345")
)
def test_a_font_file_that_no_system_could_name_is_only_missing(start, data, name):
    data.mkdir()
    (data / "TRIYAHOO.PRF").write_text(json.dumps({"format": 1, "font": "Mine", "font_file": name}))
    pilot = start("--players", "Ann")
    assert "system font stands in" in pilot.text(pilot.form)


def test_a_player_called_con_is_offered_a_name_that_windows_can_store(start):
    pilot = start("--players", "Con")
    pilot.key("space", "ctrl-s")
    assert pilot.form.fields["name"].value == "CON_.YAH"


def test_the_window_and_its_size_come_back_until_the_full_screen_is_asked_for(x, data):
    def evening(size, *arguments):
        window = x.window(game := x.run(*GEMYAHOO, "--data-dir", data, "--mode", "st-low", *arguments))
        until(lambda: x.geometry(window)[2:] == size, f"a window of {size}")
        return game, window

    def noted(**keys):
        return (data / "NEWDESK.INF").exists() and keys.items() <= json.loads(
            (data / "NEWDESK.INF").read_text()
        ).items()

    game, window = evening(x.size)
    x.key("F11")
    until(lambda: noted(windowed=True, window_size=[960, 600]), "a note of the window")
    x.xdotool("windowsize", window, 700, 500)
    until(lambda: noted(window_size=[700, 500]), "a note of its size")
    game.kill()
    game.wait()
    assert evening((700, 500))[0].stop() == 0
    assert evening(x.size, "--fullscreen")[0].stop() == 0
    assert noted(windowed=False, window_size=[700, 500])


@pytest.mark.parametrize("size", ["big", [700], [0, 500], [700, None]])
def test_a_senseless_window_size_is_named_and_passed_over(size):
    complaints = []
    assert stored_placement({"window_size": size}, complaints.append) == Placement()
    assert len(complaints) == 1 and "window_size" in complaints[0]
