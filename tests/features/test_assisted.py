"""A hint marks the seat that asked for it, and no other."""

import json
from dataclasses import replace
from datetime import date

import pytest

from gemyahoo.cli.main import main
from gemyahoo.rules.game import Player
from gemyahoo.rules.record import from_record, to_record
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.tournament import Tournament
from gemyahoo.rules.tournament_record import read_tournament, tournament_record
from gemyahoo.rules.triple import TRIPLE
from tests.games import finish, played, saved


def test_a_hint_marks_one_score_in_the_high_scores_and_in_show(start, tmp_path, data, capsys):
    pilot = start(saved(tmp_path, played(-1, ["Ann", "Bob"], thrown=True)))
    pilot.key("h")
    pilot.key("escape")
    pilot.click(pilot.app.table.game.legal_cells[0])
    pilot.rest()
    pilot.click("OK")
    scores = pilot.app.store.history.scores.table()
    assert {score.name: score.assisted for score in scores if score.game_id} == {"Ann": False, "Bob": True}
    (archived,) = data.glob("archive/triple/*.YAH")
    main(["show", str(archived), "--json"])
    shown = json.loads(capsys.readouterr().out)
    assert (shown["assisted"], [player["assisted"] for player in shown["players"]]) == (True, [False, True])
    main(["show", str(archived)])
    assert "Assisted: Bob." in capsys.readouterr().out


def test_a_file_that_names_no_seat_means_them_all():
    record = to_record(played(3, ["Ann", "Bob"]))
    assert from_record(record | {"assisted": True}).assisted == {0, 1}
    assert from_record(record | {"assisted": True, "assisted_seats": [2]}).assisted == {1}


@pytest.mark.parametrize("kind", ["league", "knockout"])
def test_the_standings_mark_the_player_however_long_the_name(start, kind):
    pilot = start("--players", "Ann", "--mode", "st-low")
    players = Player("Ann"), Player("Bartholomew the Exceedingly Long"), Player("Cy"), Player("Di")
    pilot.app.store.history.tournament.begin(cup := Tournament(TRIPLE, "cup", Terms(players, kind)))
    while not cup.assisted:
        fixture = cup.next
        game = played(names=[players[each] for each in fixture.players], id=cup.game_for(fixture).id)
        seats = frozenset(seat for seat, each in enumerate(fixture.players) if each == 1)
        finish(pilot.app.store, replace(game, assisted=seats), date(2026, 3, 1))
        cup = pilot.app.store.history.tournament.read()
    assert read_tournament(tournament_record(cup)).assisted_players == {1}
    pilot.key("ctrl-t")
    text = pilot.text(pilot.form)
    assert "+ assisted" in text and "Ann+" not in text and "Cy+" not in text
    assert text.count("+") >= 2
