"""The coach belongs to a person."""

from gemyahoo.features.coaching.pupils import coaching_of
from gemyahoo.rules.card import Cell
from tests.games import with_dice


def blunders_unwarned(pilot):
    """Wastes the best Yahoo box, whatever the coach says."""
    pilot.click(Cell("yahoo", 2))
    warned = pilot.form is not None
    if warned:
        pilot.click("PLAY MINE")
    return not warned


def test_only_the_child_is_coached_and_marked(start, tmp_path):
    pilot = start(with_dice(tmp_path, "23456", names=("Mia", "Dad")))
    pilot.key("ctrl-h")
    assert "on for Mia" in pilot.text()
    assert not blunders_unwarned(pilot)
    pilot.key("space")
    assert blunders_unwarned(pilot)
    assert pilot.app.table.game.assisted == {0}


def test_the_choice_follows_the_name_to_another_seat(start):
    first = start("--players", "Mia,Dad")
    first.key("ctrl-h")
    first.kill()
    pilot = start("--players", "Dad,Mia", "--seed", 1)
    for _ in range(2):
        pilot.key("space")
        blunders_unwarned(pilot)
    assert pilot.app.table.game.assisted == {1}


def test_a_coach_that_was_saved_for_everybody_is_turned_off_for_one(start, data):
    data.mkdir()
    (data / "TRIYAHOO.PRF").write_text('{"format": 1, "coach": true}')
    pilot = start("--players", "cpu:novice,Dad,Mia")
    pilot.key("ctrl-h")
    assert [coaching_of(pilot.app.view, name) for name in ("Dad", "Mia")] == ["off", "full"]
