"""The desktop's icons under the mouse."""

import os
import shutil

import pytest

from gemyahoo import assets
from gemyahoo.gem.aes.events import Dropped, FocusLost, Mod, Press, Release
from gemyahoo.gem.aes.graf import Outlines, Zoom
from gemyahoo.gem.aes.objects import Kind, State
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.program_files import own_resource
from tests.games import played, saved

BARE = Point(330, 200)


@pytest.fixture
def games(data):
    (folder := data / "games").mkdir(parents=True)
    return {each: saved(folder, played(3, ("Zoe",), each), f"{each.key}.yah") for each in (TRIPLE, TOP)}


@pytest.fixture
def pilot(start, games):
    return cleared(start("--mode", "st-high", "--players", "Ann"))


def cleared(pilot):
    while pilot.gem.windows:
        pilot.key("ctrl-w")
    return pilot


def drawn(pilot):
    """Each icon as it is drawn, by its label."""
    icons = (mark.args[1] for mark in list(pilot.gem.backdrop.sheets())[-1].marks)
    return {getattr(icon.spec, "mono", icon.spec).text: icon for icon in icons}


def lit(pilot):
    assert pilot.repaint_agrees()
    return {label for label, icon in drawn(pilot).items() if icon.state & State.SELECTED}


def running(pilot):
    return [app.variant for app in pilot.gem.apps]


def first_player(pilot):
    return pilot.app.table.game.players[0].name


def test_selecting(pilot, games):
    pilot.click(TOP.title)
    pilot.click(games[TOP])
    assert lit(pilot) == {"top.yah"}
    for name in (TOP.title, TRIPLE.title, games[TOP]):
        pilot.click(name, mods=Mod.SHIFT)
    assert lit(pilot) == {TOP.title, TRIPLE.title}
    pilot.click(TOP.title)
    assert lit(pilot) == {TOP.title}
    pilot.click(BARE)
    assert not lit(pilot)
    pilot.drag(Point(639, 399), TOP.title)
    assert lit(pilot) == {TOP.title, TRIPLE.title} and running(pilot) == [TRIPLE]


def test_icons_move_by_outline_and_keep_their_places(pilot, games):
    home = pilot.find(TOP.title)
    pilot.press(TOP.title)
    pilot.move(BARE)
    assert pilot.find(TOP.title) == home and isinstance(pilot.gem.overlays[-1], Outlines)
    pilot.post(FocusLost())
    assert pilot.find(TOP.title) == home
    pilot.drag(TOP.title, BARE)
    moved = pilot.find(TOP.title)
    assert abs(moved.x - BARE.x) <= 38 and abs(moved.y - BARE.y) <= 22
    games[TOP].unlink()
    pilot.drag(TRIPLE.title, TOP.title)
    assert pilot.find(TOP.title) == moved != pilot.find(TRIPLE.title) and running(pilot) == [TRIPLE]


def test_a_double_click_starts_a_program_with_a_grow_box(pilot):
    pilot.click(TOP.title)
    pilot.post(Press(at := pilot.gem.mouse.at), Release(at))
    assert running(pilot) == [TRIPLE, TOP] and isinstance(pilot.gem.overlays[-1], Zoom)


@pytest.mark.parametrize("variant", [TRIPLE, TOP])
@pytest.mark.parametrize("how", ["double click", "host", TRIPLE.title, TOP.title])
def test_a_game_opens_in_its_own_program_and_starts_no_other(pilot, games, variant, how):
    path = games[variant]
    if how == "double click":
        pilot.double_click(path)
    elif how == "host":
        pilot.post(Dropped(path))
    else:
        pilot.press(path)
        pilot.move(how)
        assert lit(pilot) == {path.name, how}
        pilot.release()
    assert running(pilot) == list(dict.fromkeys([TRIPLE, variant])) and first_player(pilot) == "Zoe"
    assert path.name not in drawn(pilot)


def test_a_damaged_game_is_an_alert_and_starts_nothing(pilot, games):
    games[TOP].write_text('{"game": "top", ')
    pilot.drag(games[TOP], TOP.title)
    assert "top.yah" in pilot.text(pilot.form) and running(pilot) == [TRIPLE] and games[TOP].exists()


@pytest.mark.parametrize("variant", [TRIPLE, TOP])
def test_a_dropped_game_ends_the_start_up_dialogs(start, games, variant):
    pilot = start("--mode", "st-high")
    assert pilot.form
    pilot.post(Dropped(games[variant]))
    assert pilot.form is None and pilot.app.variant is variant and first_player(pilot) == "Zoe"


def test_each_game_has_its_own_icon_however_it_was_saved(pilot, games):
    games[TOP].with_name("wide.YAH").write_text(games[TOP].read_text("utf-8"), "utf-16")
    pilot.click(BARE)
    icons = {label: icon.spec.data.tobytes() for label, icon in drawn(pilot).items()}
    assert icons["wide.YAH"] == icons["top.yah"] and len(set(icons.values())) == len(VARIANTS) + 2


def test_saved_games_appear_at_once_and_other_changes_at_a_later_move(pilot, games):
    pilot.key("space", "ctrl-s", "return")
    pilot.rest()
    assert "ANN.YAH" in drawn(pilot)
    games[TOP].unlink()
    pilot.advance(3)
    pilot.move(BARE)
    assert "top.yah" not in drawn(pilot) and pilot.deadline is None


def test_moving_the_mouse_reads_no_folder(pilot, monkeypatch):
    read, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: read.append(path) or scandir(path))
    pilot.click(BARE)
    assert read
    read.clear()
    for x in range(20):
        pilot.move(Point(x, 200))
    assert not read


@pytest.mark.parametrize("mode", ["st-low", "falcon-256"])
def test_of_hundreds_the_newest_are_shown_and_one_icon_leads_to_the_rest(start, games, mode):
    for n in range(300):
        os.utime(shutil.copy(games[TOP], games[TOP].with_name(f"{n}.YAH")), (n, n))
    pilot = cleared(start("--mode", mode, "--players", "Ann"))
    labels = list(drawn(pilot))
    assert "299.YAH" in labels and labels[-1] == f"{302 - (len(labels) - len(VARIANTS) - 1)} more"
    rects = [mark.rect for mark in list(pilot.gem.backdrop.sheets())[-1].marks]
    assert all(pilot.gem.look.desktop.covers(a) and sum(map(a.meets, rects)) == 1 for a in rects)
    pilot.double_click("more games")
    assert "Load Game" in pilot.text(pilot.form)


@pytest.mark.parametrize(
    ("mode", "machine", "kind"),
    [
        ("st-low", "ste", Kind.ICON),
        ("st-high", "falcon", Kind.ICON),
        ("tt-medium", "tt", Kind.CICON),
        ("falcon-256", "falcon", Kind.CICON),
    ],
)
def test_icons_follow_mode_and_machine(pilot, mode, machine, kind):
    pilot.drag(TOP.title, Point(40, 40))
    pilot.gem.set_mode(MODES[mode], MACHINES[machine])
    pilot.post()
    assert {icon.kind for icon in drawn(pilot).values()} == {kind}
    assert spot_rect(pilot.gem.backdrop, TOP.title)[2:] == (32, 32)


@pytest.mark.parametrize("name", ["YAH_ICON.RSC", "TOPYAHTZ.RSC"])
def test_a_missing_icon_file_is_named_once_and_play_goes_on(start, tmp_path, monkeypatch, request, name):
    shutil.copytree(assets.RESOURCES, tmp_path / "resources", ignore=shutil.ignore_patterns(name, "*.NET"))
    monkeypatch.setattr(assets, "RESOURCES", tmp_path / "resources")
    own_resource.cache_clear()
    request.addfinalizer(own_resource.cache_clear)
    pilot = start("--mode", "st-high", "--players", "Ann")
    assert name in pilot.text(pilot.form).replace(" ", "")
    pilot.key("return", "space")
    assert pilot.form is None and pilot.app.table.game.dice
