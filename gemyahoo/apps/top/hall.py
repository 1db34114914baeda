"""The Hall of Fame's page."""

from collections.abc import Hashable, Iterator, Sequence

from gemyahoo.apps.top.hall_marks import HallLayout, hall_layout, hall_marks
from gemyahoo.apps.top.window import PAGE, MainWindow, TopPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Button, Key, Press
from gemyahoo.gem.aes.focus import focus_marks
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import tr
from gemyahoo.record.high_scores import HighScore
from gemyahoo.rules.game import Game
from gemyahoo.storage.history.history import History
from gemyahoo.views.windows.score_list import ScoreList, ShowCard, open_card


class Hall(TopPage):
    def __init__(self, window: MainWindow, following: TopPage, history: History, show_card: ShowCard) -> None:
        super().__init__(window, following)
        self._history, self._show_card = history, show_card
        self.reload(())

    def reload(self, fresh: Sequence[HighScore] | None = None) -> None:
        """Read the table again, with these entries highlighted, or else the same as before."""
        self._list: ScoreList = ScoreList(self._history, self._list.fresh if fresh is None else fresh)
        self._hover: int | None = None

    @property
    def game_shown(self) -> Game | None:
        return self._list.chosen_game

    @property
    def layout(self) -> HallLayout:
        return hall_layout(self.window.theme, self.room, len(self._list.scores))

    @property
    def size(self) -> Point:
        return self.layout.size

    def content(self) -> Iterator[Sheet]:
        layout, listed, window = self.layout, self._list, self.window
        spots: dict[Hashable, Rect] = {PAGE: Rect(0, 0, *layout.size)}
        spots |= {rank: layout.name(rank, listed.scores[rank - 1].name) for rank in listed.with_cards}
        yield window.page(hall_marks(layout, listed.scores, listed.fresh), spots)
        if self._hover and self._hover != listed.chosen:
            row = layout.row(self._hover)
            yield window.page((*marks.outline(row), *marks.outline(row.grown(1))))
        if listed.chosen:
            yield window.page(focus_marks(layout.row(listed.chosen).grown(-3, -2), 2))

    def spoken(self) -> Iterator[Part]:
        yield from self._list.spoken(tr("Hall of Fame"))
        yield Part("way on", tr("Space goes on to the score boards."), is_focus=True)

    def entered(self) -> None:
        self._history.archive.refresh()
        self.reload()

    def hovered(self, spot: Hashable | None) -> None:
        self._hover = spot if isinstance(spot, int) else None

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if press.clicks == 2 and self._list.fresh:
            # The rest of a double click on the result's OK must not sweep the new entries away.
            return
        if not isinstance(spot, int):
            await super().clicked(spot, press)
        elif press.button is Button.LEFT and press.clicks == 1:
            await open_card(self.view.app, self._history, self._list.scores[spot - 1], self._show_card)

    async def key(self, key: Key) -> bool:
        listed = self._list
        if key.name in ("up", "down") and listed.with_cards:
            listed.step(key.name)
            self.window.reveal(self.layout.row(listed.chosen or 1))
        elif key.name == "return" and listed.chosen and not key.repeat:
            await open_card(self.view.app, self._history, listed.scores[listed.chosen - 1], self._show_card)
        else:
            return await super().key(key)
        return True
