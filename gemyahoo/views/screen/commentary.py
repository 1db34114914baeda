"""What a move deserves to hear, judged by what the player can really score with it."""

from gemyahoo.rules.boxes import Hand
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game
from gemyahoo.sound.cues import Cue, Remark

# For the boxes that pay the sum of the dice, which averages 17.5 for one throw.
FAIR_SUM = 20
GREAT_SUM = 27
LEAST_FAIR = 8
"""In any lower box: a pair of fours."""


def after_throw(game: Game) -> tuple[Cue | None, Remark | None]:
    """For the dice that now lie on the table. A throw is not called bad while another can mend it."""
    if game.dice is None:
        return None, None
    paying = [cell for cell in game.legal_cells if any(game.entry(cell))]
    hands = {game.variant.box(cell.box).hand for cell in paying}
    if any(_pays_for_five_alike(game, cell, game.dice) for cell in paying):
        return Cue.YAHOO, Remark.FIVE_ALIKE
    if Hand.FIVE_IN_A_ROW in hands:
        return None, Remark.STRAIGHT
    if Hand.FULL_HOUSE in hands:
        return None, Remark.FULL_HOUSE
    if any(_is_great(game, cell) for cell in paying):
        return None, Remark.GOOD_THROW
    if not game.throws_left and not any(_is_fair(game, cell) for cell in paying):
        return None, Remark.BAD_THROW
    return None, None


def after_score(before: Game, after: Game) -> tuple[Cue, Remark | None]:
    """For the box that was filled between the two positions."""
    cell = after.turns[-1].cell
    entry = before.entry(cell)
    if not any(entry):
        return Cue.ZERO, Remark.ZERO_TAKEN
    if entry.extra or _wins_bonus(before, cell):
        return Cue.BONUS, Remark.BONUS_WON
    if before.variant.box(cell.box).hand is Hand.FIVE_ALIKE:
        return Cue.YAHOO, None
    return Cue.SCORE, None


def _pays_for_five_alike(game: Game, cell: Cell, dice: Dice) -> bool:
    """As their own box does, or a Yahoo Bonus, or a box that takes them as a joker."""
    box = game.variant.box(cell.box)
    return box.hand is Hand.FIVE_ALIKE or sum(game.entry(cell)) > box.points(dice)


def _wins_bonus(game: Game, cell: Cell) -> bool:
    needed = game.card.bonus_needs(cell.column)
    return bool(game.variant.box(cell.box).face and needed and game.entry(cell).points >= needed)


def _is_great(game: Game, cell: Cell) -> bool:
    box, points = game.variant.box(cell.box), game.entry(cell).points
    if box.face:
        return points >= 4 * box.face or (not game.throws_left and _wins_bonus(game, cell))
    if box.hand is Hand.FOUR_IN_A_ROW:
        return not game.throws_left
    return points >= (FAIR_SUM if box.hand is Hand.FOUR_ALIKE else GREAT_SUM)


def _is_fair(game: Game, cell: Cell) -> bool:
    box, points = game.variant.box(cell.box), game.entry(cell).points
    if box.face:
        # Three of each face make the bonus.
        return points >= 3 * box.face
    return points >= (FAIR_SUM if box.hand is Hand.ANY_DICE else LEAST_FAIR)
