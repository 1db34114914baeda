"""Takes a pilot past every menu, dialog and popup, pausing at each with its name."""

from gemyahoo.gem.aes.commands import commands_of
from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.aes.objects import State
from gemyahoo.shell.commands import QUIT

SHARED = "Set Video", "Load Game", "Save and End", "Language", "Tournament", "Screenshot", "Print"
"""Commands that are the same in every game."""
_FURTHER = {"about": ("shareware", "register")}
"""The buttons that lead on from a dialog to others."""


def menus(pilot, but=()):
    """Of the program in front, with all that they open, `but` for the commands that start so."""
    app, own = pilot.gem.front, list(pilot.gem.windows)
    for title in app.menus:
        pilot.move(title)
        yield f"the menu {title}"
    pilot.key("escape")
    # Only Triple Yahoo has anything to show before it quits.
    for command in (
        each for each in commands_of(app.menus) if each is not QUIT and not each.label.startswith(but)
    ):
        pilot.post(command.key)
        pilot.post(Key("f20"))
        yield command.label
        if pilot.form and pilot.form.root.name == "" and command.label.startswith("New Game"):
            pilot.key("return")
            yield command.label
        yield from (f"{command.label} {stop}" for stop in _within(pilot))
        for _ in range(4):
            if pilot.gem.grabs:
                pilot.key("escape")
        assert not pilot.form, f"Escape does not leave {command.label}"
        pilot.gem.switch_to(app)
        pilot.gem.windows[:] = own


def game_over(pilot):
    """The game on the table must lack only its last box."""
    pilot.score()
    pilot.rest()
    assert pilot.form.root.name == "result"
    yield "Game Over"
    pilot.key("escape")


def desktop(pilot):
    pilot.key("ctrl-0")
    yield "the desktop"
    pilot.double_click("HARD DISK")
    pilot.key("down")
    yield "the disk"
    yield from menus(pilot, but=SHARED)
    pilot.key("f2", "home", "ctrl-i")
    assert pilot.form.root.name == "info"
    yield "Show Info"


def first_screen(pilot):
    pilot.key("ctrl-5")
    yield "the first screen"
    pilot.click("language")
    yield "the first screen's languages"
    pilot.key("escape", "escape")


def _within(pilot):
    """Each page of Help, and each choice of a popup button as that button shows it."""
    if not (form := pilot.form):
        return
    if form.root.name == "help":
        while form["number"].text.split("/")[0] != form["number"].text.split("/")[1]:
            pilot.gem.post(Key("right"))
            yield f"page {form['number'].text}"
    for button in _FURTHER.get(form.root.name, ()):
        if button in pilot.form.root:
            pilot.click(button)
            yield button
    # A row of seats is like the first.
    for name in [name for name in form.options if name[-1] not in "2345678" and name not in form.drawings]:
        if any(obj.name == name and not obj.is_(State.DISABLED) for obj, _ in form.root.walk()):
            pilot.click(name)
            yield f"the popup {name}"
            pilot.key("escape")
