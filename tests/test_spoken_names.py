"""Every control has a name to be spoken. Dialogs are found through the menus and in the resource files."""

from collections import Counter
from datetime import date

import pytest

from gemyahoo.gem.aes.commands import commands_of, control
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.objects import BoxSpec, Flag, Kind, Obj, State
from gemyahoo.gem.aes.speech.dialog import SpokenDialog
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.variants import VARIANTS
from tests.games import finish, played


def faults_of(form):
    """As it is, and with all that is hidden shown. Two controls of a kind may not share a name."""
    # A list's spare buttons get their labels when they are needed.
    spare = [obj for obj in form.root.family() if obj.has(Flag.EXIT) and not obj.text]
    hidden = [obj for obj in form.root.family() if obj.has(Flag.HIDETREE) and obj not in spare]
    for hiding in (False, True):
        for obj in hidden:
            obj.set_flag(Flag.HIDETREE, hiding)
        dialog = SpokenDialog(form)
        names = {obj: dialog.name_of(obj) for obj in dialog.controls}
        yield from (f"{form.root.name}: {obj.name} has no name" for obj, name in names.items() if not name)
        twins = Counter((name, obj.kind) for obj, name in names.items() if name)
        yield from (f"{form.root.name}: two are called {name}" for (name, _), n in twins.items() if n > 1)


@pytest.fixture
def met(monkeypatch):
    """The faults of each dialog that has run, by its name."""
    faults, do = {}, Form.do

    def checked(form):
        faults.setdefault(form.root.name, set()).update(faults_of(form))
        return do(form)

    monkeypatch.setattr(Form, "do", checked)
    return faults


def leave_dialogs(pilot):
    for _ in range(5):
        if pilot.form:
            pilot.key("escape")
    assert not pilot.form


def try_every_command(pilot):
    app, windows = pilot.gem.front, list(pilot.gem.windows)
    for command in (each for each in commands_of(app.menus) if each.key != control("q")):
        before = len(pilot.host.spoken)
        pilot.post(command.key)
        if pilot.form:
            assert pilot.host.spoken[before:], f"{command.label} opens in silence"
            for _ in SpokenDialog(pilot.form).controls:
                before, focus = len(pilot.host.spoken), pilot.form.focus
                pilot.key("tab")
                assert pilot.host.spoken[before:] or pilot.form.focus is focus
        leave_dialogs(pilot)
        if app in pilot.gem.apps:
            pilot.gem.switch_to(app)
            pilot.gem.windows[:] = windows


@pytest.mark.parametrize(
    ("game", "mode"),
    [("triple", "st-low"), ("top", "falcon-256"), ("yatzy", "1280x720")],
)
def test_no_control_of_any_dialog_lacks_a_name(start, met, game, mode):
    pilot = start("--game", game, "--players", "Ann,guest:Bob", "--mode", mode)
    finish(pilot.app.store, played(variant=VARIANTS[game]), date(2021, 1, 1))
    pilot.hear()
    try_every_command(pilot)
    pilot.key("ctrl-0")
    try_every_command(pilot)
    assert len(met) > 6 and "guests" in met

    # Those that no menu opens, in any of their sizes, are taken as they lie in their file.
    gem = pilot.gem
    for resource in (gem.resource, pilot.app.resource):
        for tree in resource.trees:
            if tree.is_(State.OUTLINED) and not any(stem(name) == stem(tree.name) for name in met):
                met[tree.name] = set(faults_of(Form(gem, resource.tree(tree.name, gem.look))))
    assert sorted(fault for faults in met.values() for fault in faults) == []


def stem(name):
    return name.removeprefix("wide_").removesuffix("_paged")


def test_the_check_itself_sees_faults(start):
    root = Obj(Kind.BOX, Rect(0, 0, 300, 100), BoxSpec(0x1100, 1), name="bad")
    root.children = [
        Obj(Kind.BUTTON, Rect(8, 8, 40, 16), "\x03", Flag.EXIT, name="arrow"),
        Obj(Kind.BUTTON, Rect(8, 40, 40, 16), "OK", Flag.EXIT, name="ok"),
        Obj(Kind.BUTTON, Rect(80, 40, 40, 16), "OK", Flag.EXIT, name="also"),
    ]
    faults = faults_of(Form(start("--players", "Ann").gem, root))
    assert sorted(set(faults)) == ["bad: arrow has no name", "bad: two are called OK"]
