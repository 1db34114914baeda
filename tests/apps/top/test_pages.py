"""The title screen, the Hall of Fame, and the window that they share with the boards."""

import pytest

from gemyahoo.apps.top.window import PAGE
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MACHINES, mode_named
from gemyahoo.gem.vdi.palette import YELLOW
from gemyahoo.rules.card import Cell
from gemyahoo.rules.top import TOP
from gemyahoo.views.style.spots import ROLL, Die
from tests.apps.top.positions import TOP_GAME, lower_left, pixels, place, position, words
from tests.fit import screen_faults
from tests.games import played, saved

COMPUTER = {"name": "Copper", "computer": "novice"}


def finish(start, tmp_path, *arguments, names=("Ann", "Bob")):
    pilot = start(saved(tmp_path, played(-1, names, TOP, thrown=True)), *arguments)
    pilot.key("down", "return")
    return pilot


@pytest.mark.parametrize("go_on", [lambda p: p.click(PAGE), lambda p: p.key("return")], ids=["click", "key"])
def test_the_title_leads_to_the_hall_and_on_to_a_game_for_two(start, go_on):
    pilot = start(*TOP_GAME)
    assert "Miljenko Vranković" in words(pilot)
    assert pilot.speaker.take_names() == ["TITLE"]
    go_on(pilot)
    assert pilot.speaker.hushes == 1
    assert "HALL OF FAME" in words(pilot)
    assert all(score.name in words(pilot) for score in pilot.app.store.history.scores.table())
    go_on(pilot)
    assert lower_left(pilot).startswith("Player-1, your turn!")
    pilot.click(ROLL)
    game = pilot.app.table.game
    assert ([player.name for player in game.players], len(game.throws)) == (["Player-1", "Player-2"], 1)
    pilot.rest()


def test_a_file_or_players_skip_the_title(start, tmp_path):
    for arguments in [position(tmp_path, "12345")], [*TOP_GAME, "--players", "Ann"]:
        pilot = start(*arguments)
        assert lower_left(pilot).startswith("Ann")
        assert "TITLE" not in pilot.speaker.take_names()
        pilot.kill()


def test_the_keys_of_the_game_do_nothing_on_the_other_pages(start, tmp_path):
    pilot = start(position(tmp_path, "12345"))
    before = pilot.app.table.game
    pilot.key("f2", "1", "0", "f4", "2", "return")
    assert (pilot.app.table.game, pilot.app.table.patterned) == (before, set())


def test_a_killed_game_comes_back_behind_the_title(start):
    pilot = start(*TOP_GAME, "--players", "Ann,Bob")
    pilot.key("space", "down", "return", "space")
    game = pilot.app.table.game
    pilot.kill()
    pilot = start()
    assert "Miljenko" in words(pilot)
    pilot.key("return", "return")
    assert pilot.app.table.game == game
    assert lower_left(pilot).startswith("Bob")


def test_a_computer_plays_only_while_the_boards_show(start, tmp_path):
    start(position(tmp_path, "12345", players=(COMPUTER, "Ann"))).kill()
    pilot = start()
    for leave in "return", "return", "f3":
        pilot.rest()
        assert pilot.app.table.game.turns == ()
        pilot.key(leave)
        if place(pilot, ROLL) and leave == "return":
            pilot.key("ctrl-w")
    pilot.rest()
    assert len(pilot.app.table.game.turns) == 1


def test_the_winner_is_named_at_the_lower_left_and_the_hall_follows(start, tmp_path):
    pilot = finish(start, tmp_path, "--seed", 1)
    game = pilot.app.table.game
    winner, best = game.players[game.leaders[0]].name, max(card.total for card in game.cards)
    assert lower_left(pilot) == f"{winner} Won with {best}."
    pilot.double_click("ok")
    assert "HALL OF FAME" in words(pilot)
    assert "* seeded" in words(pilot)
    rows = [
        pixels(
            pilot, pilot.app.game_windows.hall.layout.row(rank).moved(*pilot.app.game_windows.window.work[:2])
        )
        for rank in range(1, 21)
    ]
    scores = pilot.app.store.history.scores.table()
    yellow = (pilot.host.palette == pilot.host.palette[YELLOW]).all(axis=1)
    assert [yellow[row].mean() > 0.15 for row in rows] == [bool(score.game_id) for score in scores]
    assert sum(bool(score.game_id) for score in scores) == 2
    pilot.key("return")
    assert lower_left(pilot).startswith(winner)
    pilot.kill()

    pilot = start()
    pilot.key("return")
    assert f"{best} {winner}" in words(pilot)
    pilot.key("return")
    assert [player.name for player in pilot.app.table.game.players] == ["Ann", "Bob"]


def test_a_result_that_was_never_acknowledged_comes_before_any_title(start, tmp_path):
    finish(start, tmp_path).kill()
    pilot = start()
    assert "The winner is" in pilot.text(pilot.form)
    assert "Won with" in lower_left(pilot)


@pytest.mark.parametrize(
    "choose", [lambda p, rank: p.double_click(rank), lambda p, _: p.key("down", "return")]
)
def test_an_entry_opens_its_card_and_leaves_the_game_in_progress_alone(start, tmp_path, choose):
    pilot = finish(start, tmp_path, names=["Ann"])
    total = pilot.app.table.game.cards[0].total
    pilot.click("rematch")
    assert "HALL OF FAME" in words(pilot)
    pilot.key("return", "space", "f4")
    game = pilot.app.table.game
    choose(pilot, 1 + [score.name for score in pilot.app.store.history.scores.table()].index("Ann"))
    assert f"Ann: scored {total}" in words(pilot)
    pilot.key("return")
    assert "HALL OF FAME" in words(pilot)
    assert pilot.app.table.game is game


def test_clearing_the_hall_shows_at_once(start, tmp_path):
    pilot = finish(start, tmp_path)
    pilot.click("ok")
    assert "Bob" in words(pilot)
    pilot.key("ctrl-k")
    pilot.click("Clear")
    assert "Bob" not in words(pilot)


def test_the_window_is_sized_moved_fulled_closed_and_reopened(start, tmp_path):
    pilot = start(position(tmp_path, "12345", players=("Ann", "Bob", "Cy")))
    window, whole = pilot.app.game_windows.window, pilot.app.game_windows.window.rect
    assert whole.w * whole.h > 0.94 * 640 * 480
    pilot.drag(pilot.gadget(window, "sizer"), Point(20, 40))
    pilot.drag(pilot.gadget(window, "name"), Point(300, 200))
    assert window.rect.w < 400
    assert window.rect.y > 150
    assert all(place(pilot, Die(n)).w == 48 for n in range(5))
    pilot.key("up", "down", "down", "down")
    assert not place(pilot, pilot.app.view.cursor).empty
    for key in "f2", "f4", "f3":
        pilot.key(key)
        assert pilot.repaint_agrees()
    pilot.wheel(ROLL, -20)
    pilot.click(Cell("ones", 2))
    assert pilot.app.table.game.cards[0].total == 1
    pilot.click(pilot.gadget(window, "fuller"))
    assert window.rect == whole
    pilot.click(pilot.gadget(window, "closer"))
    assert not pilot.gem.windows
    pilot.menu("Players", "Score Boards")
    assert lower_left(pilot).startswith("Bob")


def test_about_credits_both_authors(start):
    pilot = start(*TOP_GAME)
    pilot.menu("Desk", "About TopYahtzee")
    assert all(text in pilot.text(pilot.form) for text in ("Stuart Denman", "Miljenko", "independent"))


def test_every_page_fits_on_the_hardest_screens(start, tmp_path):
    pilot, faults = finish(start, tmp_path, "--seed", 1, names=("W" * 40, "Zoë", "Александра", "Bo")), []
    pilot.click("ok")
    for mode in "st-low", "falcon-640x200-2", "st-high", "tt-low", "falcon-256", "320x400", "tt-high":
        for machine in "ste", "falcon":
            pilot.gem.set_mode(mode_named(mode), MACHINES[machine])
            for keys in ["f2"], ["f4"], ["down", "return"], ["f3"]:
                pilot.key(*keys)
                faults += [f"{mode} {machine} {keys}: {fault}" for fault in screen_faults(pilot.gem)]
                assert pilot.app.game_windows.window.overflow == (0, 0), (mode, machine, keys)
    assert faults == []


def test_a_click_beside_a_name_in_the_hall_leads_on(start, tmp_path):
    pilot = finish(start, tmp_path)
    pilot.key("return")
    pilot.click(
        pilot.app.game_windows.hall.layout.row(1).moved(*pilot.app.game_windows.window.work[:2]).centre
    )
    assert pilot.app.game_windows.window.page_shown is pilot.app.game_windows.boards


def test_the_first_hall_of_fame_outdoes_an_experts_mean_yet_takes_four_of_the_worst_games(start):
    totals = [score.total for score in start("--game", "top").app.store.history.scores.table()]
    # Minimum and Maximum take any dice, so no game scores under 15.
    assert len(totals) == 20 and totals[0] > 942 and totals[-4] < 15
