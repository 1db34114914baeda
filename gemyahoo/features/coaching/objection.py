"""What the coach has against a move, in words for a child, in the language of the screen that asks."""

from typing import NamedTuple, assert_never

from gemyahoo.features.reports.move_view import move_sentence, move_words, percent
from gemyahoo.gem.aes.speech.parts import joined
from gemyahoo.language import tr, tr_plural
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.strategy import reasons
from gemyahoo.strategy.moves import Choice
from gemyahoo.strategy.reasons import Verdict
from gemyahoo.strategy.winning import win_is_exact
from gemyahoo.views.screen.narration import cell_name


class Objection(NamedTuple):
    game: Game
    verdict: Verdict

    @property
    def choice(self) -> Choice:
        return self.verdict.choice

    @property
    def better(self) -> Choice:
        return self.verdict.better

    @property
    def words(self) -> str:
        """What the move costs."""
        loss = self.verdict.loss
        if loss.risks_the_game:
            before, after = percent(loss.best_win), percent(loss.win)
            if win_is_exact(self.game):
                return tr("Your chance to win drops from {before} to {after}.", before=before, after=after)
            return tr("Your chance to win drops from about {before} to {after}.", before=before, after=after)
        return tr_plural(
            "That move costs about a point.", "That move costs about {n} points.", round(loss.points)
        )

    @property
    def reason(self) -> str:
        """Why; empty where no reason stands out."""
        return _reason(self.game, self.verdict.reason, self.better) if self.verdict.reason else ""

    @property
    def spoken(self) -> str:
        """All that the coach shows, to be read aloud."""
        mine, better = (move_sentence(self.game, choice) for choice in (self.choice, self.better))
        moves = tr("Your move: {move}.", move=mine), tr("Better: {move}.", move=better)
        return joined([tr("Coach"), self.reason, self.words, *moves])


def _reason(game: Game, reason: reasons.Reason, better: Choice) -> str:
    match reason:
        case reasons.EnoughToWin() if isinstance(better, Cell):
            # Translators: {move} is such as "25 in Full House". The coach speaks to a child.
            return tr("{move} is enough to win.", move=move_words(game, better))
        case reasons.EnoughToWin():
            return tr("The better move makes sure of the win.")
        case reasons.LastHope():
            return tr("After your move you can't win any more.")
        case reasons.BetterOdds(box, mine, odds) if box.face:
            return (
                # Translators: {box} is an upper box, such as "Fives"; {odds} and {mine} are percentages.
                tr(
                    "The better move gets three {box} {odds} of the time, yours {mine}.",
                    box=box.label,
                    odds=percent(odds),
                    mine=percent(mine),
                )
            )
        case reasons.BetterOdds(box, mine, odds):
            return tr(
                "The better move gets {box} {odds} of the time, yours {mine}.",
                box=box.label,
                odds=percent(odds),
                mine=percent(mine),
            )
        case reasons.HandIsMade(box):
            return tr("You already have the dice for {box}!", box=box.label)
        case reasons.FreeThrow(cell) if game.entry(cell).points:
            return tr("You can throw again and still get {move}, or more.", move=move_words(game, cell))
        case reasons.FreeThrow():
            return tr("You can throw again, with nothing to lose.")
        case reasons.WinsBonus():
            return tr("The better move wins you the upper bonus.")
        case reasons.LosesBonus() if game.variant.one_column:
            return tr("Your move puts the upper bonus out of reach.")
        case reasons.LosesBonus():
            return tr("Your move puts that column's bonus out of reach.")
        case reasons.ShortOfBonus(box, dice):
            # Translators: {box} is an upper box, such as "Fives"; {dice} is how many the player has.
            return tr("For the bonus you want three {box}, not {dice}.", box=box.label, dice=dice)
        case reasons.TowardsBonus(needs):
            # Translators: {points} are still needed for it.
            return tr("The better move helps your bonus: {points} to go.", points=needs)
        case reasons.SaveForLater(cell, most):
            return tr(
                "Save {box} for later: it can bring {points}.", box=cell_name(game.variant, cell), points=most
            )
        case reasons.MorePoints(points):
            return tr_plural(
                "The better move gives one more point right now.",
                "The better move gives {n} more points right now.",
                points,
            )
        case _:
            assert_never(reason)
