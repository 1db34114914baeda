"""The high scores as a window lists them, with the new entries and the one that is chosen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gemyahoo.storage.high_scores import HighScore

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


class ScoreList:
    def __init__(self, app: GameApp, fresh: Sequence[HighScore] = ()) -> None:
        self.scores, self.fresh = app.store.high_scores(), tuple(fresh)
        self.with_cards = tuple(rank for rank, score in enumerate(self.scores, 1) if score.game_id)
        """The ranks, from 1, whose entries open a card."""
        self.chosen: int | None = None

    def step(self, arrow: str) -> None:
        """Choose the next entry with a card, "up" or "down", going round."""
        if ranks := self.with_cards[:: 1 if arrow == "down" else -1]:
            self.chosen = ranks[(ranks.index(self.chosen) + 1) % len(ranks) if self.chosen in ranks else 0]
