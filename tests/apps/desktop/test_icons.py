"""The icons on the desktop, and the way there and back."""

import json
import shutil

import pytest

from gemyahoo import assets
from gemyahoo.gem.aes.events import Dropped, FocusLost, Key, Mod, Press, Release
from gemyahoo.gem.aes.graf import DottedRects, Zoom
from gemyahoo.gem.aes.objects import Kind
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.style.program_files import own_resource
from tests.apps.desktop.desk import icons, lit, put
from tests.games import played

BARE = Point(330, 200)
PROGRAMS = [variant.title.upper() for variant in VARIANTS.values()]


@pytest.fixture
def pilot(start):
    pilot = start("--mode", "st-high", "--players", "Ann")
    pilot.key("ctrl-0")
    return pilot


def test_the_disk_lies_at_the_top_left_above_the_trash_beside_the_programs(pilot):
    assert list(icons(pilot.gem.backdrop)) == ["HARD DISK", "TRASH", *PROGRAMS]
    disk, trash = pilot.find("HARD DISK"), pilot.find("TRASH")
    assert disk.x == trash.x < 60 and disk.y < 60 and trash.y > 340


def test_selecting(pilot):
    desk = pilot.gem.backdrop
    pilot.click(TOP.title)
    assert lit(desk) == {"TOPYAHTZEE"}
    for name in ("TRASH", TRIPLE.title, TOP.title):
        pilot.click(name, mods=Mod.SHIFT)
    assert lit(desk) == {"TRASH", "TRIPLE YAHOO"}
    pilot.click(BARE)
    assert not lit(desk)
    pilot.drag(Point(500, 21), TOP.title)
    assert lit(desk) == {"TOPYAHTZEE", "TRIPLE YAHOO"} and pilot.repaint_agrees()


def test_icons_move_by_outline_or_by_keys_and_stay_there(pilot, start):
    home = pilot.find("TRASH")
    pilot.press("TRASH")
    pilot.move(BARE)
    assert pilot.find("TRASH") == home and isinstance(pilot.gem.overlays[-1], DottedRects)
    pilot.post(FocusLost())
    assert pilot.find("TRASH") == home
    pilot.drag("TRASH", BARE)
    moved = pilot.find("TRASH")
    assert abs(moved.x - BARE.x) <= 41 and abs(moved.y - BARE.y) <= 24
    pilot.drag(TRIPLE.title, "TRASH")
    assert pilot.find("TRASH") == moved != pilot.find(TRIPLE.title)
    pilot.click("HARD DISK")
    pilot.key("ctrl-right")
    places = {name: pilot.find(name) for name in ("HARD DISK", "TRASH", TRIPLE.title, TOP.title)}
    assert places["HARD DISK"].x > 100
    pilot.kill()
    pilot = start("--players", "Ann")
    assert {name: pilot.find(name) for name in places} == places


@pytest.mark.parametrize(("icon", "program"), [(TOP.title, TOP.title), ("HARD DISK", "Desktop")])
def test_an_icon_stays_inverted_under_the_bee_while_it_opens(pilot, icon, program):
    bee = pilot.gem.resource.spec("pointers", "bee").data
    pilot.click(icon)
    pilot.post(Press(at := pilot.gem.mouse.at), Release(at))
    pilot.advance(0.15)
    assert isinstance(pilot.gem.overlays[-1], Zoom) and pilot.host.pointer.data is bee
    assert lit(pilot.gem.backdrop) == {icon.upper()}
    pilot.rest()
    assert pilot.gem.front.name == program and not lit(pilot.gem.backdrop)
    assert pilot.host.pointer.data is not bee


def test_a_key_typed_during_the_grow_box_reaches_what_opens(pilot):
    pilot.click(TRIPLE.title)
    pilot.post(Key("return"), Key("space"))
    assert pilot.app.table.game.dice


def test_the_bee_is_on_the_hosts_screen_while_a_game_starts(pilot):
    seen, program = [], pilot.gem.programs[1]
    pilot.gem.programs[1] = program._replace(start=lambda: seen.append(pilot.host.pointer) or program.start())
    pilot.key("ctrl-2")
    assert seen[0].data is pilot.gem.resource.spec("pointers", "bee").data is not pilot.host.pointer.data


@pytest.mark.parametrize("back", [["escape"], ["ctrl-tab"], ["ctrl-j"], ["return", "ctrl-j"]])
@pytest.mark.parametrize("game", ["triple", "top"])
def test_a_gamepads_keys_lead_to_the_desktop_and_the_game_comes_back_as_it_was(start, game, back):
    pilot = start("--mode", "st-low", "--players", "Ann", "--game", game)
    pilot.rest()
    before = pilot.screen
    pilot.key("f10", "left", "up", "return")
    assert pilot.gem.layers() == [pilot.gem.backdrop, pilot.gem.front.menu_bar, *pilot.gem.scenery]
    assert lit(pilot.gem.backdrop) == {"HARD DISK"} and pilot.gem.window_at(Point(160, 100)) is None
    pilot.key(*back)
    pilot.rest()
    assert (pilot.screen == before).all()


def test_arrows_go_from_icon_to_icon(pilot):
    for key, label in ("down", "TRASH"), ("up", "HARD DISK"), ("right", PROGRAMS[0]), ("down", PROGRAMS[1]):
        pilot.key(key)
        assert lit(pilot.gem.backdrop) == {label}
    pilot.key("return")
    assert pilot.gem.front.name.upper() == PROGRAMS[1]


def test_quit_on_the_desktop_ends_the_program_at_once(pilot):
    pilot.key("ctrl-q")
    assert not pilot.gem.apps


def test_the_machines_controls_work_on_the_desktop(pilot, data):
    pilot.key("f12", "f7", "f11", "ctrl-v")
    assert list((data / "screenshots").iterdir()) and pilot.system.sound.muted and not pilot.host.fullscreen
    assert "Set Video" in pilot.text(pilot.form)


@pytest.mark.parametrize("variant", [TRIPLE, TOP])
def test_a_dropped_game_ends_the_start_up_dialogs(start, data, variant):
    path = put(data, played(3, ("Zoe",), variant), "ZOE.YAH")
    pilot = start("--mode", "st-high")
    assert pilot.form
    pilot.post(Dropped(path))
    assert pilot.form is None and pilot.app.variant is variant and pilot.app.table.game.player.name == "Zoe"


@pytest.mark.parametrize(
    ("mode", "machine", "kind"),
    [
        ("st-low", "ste", Kind.ICON),
        ("st-high", "falcon", Kind.ICON),
        ("tt-medium", "tt", Kind.ICON),
        ("falcon-16", "falcon", Kind.CICON),
    ],
)
def test_icons_follow_mode_and_machine_and_never_overlap(pilot, mode, machine, kind):
    pilot.drag(TOP.title, Point(270, 40))
    pilot.gem.set_mode(MODES[mode], MACHINES[machine])
    pilot.post()
    assert {icon.kind for icon in icons(pilot.gem.backdrop).values()} == {kind}
    rects = [mark.rect for mark in list(pilot.gem.backdrop.sheets())[-1].marks]
    assert all(pilot.gem.look.desktop.covers(a) and sum(map(a.meets, rects)) == 1 for a in rects)


@pytest.mark.parametrize(
    "setting", [{"desktop_icons": {"disk": [1]}}, {"desktop_windows": {"rects": 3}}, {"desktop_sort": "luck"}]
)
def test_a_senseless_setting_is_named_and_passed_over(start, data, setting):
    data.mkdir()
    (data / "NEWDESK.INF").write_text(json.dumps({"format": 1} | setting))
    pilot = start("--players", "Ann")
    if not pilot.form:
        pilot.key("ctrl-0")
    assert next(iter(setting)) in pilot.text(pilot.form)
    pilot.key("return", "ctrl-0", "return")
    assert pilot.gem.top_window.name == "C:\\*.*"


@pytest.mark.parametrize("name", ["YAH_ICON.RSC", "TOPYAHTZ.RSC", "DESKTOP.RSC"])
def test_a_missing_icon_file_is_named_once_and_play_goes_on(start, tmp_path, monkeypatch, request, name):
    shutil.copytree(assets.RESOURCES, tmp_path / "resources", ignore=shutil.ignore_patterns(name, "*.NET"))
    monkeypatch.setattr(assets, "RESOURCES", tmp_path / "resources")
    own_resource.cache_clear()
    request.addfinalizer(own_resource.cache_clear)
    pilot = start("--mode", "st-high", "--players", "Ann")
    assert name in pilot.text(pilot.form).replace(" ", "")
    pilot.key("return", "space")
    assert pilot.form is None and pilot.app.table.game.dice
