"""A tournament, as a screen reader is told of it."""

from tests.rules.tournaments import new, with_totals


def heard(start, tournament):
    pilot = start("--players", "Zoe")
    pilot.app.store.history.tournament.begin(tournament)
    return pilot, pilot.hear("ctrl-t")


def test_a_league_is_read_place_by_place(start):
    _, said = heard(start, with_totals(new(3), (1500, 1400, 0)))
    assert "Place 1, Ann, 2 points, won 1, drawn 0, lost 0, mean 1500. Place 2, Bob, 0 points, won 0" in said
    assert "Next: Cy v Ann." in said and said.endswith("PLAY, default button.")


def test_a_knockout_is_read_match_by_match_and_then_its_podium(start):
    pilot, said = heard(start, with_totals(new(3, "knockout"), *[(1500, 1400, 1300)] * 2))
    assert "Semi-finals: Ann has a bye. Bob beat Cy, 1400 to 1300. Final: Ann beat Bob, 1500 to 1400." in said
    pilot.click("podium")
    assert "Place 1, Ann. Place 2, Bob. Place 3, Cy. Ann is the champion!" in pilot.host.spoken[-1]
