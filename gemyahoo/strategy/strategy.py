"""All that the computer can do in one game. The solver is imported and loaded when it is first asked."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from gemyahoo.rules.card import Variant
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game

if TYPE_CHECKING:
    from gemyahoo.strategy.advisor import Advice
    from gemyahoo.strategy.model import Model
    from gemyahoo.strategy.moves import Choice
    from gemyahoo.strategy.reasons import Verdict
    from gemyahoo.strategy.review import PlayerReview


class Strategy:
    """Safe on any thread. Each method raises `AssetError` where the solver's file is missing or damaged."""

    def __init__(self, make_model: Callable[[], Model]) -> None:
        self.make_model = make_model

    @classmethod
    def solved(cls, variant: Variant, table_file: str, noise: dict[str, float], spread: float) -> Strategy:
        """For one column in which a box pays the same whatever else is on the card.

        `table_file` is what `tools.train` writes. `noise` is by how many points each level misjudges a move,
        and `spread` the standard deviation of a game's total.
        """

        def make_model() -> Model:
            from gemyahoo.strategy.solved import SolvedModel

            return SolvedModel(variant, table_file, noise, spread)

        return cls(make_model)

    @cached_property
    def model(self) -> Model:
        return self.make_model()

    def advise(self, game: Game) -> list[Advice]:
        from gemyahoo.strategy.advisor import advise

        return advise(self.model, game)

    def judge(self, game: Game, choice: Choice) -> Verdict:
        from gemyahoo.strategy.reasons import judge

        return judge(self.model, game, choice)

    def choose(self, game: Game, level: str) -> Choice:
        from gemyahoo.strategy.levels import choose

        return choose(self.model, game, level)

    def review(self, game: Game) -> list[PlayerReview]:
        from gemyahoo.strategy.review import review

        return review(self.model, game)

    def play_out(self, game: Game, fresh: Callable[[int, int], Dice]) -> Game:
        from gemyahoo.strategy.simulate import play_out

        return play_out(self.model, game, fresh)
