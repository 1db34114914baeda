"""A label can be changed, as a translation would, and nothing but the words changes."""

from gemyahoo.gem.aes.alert import ask
from gemyahoo.shell.commands import SAVE_DEFAULTS


def test_a_renamed_command_keeps_its_row_and_its_action(start):
    pilot = start("--players", "Ann")
    app, label = pilot.app, "Voreinstellungen jetzt speichern"
    app.menus = app.menus | {
        "Game": [each._replace(label=label) if each is SAVE_DEFAULTS else each for each in app.menus["Game"]]
    }
    app.menu_bar.reload()
    pilot.menu("Game", label)
    assert "Defaults saved." in pilot.text()


def test_an_answer_is_a_value_whatever_its_button_says(start):
    pilot, answers = start("--players", "Ann"), []

    async def question():
        answers.append(await ask(pilot.app, "Neues Spiel?", {True: "Cancel", False: "Abbruch"}))

    for button in "Abbruch", "Cancel":
        pilot.app.spawn(question())
        pilot.post()
        pilot.click(button)
    assert answers == [False, True]
