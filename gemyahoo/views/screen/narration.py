"""Moves in words: what a computer has done, and what a box would bring."""

from gemyahoo.rules.card import Cell, Variant
from gemyahoo.rules.dice import Places, faces_kept
from gemyahoo.rules.game import Game
from gemyahoo.table.changes import Forfeited, Hidden, Rematched, Reopened, Replayed, Saying
from gemyahoo.views.moments.feats import bonus_between
from gemyahoo.views.style.seat_names import seat_names


def cell_name(variant: Variant, cell: Cell, short: bool = False) -> str:
    """A column goes by its multiplier where that tells it from the others."""
    box, multipliers = variant.box(cell.box), variant.multipliers
    label = (short and box.short) or box.label
    if variant.one_column:
        return label
    if len(set(multipliers)) == len(multipliers):
        return f"{label} x{multipliers[cell.column]}"
    return f"{label}, col. {cell.column + 1}"


def saying(said: Saying | None, game: Game) -> str:
    match said:
        case Forfeited(reason):
            return f"0: {reason}."
        case Reopened(cell):
            return f"{game.variant.box(cell.box).label} is open again."
        case Replayed():
            return "This is a replay. It won't be counted."
        case Hidden():
            return "The card is hidden until everyone has played."
        case Rematched():
            ranked = sorted(zip(game.tally, seat_names(game), strict=True), key=lambda each: -each[0])
            leaders = ", ".join(f"{name} {wins}" for wins, name in ranked[:2])
            return f"Wins: {leaders}."
    return ""


def keeping(game: Game, thrown: Places) -> str:
    """Of the player on turn, who has chosen those dice to throw again."""
    assert game.dice
    faces = "-".join(map(str, faces_kept(game.dice, thrown)))
    name = seat_names(game)[game.seat]
    return f"{name} keeps {faces}." if faces else f"{name} throws all five."


def scoring(before: Game, cell: Cell) -> str:
    name = seat_names(before)[before.seat]
    return f"{name}: {before.entry(cell).points} in {cell_name(before.variant, cell)}"


def five_alike(game: Game) -> str:
    name = game.variant.five_alike_name
    return f"{name} in one throw!" if len(game.throws) == 1 else f"{name}!"


def gain(game: Game, cell: Cell) -> str:
    """What scoring there would add to the total, if a bonus makes that more than the box suggests."""
    before = game.card
    after = before.filled(cell, game.entry(cell))
    return f"Adds {after.total - before.total}, with the bonus." if bonus_between(before, after) else ""
