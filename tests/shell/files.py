"""What the tests of loading and saving have in common."""

from gemyahoo.storage.games.saved_game import read_game


def unfinished(data):
    return [read_game(path) for path in data.glob("unfinished/*.YAH")]


def pick_file(pilot, name):
    pilot.click("name")
    if pilot.form.fields["name"].value:
        pilot.key("escape")
    pilot.type(str(name))
    pilot.key("return")
