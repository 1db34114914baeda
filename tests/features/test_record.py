"""The family's record in the Statistics window."""

import shutil
from dataclasses import replace

import pytest

from gemyahoo.features.reports.report_window import PlayerRow
from gemyahoo.gem.aes.events import Key
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.storage.games.saved_game import write_game
from tests.features.test_reports import archive, own_faults, played, shown
from tests.games import saved
from tests.storage.faults import contents


def classic(*names, seed=1):
    return played(names=names, variant=CLASSIC, seed=seed)


def test_head_to_head_goes_by_the_two_totals_whoever_won(start, data):
    games = [classic("Ann", "Bob", "Cy", seed=seed) for seed in range(1, 6)]
    archive(data, *games)
    pilot = start("--game", "classic", "--players", "Ann")
    pilot.key("f6")
    pilot.click(PlayerRow(1))
    pilot.click("rivals")
    bob, cy = ([game.cards[seat].total for game in games] for seat in (1, 2))
    won, lost = (sum(a > b for a, b in zip(*pair, strict=True)) for pair in ((bob, cy), (cy, bob)))
    means = f"{sum(bob) / 5:.0f}:{sum(cy) / 5:.0f}"
    assert f"Cy {won} {lost} {5 - won - lost} {means} {bob[-1]}:{cy[-1]}" in shown(pilot)


def test_a_game_given_up_in_its_last_round_shows_even_with_its_file_gone(start, data, tmp_path):
    pilot = start(saved(tmp_path, played(-1)), "--mode", "st-low", "--machine", "falcon")
    pilot.key("ctrl-n", "return", "return")
    shutil.rmtree(data / "unfinished")
    pilot.key("f6")
    assert "Given up Ann 0 - - - - 1" in shown(pilot)
    for _ in range(5):
        pilot.key("right")
        assert "Ann has not finished a game yet." in shown(pilot)


def test_a_misspelt_name_is_merged_and_separated_and_no_game_changes(start, data):
    archive(data, classic("Anm", "Bob"), classic("Ann", "Bob", seed=2))
    before, pilot = contents(data / "archive/classic"), start("--game", "classic", "--players", "Anm")
    pilot.key("f6")
    pilot.choose("merge", "Count as Ann")
    pilot.click("Merge")
    assert "Ann 2 " in shown(pilot) and "Anm" not in shown(pilot)
    pilot.choose("merge", "Separate Anm")
    assert "Anm 1 " in shown(pilot) and "Ann 1 " in shown(pilot)
    assert contents(data / "archive/classic") == before


def test_play_goes_on_while_the_archive_is_read(start, data, monkeypatch):
    (folder := data / "archive/classic").mkdir(parents=True)
    pilot = start("--game", "classic", "--players", "Ann")
    for number in range(40):
        write_game(folder / f"{number}.YAH", replace(classic("Ann"), id=str(number)))

    def slow_clock():
        pilot.host.time += 0.005
        return pilot.host.time

    monkeypatch.setattr(pilot.host, "now", slow_clock)
    pilot.post(Key("f6"))
    pilot.key("down")
    window = pilot.gem.top_window
    assert "still to read" in window.name
    pilot.window("Dice").open()
    pilot.key("space")
    assert pilot.app.table.game.dice and pilot.app.store.history.archive.unread
    monkeypatch.undo()
    pilot.advance(0.2)
    assert window.name == "Statistics" and "Ann 40 " in pilot.text(window)


@pytest.mark.parametrize("mode", ["st-low", "390x760", "760x390", "1920x1080"])
def test_every_page_fits_with_eight_players(start, data, tmp_path, mode):
    game = classic("W" * 40, *"BCDEFGH")
    archive(data, game)
    pilot = start(saved(tmp_path, game), "--mode", mode)
    for key in ("f5", "up", "right", "page-down", "f6", *["right"] * 5):
        pilot.key(key)
        assert not own_faults(pilot)
