"""The hint and the coach, with dice on the table."""

import re
from dataclasses import replace

import pytest

from gemyahoo.assets import AssetError
from gemyahoo.features.coaching.hint_panel import MoveRow
from gemyahoo.gem.aes.marks import paint_text
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import ALL
from gemyahoo.rules.game import Throw
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.views.style.spots import Die
from tests.fit import HARD_MODES, ink_of, screen_faults
from tests.games import played, saved
from tests.solver import advise, expected

both_games = pytest.mark.parametrize("variant", [TRIPLE, TOP], ids=lambda variant: variant.key)


@pytest.fixture
def with_dice(start, tmp_path):
    """Starts on a first turn with those throws."""

    def with_dice(*throws, variant=TRIPLE, mode="st-low", machine="falcon"):
        game = replace(played(0, ("Ann", "Bob"), variant), seed=1)
        for faces in throws:
            game = game.after(Throw(tuple(map(int, faces))))
        return start(saved(tmp_path, game), "--mode", mode, "--machine", machine)

    return with_dice


def hints(pilot):
    return [window for window in pilot.gem.windows if window.name == "Hint"]


@both_games
def test_space_plays_the_hinted_keep_and_the_hint_goes(with_dice, variant):
    pilot = with_dice("61666", "66266", variant=variant)
    pilot.key("h")
    assert pilot.app.table.patterned == {2}
    pilot.key("space")
    assert pilot.app.table.game.throws[-1].thrown == {2}
    assert not hints(pilot)
    pilot.rest()
    assert pilot.repaint_agrees()


@both_games
def test_return_plays_the_hinted_box(with_dice, variant):
    pilot = with_dice("12345", variant=variant)
    pilot.key("1", "down")
    pilot.menu("Extras", "Hint")
    assert not pilot.app.table.patterned
    assert "40 in L" in pilot.text(*hints(pilot))
    pilot.key("return")
    assert pilot.app.table.game.turns[0].cell.box == "large-straight"
    assert not hints(pilot)


@pytest.mark.parametrize("mode", ["st-low", "falcon-256"])
def test_the_costs_are_the_advisors(with_dice, mode):
    pilot = with_dice("23366", mode=mode)
    pilot.key("h")
    best, *others = advise(pilot.app.table.game)[:5]
    shown = pilot.text(*hints(pilot))
    while not spot_rect(*hints(pilot), MoveRow(4)):
        pilot.key("page-down")
        shown += " " + pilot.text(*hints(pilot))
    assert f"Expect {best.expected:.0f}" in shown
    costs = [0 if cost == "same" else -float(cost) for cost in re.findall(r"same|-[\d.]+", shown)]
    assert costs == pytest.approx([best.expected - move.expected for move in others], abs=0.051)


def test_a_hint_lands_the_dice_and_is_on_the_disk_as_assisted(start, data):
    pilot = start("--players", "Ann", "--seed", 1)
    pilot.key("h", "space")
    assert pilot.app.view.tumble
    assert not read_game(data / "TRIYAHOO.SAV").assisted
    pilot.key("h", "h")
    assert not pilot.app.view.tumble
    assert len(hints(pilot)) == 1
    assert read_game(data / "TRIYAHOO.SAV").assisted
    pilot.rest()


def test_a_click_on_a_listed_move_marks_it_and_escape_closes(with_dice):
    pilot = with_dice("12345", "23366", "55561")
    pilot.key("h")
    while not spot_rect(*hints(pilot), MoveRow(2)):
        pilot.click("more")
    pilot.click(MoveRow(2))
    assert pilot.app.view.cursor == advise(pilot.app.table.game)[2].choice
    pilot.key("escape")
    assert not hints(pilot)


@both_games
def test_each_click_counts_while_the_hint_shows(with_dice, variant):
    pilot = with_dice("23366", variant=variant)
    pilot.key("h")
    hinted = pilot.app.table.patterned
    pilot.click(Die(0))
    assert pilot.app.table.patterned == hinted ^ {0}
    pilot.click(Cell("twos", 2))
    assert pilot.app.table.game.turns[0].cell == Cell("twos", 2)
    assert not hints(pilot)


def test_a_hinted_keep_takes_back_a_stand(with_dice):
    pilot = with_dice("61666", "66266", variant=TOP)
    pilot.key("space")
    assert pilot.app.table.standing
    pilot.key("h", "space")
    assert len(pilot.app.table.game.throws) == 3


@both_games
def test_the_hint_gives_way_when_the_status_has_something_to_say(with_dice, variant):
    pilot = with_dice("23366", variant=variant, mode="falcon-256")
    pilot.key("h")
    pilot.app.view.say("That box is closed.")
    pilot.post()
    assert not hints(pilot)


def test_a_hint_brings_the_table_out_from_behind_a_window(with_dice):
    pilot = with_dice("12345")
    pilot.key("f6", "h", "return")
    assert pilot.app.table.game.turns


@pytest.mark.parametrize("variant", [TRIPLE, TOP, YATZY], ids=lambda variant: variant.key)
@pytest.mark.parametrize("mode", HARD_MODES)
def test_hint_and_warning_fit_and_the_hint_hides_only_the_status(with_dice, variant, mode):
    pilot = with_dice("12345", variant=variant, mode=mode)
    pilot.key("h")
    (hint,) = hints(pilot)
    for spot in ("ROLL", "ALL", *map(Die, ALL), *pilot.app.table.game.card.legal_cells):
        rect = next(filter(None, (spot_rect(window, spot) for window in pilot.gem.windows)))
        assert not hint.rect.meets(rect), spot
    in_place = hint.rect == pilot.app.game_windows.status_place()
    assert in_place or mode not in ("st-high", "falcon-256")
    for sheet in (sheet for window in pilot.app.windows if window is not hint for sheet in window.sheets()):
        words = (
            mark for mark in sheet.marks if mark.paint is paint_text and re.search(r"[a-z]", mark.args[0])
        )
        hidden = (mark for mark in words if hint.rect.meets(sheet.on_screen(ink_of(mark))))
        assert all(in_place and hint.rect.covers(sheet.on_screen(ink_of(mark))) for mark in hidden)
    assert not [fault for fault in screen_faults(pilot.gem) if fault.startswith("Hint")]
    pilot.key("ctrl-h", "0", "space")
    assert re.search(r"Better (40|15) in (L|Sm)\S* Straight", pilot.text(pilot.form))
    assert not [fault for fault in screen_faults(pilot.gem) if fault.startswith(("Hint", "Form", "coach"))]


@both_games
def test_the_coach_warns_with_the_cost_and_the_better_move(with_dice, variant):
    pilot = with_dice("12345", variant=variant)
    pilot.key("ctrl-h")
    pilot.click(cell := Cell("sixes", 2))
    advice = advise(pilot.app.table.game)
    warning = pilot.text(pilot.form)
    assert f"about {advice[0].expected - expected(advice)[cell]:.0f} points" in warning
    assert re.search("already have the dice for L.* Better 40 in L", warning)
    pilot.key("escape")
    assert not (pilot.form or hints(pilot) or pilot.app.table.game.turns)
    pilot.click(cell)
    pilot.click("PLAY MINE")
    assert pilot.app.table.game.turns[0].cell == cell


def test_the_coach_shows_the_better_move_and_lets_it_pass(with_dice):
    pilot = with_dice("66666")
    pilot.key("ctrl-h", "1", "space", "return")
    assert hints(pilot)
    assert len(pilot.app.table.game.throws) == 1
    pilot.key("return")
    assert pilot.app.table.game.turns[0].cell.box == "yahoo"


def test_a_game_is_assisted_even_where_the_coach_kept_silent(with_dice):
    pilot = with_dice("61666", "66266")
    pilot.key("ctrl-h", "3")
    assert not pilot.app.table.game.assisted
    pilot.key("space")
    assert len(pilot.app.table.game.throws) == 3
    assert pilot.app.table.game.assisted


def test_without_the_weights_play_goes_on_unassisted(with_dice, monkeypatch):
    def missing(variant):
        raise AssetError("TRIYAHOO.NET is missing")

    monkeypatch.setattr("gemyahoo.strategy.position.net_of", missing)
    pilot = with_dice("12345")
    pilot.key("h")
    assert "TRIYAHOO.NET" in pilot.text(pilot.form)
    pilot.key("return", "ctrl-h", "down", "return")
    assert "The coach can't" in pilot.text(pilot.form)
    assert pilot.app.table.game.turns
    assert not pilot.app.table.game.assisted
