"""What the player sees should a bug strike: the Atari's bombs, with the name of a log."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Key, Press, Quit
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.marks import Mark, Snapshot
from gemyahoo.gem.aes.objects import Kind
from gemyahoo.gem.aes.screen import Sheet, paint
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import WHITE
from gemyahoo.language import Phrase, speaking, tr, worded
from gemyahoo.storage.disk.atomic import free_name, write_atomically
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.game_store import Fate

_BOMBS = 4
"""As for an illegal instruction."""
_BOMB_SIZE = 16
_READING_TIME = 0.7
"""Seconds in which keys that were already on their way don't dismiss the bombs."""
_NEWS = {
    Fate.SAFE: Phrase("A bug has struck. No game is lost."),
    Fate.RESUMED: Phrase("A bug has struck. Your game is saved, and goes on at the next start."),
    Fate.SHELVED: Phrase("A bug has struck. Your game is saved: load it from the Unfinished folder."),
    Fate.MOVES_LOST: Phrase("A bug has struck. The last moves could not be saved."),
    Fate.RESULT_LOST: Phrase("A bug has struck. The last result could not be saved."),
}


def report(gem: Gem, folder: DataFolder, bug: Exception) -> GemYahooError:
    """Log the bug and show the bombs until a key or click; give the error for the terminal."""
    log = write_log(folder.path, gem, bug)
    details = (
        Phrase("The details are in {file}", file=log)
        if log
        else Phrase("No log could be written ({bug})", bug=repr(bug))
    )
    # The bug may lie in the very saving and drawing that this needs.
    fate = Fate.MOVES_LOST
    with suppress(Exception):
        fate = folder.secure()
    with suppress(Exception), speaking(gem):
        _show(gem, "\n".join([worded(_NEWS[fate]), worded(details), tr("Press a key.")]))
    return GemYahooError(f"{_NEWS[fate]} {details}")


def write_log(folder: Path, gem: Gem, bug: Exception) -> Path | None:
    setting = (
        f"{platform.platform()}, Python {platform.python_version()}, {gem.look.mode.name}, {gem.machine.name}"
    )
    text = f"{setting}\n\n{''.join(traceback.format_exception(bug))}"
    for place in (folder, Path(tempfile.gettempdir())):
        with suppress(OSError):
            place.mkdir(parents=True, exist_ok=True)
            path = free_name(place / f"BOMBS-{datetime.now():%Y%m%d-%H%M%S}.LOG")
            write_atomically(path, text.encode("utf-8", "backslashreplace"))
            # The Microsoft Store's Python sees an AppData folder that Explorer doesn't.
            return path.resolve()
    return None


def _show(gem: Gem, text: str) -> None:
    screen = gem.look.mode.rect
    paint(gem.screen.canvas, [Sheet(screen, _bombs(gem, text))], screen)
    gem.host.present(gem.screen.canvas.pixels)
    shown = gem.now()
    while True:
        for event in gem.host.wait(None):
            if isinstance(event, Quit) or (
                isinstance(event, Key | Press) and gem.now() - shown > _READING_TIME
            ):
                return


def _bombs(gem: Gem, text: str) -> tuple[Mark, ...]:
    look, screen = gem.look, gem.look.mode.rect
    lines = marks.wrapped(text, look.font, screen.w - look.cw)
    band = screen.centred(screen.w, _BOMB_SIZE + (len(lines) + 1) * look.ch)
    bomb = Snapshot(Kind.IMAGE, 0, 0, gem.resource.spec("bombs", "bomb"))
    top = band.y + look.ch // 4
    places = (Rect(n * _BOMB_SIZE, top, _BOMB_SIZE, _BOMB_SIZE) for n in range(_BOMBS))
    line = Rect(look.cw // 2, top + _BOMB_SIZE + look.ch // 2, screen.w, look.ch)
    return (
        marks.fill(band, WHITE),
        *(marks.object_mark(look, bomb, place) for place in places),
        *(marks.label(line.moved(0, n * look.ch), words, look.font) for n, words in enumerate(lines)),
    )
