"""A game is counted at its last box, whatever the host's screen is doing."""

import json
from datetime import date

import pytest

from gemyahoo.apps.catalogue import GAMES
from gemyahoo.gem.aes.events import Quit
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.game import Player
from tests.cli.command import output
from tests.games import played, saved
from tests.guests import join
from tests.shell.test_no_game_lost import at_last_box, dismiss_alerts, fill_last_box
from tests.storage.faults import contents, full_disk

GUEST, NOVICE = Player("Bob", guest="Bob"), Player("Blitter", "novice")


def printed(data, command, game="triple"):
    return json.loads(output(command, "--json", "--game", game, "--data-dir", data))


def test_behind_a_dialog_a_guest_and_a_computer_finish_a_game_and_it_counts(start, data, tmp_path):
    pilot = start(saved(tmp_path, played(-2, ["Ann", GUEST, NOVICE], CLASSIC, thrown=True)))
    bob = join(pilot, "Bob")
    pilot.key("ctrl-s")
    dialog = pilot.form
    bob.key("down", "return")
    pilot.rest()
    assert dialog and pilot.form is dialog and pilot.app.table.game.finished
    assert [player["games"] for player in printed(data, "stats", "classic")["players"]] == [1, 1, 1]


@pytest.mark.parametrize("files", [GAMES["top"].files, GAMES["yatzy"].files], ids=["top", "yatzy"])
def test_closing_the_window_at_game_over_leaves_the_game_counted_on_its_day(start, data, tmp_path, files):
    data.mkdir()
    (data / files.scores).write_text('{"format": 1, "scores": []}')
    pilot = at_last_box(start, tmp_path, files.variant)
    pilot.system.today = lambda: date(2026, 3, 1)
    game = fill_last_box(pilot)
    pilot.post(Quit())
    assert not pilot.gem.tasks
    pilot.kill()
    for _ in range(2):
        before = contents(data)
        (score,) = printed(data, "scores", files.variant.key)["scores"]
        (ann,) = printed(data, "stats", files.variant.key)["players"]
        assert (score["date"], score["total"], ann["games"]) == ("2026-03-01", game.card.total, 1)
        assert contents(data) == before
        pilot = start("--game", files.variant.key)
        pilot.key("return")
        pilot.kill()


def test_undo_at_game_over_works_after_a_restart(start, data, tmp_path):
    fill_last_box(pilot := at_last_box(start, tmp_path))
    pilot.kill()
    pilot = start()
    pilot.key("return")
    pilot.click("UNDO")
    assert pilot.app.table.game == played(-1, thrown=True) and printed(data, "stats")["players"] == []
    assert not any(score.get("id") for score in printed(data, "scores")["scores"])


@pytest.mark.parametrize("dialog", ["Game Over", "the desktop"])
def test_closing_the_window_on_a_full_disk_asks_until_the_game_is_written(start, data, tmp_path, dialog):
    pilot = at_last_box(start, tmp_path)
    with full_disk():
        fill_last_box(pilot)
        if dialog != "Game Over":
            dismiss_alerts(pilot)
            pilot.key("ctrl-0")
        for answer in "Cancel", "Try Again":
            pilot.post(Quit(), Quit())
            assert "is lost if you quit" in pilot.text(pilot.form)
            pilot.click(answer)
        assert pilot.gem.tasks
    pilot.click("Try Again")
    assert not pilot.gem.tasks and printed(data, "stats")["players"][0]["games"] == 1


@pytest.mark.parametrize("key", ["f2", "f4", "ctrl-e", "ctrl-0"], ids=["title", "hall", "name", "desktop"])
def test_topyahtzees_computers_play_on_for_a_guest_while_the_boards_are_away(start, data, tmp_path, key):
    pilot = start(
        saved(tmp_path, played(-2, ["Ann", NOVICE, GUEST], GAMES["top"].variant)), "--mode", "st-low"
    )
    bob = join(pilot, "Bob")
    pilot.key("escape", key)
    pilot.advance(20)
    bob.key("space", "down", "return")
    assert [player["games"] for player in printed(data, "stats", "top")["players"]] == [1, 1, 1]


def test_an_undo_during_the_review_closes_it(start, data, tmp_path):
    fill_last_box(pilot := at_last_box(start, tmp_path, CLASSIC))
    pilot.click("REVIEW")
    pilot.key("ctrl-z")
    assert "Review" not in pilot.text() and printed(data, "stats", "classic")["players"] == []
    pilot.score()
    assert "Game Over" in pilot.text(pilot.form)
