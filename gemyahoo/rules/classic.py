"""Classic Yahoo's rule set: one column, with a forced joker."""

from collections.abc import Sequence

from gemyahoo.language import Phrase
from gemyahoo.rules import boxes
from gemyahoo.rules.boxes import Box
from gemyahoo.rules.card import EXTRA_BONUS, LOWER_TOTAL, UPPER_SUMS, Card, Cell, Entry, Variant
from gemyahoo.rules.dice import Dice

YAHOO = Cell("yahtzee", 0)
YAHOO_BONUS = 100

_JOKER_PAYS = {"full-house": 25, "small-straight": 30, "large-straight": 40}


def joker_boxes(open_boxes: Sequence[Box], face: int) -> Sequence[Box]:
    """Where a joker may go: the box of its face, or else the lower boxes, or else any."""
    own = [box for box in open_boxes if box.face == face]
    return own or [box for box in open_boxes if not box.face] or open_boxes


def joker_points(box: Box, dice: Dice) -> int:
    return _JOKER_PAYS.get(box.key) or box.points(dice)


def _is_joker(card: Card, dice: Dice) -> bool:
    return card[YAHOO] is not None and boxes.five_alike(dice) > 0


def _wrong_dice(card: Card, cell: Cell, dice: Dice) -> str | None:
    if not _is_joker(card, dice):
        return None
    allowed = joker_boxes([card.variant.box(each.box) for each in card.legal_cells], dice[0])
    if card.variant.box(cell.box) in allowed:
        return None
    if len(allowed) == 1:
        return Phrase("This joker must go in {box}", box=allowed[0].label)
    return Phrase("This joker must go in a lower box")


def _entry(card: Card, cell: Cell, dice: Dice, throws: int) -> Entry:
    box = card.variant.box(cell.box)
    if not _is_joker(card, dice):
        return Entry(box.points(dice))
    return Entry(joker_points(box, dice), YAHOO_BONUS if card[YAHOO] else 0)


CLASSIC = Variant(
    key="classic",
    title="Classic Yahoo",
    boxes=boxes.yahoo_boxes(YAHOO.box),
    multipliers=(1,),
    headings=("",),
    bonus=35,
    upper_sums=UPPER_SUMS,
    lower_sums=(EXTRA_BONUS, LOWER_TOTAL),
    entry=_entry,
    wrong_dice=_wrong_dice,
    most_players=8,
    has_yahoo=True,
)
