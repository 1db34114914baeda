"""The menu bar, and the programs that share it."""

from pathlib import Path

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.alert import alert
from gemyahoo.gem.aes.application import Program
from gemyahoo.gem.aes.commands import control
from gemyahoo.gem.aes.events import Button, Dropped, FocusLost, Key, Mod, Press, Quit, Release
from gemyahoo.gem.aes.objects import State
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MODES

AWAY = Point(500, 300)


def lit(pilot):
    return pilot.inverted(pilot.gem.front.menu_bar)


def test_a_menu_drops_at_a_touch_and_follows_the_pointer(pilot):
    before = pilot.screen
    pilot.move("File")
    assert lit(pilot) == ["File"]
    pilot.move("Open")
    assert lit(pilot) == ["File", "Open"]
    pilot.move("Revert")
    assert lit(pilot) == ["File"]
    pilot.move("View")
    pilot.click("View")
    pilot.move(AWAY)
    assert lit(pilot) == ["View"] and "Ruler" in pilot.text() and "Open" not in pilot.text()
    pilot.click(AWAY)
    assert (pilot.screen == before).all() and not pilot.app.log and pilot.deadline is None


def test_no_menu_drops_under_a_held_button(pilot):
    pilot.press(AWAY)
    pilot.move("File")
    assert not lit(pilot)


def test_the_press_picks_or_the_release_after_a_drag(pilot):
    pilot.move("File")
    pilot.press("Open")
    assert pilot.app.log == ["Open"]
    pilot.release()
    pilot.press("View")
    pilot.move("Ruler")
    assert pilot.app.log == ["Open"]
    pilot.release()
    assert pilot.app.log == ["Open", "Ruler"] and not lit(pilot)


def test_a_press_that_closes_a_menu_goes_no_further_and_spoils_no_click(pilot):
    page = pilot.open("A", (20, 30, 500, 300))
    pilot.menu("File", "Revert")
    pilot.move("File")
    pilot.click(at := page.work.centre)
    assert not pilot.app.log and not lit(pilot)
    pilot.post(Press(at), Release(at))
    assert pilot.app.log == [("A", None, Button.LEFT, 1)]


def test_the_right_button_is_ignored_and_losing_focus_closes(pilot):
    pilot.move("File")
    pilot.click("Open", Button.RIGHT)
    assert lit(pilot) == ["File", "Open"] and not pilot.app.log
    pilot.post(FocusLost())
    assert not lit(pilot)


def test_the_title_stays_inverted_until_the_command_is_over(pilot):
    pilot.menu("File", "Settings")
    assert lit(pilot) == ["File"]
    pilot.key("return")
    assert not lit(pilot)


def test_check_marks_and_shortcuts(pilot):
    pilot.key("ctrl-u", "ctrl-r")
    pilot.post(Key("o", Mod.CONTROL, repeat=True))
    pilot.move("View")
    assert pilot.app.menu_bar.tree["Ruler"].is_(State.CHECKED) and "^U" in pilot.text()
    pilot.key("ctrl-o")
    assert pilot.app.log == ["Ruler", "Open"] and not lit(pilot)


def test_the_keyboard_works_the_menus(pilot):
    pilot.key("f10", "down")
    assert lit(pilot) == ["File", "Settings..."]
    pilot.key("right", "up", "up")
    pilot.post(Key("return", repeat=True))
    assert lit(pilot) == ["View", "Flash"]
    pilot.key("return", "f10", "escape")
    assert pilot.app.log == ["Flash"] and not lit(pilot)


def test_menus_and_alerts_force_the_arrow(pilot):
    with pilot.gem.pointer("bee"):
        pilot.post()
        assert pilot.shows_pointer("bee")
        pilot.move("File")
        assert pilot.shows_pointer("arrow")
        pilot.call(alert, "Hello")
        assert pilot.shows_pointer("arrow")
        pilot.key("return")
        assert pilot.shows_pointer("bee")


def test_a_dropped_menu_outlives_a_change_of_mode(pilot):
    """As when a guest turns the phone."""
    pilot.move("Desk")
    before = pilot.text(pilot.app.menu_bar)
    pilot.gem.set_mode(MODES["st-medium"], pilot.gem.machine)
    pilot.post()
    assert "Two" in before and pilot.text(pilot.app.menu_bar) == before
    pilot.click("Two")
    assert pilot.gem.front.name == "Two"


def test_the_desk_menu_starts_checks_and_switches(pilot):
    gem, a = pilot.gem, pilot.open("A", (20, 30, 200, 200))
    pilot.menu("Desk", "Two")
    b = pilot.open("B", (100, 100, 200, 200), gem.front)
    pilot.move("Desk")
    tree = gem.front.menu_bar.tree
    assert tree["Two"].is_(State.CHECKED) and not tree["One"].is_(State.CHECKED)
    assert "Program 3" not in pilot.text()
    pilot.click("One")
    assert gem.top_window is a
    pilot.key("ctrl-tab", "x")
    assert gem.top_window is b and b.app.log == ["x"]
    pilot.click(Point(60, 90))
    pilot.key("y")
    assert gem.front is a.app and a.app.log == ["y"]
    pilot.key("ctrl-q")
    assert gem.windows == [b] and gem.top_window is b
    pilot.key("ctrl-q")
    assert not gem.apps


def test_a_menu_closes_when_another_program_comes_forward(pilot):
    pilot.move("File")
    pilot.gem.launch("Two")
    pilot.key("x")
    assert pilot.gem.front.log == ["x"] and not pilot.gem.grabs


def test_a_background_programs_dialog_waits_its_turn(pilot):
    pilot.key("ctrl-2")
    pilot.app.spawn(alert(pilot.app, "Done"))
    pilot.key("x")
    assert pilot.form is None and pilot.gem.front.log == ["x"]
    pilot.key("ctrl-tab")
    assert "Done" in pilot.text(pilot.form)


def test_a_dialog_that_has_all_input_can_ask_on_though_another_program_has_come_forward(pilot):
    app = pilot.app

    async def nested():
        async with app.dialog("settings") as form:
            await form.do()
            await alert(app, "Sure?")

    app.spawn(nested())
    pilot.post()
    pilot.gem.launch(pilot.gem.programs[1].name)
    pilot.key("return")
    assert "Sure?" in pilot.text(pilot.form)
    pilot.key("return")
    assert pilot.form is None and not pilot.gem.grabs


def test_a_program_that_cannot_start_is_an_alert(pilot):
    def broken():
        raise GemYahooError("THREE.RSC is missing")

    pilot.gem.programs.append(Program("Three", control("3"), broken))
    pilot.key("ctrl-3")
    assert "THREE.RSC" in pilot.text(pilot.form) and pilot.gem.apps == [pilot.app]


def test_a_dropped_file_waits_for_a_dialog_unless_that_may_be_dropped(pilot):
    pilot.key("ctrl-p")
    pilot.post(Dropped(Path("a")))
    pilot.key("return")
    assert pilot.app.log == ["ok", Path("a")]

    async def greetings(app):
        for text in ("Welcome", "Again"):
            app.log.append(await alert(app, text))

    pilot.call(lambda app: app.unless_opened(greetings(app)))
    pilot.key("return")
    pilot.post(Dropped(Path("b")))
    assert pilot.app.log[2:] == ["OK", Path("b")]
    assert pilot.form is None and not pilot.gem.grabs and not pilot.app.dialogs


def test_the_host_ends_everything_without_a_question(pilot):
    pilot.key("ctrl-p")
    pilot.press("ok")
    pilot.post(Quit())
    assert not (pilot.gem.apps or pilot.gem.tasks or pilot.gem.grabs or pilot.gem.overlays)
