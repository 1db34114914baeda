"""Why one move is better than another, as a value for a screen to put into words.

Each candidate is a fact of the position, with how much of the gap between the two moves it accounts for by
the solver's figures. The one that accounts for most is the reason, if that is a third of the gap.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gemyahoo.rules.boxes import Box, Hand
from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.dice import DICE, THROWS_PER_TURN, Dice
from gemyahoo.rules.game import Game
from gemyahoo.strategy.advisor import Advice, Loss, Outlook, loss
from gemyahoo.strategy.arrays import Flags, Floats
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.strategy.position import choices, open_boxes, thrown_dice
from gemyahoo.strategy.throws import throws
from gemyahoo.strategy.turn import LAST_THROW, TurnPlan

PAR_DICE = 3
"""So many of each face make the upper bonus."""
_STANDS_OUT = 1 / 3
_LEAST_RISE = 0.03
"""A hand's chance must rise by so much, and by a quarter, to be worth naming."""


@dataclass(frozen=True)
class EnoughToWin:
    """The better move wins for sure."""


@dataclass(frozen=True)
class LastHope:
    """The player's move loses for sure, and the better one does not."""


@dataclass(frozen=True)
class BetterOdds:
    """The chances to end this turn with the box's hand, going for it; in an upper box, with `PAR_DICE`."""

    box: Box
    mine: float
    better: float


@dataclass(frozen=True)
class HandIsMade:
    """The dice show the box's hand, which the better move scores and the player's does not."""

    box: Box


@dataclass(frozen=True)
class FreeThrow:
    """However the dice fall after the better move, the player's box pays no less than it does now."""

    cell: Cell


@dataclass(frozen=True)
class WinsBonus:
    """The better move does, and the player's does not."""


@dataclass(frozen=True)
class LosesBonus:
    """The player's move puts it out of reach in its column, and the better one does not."""


@dataclass(frozen=True)
class ShortOfBonus:
    """The player's move scores fewer than `PAR_DICE` in an upper box, while the bonus is still to be won."""

    box: Box
    dice: int


@dataclass(frozen=True)
class TowardsBonus:
    """After the better move, the bonus of its column needs so many more points."""

    needs: int


@dataclass(frozen=True)
class SaveForLater:
    """The card is worth more with the player's cell left open, which can still pay `most`."""

    cell: Cell
    most: int


@dataclass(frozen=True)
class MorePoints:
    """The better move adds so many more to the total at once."""

    points: int


Reason = (
    EnoughToWin
    | LastHope
    | BetterOdds
    | HandIsMade
    | FreeThrow
    | WinsBonus
    | LosesBonus
    | ShortOfBonus
    | TowardsBonus
    | SaveForLater
    | MorePoints
)
_Candidates = Iterator[tuple[float, Reason]]


class Verdict(NamedTuple):
    """On a move that a player is about to make."""

    choice: Choice
    advice: list[Advice]
    """Every move open in that position, the best first."""
    loss: Loss
    reason: Reason | None

    @property
    def better(self) -> Choice:
        return self.advice[0].choice


def judge(model: Model, game: Game, choice: Choice) -> Verdict:
    """Raises `NothingToChoose` where no dice lie thrown, and `AssetError`."""
    dice, outlook = thrown_dice(game), Outlook.of(model, game)
    advice = outlook.advice(len(game.throws) - 1, dice)
    lost, better = loss(advice, choice), advice[0].choice
    if lost.best_win == 1:
        return Verdict(choice, advice, lost, EnoughToWin())
    # Before the game's last turn, another player's mistake could still save a lost game.
    if lost.chance and not lost.win and sum(map(open_boxes, game.cards)) == 1:
        return Verdict(choice, advice, lost, LastHope())
    if lost.risks_the_game and outlook.to_win:
        comparison = _Comparison(game, outlook.to_win, choice, better)
        found = list(comparison.of_dice())
    else:
        comparison = _Comparison(game, outlook.for_points, choice, better)
        found = [*comparison.of_dice(), *comparison.of_card()]
    share, reason = max(found, key=lambda candidate: candidate[0], default=(0.0, None))
    return Verdict(choice, advice, lost, reason if share >= comparison.gap * _STANDS_OUT > 0 else None)


class _Comparison:
    def __init__(self, game: Game, plan: TurnPlan, mine: Choice, better: Choice) -> None:
        self.game, self.card, self.plan, self.mine, self.better = game, game.card, plan, mine, better
        self.dice, self.throw = thrown_dice(game), len(game.throws) - 1
        self.values = choices(plan, self.throw, self.dice)
        self.gap = self.values[better] - self.values[mine]

    def of_dice(self) -> _Candidates:
        if isinstance(self.better, Keep):
            if isinstance(self.mine, Cell) and self._is_safe(self.better, self.mine):
                yield self.gap * _STANDS_OUT, FreeThrow(self.mine)
            for cell in self.card.legal_cells:
                yield from self._odds(self.better, cell)
            return
        box = self.game.variant.box(self.better.box)
        same_box = isinstance(self.mine, Cell) and self.mine.box == box.key
        is_hand = not box.face and box.hand not in (Hand.ANY_DICE, Hand.OTHER)
        if is_hand and not same_box and box.points(self.dice) and self.game.entry(self.better).points:
            yield self.gap, HandIsMade(box)

    def of_card(self) -> _Candidates:
        """Only for a plan in points."""
        mine, better = self.mine, self.better
        if isinstance(better, Cell) and self.card.bonus_needs(better.column):
            yield from self._bonus_gained(better)
        if isinstance(mine, Cell) and self.card.bonus_needs(mine.column):
            yield from self._bonus_harmed(mine)
        if isinstance(mine, Cell) and isinstance(better, Cell):
            more = self._after(better).total - self._after(mine).total
            later, slots = self._after(better), self.plan.model.slot_of[self.game.variant.rows[mine.box]]
            kinds = np.unique(slots, return_index=True)[1]
            most = max(self._pays(later, mine, throws().faces[kind], 1) for kind in kinds)
            # Whatever can be said of the bonus or the dice teaches more, so these two barely qualify.
            if more > 0:
                yield min(more, self.gap * _STANDS_OUT), MorePoints(more)
            if more < self.gap and self.game.entry(mine).points < most:
                yield min(self.gap - more, self.gap * _STANDS_OUT), SaveForLater(mine, most)

    def _odds(self, keep: Keep, cell: Cell) -> _Candidates:
        variant = self.game.variant
        box = variant.box(cell.box)
        if box.hand is Hand.ANY_DICE:
            return
        slots = self.plan.model.slot_of[variant.rows[cell.box]]
        made = self.plan.model.slot_points[slots] >= max(1, PAR_DICE * box.face)
        hands = np.flatnonzero(made)
        if not self._pays(self.card, cell, throws().faces[hands[0]], THROWS_PER_TURN):
            return
        mine, better = (self._chance(made, choice) for choice in (self.mine, self.better))
        if better - mine < max(_LEAST_RISE, mine / 4):
            return
        # What making the hand is worth there, against missing it, for a player who goes for it.
        reach = self._landing(made, keep)
        worth = self.plan.worth[cell.column, slots, 0]
        hit = made & np.isfinite(worth)
        if reach[hit].sum() and reach[~made].sum():
            gain = np.average(worth[hit], weights=reach[hit])
            gain -= np.average(self.plan.best[LAST_THROW][~made, 0], weights=reach[~made])
            yield float((better - mine) * gain), BetterOdds(box, mine, better)

    def _chance(self, made: Flags, choice: Choice) -> float:
        if isinstance(choice, Cell):
            return float(made[throws().number(self.dice)])
        return float(self._landing(made, choice) @ made)

    def _landing(self, made: Flags, keep: Keep) -> Floats:
        """The chance of each throw at the turn's end, for a player who keeps that and goes for the hand."""
        first = throws().chances(keep.faces)
        if self.throw + 1 == LAST_THROW:
            return first
        by_keep, ending = throws().expected(made.astype(float)), first * made
        options = throws().keeps_of
        kept = options[np.arange(len(made)), by_keep[options].argmax(axis=1)]
        return np.add(ending, throws().spread(np.bincount(kept, first * ~made, len(by_keep)).astype(float)))

    def _is_safe(self, keep: Keep, cell: Cell) -> bool:
        now = self.game.entry(cell).points
        falls = (throws().faces[each] for each in np.flatnonzero(throws().chances(keep.faces)))
        return not now or all(self._pays(self.card, cell, dice, self.throw + 2) >= now for dice in falls)

    def _bonus_gained(self, cell: Cell) -> _Candidates:
        face = self.game.variant.box(cell.box).face
        needs = self._after(cell).bonus_needs(cell.column)
        mine_wins_one = isinstance(self.mine, Cell) and self._bonuses(self._after(self.mine))
        if needs == 0 and not mine_wins_one:
            yield self.gap, WinsBonus()
        elif needs and face and self.dice.count(face) >= PAR_DICE:
            yield self._bonus_step(cell, PAR_DICE - 1, self.dice.count(face)), TowardsBonus(needs)

    def _bonus_harmed(self, cell: Cell) -> _Candidates:
        box = self.game.variant.box(cell.box)
        if not box.face:
            return
        count, needs = self.game.entry(cell).points // box.face, self._after(cell).bonus_needs(cell.column)
        other = self._after(self.better) if isinstance(self.better, Cell) else self.card
        if needs is None and other.bonus_needs(cell.column) is not None:
            yield self._bonus_step(cell, count, max(PAR_DICE, count + 1)), LosesBonus()
        elif needs and count < PAR_DICE and count == self.dice.count(box.face):
            yield self._bonus_step(cell, count, PAR_DICE), ShortOfBonus(box, count)

    def _bonus_step(self, cell: Cell, fewer: int, more: int) -> float:
        """What more dice of its face in an upper box are worth, beyond their own points."""
        variant = self.game.variant
        face, slots = variant.box(cell.box).face, self.plan.model.slot_of[variant.rows[cell.box]]
        # Five alike may be a Yahoo, which is another matter.
        counts = [min(count, DICE - 1) for count in (fewer, more)]
        hands = [(face,) * count + tuple(each for each in range(1, 7) if each != face) for count in counts]
        low, high = (self.plan.worth[cell.column, slots[throws().number(hand[:DICE])], 0] for hand in hands)
        return float(high - low - (counts[1] - counts[0]) * face * variant.multipliers[cell.column])

    def _bonuses(self, after: Card) -> int:
        return sum(new.bonus > old.bonus for new, old in zip(after.sums, self.card.sums, strict=True))

    def _after(self, cell: Cell) -> Card:
        return self.card.filled(cell, self.game.entry(cell))

    def _pays(self, card: Card, cell: Cell, dice: Dice, thrown: int) -> int:
        variant = self.game.variant
        return 0 if variant.wrong_dice(card, cell, dice) else variant.entry(card, cell, dice, thrown).points
