"""Reads a game's record beside the play, and keeps it up to date."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.storage.statistics import Statistics
from gemyahoo.storage.survey import Sources, Survey, survey
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.views.troubles import Troubles

MOST_REVIEWS = 50
"""Of archived games, each time that their statistics are shown."""
FIRST_READ = 20
"""How many files are replayed before the window opens."""
_READ_AT_ONCE = 100
_FIRST_PAUSE, _PAUSE = 0.3, 0.05
"""Seconds before a review: the window opens first, and then stays quick to answer."""


@dataclass
class RecordReader:
    gem: Gem
    sources: Sources
    strategy: Strategy
    troubles: Troubles

    async def first_look(self) -> Survey:
        return await self._read(FIRST_READ)

    async def _read(self, most_to_read: int | None) -> Survey:
        found = await self.gem.offload(survey, self.sources, most_to_read)
        for notice in found.notices:
            self.troubles.note_once(notice)
        return found

    async def catch_up(self, found: Survey, show: Callable[[Survey], None]) -> None:
        """Replay what is unread, then review the newest games; `show` gets each step."""
        most: int | None = _READ_AT_ONCE
        while unread := found.unread:
            show(found := await self._read(most))
            if found.unread >= unread:
                # What is left is not kept from step to step: unfinished games, or all if the disk is full.
                most = None
        unreviewed = [game.file for game in reversed(found.statistics.finished) if None in game.skills]
        for number, file in enumerate(unreviewed[:MOST_REVIEWS]):
            await self.gem.sleep(_PAUSE if number else _FIRST_PAUSE)
            try:
                statistics = await self.gem.offload(
                    _reviewed, self.sources, self.strategy, found.statistics, file
                )
            except GemYahooError as error:
                self.troubles.note_once(f"Skill can't be worked out: {error}.")
                return
            show(found := found._replace(statistics=statistics))


def _reviewed(sources: Sources, strategy: Strategy, statistics: Statistics, file: str) -> Statistics:
    """With the skills of that archived game, which are noted in the index too."""
    if (game := sources.archive(mending=False).game_in(file)) is None:
        return statistics
    skills = [player.skill for player in strategy.review(game)]
    sources.archive().note_skills({file: skills})
    files = tuple(each.with_skills(skills) if each.file == file else each for each in statistics.files)
    return replace(statistics, files=files)
