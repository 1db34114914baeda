"""The list of earlier games."""

from datetime import date, timedelta

from gemyahoo.rules.classic import CLASSIC
from tests.fit import screen_faults
from tests.games import finish, played


def test_the_list_turns_to_any_game_and_statistics_leads_to_another_games(start):
    pilot = start("--game", "classic", "--players", "Ann", "--mode", "st-low", "--machine", "falcon")
    pilot.key("shift-f5")
    assert "No game of Classic Yahoo has been finished" in pilot.text(pilot.form)
    pilot.click("OK")
    games = [played(None, ("Bartholomew", "Wilhelmina", "Cy"), CLASSIC, seed) for seed in range(12)]
    for number, game in enumerate(games):
        finish(pilot.app.store, game, date(2025, 1, 1) + timedelta(10 * number))
    pilot.menu("Extras", "Earlier Games")
    assert pilot.form["row0"].text.startswith("2025-04-21") and not list(screen_faults(pilot.gem))
    pilot.key("page-down", "page-down", "down", "down", "return")
    assert pilot.app.reviewable.turns == games[0].turns and pilot.app.table.live

    pilot.key("ctrl-4", "escape", "escape", "f6")
    pilot.choose("game", "Classic Yahoo")
    assert not list(screen_faults(pilot.gem))
    pilot.click("earlier")
    pilot.choose("month", "2025-02")
    pilot.click("row0")
    assert pilot.app.variant is CLASSIC and pilot.app.reviewable.turns == games[5].turns


def test_an_earlier_games_cards_are_all_in_sight_whatever_room_the_dice_leave(start):
    pilot = start("--game", "classic", "--players", "Ann", "--mode", "st-low")
    finish(pilot.app.store, played(None, ("Grandma", "Casual", "Cy"), CLASSIC), date(2025, 1, 1))
    pilot.key("shift-f5")
    pilot.click("row0")
    window = pilot.window("Finished Game")
    assert not window.overflow.x and all(name in pilot.text(window) for name in ("Grandma", "Casual", "Cy"))
