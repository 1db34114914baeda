"""The disk's folder windows."""

import json
import os
import shutil
from datetime import date, datetime

import pytest

from gemyahoo.apps.desktop import items
from gemyahoo.gem.aes.events import Dropped
from gemyahoo.gem.aes.window_control import frame_parts
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from tests.apps.desktop.desk import archived, icons, lines, lit, opened, put
from tests.fit import screen_faults
from tests.games import played, saved
from tests.systems import make_link
from tools.late_host import LateHost
from tools.pilot import Pilot


@pytest.fixture
def pilot(start):
    return start("--mode", "st-high", "--players", "Ann")


def test_folders_open_in_place_and_the_closer_leads_back(pilot, data):
    path = put(data, played(3), "A.YAH", "games/old")
    window = opened(pilot, data / "games")
    pilot.double_click(path.parent)
    assert window.name == "C:\\SAVED\\old\\*.*"
    assert window.info == f" {path.stat().st_size} bytes used in 1 item."
    for _ in range(2):
        pilot.click(pilot.gadget(window, "closer"))
    assert list(icons(window)) == ["SAVED", "UNFINISHED", "FINISHED"]
    pilot.click(pilot.gadget(window, "closer"))
    assert not window.is_open and pilot.repaint_agrees()


@pytest.mark.parametrize(
    ("order", "wanted"),
    [("Name", "ABC"), ("Date", "CAB"), ("Game", "BCA"), ("Players", "CBA"), ("Totals", "ACB")],
)
def test_text_gives_date_players_and_totals_in_any_order(pilot, data, order, wanted):
    games = {"A": played(30, ("Zoe",)), "B": played(1, ("max",), TOP), "C": played(9, ("Eve", "Al"))}
    rows = {}
    for (name, game), day in zip(games.items(), (2, 1, 3), strict=True):
        os.utime(put(data, game, f"{name}.YAH"), (when := datetime(2020, 5, day, 12).timestamp(), when))
        scores = ", ".join(f"{p.name} {card.total}" for p, card in zip(game.players, game.cards, strict=True))
        rows[name] = f"{name}.YAH 2020-05-0{day} {scores}"
    window = opened(pilot, data / "games")
    pilot.menu("View", "Show as Text")
    pilot.menu("View", f"Sort by {order}")
    assert lines(window) == [rows[name] for name in wanted]


def test_finished_games_of_every_kind_lie_together_and_only_the_unindexed_are_read(pilot, data, monkeypatch):
    games = [played(None, ("Zoe",), variant) for variant in VARIANTS.values()]
    paths = [archived(data, game, date(2020, 1, day)) for day, game in enumerate(games, 2)]
    stray = played(None, ("Max",), seed=7)
    archived(data, stray, date(2021, 1, 1)).rename(paths[0].with_name("copied in.YAH"))
    read, read_game = [], items.read_game
    monkeypatch.setattr(items, "from_record", lambda record: read.append(record["id"]) or from_record(record))
    window = opened(pilot, data / "archive")
    assert list(icons(window)) == ["copied in", *(f"Zoe {game.cards[0].total}" for game in games[::-1])]
    assert len({icon.spec.data.tobytes() for icon in icons(window).values()}) == len(games)
    pilot.key("f3")
    assert lines(window)[-1] == f"TRIYAHOO 2020-01-02 Zoe {games[0].cards[0].total}" and read == [stray.id]


@pytest.mark.parametrize("variant", [TRIPLE, TOP])
@pytest.mark.parametrize("how", ["double click", "keys", "host", TRIPLE.title])
def test_an_unfinished_game_is_played_in_its_own_program(pilot, data, variant, how):
    path = put(data, played(3, ("Zoe",), variant), "ZOE.YAH", "unfinished")
    window = opened(pilot, data / "unfinished")
    if how == "double click":
        pilot.double_click(path)
    elif how == "keys":
        pilot.key("down", "return")
    elif how == "host":
        pilot.post(Dropped(path))
    else:
        pilot.press(path)
        pilot.move(how)
        assert lit(pilot.gem.backdrop) == {how}
        pilot.release()
    assert pilot.gem.front.variant is variant and pilot.app.table.game.player.name == "Zoe"
    assert {app.name for app in pilot.gem.apps} == {TRIPLE.title, variant.title, "Desktop"}
    assert window not in pilot.gem.layers()
    pilot.key("ctrl-0")
    assert not icons(window)


@pytest.mark.parametrize("variant", [TRIPLE, TOP])
def test_a_finished_game_is_shown_with_its_review_and_the_game_in_progress_stays(pilot, data, variant):
    path, first = archived(data, played(None, ("Zoe",), variant)), pilot.app
    pilot.key("space")
    playing = first.table.game
    opened(pilot, data / "archive")
    pilot.double_click(path)
    *cards, review = pilot.gem.shown_windows
    assert review.name == "Review" and "Zoe" in pilot.text(review) and "Zoe" in pilot.text(cards[-1])
    assert first.table.game == playing and path.exists()


def test_after_a_rematch_the_review_is_of_the_game_just_finished(start, tmp_path):
    pilot = start("--mode", "st-high", saved(tmp_path, played(-1, thrown=True)))
    pilot.score()
    pilot.rest()
    total = pilot.app.table.game.cards[0].total
    pilot.click("REMATCH")
    pilot.key("f5")
    assert str(total) in pilot.text(pilot.window("Review")).split() and not pilot.app.table.game.turns


def test_a_damaged_game_is_listed_and_opening_it_names_the_cause(pilot, data):
    (path := put(data, played(3), "BAD.YAH")).write_text('{"game": "top", ')
    window = opened(pilot, data / "games")
    pilot.click(path)
    assert "Can't be read" in window.info
    pilot.double_click(path)
    assert "BAD.YAH" in pilot.text(pilot.form) and pilot.app.variant is TRIPLE and path.exists()


def test_of_hundreds_only_those_in_sight_are_read_until_the_order_needs_all(pilot, data, monkeypatch):
    first = put(data, played(1), "0.YAH")
    os.utime(put(data, played(20), "BEST.YAH"), (1, 1))
    for number in range(1, 200):
        shutil.copy(first, first.with_name(f"{number}.YAH"))
    read, read_game = [], items.read_game
    monkeypatch.setattr(items, "read_game", lambda path: read.append(1) or read_game(path))
    window = opened(pilot, data / "games")
    assert len(read) == len(icons(window)) < 50
    pilot.key("end")
    assert lit(window) == {"BEST.YAH"} and window.offset.y == window.overflow.y and pilot.repaint_agrees()
    pilot.click(Point(window.work.x + 1, window.work.y + 1))
    pilot.key("alt-t")
    assert "to read" in window.info
    pilot.rest()
    assert next(iter(icons(window))) == "BEST.YAH" and len(read) == 201


def test_changes_by_others_show_at_a_later_move_and_moving_alone_reads_nothing(pilot, data, monkeypatch):
    path = put(data, played(3), "A.YAH")
    window, scanned, scandir = opened(pilot, data / "games"), [], os.scandir
    path.unlink()
    monkeypatch.setattr(os, "scandir", lambda folder: scanned.append(folder) or scandir(folder))
    for x in range(20):
        pilot.move(Point(x, 200))
    assert not scanned
    pilot.advance(3)
    pilot.move(Point(30, 200))
    assert not icons(window) and pilot.deadline is None


def test_windows_view_and_order_stay_as_they_were_left(pilot, start, data):
    for name in "AB":
        put(data, played(3), f"{name}.YAH")
    window = opened(pilot, data / "games")
    first = window.rect
    pilot.key("f3", "alt-n", "ctrl-down", "ctrl-shift-left")
    pilot.drag(frame_parts(window)["name"].centre, Point(330, 80))
    pilot.double_click("TRASH")
    left = [(each.name, each.rect, lines(each)) for each in pilot.gem.shown_windows]
    assert window.rect.x != first.x and window.rect.w < first.w and len(left) == 2
    pilot.kill()
    pilot = start("--players", "Ann")
    pilot.key("ctrl-0")
    pilot.rest()
    for mode in ("st-low", "st-high"):
        pilot.gem.set_mode(MODES[mode], MACHINES["ste"])
        pilot.post()
    assert [(each.name, each.rect, lines(each)) for each in pilot.gem.shown_windows] == left


@pytest.mark.parametrize("link", ["games/out", "games/OUT.YAH"])
def test_links_lead_nowhere_outside_the_data_folder(pilot, data, tmp_path, link):
    outside = put(tmp_path, played(None), "OUT.YAH", "elsewhere")
    (data / link).parent.mkdir(parents=True, exist_ok=True)
    make_link(data / link, outside if link.endswith("YAH") else outside.parent)
    opened(pilot, data / link.partition("/")[0])
    assert pilot.gem.top_window.info == " 0 bytes used in 0 items." and not pilot.form and outside.exists()


@pytest.mark.parametrize("folder", ["..", "games/../..", "/", "fonts", "games/out", "games/\0"])
def test_a_remembered_window_opens_only_on_the_games(start, data, tmp_path, folder):
    put(data, played(3), "A.YAH")
    make_link(data / "games/out", tmp_path)
    windows = {"open": [{"slot": "1", "folder": folder}, {"slot": "2", "folder": "games"}]}
    (data / "NEWDESK.INF").write_text(json.dumps({"format": 1, "desktop_windows": windows}))
    pilot = start("--players", "Ann")
    pilot.key("ctrl-0")
    assert [window.name for window in pilot.gem.shown_windows] == ["C:\\SAVED\\*.*"]


@pytest.mark.parametrize("mode", ["st-low", "tt-low", "st-medium", "falcon-256"])
def test_windows_menus_and_alerts_fit(start, data, mode):
    put(data, played(3, ("W" * 40, "Bo")), "x" * 200 + ".YAH")
    pilot = start("--mode", mode, "--players", "Ann")
    opened(pilot, data / "games")
    for key in (
        "down",
        "f3",
        "ctrl-i",
        "escape",
        "f1",
        "escape",
        "ctrl-v",
        "escape",
        "f10",
        "right",
        "right",
    ):
        pilot.key(key)
        assert list(screen_faults(pilot.gem)) == [], key


def test_reading_games_for_the_order_gives_way_to_input_after_one_game(data):
    for seed in range(5):
        put(data, played(1, seed=seed), f"{seed}.YAH")
    pilot = Pilot(data, "--players", "Ann", host=(host := LateHost()))
    host.waiting.clear()
    pilot.key("ctrl-0", "f3", "alt-t", "return", "home", "return")
    pilot.advance(0.1)
    pilot.key("down")
    host.finish()
    pilot.post()
    assert not host.waiting and sum("Ann" in line for line in lines(pilot.gem.top_window)) == 1
    pilot.kill()
