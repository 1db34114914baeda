"""The file selector, with the folders in which a player's games lie."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.file_selector import select_file

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


async def select(app: GameApp, title: str, mask: str, name: str = "") -> Path | None:
    """Ask for a file, starting in the folder that was used last."""
    folder = app.system.folder
    folder.make_folders()
    places = {"Games": folder.games, "Unfinished": folder.unfinished}
    path = await select_file(app, title, app.last_folder, mask, name, places)
    if path:
        app.last_folder = path.parent
    return path
