"""The machine's own controls, which work at any time: volume, mute, screenshot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.sound.cues import Cue
from gemyahoo.sound.mixer import FULL_VOLUME
from gemyahoo.storage.atomic import free_name, write_atomically
from gemyahoo.storage.json_file import cause_of

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


def full_screen(app: GameApp) -> None:
    app.system.monitor.toggle_fullscreen()


def is_muted(app: GameApp) -> bool:
    return app.system.sound.muted


def mute(app: GameApp) -> None:
    sound = app.system.sound
    sound.muted = not sound.muted
    _remember(app, "Sound off." if sound.muted else "Sound on.")


def turn_volume(app: GameApp, steps: int) -> None:
    sound = app.system.sound
    sound.muted = False
    sound.volume += steps
    _remember(app, f"Volume {sound.volume} of {FULL_VOLUME}.")


def screenshot(app: GameApp) -> None:
    """Save the screen as a PNG of the mode's own size."""
    from gemyahoo.gem.vdi.png import png_bytes

    gem, folder = app.gem, app.system.folder.path / "screenshots"
    # Picked from the menu, the picture must show the screen as it is once the menu has gone.
    with app.menu_bar.at_rest():
        gem.repaint()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = free_name(folder / f"{gem.look.mode.name}.png")
        write_atomically(path, png_bytes(gem.screen.canvas.pixels, gem.palette))
        app.table.message = "Saved in the screenshots folder."
    except OSError as error:
        app.system.notices.append(f"The screenshot can't be written: {cause_of(error)}.")


def _remember(app: GameApp, message: str) -> None:
    app.table.message = message
    app.sound(Cue.PICK)
    app.system.folder.update_desk(volume=app.system.sound.volume, muted=app.system.sound.muted)
