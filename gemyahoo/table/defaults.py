"""Storing a game's preferences with its window positions, in its own file or in a saved game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.table.preferences import Preferences

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


def snapshot(app: GameApp, preferences: Preferences | None = None) -> Json:
    """The preferences (by default those in force), with the windows as they lie now."""
    windows = {name: {"rect": list(w.rect), "open": w.is_open} for name, w in app.kept_windows.items()}
    placed = {"windows": windows, "windows_mode": app.gem.look.mode.name, "windows_moved": app.windows_moved}
    return (preferences or app.preferences).to_json() | placed


def preferences_in(app: GameApp, stored: Json) -> Preferences:
    def complain(cause: str) -> None:
        app.system.notices.append(f"A stored preference was passed over: {cause}.")

    return app.first_preferences.with_json(stored, complain)


def restore(app: GameApp, stored: Json) -> None:
    """Take over a snapshot."""
    app.set_preferences(preferences_in(app, stored))
    app.arrange()
    try:
        _restore_windows(app, stored)
    except BadRecord as error:
        app.system.notices.append(f"The stored window positions were passed over: {error}.")


def save(app: GameApp) -> None:
    if app.store.save_preferences(snapshot(app)):
        app.table.message = "Defaults saved."


def reload(app: GameApp) -> None:
    restore(app, app.store.preferences())
    app.table.message = "Defaults reloaded."


def _restore_windows(app: GameApp, stored: Json) -> None:
    # Places that the program chose itself, or that belong to another mode, give way to this mode's layout.
    by_hand = stored.get("windows_mode") == app.gem.look.mode.name and stored.get("windows_moved", True)
    found = fields.fields(stored.get("windows") or {}, '"windows"')
    for name, window in app.kept_windows.items():
        if name in found:
            entry = fields.fields(found[name], f'window "{name}"')
            sides = [fields.integer(side, '"rect"') for side in fields.items(entry.get("rect"), '"rect"')]
            if len(sides) != len(Rect._fields):
                raise fields.wrong(sides, '"rect"', "four numbers")
            if by_hand:
                window.place(Rect(*sides))
            if not fields.flag(entry.get("open"), '"open"'):
                window.close()
            elif not window.is_open:
                window.open()
