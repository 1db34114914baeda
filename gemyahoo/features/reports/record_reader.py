"""Reads a game's record beside the play, and keeps it up to date."""

from collections.abc import Callable
from dataclasses import dataclass

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.kernel import Kernel
from gemyahoo.record.statistics import Statistics
from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Game
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.history.archive import Archive
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.views.screen.troubles import Troubles

MOST_REVIEWS = 50
"""Of archived games, each time that their statistics are shown."""
_FIRST_WAIT = 0.25
"""Seconds for which the window waits for the archive, rather than opening on a part of it."""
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
    _shelved: list[Game] | None = None

    @property
    def archive(self) -> Archive:
        return self.folder.game(self.variant).history.archive

    async def first_look(self) -> Statistics:
        self.archive.refresh()
        self._shelved = await self.kernel.offload(self.folder.game(self.variant).shelf.given_up)
        return await self._statistics(_FIRST_WAIT)

    async def catch_up(self, found: Statistics, show: Callable[[Statistics], None]) -> None:
        """Wait for what is unread, then review the newest games; `show` gets each step."""
        while self.archive.is_behind or len(self.archive.games) != found.games:
            show(found := await self._statistics(_BETWEEN_UPDATES))
        unreviewed = [game.id for game in reversed(found.finished) if None in game.skills]
        for number, id in enumerate(unreviewed[:MOST_REVIEWS]):
            await self.kernel.sleep(_PAUSE if number else _FIRST_PAUSE)
            if not (game := self.archive.game(id)):
                continue
            try:
                reviews = await self.kernel.offload(self.strategy.review, game)
            except GemYahooError as error:
                self.troubles.note_once(f"Skill can't be worked out: {error}.")
                return
            self.archive.note_skills(game, (player.skill for player in reviews))
            show(await self._statistics(0))

    async def _statistics(self, patience: float) -> Statistics:
        await self.kernel.until(lambda: not self.archive.is_behind, self.kernel.now() + patience)
        statistics = self.folder.statistics(self.variant, self._shelved or ())
        await self.kernel.offload(lambda: statistics.players)
        return statistics
