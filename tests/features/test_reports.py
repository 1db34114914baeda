"""The Review and Statistics windows."""

import csv
import re
from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.features.reports.charts import paint_curve
from gemyahoo.features.reports.move_view import move_words, paint_little_die
from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.record.statistics import verdict
from gemyahoo.rules.game import Player
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.folder import DataFolder
from gemyahoo.strategy import review as reviewing
from tests import games
from tests.fit import HARD_MODES, screen_faults
from tests.games import finish, saved, statistics_of
from tests.solver import review
from tests.strategy import positions

played, reviewed = cache(games.played), cache(reviewing.review)
NAMES = "Ann", "W" * 40, "Дмитрий", "Zoë"


@pytest.fixture
def quick_reviews(monkeypatch):
    """Each game is reviewed once for all tests."""
    monkeypatch.setattr("gemyahoo.strategy.review.review", reviewed)


def archive(data, *finished):
    folder = DataFolder(data, FILES)
    for day, game in enumerate(finished, 1):
        finish(folder.game(game.variant), game, date(2026, 3, day))
    folder.close()


def shown(pilot):
    return pilot.text(pilot.gem.top_window)


def drawn(pilot, paint):
    return [
        mark.args for sheet in pilot.gem.top_window.sheets() for mark in sheet.marks if mark.paint is paint
    ]


def skills(pilot):
    return [game.skills[0] for game in statistics_of(pilot.app.store).finished]


def own_faults(pilot):
    return [fault for fault in screen_faults(pilot.gem) if fault.startswith(pilot.gem.top_window.name)]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_figures_shown_add_up_and_each_player_has_a_line_style(start, tmp_path, quick_reviews, variant):
    game = played(names=NAMES, variant=variant)
    pilot = start(saved(tmp_path, game), "--mode", "st-high")
    pilot.key("f5")
    lines = [list(map(int, line)) for line in re.findall(r"(\d+) ([-+]\d+) (-\d+) (\d+)", shown(pilot))]
    assert [sum(line[:3]) for line in lines] == [line[3] for line in lines] == [c.total for c in game.cards]
    assert [line[2] for line in lines] == [round(player.skill) for player in review(game)]
    curves = [dashes for points, _, dashes, _ in drawn(pilot, paint_curve) if len(points) == game.rounds + 1]
    assert len(set(curves)) == len(NAMES)
    assert not statistics_of(pilot.app.store).games


def test_the_costliest_moves_come_with_their_dice(start, tmp_path, quick_reviews):
    game = played(names=NAMES)
    pilot = start(saved(tmp_path, game))
    pilot.key("f5")
    pilot.click("moves")
    pilot.choose("player", "Zoë")
    worst = review(game)[3].mistakes[0]
    assert re.search(
        rf"1\. Round {worst.round}, throw 1 -{worst.loss.points:.1f} Played \d+ in "
        rf"{TRIPLE.box(worst.choice.box).label} x{worst.choice.column + 1} Better [^-]+ 2\. Round",
        shown(pilot),
    )
    assert [face for face, _ in drawn(pilot, paint_little_die)[:5]] == sorted(worst.dice)
    pilot.key("escape")
    assert "Review" not in [window.name for window in pilot.gem.windows]


def test_a_click_or_a_key_shows_a_costly_moves_position(start, tmp_path):
    game = positions.played(VARIANTS["yatzy"], "novice", "expert")
    pilot = start(saved(tmp_path, game))
    first, second, *_ = review(game)[0].mistakes
    pilot.key("f5")
    pilot.click("moves")
    pilot.click(first)
    before = first.position(game)
    assert f"Round {first.round}, throw {first.throw}: Novice" in shown(pilot)
    assert f"Total {before.card.total} Novice {before.totals[0]}, Expert {before.totals[1]}" in shown(pilot)
    assert all(move_words(before, choice) in shown(pilot) for choice in (first.choice, first.better))
    assert [face for face, _ in drawn(pilot, paint_little_die)[:5]] == sorted(first.dice)
    pilot.key("escape")
    assert "Costly moves" in shown(pilot)
    assert re.search(
        f"Round {second.round}, throw {second.throw}: Novice. .* Better: .* Open boxes", pilot.hear("2")
    )


def test_the_story_draws_the_chances_and_marks_what_moved_them_most(start, tmp_path):
    game = positions.played(VARIANTS["yatzy"], "novice", "expert")
    pilot = start(saved(tmp_path, game))
    pilot.key("f5", "right")
    assert [len(points) for points, *_ in drawn(pilot, paint_curve)] == [len(game.turns) + 1] * 2
    throw, choice = review(game)[0][-2:]
    assert choice.at.seat == 0 and choice.after < choice.before
    assert re.search(
        f"throw: .* round {throw.at.round}\\..* choice: Novice .* round {choice.at.round}\\.", shown(pilot)
    )
    pilot.click(throw.at)
    assert f"Round {throw.at.round}, throw {throw.at.throw}" in shown(pilot)


def test_the_best_play_is_called_faultless(start, tmp_path):
    pilot = start(saved(tmp_path, positions.played(TRIPLE, "expert")))
    pilot.key("f5", "right")
    assert "Faultless" in shown(pilot)


def test_the_review_after_a_game_notes_the_skill(start, tmp_path):
    pilot = start(saved(tmp_path, played(-1, thrown=True)))
    pilot.key("down", "return")
    pilot.click("REVIEW")
    assert pilot.gem.top_window.name == "Review"
    assert skills(pilot) == [round(review(pilot.app.table.game)[0].skill, 1)]
    pilot.rest()


def test_another_ending_under_the_same_id_leaves_the_archive_alone(start, data, tmp_path):
    archive(data, played())
    pilot = start(saved(tmp_path, replace(played(seed=2), id=played().id)))
    pilot.key("f5")
    assert skills(pilot) == [None]


@pytest.mark.parametrize("mode", HARD_MODES)
def test_every_page_fits(start, data, tmp_path, quick_reviews, mode):
    game = played(names=NAMES)
    archive(data, game, *(played(names=NAMES[:2], seed=seed) for seed in (2, 3)))
    pilot = start(saved(tmp_path, game), "--mode", mode, "--machine", "falcon")
    for seed in (2, 3):
        pilot.app.store.history.archive.note_skills(
            played(names=NAMES[:2], seed=seed), [-100.0 * seed, -1000]
        )
    for key in ("f5", "down", "right", "1", "right", "1", "down", "escape", "f6", "down", *["right"] * 5):
        pilot.key(key)
        assert not own_faults(pilot)
    assert pilot.repaint_agrees()


def test_the_figures_of_each_player_by_keys(start, data):
    finished = [played(names=("Ann", "Bob"), seed=seed) for seed in (1, 2, 3)]
    archive(data, *finished)
    pilot = start("--players", "bob", "--mode", "st-low")
    pilot.key("f6", "right", "right")
    for seat in (1, 0):
        totals, wins = [game.cards[seat].total for game in finished], sum(seat in g.leaders for g in finished)
        figures = rf"Games 3 Mean {sum(totals) / 3:.0f} Bonus \d+% Wins {wins} Best {max(totals)}"
        assert re.search(figures, shown(pilot))
        pilot.key("down")
    pilot.key("up", "right")
    ann = statistics_of(pilot.app.store).players[0]
    assert f"Chance {ann.box_means['chance']:.1f}" in shown(pilot)
    pilot.key("right", "right")
    assert " ".join(map(str, ann.faces)) in shown(pilot)
    assert verdict(ann.faces) in shown(pilot)
    pilot.key("space", "down", "return")
    assert not pilot.app.table.game.started


def test_a_seed_played_again_is_no_evidence_against_the_dice(start, data):
    archive(data, *(replace(played(), id=f"again{n}", seed=1) for n in range(20)))
    pilot = start("--players", "Ann")
    pilot.key("f6", "left")
    statistics = statistics_of(pilot.app.store)
    assert verdict(statistics.players[0].faces) != statistics.verdict
    assert statistics.verdict in shown(pilot)


def test_an_empty_archive_leads_to_the_other_game(start, data):
    archive(data, played(names=(Player("Falcon", "expert"),), variant=TOP))
    pilot = start("--players", "Ann", "--mode", "st-low")
    pilot.key("f6", "down", "right", "left")
    assert "No game of Triple Yahoo has been finished yet" in shown(pilot)
    assert pilot.deadline is None
    pilot.key("tab", "return", "down", "return")
    assert "Falcon (Expert)" in shown(pilot)
    pilot.key("right", "right")
    assert "Yahtzee" in shown(pilot).split()


def test_skill_is_filled_in_newest_first_only_while_the_window_is_open(start, data, monkeypatch):
    monkeypatch.setattr("gemyahoo.features.reports.record_reader.MOST_REVIEWS", 2)
    archive(data, *(played(seed=seed) for seed in range(1, 5)))
    pilot = start("--players", "Ann")
    pilot.post(Key("f6"), Key("left"), Key("left"))
    assert "No game has been reviewed yet" in shown(pilot)
    pilot.key("escape")
    pilot.rest()
    assert skills(pilot) == [None] * 4
    pilot.key("f6", "left", "left")
    pilot.rest()
    assert [skill is None for skill in skills(pilot)] == [True, True, False, False]
    assert f"Mean: {sum(skills(pilot)[2:]) / 2:.0f}. Games reviewed: 2 of 4" in shown(pilot)


def test_a_game_that_ends_behind_the_window_is_counted(start, tmp_path):
    pilot = start(saved(tmp_path, played(-1, thrown=True)), "--mode", "1280x960")
    pilot.key("f6")
    window = pilot.window("Statistics")
    pilot.drag(pilot.gadget(window, "name"), Point(900, 540))
    pilot.key("f3", "down", "return", "return")
    pilot.rest()
    assert "Ann 1 -" in pilot.text(window)


def test_export_asks_before_it_replaces(start, data):
    archive(data, played(names=("Ann", "Bob")))
    pilot = start("--players", "Ann")
    pilot.key("f6")
    pilot.click("export")
    pilot.key("return")
    path = data / "games" / "TRIYAHOO.CSV"
    assert [row["player"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())] == [
        "Ann",
        "Bob",
    ]
    assert "saved as TRIYAHOO.CSV" in shown(pilot)
    path.write_text("mine")
    pilot.key("shift-tab", "space", "return")
    assert "already exists" in pilot.text(pilot.form)
    pilot.key("escape", "escape")
    pilot.type("dice")
    pilot.key("return")
    assert path.read_text() == "mine"
    assert path.with_name("dice.CSV").exists()


def test_an_export_that_fails_says_why(start, data, monkeypatch):
    def full(path, content):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("gemyahoo.features.reports.export.write_atomically", full)
    archive(data, played())
    pilot = start("--players", "Ann")
    pilot.key("f6", "shift-tab", "return", "return")
    assert "TRIYAHOO.CSV" in pilot.text(pilot.form)
    assert "saved" not in shown(pilot)
