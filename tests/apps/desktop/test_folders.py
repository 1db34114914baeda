"""The disk's folder windows."""

import itertools
import json
import os
import shutil
from datetime import date, datetime

import pytest

from gemyahoo.apps.desktop import items
from gemyahoo.gem.aes.events import Dropped, Key, Mod
from gemyahoo.gem.aes.window_control import frame_parts
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.language import ENGLISH
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from tests.apps.desktop.desk import archived, icons, lines, lit, opened, put
from tests.fit import screen_faults
from tests.games import played, saved
from tests.systems import WINDOWS, make_link
from tools.pilot import texts_of


@pytest.fixture
def pilot(start):
    return start("--mode", "st-high", "--players", "Ann")


@pytest.fixture
def read(monkeypatch):
    """The games that the desktop has read by itself."""
    paths, read_bytes = [], items.read_bytes
    monkeypatch.setattr(items, "read_bytes", lambda path: paths.append(path) or read_bytes(path))
    return paths


def test_folders_open_in_place_and_the_closer_leads_back(pilot, data):
    path = put(data, played(3), "A.YAH", "games/old")
    window = opened(pilot, data / "games")
    pilot.double_click(path.parent)
    assert window.name == "C:\\SAVED\\OLD\\*.*"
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
        path = put(data, game, f"{name.lower()}.YAH")
        os.utime(path, (when := datetime(2020, 5, day, 12).timestamp(), when))
        scores = ", ".join(f"{p.name} {card.total}" for p, card in zip(game.players, game.cards, strict=True))
        rows[name] = f"{name} YAH {path.stat().st_size} 0{day}/05/20 12:00 {scores} {game.variant.title}"
    window = opened(pilot, data / "games")
    pilot.menu("View", "Show as Text")
    pilot.menu("View", f"Sort by {order}")
    assert lines(window) == [rows[name] for name in wanted]


def test_finished_games_of_every_kind_lie_together_as_the_archive_knows_them(pilot, data, read):
    games = [played(None, ("Zoe",), variant) for variant in VARIANTS.values()]
    paths = [archived(data, game, date(2020, 1, day)) for day, game in enumerate(games, 2)]
    stray = played(None, ("Max",), seed=7)
    archived(data, stray, date(2021, 1, 1)).rename(paths[0].with_name("copied in.YAH"))
    window = opened(pilot, data / "archive")
    assert list(icons(window)) == ["COPIED IN", *(f"ZOE {game.cards[0].total}" for game in games[::-1])]
    assert len({icon.spec.data.tobytes() for icon in icons(window).values()}) == len(games)
    pilot.key("f3")
    assert lines(window)[-1].endswith(f" Zoe {games[0].cards[0].total} Triple Yahoo")
    assert " 02/01/20 " in lines(window)[-1] and not read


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
        assert lit(pilot.gem.backdrop) == {how.upper()}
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


def test_of_hundreds_only_those_in_sight_are_read_until_the_order_needs_all(pilot, data, read):
    first = put(data, played(1), "0.YAH")
    os.utime(put(data, played(20), "BEST.YAH"), (1, 1))
    for number in range(1, 200):
        shutil.copy(first, first.with_name(f"{number}.YAH"))
    window = opened(pilot, data / "games")
    assert len(read) == len(icons(window)) < 50
    pilot.key("end")
    assert lit(window) == {"BEST.YAH"} and window.offset.y == window.overflow.y and pilot.repaint_agrees()
    pilot.click(Point(window.work.x + 1, window.work.y + 1))
    pilot.key("alt-t")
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
    # A path on Windows has 260 characters at most.
    put(data, played(3, ("W" * 40, "Bo")), "x" * (120 if WINDOWS else 200) + ".YAH")
    pilot = start("--mode", mode, "--players", "Ann")
    opened(pilot, data / "games")
    for key in (
        "down",
        "f3",
        "ctrl-i",
        "return",
        "ctrl-n",
        "return",
        "return",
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


def test_a_large_folder_is_read_in_steps_under_the_bee_and_keys_work_meanwhile(
    pilot, data, read, monkeypatch
):
    first = put(data, played(1), "0.YAH")
    os.utime(put(data, played(20), "BEST.YAH"), (1, 1))
    for number in range(1, 600):
        shutil.copy(first, first.with_name(f"{number}.YAH"))
    ticks = itertools.count()
    window, bee = opened(pilot, data / "games"), pilot.gem.resource.spec("pointers", "bee").data
    pilot.key("escape")
    with monkeypatch.context() as patch:
        patch.setattr(pilot.host, "now", lambda: pilot.host.time + next(ticks) / 1000)
        pilot.post(Key("return"), Key("end"))
        pilot.rest()
    assert lit(window) == {"BEST.YAH"}, "a key typed ahead is kept"
    pilot.key("home")
    pilot.click(Point(window.work.x + 1, window.work.y + 1))
    # Reading a game takes a millisecond.
    monkeypatch.setattr(pilot.host, "now", lambda: pilot.host.time + len(read) / 1000)
    pilot.post(Key("t", Mod.ALTERNATE))
    assert "Games to read" in window.info
    pilot.post(Key("down"))
    assert len(lit(window)) == 1 and len(read) < 200 and pilot.host.pointer.data is bee
    pilot.rest()
    assert next(iter(icons(window))) == "BEST.YAH" and len(read) == 601 and pilot.host.pointer.data is not bee


@pytest.mark.parametrize("variant", VARIANTS.values())
def test_a_game_is_described_as_its_replay_would(data, variant):
    for turns in (0, 7, None):
        game = played(turns, ("Zoe", "Al"), variant, seed=3)
        path = put(data, game, "A.YAH")
        for text in path.read_text(), path.read_text().replace('"box"', '"Box"'):
            path.write_text(text)
            assert items.read_details(items.Item(str(path), path.name))[:3] == (
                variant,
                game.players,
                game.totals,
            )


def test_text_stands_in_the_columns_of_tos(pilot, data):
    for path in put(data, played(0), "ann.yah"), put(data, played(0), "A.YAH", "games/old").parent:
        os.utime(path, (when := datetime(1989, 4, 6, 9, 5).timestamp(), when))
    window, size = opened(pilot, data / "games"), (data / "games/ann.yah").stat().st_size
    pilot.key("f3")
    folder, game = (shown.text[:37] for shown in list(texts_of(window))[-2:])
    assert folder == " \x07 OLD              0 06/04/89 09:05"
    assert game == f"   ANN      YAH {size:5} 06/04/89 09:05 "


def test_the_disks_own_folders_follow_the_language(start):
    pilot = start("--players", "Ann", "--language", "de")
    pilot.key("ctrl-0", "return")
    assert list(icons(pilot.gem.top_window)) == ["GESICHERT", "ANGEFANGEN", "BEENDET"]
    pilot.gem.set_language(ENGLISH)
    pilot.post()
    assert list(icons(pilot.gem.top_window)) == ["SAVED", "UNFINISHED", "FINISHED"]
