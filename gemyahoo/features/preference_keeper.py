"""A game's preferences with its window positions: in force, in its own file, or in a saved game."""

from dataclasses import dataclass
from typing import Any

from gemyahoo.language import Phrase
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.storage.game_store import GameStore
from gemyahoo.views.screen.preferences import Preferences
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.screen.troubles import Troubles
from gemyahoo.views.windows.game_windows import GameWindows


@dataclass(eq=False)
class PreferenceKeeper:
    view: TableView
    windows: GameWindows
    store: GameStore
    first: Preferences
    """What holds where nothing is stored."""
    troubles: Troubles

    @property
    def preferences(self) -> Preferences:
        return self.view.preferences

    def change(self, **changes: Any) -> None:
        self.apply(self.preferences._replace(**changes))

    def apply(self, preferences: Preferences) -> None:
        before = self._measures()
        self.view.set_preferences(preferences)
        self.windows.restyle()
        if self._measures() != before:
            self.windows.places.refit()

    def snapshot(self) -> Json:
        """The preferences in force, with the windows as they lie now."""
        return self.preferences.to_json() | self.windows.places.to_json()

    def restore(self, snapshot: Json) -> None:
        def complain(cause: str) -> None:
            self.troubles.note(Phrase("A stored preference was passed over: {cause}.", cause=cause))

        self.apply(self.first.with_json(snapshot, complain))
        try:
            self.windows.places.restore(snapshot)
        except BadRecord as error:
            self.troubles.note(Phrase("The stored window positions were passed over: {cause}.", cause=error))

    def save(self) -> bool:
        return self.store.save_preferences(self.snapshot())

    def reload(self) -> None:
        self.restore(self.store.preferences())

    def _measures(self) -> object:
        """The settings whose change calls for a new layout."""
        chosen = self.preferences
        return chosen.dice_in(self.view.gem.look.mode), chosen.font, chosen.points, chosen.width
