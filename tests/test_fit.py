"""Everything fits, in every mode. Dialogs are found in the resource files and through the menus."""

import pytest

from gemyahoo import assets
from gemyahoo.gem.aes.commands import commands_of
from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import BoxSpec, Flag, Kind, Obj, State
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MACHINES, MODES, mode_named
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.program_files import own_resource
from gemyahoo.views.spots import ROLL, Die
from tests.fit import screen_faults, tree_faults
from tests.games import played, saved

EVERY_MODE = [*MODES.values(), *map(mode_named, ("320x200", "333x399", "500x400", "800x600", "1920x1080"))]
# Modes that differ only in their colours are laid out alike.
LAYOUTS = list({(mode.width, mode.height, mode.shape): mode for mode in reversed(EVERY_MODE)}.values())
LOOKS = [MACHINES["ste"], MACHINES["falcon"]]
NAMES = ("W" * 40, "Zoë Müller-Lüdenscheidt", "Александра", "Bo")


def faults_in_each_look(start, tmp_path, game, check, machines=LOOKS):
    pilot, faults = start(saved(tmp_path, game)), set()
    for mode in LAYOUTS:
        for machine in machines:
            pilot.gem.set_mode(mode, machine)
            pilot.post()
            faults |= {f"{mode.name} on {machine.name}: {fault}" for fault in check(pilot)}
    return sorted(faults)


@pytest.mark.parametrize("file", ["GEM.RSC", "TRIYAHOO.RSC", "TOPYAHTZ.RSC"])
def test_every_dialog_of_the_resource_files_fits(file):
    resource, fonts, faults = own_resource(file), SystemFonts.load(assets.FONTS), set()
    dialogs = [tree.name for tree in resource.trees if tree.is_(State.OUTLINED)]
    for mode in LAYOUTS:
        for machine in LOOKS:
            look = Look(mode, machine.three_d, fonts, machine.name)
            # A "wide_" tree stands in for a narrow one on screens of 640 pixels and more.
            for name in (name for name in dialogs if mode.width >= 640 or not name.startswith("wide_")):
                root = resource.tree(name, look)
                root.rect = look.centred(root.rect.w, root.rect.h)
                faults |= {f"{mode.name} on {machine.name}: {fault}" for fault in tree_faults(look, root)}
    assert dialogs
    assert sorted(faults) == []


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_first_layout_shows_the_dice_and_the_whole_card_on_turn(start, tmp_path, variant, seats):
    game = played(-1, NAMES[:seats], variant, thrown=True)

    def check(pilot):
        yield from screen_faults(pilot.gem)
        for spot in (ROLL, *map(Die, range(5)), *variant.cells):
            window, sheet = next(
                (window, sheet)
                for window in pilot.gem.windows
                for sheet in window.sheets()
                if spot in sheet.spots
            )
            whole, shown = sheet.spots[spot], spot_rect(window, spot)
            if shown.w < whole.w - 1 or shown.h < whole.h - 1:
                yield f"{spot} is cut off"
            if any(other.rect.meets(shown) for other in pilot.gem.windows if other is not window):
                yield f"{spot} lies under or over another window"
        if any(window.overflow.y for window in pilot.gem.windows):
            yield "a window is too low for what it holds"

    assert faults_in_each_look(start, tmp_path, game, check) == []


@pytest.mark.parametrize("machine", LOOKS, ids=["flat", "3d"])
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_menu_and_all_that_it_opens_fits(start, tmp_path, variant, machine):
    def check(pilot):
        app, own = pilot.app, list(pilot.gem.windows)
        for title in app.menus:
            pilot.move(title)
            yield from screen_faults(pilot.gem)
        pilot.key("escape")
        for command in commands_of(app.menus):
            pilot.post(command.key)
            pilot.post(Key("f20"))
            yield from (f"{command.label}: {fault}" for fault in screen_faults(pilot.gem))
            for _ in range(4):
                if pilot.form:
                    pilot.key("escape")
            assert not pilot.form, f"Escape does not leave {command.label}"
            pilot.gem.windows[:] = own

    game = played(-3, NAMES[:2], variant, thrown=True)
    assert faults_in_each_look(start, tmp_path, game, check, [machine]) == []


def test_the_check_itself_sees_faults():
    look = Look(MODES["st-low"], False, SystemFonts.load(assets.FONTS))
    root = Obj(Kind.BOX, Rect(10, 20, 400, 60), BoxSpec(0x1100, 1), name="bad")
    root.children = [
        Obj(Kind.STRING, Rect(8, 8, 16, 8), "too long"),
        Obj(Kind.BUTTON, Rect(16, 10, 40, 8), "OK", Flag.EXIT),
        Obj(Kind.STRING, Rect(8, 58, 24, 8), "low"),
    ]
    assert sorted(tree_faults(look, root)) == [
        "bad at Rect(x=10, y=20, w=400, h=60) leaves the desktop",
        "bad: 'low' reaches out of the dialog",
        "bad: 'too long' overlaps 'OK'",
        "bad: the text of 'too long' is wider than its object",
    ]
