"""Tournaments, through real events."""

import pytest

from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.game import Player
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from tests.fit import HARD_MODES, screen_faults
from tests.games import archived_ids, statistics_of
from tests.rules.tournaments import by_chance, new, played_on

NOVICES = [Player(name, "novice") for name in ("Blitter", "Copper", "Shifter")]


def stored(pilot):
    return pilot.app.store.history.tournament.read()


def dialog(pilot):
    return pilot.form and pilot.form.root.name


def with_standings(start, tournament, *arguments):
    pilot = start("--game", tournament.variant.key, "--players", "Zoe", *arguments)
    pilot.app.store.history.tournament.begin(tournament)
    pilot.key("ctrl-t")
    return pilot


def finish(pilot, number=0):
    """Skips to the last turn, and plays that."""
    pilot.app.table.start(played_on(pilot.app.table.game, left=1, number=number))
    pilot.key("space", "down", "return")
    return pilot.app.table.game


@pytest.mark.parametrize("variant", [TRIPLE, TOP, CLASSIC], ids=["triple", "top", "classic"])
def test_a_league_from_its_dialog_to_its_champion_by_keys(start, variant):
    pilot = start("--game", variant.key, "--players", "Zoe", "--seed", 1)
    pilot.key("ctrl-t", "escape", "escape", "ctrl-t")
    assert stored(pilot) is None
    assert pilot.form.fields["name1"].value == "Zoe"
    pilot.key("escape")
    for name in ("Ann", "Bob", "Cy"):
        pilot.type(name)
        pilot.key("tab")
    for seat in range(4, 9):
        if pilot.form.selected(f"seat{seat}"):
            pilot.click(f"seat{seat}")
    pilot.choose("form", "League")
    assert "3 players, 3 games in all." in pilot.text()
    pilot.key("return")
    finished = []
    for pair in ("Ann v Bob", "Cy v Ann", "Bob v Cy"):
        assert f"Next: {pair}" in pilot.text()
        pilot.key("return")
        assert " v ".join(player.name for player in pilot.app.table.game.players) == pair
        finished.append(finish(pilot))
        assert dialog(pilot) == "result"
        pilot.key("return")
    assert stored(pilot).results == tuple(tuple(card.total for card in game.cards) for game in finished)
    assert dialog(pilot) == "champion"
    assert f"{stored(pilot).champions[0].name} is the champion!" in pilot.text(pilot.form)
    pilot.key("return")
    assert "Champion:" in pilot.text() and pilot.repaint_agrees()
    assert statistics_of(pilot.app.store).games == 3
    pilot.key("return")
    assert [pilot.form.fields[f"name{seat}"].value for seat in (1, 2, 3)] == ["Ann", "Bob", "Cy"]
    pilot.key("return")
    assert stored(pilot).results == ()


def test_eight_seats_are_set_by_mouse_on_two_pages_of_the_smallest_screen(start):
    pilot = start("--mode", "st-low", "--machine", "falcon", "--players", "Zoe")
    pilot.menu("Extras", "Tournament")
    pilot.click("seat2")
    assert "two players or more" in pilot.text()
    pilot.click("START")
    for seat in (2, 3, 4):
        pilot.click(f"seat{seat}")
    pilot.click("5 TO 8")
    for seat in (5, 6, 7, 8):
        pilot.choose(f"kind{seat}", "Expert computer")
    assert list(screen_faults(pilot.gem)) == []
    for popup, label in ("form", "Knockout"), ("games", "3 games"), ("dice", "Duplicate"):
        pilot.choose(popup, label)
    pilot.click("START")
    players, *rest = stored(pilot).terms
    assert rest == ["knockout", 3, True]
    assert [player.computer for player in players] == [None] * 4 + ["expert"] * 4
    assert len({player.name for player in players}) == 8


def test_two_players_may_not_share_a_name(start):
    pilot = start("--players", "Zoe")
    pilot.key("ctrl-t")
    pilot.key("down")
    pilot.type("zoe")
    pilot.key("return")
    assert "the same name" in pilot.text() and stored(pilot) is None


def test_a_match_survives_a_kill_in_mid_turn_and_another_at_its_result(start):
    pilot = with_standings(start, new(3))
    pilot.key("return", "space")
    thrown = pilot.app.table.game
    pilot.kill()
    pilot = start()
    pilot.key("escape", "ctrl-t")
    pilot.click("GO ON")
    assert pilot.app.table.game == thrown
    game = finish(pilot)
    pilot.kill()
    pilot = start("--players", "Zoe")
    assert stored(pilot).results == (tuple(card.total for card in game.cards),)
    assert archived_ids(pilot.app.store) == [game.id]


def test_a_match_counts_though_it_was_left_unthrown_and_its_names_stay(start):
    pilot = with_standings(start, new(3, variant=TOP))
    pilot.key("return")
    pilot.kill()
    pilot = start("--game", "top")
    pilot.key("ctrl-t", "return", "ctrl-e")
    pilot.type("Annie")
    assert finish(pilot).players[0].name == "Ann"
    pilot.key("return")
    assert len(stored(pilot).results) == 1


def test_the_last_box_can_be_undone_but_there_is_no_rematch(start):
    pilot = with_standings(start, new(3))
    pilot.key("return")
    finish(pilot)
    pilot.click("REMATCH")
    pilot.click("UNDO")
    assert stored(pilot).results == ()
    pilot.key("down", "return", "return")
    assert len(stored(pilot).results) == 1 and dialog(pilot) == "standings"


def test_a_displaced_match_comes_back_as_it_stood_even_from_an_older_file(start, data):
    pilot = with_standings(start, new(3))
    pilot.key("return", "space")
    match = pilot.app.table.game
    pilot.key("ctrl-n", "return", "return", "space")
    assert pilot.app.table.game.id != match.id
    (older,) = (data / "unfinished").glob("Ann*")
    content = older.read_bytes()
    pilot.key("ctrl-t", "return", "return")
    assert pilot.app.table.game == match and not older.exists()
    older.write_bytes(content)
    pilot.key("return", "space")
    match = pilot.app.table.game
    pilot.kill()
    assert start(older).app.table.game == match


def test_a_match_whose_autosave_is_gone_is_not_begun_again_silently(start, data):
    pilot = with_standings(start, new(3))
    pilot.key("return", "space")
    pilot.kill()
    (data / "TRIYAHOO.SAV").unlink()
    pilot = start("--players", "Zoe")
    pilot.key("ctrl-t", "return")
    assert "are missing" in pilot.text(pilot.form)
    pilot.key("return")
    assert not stored(pilot).awaits(pilot.app.table.game)
    pilot.key("ctrl-t", "return")
    pilot.click("Play On")
    assert stored(pilot).awaits(pilot.app.table.game)


def test_computers_play_out_their_games_until_stopped(start):
    pilot = with_standings(start, new(NOVICES))
    pilot.key("return", "x")
    pilot.rest()
    assert len(stored(pilot).results) == 1 and dialog(pilot) == "standings"
    pilot.click("PLAY")
    pilot.rest()
    assert dialog(pilot) == "champion"
    assert statistics_of(pilot.app.store).games == 3
    assert not any(score.game_id for score in pilot.app.store.history.scores.table())


def test_duplicate_gives_the_same_dice_and_hides_the_cards_until_all_have_played(start, data):
    pilot = with_standings(start, new([NOVICES[0], Player("Ann"), Player("Bob")], duplicate=True))
    pilot.key("return", "space")
    dice = pilot.app.table.game.dice
    assert not finish(pilot).started
    ann = pilot.app.store.history.game("cup-1-1")
    pilot.kill()
    pilot = start("--players", "Zoe")
    pilot.key("ctrl-t")
    store = pilot.app.store
    assert "hidden until 2 more" in pilot.text() and str(ann.card.total) not in pilot.text().split()
    assert statistics_of(store).games == 0 and not any(
        score.game_id for score in store.history.scores.table()
    )
    pilot.click("CARDS")
    pilot.key("return", "space")
    assert pilot.app.table.game.dice == dice
    finish(pilot, number=1)
    assert dialog(pilot) == "champion"
    pilot.key("return")
    assert statistics_of(store).games == 3 and not list(data.glob("hidden/*/*"))
    assert store.history.game("cup-1-3").turns[0].throws[0].faces == dice
    pilot.choose("CARDS", f"1. Ann {ann.card.total}")
    assert pilot.app.table.game == ann and pilot.form is None


def test_abandoning_asks_first_and_keeps_the_games_played(start):
    pilot = with_standings(start, new(3, duplicate=True))
    pilot.key("return")
    finish(pilot)
    pilot.click("ABANDON")
    pilot.key("return")
    assert stored(pilot) and dialog(pilot) == "standings"
    pilot.click("ABANDON")
    pilot.click("Abandon")
    assert stored(pilot) is None and pilot.form is None
    assert archived_ids(pilot.app.store) == ["cup-1-1"]


def test_a_damaged_file_is_reported_before_a_new_tournament_is_offered(start, data):
    pilot = start("--players", "Zoe")
    (data / "TRIYAHOO.TRN").write_text('{"format": 1, "game": "tri')
    pilot.key("ctrl-t")
    assert "TRIYAHOO.TRN.BAD" in pilot.text(pilot.form)
    pilot.key("return")
    assert dialog(pilot) == "new_tournament"


LONG_NAMES = [Player("W" * 39 + str(seat), "expert" if seat % 2 else None) for seat in range(8)]


@pytest.mark.parametrize(
    "tournament",
    [
        by_chance(new(LONG_NAMES, games=9), most=250, totals=(1000, 3000)),
        by_chance(new(LONG_NAMES[:2], games=2, duplicate=True), most=3),
        by_chance(new(LONG_NAMES[:7], "knockout"), most=6),
        by_chance(new(LONG_NAMES[:3], "knockout", 9, duplicate=True)),
    ],
    ids=["long league", "duplicate league", "knockout", "finished knockout"],
)
def test_the_standings_fit_with_the_longest_names(start, tournament):
    pilot = with_standings(start, tournament)
    for mode in *HARD_MODES, "falcon-384x240-16":
        pilot.key("escape")
        pilot.gem.set_mode(MODES[mode], MACHINES["falcon"])
        pilot.key("ctrl-t")
        assert dialog(pilot) == "standings"
        assert list(screen_faults(pilot.gem)) == [], mode


def test_the_last_duplicate_player_is_ranked_among_the_cards_that_were_hidden(start):
    pilot = with_standings(start, new(2, duplicate=True))
    pilot.key("return")
    finish(pilot)
    pilot.key("return")
    game = finish(pilot)
    promised = pilot.text(pilot.form)
    pilot.key("return")
    ids = [score.game_id for score in pilot.app.store.history.scores.table()]
    assert ids[ids.index(game.id) - 1] and f"High score #{ids.index(game.id) + 1}" in promised
