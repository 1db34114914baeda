"""The machine's own controls, which work at any time: volume, mute, screenshot."""

from gemyahoo.gem.vdi.png import png_bytes
from gemyahoo.sound.cues import Cue
from gemyahoo.sound.mixer import FULL_VOLUME
from gemyahoo.storage.atomic import free_name, write_atomically
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.json_file import cause_of
from gemyahoo.views.table_view import TableView
from gemyahoo.views.troubles import Troubles


def mute(view: TableView, folder: DataFolder) -> None:
    view.speaker.muted = not view.speaker.muted
    _remember(view, folder, "Sound off." if view.speaker.muted else "Sound on.")


def turn_volume(view: TableView, folder: DataFolder, steps: int) -> None:
    view.speaker.muted = False
    view.speaker.volume += steps
    _remember(view, folder, f"Volume {view.speaker.volume} of {FULL_VOLUME}.")


def screenshot(view: TableView, data: DataFolder, troubles: Troubles) -> None:
    """Save the screen as a PNG of the mode's own size."""
    gem, folder = view.gem, data.path / "screenshots"
    # Picked from the menu, the picture must show the screen as it is once the menu has gone.
    with view.app.menu_bar.at_rest():
        gem.repaint()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = free_name(folder / f"{gem.look.mode.name}.png")
        write_atomically(path, png_bytes(gem.screen.canvas.pixels, gem.palette))
        view.say("Saved in the screenshots folder.")
    except OSError as error:
        troubles.note(f"The screenshot can't be written: {cause_of(error)}.")


def _remember(view: TableView, folder: DataFolder, message: str) -> None:
    view.say(message)
    view.sound(Cue.PICK)
    folder.update_settings(volume=view.speaker.volume, muted=view.speaker.muted)
