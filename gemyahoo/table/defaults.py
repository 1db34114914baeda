"""Storing a game's preferences with its window positions, in its own file or in a saved game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.table.preferences import Preferences

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


def snapshot(app: GameApp) -> Json:
    """The preferences in force, with the windows as they lie now."""
    return app.preferences.to_json() | app.places.to_json()


def preferences_in(app: GameApp, stored: Json) -> Preferences:
    def complain(cause: str) -> None:
        app.system.notices.append(f"A stored preference was passed over: {cause}.")

    return app.first_preferences.with_json(stored, complain)


def restore(app: GameApp, stored: Json) -> None:
    """Take over a snapshot."""
    app.set_preferences(preferences_in(app, stored))
    try:
        app.places.restore(stored)
    except BadRecord as error:
        app.system.notices.append(f"The stored window positions were passed over: {error}.")


def save(app: GameApp) -> None:
    if app.store.save_preferences(snapshot(app)):
        app.table.message = "Defaults saved."


def reload(app: GameApp) -> None:
    restore(app, app.store.preferences())
    app.table.message = "Defaults reloaded."
