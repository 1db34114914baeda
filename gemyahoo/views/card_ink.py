"""The font and colours in which one screen writes its score cards and high scores."""

from collections.abc import Callable

from gemyahoo.gem.vdi.font import Font
from gemyahoo.views.card_colours import card_colours
from gemyahoo.views.card_font import card_font
from gemyahoo.views.table_view import TableView


class CardInk:
    def __init__(self, view: TableView) -> None:
        self._view = view
        self.font = view.gem.look.font
        self.colours = card_colours(view.gem, view.preferences, self.font)

    def restyle(self, fits: Callable[[Font], bool]) -> None:
        self.font = card_font(self._view, fits)
        self.colours = card_colours(self._view.gem, self._view.preferences, self.font)
