"""The high scores as a window lists them, with the new entries and the one that is chosen."""

from collections.abc import Callable, Iterator, Sequence

from gemyahoo.gem.aes.alert import alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.speech.parts import Part, joined
from gemyahoo.language import Phrase, tr, worded
from gemyahoo.record.high_scores import HighScore
from gemyahoo.rules.game import Game
from gemyahoo.storage.history.history import History

SEEDED, ASSISTED = "*", "+"
# Translators: explains the sign of a player who had hints or the coach.
ASSISTED_LEGEND = Phrase("{sign} assisted", sign=ASSISTED)
# Translators: explains two signs, in at most 25 letters. A seeded game's dice follow from a chosen number.
LEGEND = Phrase("{seeded} seeded  {assisted} assisted", seeded=SEEDED, assisted=ASSISTED)

ShowCard = Callable[[Game, int], None]
"""Shows a finished game, with that seat's card in sight."""


class ScoreList:
    def __init__(self, history: History, fresh: Sequence[HighScore] = ()) -> None:
        self.scores, self.fresh = history.scores.table(), tuple(fresh)
        self.with_cards = tuple(rank for rank, score in enumerate(self.scores, 1) if score.game_id)
        """The ranks, from 1, whose entries open a card."""
        self.chosen: int | None = None
        self._history = history

    @property
    def chosen_game(self) -> Game | None:
        return self._history.game(self.scores[self.chosen - 1].game_id) if self.chosen else None

    def step(self, arrow: str) -> None:
        """Choose the next entry with a card, "up" or "down", going round."""
        if ranks := self.with_cards[:: 1 if arrow == "down" else -1]:
            self.chosen = ranks[(ranks.index(self.chosen) + 1) % len(ranks) if self.chosen in ranks else 0]

    def spoken(self, title: str) -> Iterator[Part]:
        from gemyahoo.views.speech.sentences import high_score, high_scores

        yield Part(self, joined([worded(title), high_scores(self.scores, self.fresh)]))
        if self.chosen:
            row = high_score(self.chosen, self.scores[self.chosen - 1])
            yield Part("chosen score", joined([row, tr("Return shows the card.")]), is_focus=True)


def signs(score: HighScore) -> str:
    """The marks that `LEGEND` explains."""
    return SEEDED * score.seeded + ASSISTED * score.assisted


async def open_card(app: Application, history: History, score: HighScore, show: ShowCard) -> None:
    if game := history.game(score.game_id) if score.game_id else None:
        show(game, score.seat)
    else:
        await alert(app, Phrase("No score card was kept for this entry."))
