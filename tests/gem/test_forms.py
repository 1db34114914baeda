"""Dialogs and alerts, by mouse and by keys."""

import pytest

from gemyahoo.gem.aes.alert import alert, form_alert
from gemyahoo.gem.aes.edit import validated
from gemyahoo.gem.aes.events import Button, FocusLost, Key, Mod, Press, Release, Text
from gemyahoo.gem.aes.graf import Zoom
from gemyahoo.gem.aes.objects import Flag
from gemyahoo.gem.vdi.geometry import Point

OUTSIDE = Point(5, 390)


@pytest.fixture
def form(pilot):
    pilot.key("ctrl-p")
    return pilot.form


def values(form):
    return [field.value for field in form.fields.values()]


def test_a_dialog_is_modal(pilot, form):
    pilot.move("File")
    pilot.key("ctrl-o", "f10", "ctrl-tab", "ctrl-f")
    pilot.click(OUTSIDE)
    pilot.click("ok", Button.RIGHT)
    assert pilot.form is form and pilot.app.log == ["Flash"] and len(pilot.bells) == 1
    assert pilot.gem.apps == [pilot.app] and pilot.deadline is None


def test_a_toggle_reverts_outside_and_counts_on_release_inside(pilot, form):
    changes = []
    form.on_change = changes.append
    pilot.press("bold")
    assert form.selected("bold")
    pilot.move(OUTSIDE)
    assert not form.selected("bold")
    pilot.release()
    assert not form.selected("bold") and not changes
    pilot.click("bold")
    pilot.click("grey")
    assert form.selected("bold") and not form.selected("grey") and changes == ["bold"]
    pilot.double_click("bold")
    assert form.selected("bold") and len(changes) == 3


def test_radio_buttons_act_at_once_and_cannot_be_clicked_off(pilot, form):
    pilot.click("bold")
    pilot.click("small")
    pilot.press("large")
    assert [form.selected(name) for name in ("small", "large", "bold")] == [False, True, True]
    pilot.release(OUTSIDE)
    pilot.click("large")
    assert form.selected("large")


@pytest.mark.parametrize("name", ["apply", "large"])
def test_an_exit_object_counts_on_release(pilot, form, name):
    form[name].set_flag(Flag.EXIT)
    pilot.drag(name, OUTSIDE)
    pilot.press(name)
    assert not pilot.app.log
    pilot.release()
    assert pilot.app.log == [(name, 1)]


def test_the_button_that_ends_a_dialog_stays_selected(pilot, form):
    pilot.click("cancel")
    assert form.selected("cancel") and pilot.form is None


def test_touchexit_acts_on_the_press_and_again_while_held(pilot, form):
    pilot.press("more")
    pilot.advance(0.39)
    assert pilot.app.log == [("more", 1)]
    pilot.advance(1)
    assert len(pilot.app.log) == 21
    pilot.move(OUTSIDE)
    pilot.advance(1)
    pilot.release()
    assert len(pilot.app.log) == 21 and pilot.deadline is None
    pilot.double_click("dead")
    assert pilot.app.log[21:] == [("dead", 1), ("dead", 2)]


def test_losing_focus_lets_go_without_a_click(pilot, form):
    for name in ("ok", "more"):
        pilot.press(name)
        pilot.post(FocusLost())
        pilot.advance(1)
    assert pilot.app.log == [("more", 1)] and not form.selected("ok") and pilot.deadline is None


def test_a_hidden_object_is_not_hit(pilot, form):
    at = pilot.find("ok")
    form.show("ok", False)
    pilot.click(at)
    pilot.key("return")
    assert pilot.form is form and not pilot.bells


def test_arrows_go_through_the_fields_without_wrapping(pilot, form):
    form.enable("file", False)
    for keys, name in ((["up"], "name"), (["down"], "date"), (["down"], "date"), (["up", "up"], "name")):
        pilot.key(*keys)
        assert form.focus is form[name]
    form.show("name", False)
    pilot.type("1")
    assert values(form) == ["", "", "1"]


def test_tab_reaches_everything_and_space_presses(pilot, form):
    seen = []
    for _ in range(11):
        pilot.key("tab")
        seen.append(form.focus.name)
    assert " ".join(seen) == "file date list bold small large more apply cancel ok name"
    pilot.key(*["shift-tab"] * 7, "space", "right", "space", "left", "left", "up")
    assert form.selected("bold") and form.selected("small") and form.focus is form["date"]
    pilot.key(*["shift-tab"] * 4, "return")
    assert pilot.app.log == ["cancel"]


def test_editing(pilot, form):
    pilot.type("Zoë 李")
    pilot.key("left", "left", "backspace", "delete")
    pilot.type("-")
    pilot.click("date")
    pilot.click("name")
    pilot.type("!")
    assert values(form)[0] == "Zo-李!"
    pilot.key("escape")
    pilot.type("123456789")
    assert values(form)[0] == "12345679"
    pilot.key("home")
    pilot.type("0")
    assert values(form)[0] == "01234567" and pilot.repaint_agrees()
    pilot.key("escape")
    pilot.post(Key("escape", repeat=True))
    assert pilot.form is form
    pilot.key("escape")
    assert pilot.app.log == ["cancel"]


def test_the_cursor_is_a_line_that_does_not_blink(pilot, form):
    pilot.type("a")
    before = pilot.screen
    pilot.key("left")
    rows, columns = (pilot.screen != before).nonzero()
    assert len(set(columns)) == 2 and len(set(rows)) == 16 + 6 and pilot.deadline is None


def test_a_refused_key_jumps_past_its_place_in_the_template(pilot, form):
    pilot.key("down")
    pilot.type("a*b.yah")
    pilot.key("down")
    pilot.type("x1/12/94")
    assert values(form) == ["", "AB      YAH", "1 1294"]


@pytest.mark.parametrize(
    ("rule", "kept"),
    [
        ("9", "7"),
        ("A", "AB "),
        ("a", "aB "),
        ("N", "AB7 "),
        ("n", "aB7 "),
        ("f", "AB7_"),
        ("F", "AB7_?*:"),
        ("p", "AB7_:\\"),
        ("P", "AB7_?*:.\\"),
        ("X", "aB7 _?*:.\\"),
        ("x", "AB7 _?*:.\\"),
    ],
)
def test_validation(rule, kept):
    assert "".join(validated(char, rule) or "" for char in "aB7 _?*:.\\\n") == kept


def test_keys_typed_ahead_reach_the_dialog_they_open(pilot):
    pilot.post(Key("p", Mod.CONTROL), Key("a"), Text("a"), Key("return"), Key("x"))
    assert pilot.app.log == ["ok", "x"] and pilot.app.answers["name"] == "a"


def test_keys_and_clicks_wait_for_a_busy_program(pilot):
    async def slow(app):
        async with app.dialog("settings") as form:
            await app.gem.sleep(1)
            return await form.do(), form.fields["name"].value

    results = pilot.call(slow)
    pilot.key("a", "space", "b")
    pilot.post(Press(at := pilot.find("apply")), Release(at))
    pilot.move(OUTSIDE)
    pilot.advance(1)
    assert results == [("apply", "a b")]


def test_a_held_space_that_opened_a_dialog_is_not_typed(pilot):
    pilot.key("space")
    pilot.advance(0.5)
    pilot.post(Key("space", repeat=True), Text(" "), Text(" "), Key("return", repeat=True))
    assert values(pilot.form)[0] == ""
    pilot.key("a", "space")
    pilot.post(Key("space", repeat=True), Text(" "))
    assert values(pilot.form)[0] == "a  "


def test_a_space_that_presses_a_button_does_nothing_else(pilot, form):
    pilot.key(*["shift-tab"] * 3, "space")
    pilot.post(Key("space", repeat=True), Key("return", repeat=True))
    form.focus = form["name"]
    pilot.post(Text(" "))
    assert pilot.app.log == [("apply", 0)] and values(form)[0] == ""


def test_a_dialog_grows_and_shrinks_in_a_fifth_of_a_second(pilot):
    empty = pilot.screen
    for key, shown in ((Key("p", Mod.CONTROL), True), (Key("return"), False)):
        pilot.post(key)
        pilot.advance(0.15)
        assert isinstance(pilot.gem.overlays[-1], Zoom) and "Name" not in pilot.text()
        assert pilot.repaint_agrees()
        pilot.advance(0.07)
        assert pilot.deadline is None and (pilot.screen != empty).any() == shown


def test_alerts(pilot):
    results = pilot.call(form_alert, 0, "[3][a||b|c[1]]][One|Two|Three]")
    assert pilot.text(pilot.form) == "a|b c[1] One Two Three"
    pilot.key("return")
    pilot.click("Two")
    assert results == [2] and pilot.deadline is None
    for keys, answer in (("return", "No"), ("left return", "Yes"), ("escape", "Cancel")):
        results = pilot.call(alert, "Sure?", ("Yes", "No", "Cancel"), default=2)
        pilot.key(*keys.split())
        assert results == [answer]


def test_cancelling_a_task_undoes_its_grabs_and_its_wait_for_a_turn(pilot):
    gem, app = pilot.gem, pilot.app
    shown, waiting = app.spawn(alert(app, "First")), app.spawn(alert(app, "Second"))
    pilot.post()
    pilot.press("OK")
    assert app.dialogs == 2 and "Second" not in pilot.text()
    waiting.cancel()
    shown.cancel()
    pilot.release()
    pilot.key("x")
    assert not (app.dialogs or gem.grabs or gem.overlays) and app.log == ["x"]


def test_a_task_may_cancel_itself(pilot):
    async def work():
        task.cancel()
        try:
            await pilot.gem.sleep(1)
            pilot.app.log.append("woke")
        finally:
            pilot.app.log.append("tidied")

    task = pilot.app.spawn(work())
    pilot.post()
    assert pilot.app.log == ["tidied"] and pilot.deadline is None


def test_an_exception_in_a_task_ends_the_run(pilot):
    with pytest.raises(ZeroDivisionError):
        pilot.call(lambda app: app.gem.offload(divmod, 1, 0))
