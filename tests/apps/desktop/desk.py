"""Games on the disk, and what the desktop shows of them."""

from dataclasses import replace
from datetime import date

from gemyahoo.apps.catalogue import FILES
from gemyahoo.gem.aes.objects import State
from gemyahoo.storage.folder import DataFolder
from tests.games import saved
from tools.pilot import texts_of


def put(data, game, name, folder="games"):
    (data / folder).mkdir(parents=True, exist_ok=True)
    return saved(data / folder, game, name)


def archived(data, game, day=date(2020, 1, 2)):
    archive = DataFolder(data, FILES).game(game.variant).history.archive
    archive.add(replace(game, day=day))
    archive.read_all()
    return archive.folder / f"{game.id}.YAH"


def opened(pilot, folder):
    """Goes to the desktop and opens a folder of the disk, with the mouse. Gives the window."""
    pilot.menu("Desk", "Desktop")
    pilot.double_click("HARD DISK")
    pilot.double_click(folder)
    pilot.rest()
    return pilot.gem.top_window


def icons(layer):
    """Each icon as it is drawn, by its label."""
    drawn = (mark.args[1] for mark in list(layer.sheets())[-1].marks)
    return {getattr(icon.spec, "mono", icon.spec).text: icon for icon in drawn}


def lit(layer):
    return {label for label, icon in icons(layer).items() if icon.state & State.SELECTED}


def lines(window):
    """Of a window that shows text, with single spaces."""
    content = set(list(window.sheets())[-1].marks)
    return [" ".join(shown.text.split()) for shown in texts_of(window) if shown.mark in content]


def names_in(folder):
    return sorted(path.name for path in folder.glob("*.YAH"))
