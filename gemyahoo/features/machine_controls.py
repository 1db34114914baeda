"""The machine's own controls, which work at any time: volume, mute, screenshot."""

from collections.abc import Callable

from gemyahoo.causes import cause_of
from gemyahoo.errors import named
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.vdi.png import png_bytes
from gemyahoo.language import Phrase
from gemyahoo.sound.cues import Cue
from gemyahoo.sound.mixer import FULL_VOLUME
from gemyahoo.storage.disk.atomic import free_name, write_atomically
from gemyahoo.storage.folder import DataFolder
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.screen.troubles import Troubles

Say = Callable[[str], None]


def mute(stage: Stage, say: Say, folder: DataFolder) -> None:
    stage.speaker.muted = not stage.speaker.muted
    _remember(stage, say, folder, Phrase("Sound off.") if stage.speaker.muted else Phrase("Sound on."))


def turn_volume(stage: Stage, say: Say, folder: DataFolder, steps: int) -> None:
    stage.speaker.muted = False
    stage.speaker.volume += steps
    _remember(stage, say, folder, Phrase("Volume {n} of {most}.", n=stage.speaker.volume, most=FULL_VOLUME))


def screenshot(app: Application, say: Say, data: DataFolder, troubles: Troubles) -> None:
    """Save the screen as a PNG of the mode's own size."""
    gem, folder = app.gem, data.path / "screenshots"
    # Picked from the menu, the picture must show the screen as it is once the menu has gone.
    with app.menu_bar.at_rest():
        gem.repaint()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = free_name(folder / f"{gem.look.mode.name}.png")
        write_atomically(path, png_bytes(gem.screen.canvas.pixels, gem.palette))
        say(Phrase("Saved in {folder}.", folder=gem.drives.name_of(folder)))
    except OSError as error:
        troubles.note(
            Phrase(
                "The screenshot can't be written in {folder}: {cause}.",
                folder=named(folder),
                cause=cause_of(error),
            )
        )


def _remember(stage: Stage, say: Say, folder: DataFolder, message: str) -> None:
    say(message)
    stage.sound(Cue.PICK)
    folder.update_settings(volume=stage.speaker.volume, muted=stage.speaker.muted)
