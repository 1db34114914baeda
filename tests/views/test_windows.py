"""Triple Yahoo's three windows, its high scores and the end of a game."""

import json

import pytest

from gemyahoo.gem.aes.commands import commands_of, key_label
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.triple import TRIPLE
from tests.fit import screen_faults
from tests.games import played, saved, with_dice
from tools.pilot import texts_of


def names(pilot):
    return [window.name for window in pilot.gem.windows]


def lucky(*players):
    """Nothing but five sixes, up to the last box."""
    game = Game.new(TRIPLE, map(Player, players), id="1ucky")
    while True:
        game = game.after(Throw((6,) * 5))
        if len(game.turns) == game.rounds * len(players) - 1:
            return game
        game = game.after(max(game.card.legal_cells, key=lambda cell: cell.box))


@pytest.fixture
def last_box(start, tmp_path):
    return start(saved(tmp_path, lucky("Ann", "Bob")))


def test_the_windows_menu_opens_tops_closes_and_raises(start):
    pilot = start("--players", "Ann")
    pilot.menu("Windows", "High Scores")
    pilot.menu("Windows", "Dice")
    assert names(pilot) == ["Score Card", "High Scores", "Dice"]
    pilot.menu("Windows", "Close All")
    assert names(pilot) == []
    pilot.menu("Windows", "Raise All")
    assert sorted(names(pilot)) == ["Dice", "High Scores", "Score Card"]


def test_full_size_all_shows_the_whole_extent(start):
    pilot = start("--players", "Ann,Bob")
    pilot.key("f4")
    windows = pilot.window("Score Card"), pilot.window("High Scores")
    for window in windows:
        pilot.drag(pilot.gadget(window, "sizer"), Point(0, 0))
        assert all(window.overflow)
    pilot.menu("Windows", "Full Size All")
    assert [window.overflow for window in windows] == [(0, 0), (0, 0)]


def test_a_throw_brings_closed_windows_back(start):
    pilot = start("--players", "Ann")
    pilot.key("ctrl-u", "space")
    assert sorted(names(pilot)) == ["Dice", "Score Card"]


def test_the_card_scrolls_to_follow_the_turn(start):
    pilot = start("--players", "Ann,Bob,Cy,Di", "--mode", "st-low")
    card = pilot.window("Score Card")
    assert card.overflow.x
    for name in ["Ann", "Bob", "Cy", "Di", "Ann"]:
        assert name in pilot.text(card)
        assert min(spot_rect(card, Cell("ones", column)).w for column in range(3)) >= 24
        card.scroll_by(5, 0)
        pilot.key("space", "down", "return")
        pilot.rest()
        assert card.offset.x % card.layout.seat_w == 0


def test_a_preview_has_a_question_mark_until_it_is_scored(start, tmp_path):
    pilot = start(with_dice(tmp_path, "23456"))
    pilot.key("down")
    pilot.move(Cell("chance", 0))
    assert {"40?", "20?"} <= set(pilot.text(pilot.app.game_windows.card).split())
    pilot.key("return")
    assert "40" in pilot.text(pilot.app.game_windows.card).split() and "?" not in pilot.text(
        pilot.app.game_windows.card
    )


def test_another_font_or_kind_of_dice_keeps_the_players_places_until_the_card_would_hide_the_dice(start):
    pilot = start("--players", "Ann", "--game", "classic", "--mode", "1024x768")
    card, dice = pilot.app.game_windows.card, pilot.app.game_windows.dice
    pilot.drag(title := pilot.gadget(card, "name"), Point(title.x - 70, title.y))
    pilot.drag(title := pilot.gadget(dice, "name"), Point(title.x - 20, title.y + 30))
    before, die = (card.rect, dice.rect), dice.layout.dice[0]
    pilot.key("ctrl-p")
    pilot.choose("dice", "Small Dice")
    assert [window.rect[:2] for window in (card, dice)] == [rect[:2] for rect in before]
    assert dice.layout.dice[0].w < die.w
    pilot.choose("font", "Yahoo Serif")
    assert card.overflow == (0, 0) and card.rect.w != before[0].w and not card.rect.meets(dice.rect)
    pilot.click("CANCEL")
    assert (card.rect, dice.rect) == before


def test_a_stored_size_never_cuts_off_the_dice_window(start, data):
    data.mkdir()
    windows = {"dice": {"rect": [360, 60, 9, 9], "open": True}}
    stored = {"format": 1, "windows": windows, "windows_mode": "falcon-256"}
    (data / "TRIYAHOO.PRF").write_text(json.dumps(stored))
    pilot = start("--players", "Ann")
    assert pilot.app.game_windows.dice.rect.x == 360 and "Space." in pilot.text(pilot.app.game_windows.dice)


def test_a_font_without_a_size_grows_with_a_large_screen(start):
    pilot = start("--players", "Ann", "--mode", "tt-high")
    pilot.app.preference_keeper.apply(pilot.app.view.preferences._replace(font="Yahoo Sans"))
    assert (pilot.app.game_windows.ink.font.points, pilot.app.game_windows.card.overflow) == (24, (0, 0))


def test_the_smallest_screen_shows_whole_names_in_the_high_scores(start):
    pilot = start("--players", "Ann", "--mode", "st-low")
    pilot.key("f4")
    assert "Snake Eyes" in pilot.text(pilot.app.game_windows.scores)


@pytest.mark.parametrize(
    ("mode", "height"), [("st-low", 6), ("st-medium", 6), ("st-high", 16), ("tt-low", 16)]
)
def test_the_card_takes_the_largest_system_font_that_fits(start, mode, height):
    assert start("--players", "Ann", "--mode", mode).app.game_windows.ink.font.height == height


@pytest.mark.parametrize("game", ["triple", "top"])
def test_every_menu_item_shows_a_key_of_its_own(start, game):
    pilot = start("--players", "Ann", "--game", game)
    keys = [command.key for command in commands_of(pilot.app.menus)] + [p.key for p in pilot.gem.programs]
    assert len(set(keys)) == len(keys)
    for title, commands in pilot.app.menus.items():
        pilot.move(title)
        shown = " ".join(pilot.text(pilot.app.menu_bar).split())
        assert all(f"{item.label} {key_label(item.key)}" in shown for item in commands if item)


def test_high_scores_open_at_the_start_if_they_were_open_when_saved(start):
    pilot = start("--players", "Ann")
    assert "High Scores" not in names(pilot)
    pilot.key("f4", "ctrl-d")
    pilot.kill()
    assert "High Scores" in names(start())


def test_equal_totals_share_the_win_and_both_enter_the_high_scores(last_box, data):
    last_box.key("down", "return")
    assert "The win is shared by Ann & Bob" in last_box.text(last_box.form)
    last_box.key("return")
    total = last_box.app.table.game.cards[0].total
    assert f"1 Ann {total} " in last_box.text(last_box.window("High Scores"))
    assert [score["name"] for score in json.loads((data / "HIGHSCOR.DAT").read_text())["scores"][:2]] == [
        "Ann",
        "Bob",
    ]
    assert not (data / "TRIYAHOO.SAV").exists()


def test_a_new_entry_is_highlighted_until_the_next_start(last_box, start):
    def yellow(pilot):
        x, y, w, h = pilot.window("High Scores").work
        return (pilot.screen[y : y + h, x : x + w] == 6).any()

    last_box.key("down", "return", "return")
    assert yellow(last_box)
    last_box.kill()
    again = start("--players", "Ann")
    again.key("f4")
    assert not yellow(again)


def test_the_last_box_can_be_undone_until_the_result_is_acknowledged(last_box, data):
    last_box.key("down", "return", "ctrl-z")
    assert last_box.app.table.game == lucky("Ann", "Bob")
    assert not (data / "HIGHSCOR.DAT").exists()
    last_box.key("down", "return", "return", "ctrl-z")
    assert last_box.app.table.game.finished


def test_a_kill_at_the_announcement_brings_it_back(last_box, start):
    last_box.key("down", "return")
    last_box.kill()
    pilot = start()
    pilot.key("return")
    assert "Game Over" in pilot.text(pilot.form)
    pilot.key("return")
    assert [score.name for score in pilot.app.store.history.scores.table()].count("Ann") == 1


def test_a_rematch_has_the_same_players_in_turn(last_box):
    last_box.key("down", "return")
    last_box.click("REMATCH")
    game = last_box.app.table.game
    assert (game.players, game.started) == (lucky("Bob", "Ann").players, False)


@pytest.mark.parametrize("gesture", [lambda pilot: pilot.click(1), lambda pilot: pilot.key("down", "return")])
def test_a_high_score_opens_its_card(last_box, gesture):
    last_box.key("down", "return")
    last_box.click("REMATCH")
    last_box.key("f4")
    gesture(last_box)
    assert str(last_box.app.store.history.scores.table()[0].total) in last_box.text(
        last_box.window("Finished Game")
    )
    last_box.key("escape")
    assert "Finished Game" not in names(last_box)


def test_seeded_games_are_marked(start, tmp_path):
    pilot = start(saved(tmp_path, lucky("Ann")), "--seed", 4)
    pilot.key("down", "return", "return")
    assert f"Ann {pilot.app.table.game.cards[0].total} * " in pilot.text(pilot.window("High Scores"))


def test_clearing_the_high_scores_asks_first_and_keeps_a_backup(last_box, data):
    last_box.key("down", "return", "return", "ctrl-k", "return")
    assert "Ann" in last_box.text(last_box.window("High Scores"))
    last_box.key("ctrl-k")
    last_box.click("Clear")
    assert "Ann" not in last_box.text(last_box.window("High Scores"))
    assert "Ann" in (data / "HIGHSCOR.BAK").read_text()


def test_the_winner_is_announced(start, tmp_path):
    game = played(-1, ["Ann", "Bob", "Cy"], thrown=True)
    pilot = start(saved(tmp_path, game))
    pilot.key("down", "return")
    final = pilot.app.table.game
    assert f"The winner is {final.players[final.leaders[0]].name}" in pilot.text(pilot.form)
    assert all(str(card.total) in pilot.text(pilot.form) for card in final.cards)


@pytest.mark.parametrize("roll", ["brisk", "instant"])
def test_nobody_throws_or_scores_blind(start, roll):
    pilot = start("--players", "Ann,Bob,Cy,Di")
    pilot.app.preference_keeper.apply(pilot.app.view.preferences._replace(roll=roll))
    pilot.click(pilot.gadget(pilot.window("Score Card"), "fuller"))
    assert (
        pilot.app.game_windows.card.rect.meets(pilot.app.game_windows.dice.rect)
        and names(pilot)[-1] == "Score Card"
    )
    pilot.key("space")
    assert names(pilot)[-1] == "Dice"
    pilot.key("ctrl-u", "down", "return")
    assert sorted(names(pilot)) == ["Dice", "Score Card"]


def test_moving_one_window_leaves_the_card_free_to_grow_with_the_players(start):
    pilot = start("--players", "Ann")
    pilot.key("f4")
    pilot.drag(title := pilot.gadget(pilot.app.game_windows.scores, "name"), Point(title.x - 300, title.y))
    left = pilot.app.game_windows.scores.rect.x
    pilot.key("ctrl-d")
    pilot.kill()
    pilot = start("--players", "Ann,Bob,Cy,Di")
    assert pilot.app.game_windows.card.overflow == (0, 0) and pilot.app.game_windows.scores.rect.x == left


def test_the_end_shows_the_winners_card_and_a_rematch_keeps_the_new_entries_lit(start, tmp_path):
    game = next(
        game
        for seed in range(50)
        if (game := played(None, ["Ann", "Bob", "Cy", "Di"], seed=seed)).leaders == (3,)
    )
    pilot = start(saved(tmp_path, game.undone()), "--mode", "st-low")
    pilot.key("down", "return")
    assert "Di" in pilot.text(pilot.app.game_windows.card).split()
    pilot.click("REMATCH")
    assert "High Scores" not in names(pilot)
    pilot.key("f4")
    x, y, w, h = pilot.app.game_windows.scores.work
    assert (pilot.screen[y : y + h, x : x + w] == pilot.app.game_windows.ink.colours.lit.paper).mean() > 0.1


@pytest.mark.parametrize("game", ["triple", "classic"])
def test_the_card_and_the_dice_appear_after_play(start, game):
    pilot = start("--game", game)
    while "New Game" not in pilot.text(pilot.form):
        assert names(pilot) == []
        pilot.key("return")
    assert names(pilot) == []
    pilot.click("PLAY")
    assert names(pilot) == ["Dice", "Score Card"]


def test_without_a_game_the_card_is_blank_and_defaults_saved_then_hide_no_later_game(start):
    pilot = start("--game", "classic")
    pilot.key("escape", "ctrl-d", "f3")
    assert "Player" not in pilot.text(pilot.window("Score Card"))
    pilot.key("ctrl-n", "return", "space")
    pilot.kill()
    assert names(start()) == ["Dice", "Score Card"]


def test_windows_that_were_placed_for_the_smaller_dice_of_the_first_release_hide_nothing(start, data):
    windows = {
        "card": {"rect": [0, 19, 343, 459], "first": [0, 19, 343, 459], "open": True},
        "dice": {"rect": [345, 250, 293, 206], "first": [345, 19, 293, 206], "open": True},
    }
    data.mkdir()
    (data / "TRIYAHOO.PRF").write_text(
        json.dumps({"format": 1, "windows": windows, "windows_mode": "falcon-256"})
    )
    pilot = start("--players", "Ann,Bob")
    card, dice = pilot.window("Score Card"), pilot.window("Dice")
    assert card.overflow == (0, 0) and not card.rect.meets(dice.rect)


def test_a_players_place_for_a_window_outlasts_a_layout_that_has_no_room_for_it(start):
    pilot = start("--players", "Ann,Bob")
    pilot.drag(title := pilot.gadget(pilot.window("Dice"), "name"), Point(title.x, title.y + 20))
    place = pilot.window("Dice").rect
    pilot.key("ctrl-d")
    pilot.kill()
    assert start("--players", "Ann,Bob").window("Dice").rect == place


def test_the_layout_follows_any_game_that_is_laid_on_the_table(start):
    pilot = start("--players", "Ann")
    pilot.app.table.show(played(None, ["Ann", "Bob", "Cy", "Di"]))
    card, dice = pilot.window("Score Card"), pilot.window("Dice")
    assert card.overflow == (0, 0) and not card.rect.meets(dice.rect)


@pytest.mark.parametrize("mode", ["st-high", "falcon-256", "1920x1080"])
def test_the_winner_is_written_large_and_the_high_scores_leave_the_card_in_sight(start, tmp_path, mode):
    pilot = start(saved(tmp_path, played(-1, ["Ann", "Bob"], thrown=True)), "--mode", mode)
    pilot.score()
    pilot.rest()
    sizes = [shown.mark.args[1].ascent for shown in texts_of(pilot.form) if shown.text in ("Ann", "Bob")]
    assert max(sizes) >= pilot.host.mode.height // 30
    pilot.click("OK")
    windows = pilot.app.game_windows
    assert names(pilot)[-1] == "High Scores" and not windows.scores.rect.meets(windows.card.rect)
    assert windows.scores.overflow == (0, 0) and "1994-01-01" in pilot.text(windows.scores)
    assert not list(screen_faults(pilot.gem))
