"""The coach and the hint when the win is at stake, the gentle coach, and where the coach stands."""

from dataclasses import replace

import pytest

from gemyahoo.gem.aes.draw import extent
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import ALL
from gemyahoo.rules.game import Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.views.style.spots import Die
from tests.fit import screen_faults
from tests.games import played, saved
from tests.solver import advise


def test_the_hint_shows_chances_and_the_coach_lets_the_win_pass(start, shared):
    pilot = start(shared / "cases/SUREWIN.YAH")
    assert "Hint. 20 in Chance: wins 100% of the time. Keep 3, 4, 5, 6: wins 98.6%" in pilot.hear(
        "ctrl-h", "h"
    )
    assert "Win chance 20 in Chance 100%" in pilot.text(pilot.window("Hint"))
    pilot.key("return")
    assert pilot.app.table.game.leaders == (2,)


def test_the_coach_speaks_up_for_a_sure_win(start, shared):
    pilot = start(shared / "cases/SUREWIN.YAH")
    pilot.key("ctrl-h", "2", "3", "space")
    assert "20 in Chance is enough to win. Your chance to win drops from 100% to" in pilot.text(pilot.form)


def test_the_coach_speaks_up_for_the_last_hope(start, shared):
    pilot = start(shared / "cases/LONGSHOT.YAH")
    pilot.key("ctrl-h")
    pilot.click(Cell("two-pairs", 0))
    assert "you can't win any more. Your chance to win drops from 21% to 0%." in pilot.text(pilot.form)
    pilot.click("SHOW ME")
    assert "Win chance Keep 20.8%" in pilot.text(pilot.window("Hint"))
    pilot.key("return")
    assert not pilot.form or pilot.app.table.game.finished
    assert len(pilot.app.table.game.throws) == 3


def test_the_gentle_coach_speaks_of_a_few_big_mistakes(start, tmp_path):
    pilot = start(saved(tmp_path, replace(played(0, variant=YATZY), seed=1)))
    pilot.menu("Extras", "Gentle Coach")
    table, spoken, costly = pilot.app.table, [], 0
    for _ in range(table.game.rounds - 1):
        pilot.key("space")
        pilot.rest()
        best, *_, worst = [
            advise(table.game)[0],
            *(each for each in advise(table.game) if isinstance(each.choice, Cell)),
        ]
        costly += best.expected - worst.expected >= 5
        pilot.click(worst.choice)
        if pilot.form:
            spoken.append(best.expected - worst.expected)
            pilot.click("TAKE BACK")
            pilot.advance(1)
            pilot.click(worst.choice)
            pilot.click("PLAY MINE")
    assert len(spoken) == 3 < costly and min(spoken) >= 5


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize(
    ("mode", "players", "seat"),
    [("st-low", 4, 1), ("st-low", 2, 1), ("st-medium", 4, 2), ("st-high", 3, 1), ("falcon-256", 4, 3)],
)
def test_the_coach_covers_neither_the_card_nor_the_dice(start, tmp_path, variant, mode, players, seat):
    game = played(seat, "ABCD"[:players], variant).after(Throw((6, 6, 6, 6, 1)))
    pilot = start(saved(tmp_path, game), "--mode", mode)
    pilot.key("ctrl-h", "2", "3", "4", "space")
    assert "That move costs" in pilot.text(pilot.form)
    names = pilot.app.game_windows.card_places()[0]
    spots = (
        spot_rect(window, spot) for window in pilot.app.windows for spot in (*map(Die, ALL), *variant.cells)
    )
    places = [names, *filter(None, spots)]
    covered = extent(pilot.gem.look, pilot.form.root, pilot.form.root.rect)
    assert len(places) > 6 and not any(map(covered.meets, places))
    assert not [fault for fault in screen_faults(pilot.gem) if fault.startswith(("Form", "coach"))]


@pytest.mark.parametrize("mode", ["st-low", "st-high"])
def test_a_double_click_on_roll_does_not_answer_the_coach(start, shared, mode):
    pilot = start(shared / "cases/SUREWIN.YAH", "--mode", mode)
    pilot.key("ctrl-h", "0")
    pilot.double_click("ROLL", gap=0.15)
    assert "is enough to win" in pilot.text(pilot.form)
