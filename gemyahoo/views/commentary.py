"""What a move deserves to hear, judged by what the player can really score with it."""

from gemyahoo.rules import boxes
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.sound.cues import Cue, Remark

# For the boxes that pay the sum of the dice, which averages 17.5 for one throw.
FAIR_SUM = 20
GREAT_SUM = 27


def after_throw(game: Game) -> tuple[Cue | None, Remark | None]:
    """For the dice that now lie on the table. A throw is not called bad while another can mend it."""
    if game.dice is None:
        return None, None
    paying = [cell for cell in game.legal_cells if game.entry(cell).points]
    patterns = {game.variant.box(cell.box).points for cell in paying}
    if boxes.five_alike in patterns or any(game.entry(cell).extra for cell in paying):
        return Cue.YAHOO, Remark.FIVE_ALIKE
    if boxes.large_straight in patterns:
        return None, Remark.STRAIGHT
    if boxes.full_house in patterns:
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
    if not entry.points:
        return Cue.ZERO, Remark.ZERO_TAKEN
    if entry.extra or _wins_bonus(before, cell):
        return Cue.BONUS, Remark.BONUS_WON
    if before.variant.box(cell.box).points is boxes.five_alike:
        return Cue.YAHOO, None
    return Cue.SCORE, None


def _wins_bonus(game: Game, cell: Cell) -> bool:
    needed = game.card.bonus_needs(cell.column)
    return bool(game.variant.box(cell.box).face and needed and game.entry(cell).points >= needed)


def _is_great(game: Game, cell: Cell) -> bool:
    box, points = game.variant.box(cell.box), game.entry(cell).points
    if box.face:
        return points >= 4 * box.face or (not game.throws_left and _wins_bonus(game, cell))
    if box.points is boxes.small_straight:
        return not game.throws_left
    return points >= (FAIR_SUM if box.points is boxes.four_of_a_kind else GREAT_SUM)


def _is_fair(game: Game, cell: Cell) -> bool:
    box, points = game.variant.box(cell.box), game.entry(cell).points
    if box.face:
        # Three of each face make the bonus.
        return points >= 3 * box.face
    return box.points is not sum or points >= FAIR_SUM
