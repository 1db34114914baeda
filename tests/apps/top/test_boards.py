"""Playing on the main screen."""

import json

import numpy as np
import pytest

from gemyahoo.apps.top.board_layout import BONUS, TO_GO
from gemyahoo.apps.top.board_marks import label
from gemyahoo.apps.top.boards import Spine
from gemyahoo.apps.top.main_screen import Name
from gemyahoo.gem.aes.events import Button
from gemyahoo.gem.vdi.palette import RED
from gemyahoo.rules.card import Cell
from gemyahoo.rules.top import TOP
from gemyahoo.views.die.picture import DiceStyle
from gemyahoo.views.screen.preferences import NameEmphasis
from gemyahoo.views.style.spots import ALL_DICE, ROLL, Die
from tests.apps.top.positions import (
    TOP_GAME,
    bonus_rows,
    in_box,
    lower_left,
    pixels,
    place,
    position,
    two_numbers,
    words,
    written,
)
from tests.fit import HARD_MODES, ink_of
from tests.games import played, saved

FOUR = "Ann", "Bob", "Cy", "Di"


def test_the_combinations_run_down_the_left_of_four_boards(start, tmp_path):
    pilot = start(position(tmp_path, players=FOUR))
    first, last = place(pilot, Cell("ones", 0)), place(pilot, Cell("yahtzee", 0))
    names = written(pilot, first._replace(x=0, w=first.x, h=last.bottom - first.y))
    assert list(dict.fromkeys(names)) == [
        *("Aces", "Twos", "Threes", "Fours", "Fives", "Sixes", "BONUS", "TO GO", "Minimum", "Maximum"),
        *("3 of a Kind", "4 of a Kind", "Sh. Straight", "Lg. Straight", "Yahtzee"),
    ]
    assert [written(pilot, place(pilot, Name(seat)))[0] for seat in range(4)] == list(FOUR)


def test_the_next_boxes_are_marked_and_one_out_of_order_is_refused(start, tmp_path):
    pilot = start(position(tmp_path, "23456", turns=[("11111", "yahtzee", 1), ("11234", "ones", 2)]))
    assert [in_box(pilot, "large-straight", 0), in_box(pilot, "twos", 1)] == [["+40"], ["+2"]]
    pilot.app.preference_keeper.change(show_points=False)
    pilot.post()
    red = [cell for cell in TOP.cells if (pixels(pilot, place(pilot, cell)) == RED).any()]
    assert red == [Cell("large-straight", 0), Cell("twos", 1)]
    before = pilot.app.table.game
    pilot.click(Cell("sixes", 1))
    assert pilot.app.table.game is before
    assert "Twos comes next" in lower_left(pilot)
    pilot.click(Cell("large-straight", 0))
    assert in_box(pilot, "large-straight", 0) == ["40"]


@pytest.mark.parametrize(
    ("throws", "cell", "shown"),
    [
        (["66612"], Cell("sixes", 3), "18"),
        (["66312", "66612"], Cell("sixes", 3), "0"),
        (["66312", "66612"], Cell("sixes", 2), "18"),
        (["66612"], Cell("yahtzee", 2), "0"),
    ],
)
def test_a_late_or_unfit_entry_gets_0_and_a_sour_sound(start, tmp_path, throws, cell, shown):
    pilot = start(position(tmp_path, *throws))
    pilot.click(cell)
    assert in_box(pilot, *cell) == [shown]
    assert ("ZERO" in pilot.speaker.take_names()) == (shown == "0")
    assert ("only a first throw" in words(pilot)) == (shown == "0" and cell.column == 3)


def test_a_maximum_that_is_too_low_is_explained(start, tmp_path):
    pilot = start(position(tmp_path, "66554"), "--seed", 1)
    pilot.click(Cell("minimum", 2))
    pilot.key("space")
    pilot.click(Cell("maximum", 2))
    assert in_box(pilot, "maximum", 2) == ["0"] and "Maximum must be above Minimum." in words(pilot)


@pytest.mark.parametrize(("dice", "rows"), [("11234", ["62", "-"]), ("11134", ["98", "+35"])])
def test_the_bonus_row_adds_35_once_it_exceeds_62(start, tmp_path, dice, rows):
    turns = [(f"{face}" * 3 + "11", box.key, 3) for face, box in enumerate(TOP.boxes[1:6], 2)]
    pilot = start(position(tmp_path, dice, turns=turns))
    assert bonus_rows(pilot, 2) == ["60", "3"]
    pilot.click(Cell("ones", 2))
    assert bonus_rows(pilot, 2) == rows


def test_the_columns_and_the_board_are_added_up(start, tmp_path):
    turns = [("66666", "yahtzee", 1), ("66655", "maximum", 3), ("12345", "small-straight", 3)]
    pilot = start(position(tmp_path, turns=turns))
    left, right = place(pilot, Cell("yahtzee", 0)), place(pilot, Cell("yahtzee", 3))
    below = left.joined(right)._replace(y=left.bottom, h=place(pilot, ROLL).y - left.bottom - 6)
    assert written(pilot, below) == ["50", "0", "58", "0", "108"]


@pytest.mark.parametrize("mode", ["st-low", "falcon-256", "tt-high"])
def test_roll_with_no_die_chosen_ends_the_throwing_without_a_throw(start, tmp_path, mode):
    pilot = start(position(tmp_path, "12446"), "--mode", mode)
    assert two_numbers(pilot) == ["2", "17"]
    pilot.click(ROLL)
    assert lower_left(pilot).endswith("Click a box to score.")
    assert two_numbers(pilot) == ["2", "17"]
    pilot.click(Die(0))
    pilot.click(ROLL)
    pilot.rest()
    dice = pilot.app.table.game.dice
    assert dice[1:] == (2, 4, 4, 6)
    assert two_numbers(pilot) == ["1", str(sum(dice))]
    pilot.key("tab")
    assert pilot.repaint_agrees()


def test_dice_are_chosen_by_face_and_all_at_once(start, tmp_path):
    pilot = start(position(tmp_path, "12446"))
    pilot.click(Die(2), Button.RIGHT)
    assert pilot.app.table.patterned == {0, 1, 4}
    pilot.click(ALL_DICE)
    assert len(pilot.app.table.patterned) == 5


def test_hover_and_the_right_button_preview_and_undo_takes_back(start, tmp_path):
    pilot, cell = start(position(tmp_path, "12446")), Cell("fours", 2)
    pilot.move(cell)
    assert in_box(pilot, *cell) == ["8?"]
    light = pixels(pilot, place(pilot, cell))
    pilot.press(cell, Button.RIGHT)
    assert not np.array_equal(pixels(pilot, place(pilot, cell)), light)
    pilot.release(ROLL, Button.RIGHT)
    assert (in_box(pilot, *cell), pilot.app.table.game.turns) == (["+8"], ())
    pilot.click(cell)
    assert (pixels(pilot, place(pilot, cell))[:, -1] == RED).all()
    pilot.key("ctrl-z")
    assert (pilot.app.table.game.dice, pilot.app.table.game.turns) == ((1, 2, 4, 4, 6), ())


def test_in_st_low_a_folded_board_is_one_click_or_key_away(start, tmp_path):
    pilot = start(saved(tmp_path, played(6, FOUR, TOP, thrown=True)), "--mode", "st-low")

    def unfolded():
        return [seat for seat in range(4) if place(pilot, Name(seat))]

    assert unfolded() == [0, 1, 2]
    pilot.click(Spine(3))
    assert unfolded() == [1, 2, 3]
    pilot.key("n")
    assert unfolded() == [0, 1, 2]
    pilot.key("down", "return")
    assert unfolded() == [1, 2, 3]
    pilot.key("space", "down", "n", "return")
    assert (unfolded(), len(pilot.app.table.game.turns)) == ([1, 2, 3], 7)
    assert pilot.repaint_agrees()


def test_a_whole_game_by_mouse_alone(start):
    pilot = start(*TOP_GAME, "--players", "Ann", "--mode", "st-low", "--seed", 2)
    pilot.app.preference_keeper.apply(pilot.app.view.preferences._replace(roll="instant"))
    for _ in TOP.cells:
        pilot.click(ROLL)
        pilot.click(pilot.app.table.game.card.legal_cells[0])
    assert lower_left(pilot) == f"Ann Scored {pilot.app.table.game.cards[0].total}."
    assert pilot.repaint_agrees()


@pytest.mark.parametrize(
    "change",
    [
        {"dice": DiceStyle.NUMBERS},
        {"background": 5},
        {"dice_window": 10},
        {"names": NameEmphasis.LIGHT},
        {"name_color": 10},
        {"score_color": 10},
        {"text_color": 10},
        {"font": "System"},
        {"points": 24},
        {"sorted_dice": True},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_preference_shows(start, tmp_path, change):
    pilot = start(position(tmp_path, "64421", players=("Ann", "Bob")))
    before = pilot.screen
    pilot.app.preference_keeper.apply(pilot.app.view.preferences._replace(**change))
    pilot.post()
    assert not np.array_equal(pilot.screen, before)
    assert pilot.repaint_agrees()


def test_with_a_huge_font_the_boards_scroll_above_the_dice(start, data, tmp_path):
    data.mkdir()
    (data / "TOPYAHTZ.PRF").write_text(json.dumps({"format": 1, "points": 40}))
    pilot = start(position(tmp_path, "66666", players=FOUR), "--mode", "st-low")
    pilot.key("right")
    cursor = pilot.app.view.cursor
    assert place(pilot, cursor).h > 30
    assert place(pilot, cursor).bottom <= place(pilot, ROLL).y
    pilot.click(cursor)
    assert pilot.app.table.game.turns[0].cell == cursor


@pytest.mark.parametrize("machine", ["st", "falcon"])
@pytest.mark.parametrize("mode", HARD_MODES)
def test_the_name_of_the_thin_row_touches_neither_neighbour(start, tmp_path, mode, machine):
    pilot = start(position(tmp_path), "--mode", mode, "--machine", machine)
    layout = pilot.app.game_windows.boards.layout
    bonus, to_go = (ink_of(label(layout, key)[-1]) for key in (BONUS, TO_GO))
    assert bonus.y + layout.font.ascent + 1 < to_go.y
    assert to_go.y + layout.small_font.ascent + 1 < layout.row(TO_GO).bottom
