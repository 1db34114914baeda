"""Moves in words: what a computer has done, and what a box would bring. All are `Phrase`s."""

from gemyahoo.language import Phrase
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
        return Phrase("{box} x{multiplier}", box=label, multiplier=multipliers[cell.column])
    return Phrase("{box}, col. {column}", box=label, column=cell.column + 1)


def saying(said: Saying | None, game: Game) -> str:
    match said:
        case Forfeited(reason):
            return Phrase("0: {reason}.", reason=reason)
        case Reopened(cell):
            return Phrase("{box} is open again.", box=game.variant.box(cell.box).label)
        case Replayed():
            return Phrase("This is a replay. It won't be counted.")
        case Hidden():
            return Phrase("The card is hidden until everyone has played.")
        case Rematched():
            ranked = sorted(zip(game.tally, seat_names(game), strict=True), key=lambda each: -each[0])
            leaders = ", ".join(f"{name} {wins}" for wins, name in ranked[:2])
            # Translators: {players} is such as "Ann 2, Bob 1".
            return Phrase("Wins: {players}.", players=leaders)
    return ""


def keeping(game: Game, thrown: Places) -> str:
    """Of the player on turn, who has chosen those dice to throw again."""
    assert game.dice
    faces = "-".join(map(str, faces_kept(game.dice, thrown)))
    name = seat_names(game)[game.seat]
    if not faces:
        return Phrase("{name} throws all five.", name=name)
    # Translators: {faces} is such as "3-3-5".
    return Phrase("{name} keeps {faces}.", name=name, faces=faces)


def scoring(before: Game, cell: Cell) -> str:
    name = seat_names(before)[before.seat]
    points, box = before.entry(cell).points, cell_name(before.variant, cell)
    return Phrase("{name}: {points} in {box}", name=name, points=points, box=box)


def five_alike(game: Game) -> str:
    name = game.variant.five_alike_name
    if len(game.throws) == 1:
        return Phrase("{five_alike} in one throw!", five_alike=name)
    # Translators: a cheer, such as "Yahoo!".
    return Phrase("{five_alike}!", five_alike=name)


def gain(game: Game, cell: Cell) -> str:
    """What scoring there would add to the total, if a bonus makes that more than the box suggests."""
    before = game.card
    after = before.filled(cell, game.entry(cell))
    added = after.total - before.total
    return Phrase("Adds {points}, with the bonus.", points=added) if bonus_between(before, after) else ""
