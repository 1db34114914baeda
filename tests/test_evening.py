"""A family's evening, from an empty data folder, by mouse and keys alone."""

import os

import pytest

from gemyahoo.gem.aes.events import Key
from tests.fit import screen_faults

FAMILY = ["Mia", "Dad", "Grandma"]


def names(pilot):
    return [player.name for player in pilot.app.table.game.players]


def play(pilot, rounds=13):
    """One throw a turn, into the first open box. Gives those whom the coach stopped."""
    table, stopped = pilot.app.table, set()
    while len(table.game.turns) < rounds * len(FAMILY):
        game = table.game
        pilot.post(Key("space"), Key("down"), Key("return"))
        if table.game.turns == game.turns:
            stopped.add(game.player.name)
            pilot.click(next(obj.name for obj in pilot.form.root.family() if obj.text.startswith("PLAY")))
    pilot.rest()
    return stopped


@pytest.mark.parametrize("mode", os.environ.get("EVENING_MODES", "st-low").split())
def test_a_series_with_a_review_and_a_restart_and_then_another_game(start, tmp_path, mode):
    """EVENING_MODES names other modes to play it in. A picture of each step is left in `tmp_path`."""
    steps = []

    def sees(*words):
        pilot.rest()
        steps.append(words)
        pilot.png(tmp_path / f"{len(steps):02}.png")
        assert [each for each in words if each not in pilot.text()] == []
        assert pilot.repaint_agrees() and not list(screen_faults(pilot.gem))

    pilot = start("--mode", mode, "--seed", 4, first_screen=True)
    sees("Choose a game", "The everyday game.")
    pilot.click("Classic Yahoo")
    pilot.click("CANCEL")
    sees("NEW")
    pilot.menu("Extras", "Tournament")
    for name in FAMILY:
        pilot.type(name)
        pilot.key("tab")
    pilot.choose("coach1", "Full")
    sees("3 players, best of 3.")
    pilot.click("START")
    sees("Game 1 of 3", "Next: Mia throws first")
    assert "WATCH" not in pilot.text() and "Record" not in pilot.text()
    pilot.click("PLAY")
    sees("Game 1 of 3: Mia 0, Dad 0, Grandma 0")
    assert play(pilot) == {"Mia"}
    game = pilot.app.table.game
    standing = f"of 3: {game.players[game.leaders[0]].name} 1,"
    sees("Game Over")
    pilot.click("REVIEW")
    sees("Review", f"Game 1 {standing}")
    pilot.key("escape")
    sees("Game Over")
    pilot.click("OK")
    pilot.kill()

    pilot = start("--seed", 5, first_screen=True)
    sees("Series: Game 2 of 3", f"Game 2 {standing}")
    pilot.click("PLAY")
    play(pilot, rounds=1)
    pilot.key("ctrl-q")
    assert not pilot.gem.apps
    pilot.kill()

    pilot = start("--seed", 6, first_screen=True)
    sees(f"Game 2 {standing}")
    assert names(pilot) == ["Dad", "Grandma", "Mia"] and not pilot.form
    assert play(pilot) == {"Mia"}
    if pilot.app.table.tournament.next:
        pilot.click("REMATCH")
        play(pilot)
    pilot.click("OK")
    sees("is the champion!")
    pilot.click("OK")
    pilot.click("CLOSE")
    pilot.menu("Extras", "Earlier Games")
    sees("Earlier Games of Classic Yahoo")
    pilot.click(next(row.name for row in pilot.form["list"].children if f" {game.best_total}," in row.text))
    assert pilot.app.table.game.turns == game.turns

    pilot.menu("Desk", "Choose a Game")
    pilot.click("Yatzy")
    sees(*FAMILY, "Full")
    pilot.click("PLAY")
    pilot.click("ROLL")
    sees("Two Pairs")
    assert names(pilot) == FAMILY and {window.app for window in pilot.gem.shown_windows} == {pilot.app}
    assert play(pilot, rounds=2) == {"Mia"}
