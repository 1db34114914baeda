"""The file selector, with the folders in which a player's games lie."""

import os
from pathlib import Path

from gemyahoo.errors import named
from gemyahoo.gem.aes.alert import Icon, alert, confirm
from gemyahoo.gem.aes.application import Application
from gemyahoo.language import tr, tr_within
from gemyahoo.storage.folder import DataFolder


class FilePicker:
    """It starts in the folder that was used last, unless that is one to which players can't save."""

    def __init__(self, app: Application, folder: DataFolder) -> None:
        self._app, self._folder, self._last = app, folder, folder.games

    async def select(self, title: str, mask: str, name: str = "") -> Path | None:
        from gemyahoo.gem.aes.file_selector import select_file

        self._folder.make_folders()
        places = {tr_within("folder", "Unfinished"): self._folder.unfinished}
        path = await select_file(self._app, title, self._last, mask, name, places)
        if path and not self._folder.is_reserved(path):
            self._last = path.parent
        return path

    async def may_overwrite(self, path: Path) -> bool:
        """Whether a file may be written there, asking first if one would be replaced."""
        if self._folder.is_reserved(path):
            refusal = tr("Only the program adds files to that folder. Pick another.")
        elif self._folder.is_autosave(path) or self._folder.is_in_play(path):
            refusal = tr("{file} leads to a game in progress. Pick another name.", file=named(path))
        else:
            question = tr("{file} already exists. Replace it?", file=named(path))
            return not os.path.lexists(path) or await confirm(self._app, question, tr("Replace"), default=2)
        await alert(self._app, refusal, icon=Icon.STOP)
        return False
