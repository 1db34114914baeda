"""Trouble that the player has yet to be told of."""

from collections.abc import Callable, Iterable

from gemyahoo.gem.aes.alert import Icon, alert, ask
from gemyahoo.gem.aes.application import Application
from gemyahoo.language import Phrase


class Troubles:
    def __init__(self, *sources: Callable[[], Iterable[str]]) -> None:
        """Each source gives the lines that are new since it was last asked."""
        self._sources = sources
        self._waiting: list[str] = []
        self._told: set[str] = set()

    def note(self, line: str) -> None:
        self._waiting.append(line)

    def note_once(self, line: str) -> None:
        if line not in self._told:
            self._told.add(line)
            self.note(line)

    def waiting(self) -> list[str]:
        self._waiting += [line for source in self._sources for line in source()]
        return self._waiting

    async def tell_next(self, app: Application) -> None:
        await alert(app, self._waiting.pop(0))

    async def tell_all(self, app: Application) -> None:
        """An alert for each. A folder of broken fonts can bring hundreds, so the rest can be skipped."""
        while waiting := self.waiting():
            if len(waiting) == 1:
                await self.tell_next(app)
            elif await ask(app, waiting.pop(0), {False: Phrase("Next"), True: Phrase("Skip All")}, Icon.NOTE):
                waiting.clear()
