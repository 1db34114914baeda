"""TopYahtzee positions to start from, and ways to read its screen."""

import json

from gemyahoo.gem.aes.marks import paint_text
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Cell
from gemyahoo.views.style.spots import ROLL, Die

TOP_GAME = "--game", "top"


def position(folder, *throws, turns=(), players=("Ann",)):
    """A file in which those dice lie. A turn is its one throw, a box, and a column from 1."""
    record = {
        "format": 1,
        "game": "top",
        "players": [{"name": player} if isinstance(player, str) else player for player in players],
        "turns": [{"throws": [dice], "box": box, "column": column} for dice, box, column in turns],
        "throws": list(throws),
    }
    (path := folder / "GAME.YAH").write_text(json.dumps(record))
    return path


def words(pilot):
    return pilot.text(pilot.app.game_windows.window)


def place(pilot, spot):
    return spot_rect(pilot.app.game_windows.window, spot)


def written(pilot, area):
    """The texts whose middles lie in that part of the screen, from the top down, then from the left."""
    found = set()
    for sheet in pilot.app.game_windows.window.sheets():
        for mark in sheet.marks:
            middle = mark.rect.moved(*sheet.origin).centre
            if mark.paint is paint_text and mark.args[0] and area.holds(middle):
                found.add((middle.y, middle.x, mark.args[0]))
    return [text for *_, text in sorted(found)]


def in_box(pilot, box, column):
    return written(pilot, place(pilot, Cell(box, column)))


def bonus_rows(pilot, column):
    """What stands between Sixes and Minimum."""
    above, below = place(pilot, Cell("sixes", column)), place(pilot, Cell("minimum", column))
    return written(pilot, above._replace(y=above.bottom, h=below.y - above.bottom))


def two_numbers(pilot):
    last, work = place(pilot, Die(4)), pilot.app.game_windows.window.work
    right = Rect(last.right, last.y - 8, work.right - last.right, last.h + 16)
    return [text for text in written(pilot, right) if not text.isalpha()]


def lower_left(pilot):
    roll, work = place(pilot, ROLL), pilot.app.game_windows.window.work
    return " ".join(written(pilot, Rect(work.x, roll.y - 4, roll.x - work.x, work.bottom)))


def pixels(pilot, rect):
    return pilot.screen[rect.y : rect.bottom, rect.x : rect.right]
