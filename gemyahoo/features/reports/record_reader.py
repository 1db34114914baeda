"""Reads a game's record beside the play, and keeps it up to date."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.kernel import Kernel
from gemyahoo.language import Phrase
from gemyahoo.record.statistics import Statistics
from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Game
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.history.archive import Archive
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.views.screen.troubles import Troubles

MOST_REVIEWS = 50
"""Of archived games, each time that their statistics are shown."""
_AT_FIRST = 300
"""The window opens at once, on so many games at most."""
_BETWEEN_UPDATES = 2.0
_FIRST_PAUSE, _PAUSE = 0.3, 0.05
"""Seconds before a review: the window opens first, and then stays quick to answer."""


@dataclass
class RecordReader:
    kernel: Kernel
    folder: DataFolder
    variant: Variant
    strategy: Strategy
    troubles: Troubles
    _shelved: Sequence[Game] = ()

    @property
    def archive(self) -> Archive:
        return self.folder.game(self.variant).history.archive

    def left_out_of(self, found: Statistics) -> int:
        """How many archived games have yet to be read or added up."""
        return self.archive.unread + max(0, len(self.archive.games) - found.games)

    def first_look(self) -> Statistics:
        self.archive.refresh()
        return self.folder.statistics(self.variant, self._shelved, most=_AT_FIRST)

    async def catch_up(self, show: Callable[[Statistics], None]) -> None:
        """Add up all the games, then review the newest; `show` gets each step."""
        self._shelved = await self.kernel.offload(self.folder.game(self.variant).shelf.given_up)
        show(found := await self._statistics())
        while self.archive.is_behind or len(self.archive.games) != found.games:
            await self.kernel.until(lambda: not self.archive.is_behind, self.kernel.now() + _BETWEEN_UPDATES)
            show(found := await self._statistics())
        unreviewed = (game.id for game in reversed(found.finished) if None in game.skills)
        ids = list(islice(unreviewed, MOST_REVIEWS))
        # In a large archive, adding up takes longer than a review.
        at_once = 1 + found.games // _AT_FIRST
        for start in range(0, len(ids), at_once):
            await self.kernel.sleep(_PAUSE if start else _FIRST_PAUSE)
            try:
                for game in filter(None, map(self.archive.game, ids[start : start + at_once])):
                    reviews = await self.kernel.offload(self.strategy.review, game)
                    self.archive.note_skills(game, (player.skill for player in reviews))
            except GemYahooError as error:
                self.troubles.note_once(Phrase("Skill can't be worked out: {cause}.", cause=error.brief))
                return
            show(await self._statistics())

    async def _statistics(self) -> Statistics:
        statistics = self.folder.statistics(self.variant, self._shelved)
        await self.kernel.take_steps(statistics.steps)
        return statistics
