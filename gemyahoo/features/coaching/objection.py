"""What the coach has against a move, in words for a child."""

from typing import NamedTuple, assert_never

from gemyahoo.features.reports.move_view import move_sentence, move_words, percent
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
                return f"Your chance to win drops from {before} to {after}."
            return f"Your chance to win drops from about {before} to {after}."
        points = round(loss.points)
        return "That move costs about a point." if points == 1 else f"That move costs about {points} points."

    @property
    def reason(self) -> str:
        """Why; empty where no reason stands out."""
        return _reason(self.game, self.verdict.reason, self.better) if self.verdict.reason else ""

    @property
    def sentences(self) -> list[str]:
        """All that the coach shows, to be read aloud."""
        mine, better = (move_sentence(self.game, choice) for choice in (self.choice, self.better))
        return [*filter(None, [self.reason]), self.words, f"Your move: {mine}.", f"Better: {better}."]


def _reason(game: Game, reason: reasons.Reason, better: Choice) -> str:
    match reason:
        case reasons.EnoughToWin() if isinstance(better, Cell):
            return f"{move_words(game, better)} is enough to win."
        case reasons.EnoughToWin():
            return "The better move makes sure of the win."
        case reasons.LastHope():
            return "After your move you can't win any more."
        case reasons.BetterOdds(box, mine, odds) if box.face:
            return (
                f"The better move gets three {box.label} {percent(odds)} of the time, yours {percent(mine)}."
            )
        case reasons.BetterOdds(box, mine, odds):
            return f"The better move gets {box.label} {percent(odds)} of the time, yours {percent(mine)}."
        case reasons.HandIsMade(box):
            return f"You already have the dice for {box.label}!"
        case reasons.FreeThrow(cell) if game.entry(cell).points:
            return f"You can throw again and still get {move_words(game, cell)}, or more."
        case reasons.FreeThrow():
            return "You can throw again, with nothing to lose."
        case reasons.WinsBonus():
            return "The better move wins you the upper bonus."
        case reasons.LosesBonus() if game.variant.one_column:
            return "Your move puts the upper bonus out of reach."
        case reasons.LosesBonus():
            return "Your move puts that column's bonus out of reach."
        case reasons.ShortOfBonus(box, dice):
            return f"For the bonus you want three {box.label}, not {dice}."
        case reasons.TowardsBonus(needs):
            return f"The better move helps your bonus: {needs} to go."
        case reasons.SaveForLater(cell, most):
            return f"Save {cell_name(game.variant, cell)} for later: it can bring {most}."
        case reasons.MorePoints(1):
            return "The better move gives one more point right now."
        case reasons.MorePoints(points):
            return f"The better move gives {points} more points right now."
        case _:
            assert_never(reason)
