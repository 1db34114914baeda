"""Everything fits, in every mode. Dialogs are found in the resource files and through the menus."""

import pytest

from gemyahoo import assets
from gemyahoo.apps.top.main_screen import Name
from gemyahoo.gem.aes.commands import commands_of
from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import paint_text
from gemyahoo.gem.aes.objects import BoxSpec, Flag, Kind, Obj
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.font_file import SystemFonts
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MACHINES, MODES, mode_named
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.shell.commands import QUIT
from gemyahoo.views.style.spots import ROLL, Die
from tests.fit import HARD_MODES, resource_faults, screen_faults, tree_faults, whole_texts
from tests.games import played, saved
from tests.margins import bare_share, margin_faults
from tools.pilot import texts_of

EVERY_MODE = [*MODES.values(), *map(mode_named, ("320x200", "333x399", "500x400", "800x600", "1920x1080"))]
# Modes that differ only in their colours are laid out alike.
LAYOUTS = list({(mode.width, mode.height, mode.shape): mode for mode in reversed(EVERY_MODE)}.values())
LOOKS = [MACHINES["ste"], MACHINES["falcon"]]
NAMES = ("W" * 40, "Zoë Müller-Lüdenscheidt", "Александра", "Bo", "Player-5", "Emma", "William", "Ida")


def faults_in_each_look(start, tmp_path, game, check, machines, modes=LAYOUTS):
    pilot, faults = start(saved(tmp_path, game)), set()
    for mode in modes:
        for machine in machines:
            pilot.gem.set_mode(mode, machine)
            pilot.post()
            faults |= {f"{mode.name} on {machine.name}: {fault}" for fault in check(pilot)}
    return sorted(faults)


@pytest.mark.parametrize("file", ["GEM.RSC", "TRIYAHOO.RSC", "TOPYAHTZ.RSC", "YATZY.RSC"])
def test_every_dialog_of_the_resource_files_fits(file):
    assert [fault for mode in LAYOUTS for look in LOOKS for fault in resource_faults(file, mode, look)] == []


def spot_faults(gem, wanted):
    """Every one of those spots is to be whole, and clear of other windows."""
    found = {
        spot: (window, sheet.spots[spot], sheet.on_screen(sheet.spots[spot]))
        for window in gem.windows
        for sheet in window.content()
        for spot in sheet.spots
    }
    for spot in wanted:
        window, whole, shown = found[spot]
        if shown.w < whole.w - 1 or shown.h < whole.h - 1:
            yield f"{spot} is cut off"
        if any(other.rect.meets(shown) for other in gem.windows if other is not window):
            yield f"{spot} lies under or over another window"


TABLES = [(v, n) for v in VARIANTS.values() for n in (1, 2, v.most_players // 2 + 1, v.most_players)]


@pytest.mark.parametrize(("variant", "seats"), TABLES, ids=[f"{v.key}-{n}" for v, n in TABLES])
@pytest.mark.slow
def test_the_first_layout_shows_the_dice_the_card_on_turn_and_every_total(start, tmp_path, variant, seats):
    game = played(-1, NAMES[:seats], variant, thrown=True)
    totals = {str(card.total) for card in game.cards}
    headings = {heading for heading in variant.headings if heading.startswith("x")}

    def check(pilot):
        yield from screen_faults(pilot.gem)
        yield from margin_faults(pilot)
        yield from spot_faults(pilot.gem, (ROLL, *map(Die, range(5)), *variant.cells))
        yield from (f"{text} is not to be seen" for text in (totals | headings) - whole_texts(pilot.gem))
        if any(window.overflow.y for window in pilot.gem.windows):
            yield "a window is too low for what it holds"

    # The 3D look has the wider frames, so the numbers between are tried in that alone.
    machines = LOOKS if seats == variant.most_players else LOOKS[1:]
    assert faults_in_each_look(start, tmp_path, game, check, machines) == []


@pytest.mark.parametrize(("game", "keys"), [("triple", ["ctrl-u", "f4"]), ("top", ["f4"])])
def test_the_high_scores_keep_their_margins(start, tmp_path, game, keys):
    def check(pilot):
        pilot.key(*keys)
        assert "High Scores" in pilot.text() or "HALL OF FAME" in pilot.text()
        return margin_faults(pilot)

    assert faults_in_each_look(start, tmp_path, played(1, variant=VARIANTS[game]), check, LOOKS[1:]) == []


@pytest.mark.parametrize(
    ("mode", "most_bare", "least_die"), [("falcon-256", 1 / 5, 56), ("1920x1080", 1 / 3, 144)]
)
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_two_players_use_the_screen(start, variant, mode, most_bare, least_die):
    pilot = start("--players", "Ann,Bob", "--game", variant.key, "--mode", mode)
    # A seat that nobody has taken is as good as bare.
    vacant = [spot_rect(pilot.gem.top_window, Name(seat)) for seat in (2, 3)]
    assert bare_share(pilot, also=filter(None, vacant)) <= most_bare
    assert max(spot_rect(window, Die(0)) or () for window in pilot.gem.windows).h >= least_die


@pytest.mark.parametrize("mode", ["1920x1080", "3840x2160"])
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_large_screen_reads_from_a_sofa(start, variant, mode):
    """On a television of 55 inches, capitals of a fiftieth of its height are 14 mm high."""
    pilot = start(
        "--players", ",".join("ABCDEFGH"[: variant.most_players]), "--game", variant.key, "--mode", mode
    )
    heights = {
        shown.text.split(",")[0]: shown.mark.args[1].ascent + 1
        for window in pilot.gem.windows
        for shown in texts_of(window)
        if shown.mark.paint is paint_text
    }
    words = "Fives", "ROLL", "ALL", "Click ROLL", "A"
    assert min(heights[text] for text in words) * 50 >= pilot.host.mode.height
    assert list(screen_faults(pilot.gem)) == []


@pytest.mark.parametrize("mode", ["falcon-256", "st-high"])
def test_a_font_that_is_too_large_for_the_screen_keeps_the_columns_headings(start, mode):
    pilot = start("--players", "Ann,Bob", "--mode", mode)
    pilot.app.preference_keeper.change(font="Yahoo Serif", points=24)
    pilot.post()
    assert {"x1", "x2", "x3"} <= whole_texts(pilot.gem)


@pytest.mark.parametrize("machine", LOOKS, ids=["flat", "3d"])
@pytest.mark.parametrize(
    "variant",
    [
        pytest.param(each, id=key, marks=() if each.one_column else pytest.mark.slow)
        for key, each in VARIANTS.items()
    ],
)
def test_every_menu_and_all_that_it_opens_fits(start, tmp_path, variant, machine):
    def check(pilot):
        app, own = pilot.app, list(pilot.gem.windows)
        for title in app.menus:
            pilot.move(title)
            yield from screen_faults(pilot.gem)
        pilot.key("escape")
        # Only Triple Yahoo has anything to show before it quits.
        for command in (each for each in commands_of(app.menus) if each is not QUIT):
            pilot.post(command.key)
            pilot.post(Key("f20"))
            yield from (f"{command.label}: {fault}" for fault in screen_faults(pilot.gem))
            for _ in range(4):
                if pilot.gem.grabs:
                    pilot.key("escape")
            assert not pilot.form, f"Escape does not leave {command.label}"
            pilot.gem.windows[:] = own

    game = played(-3, NAMES[:2], variant, thrown=True)
    # The games of one column have Triple Yahoo's menus, so the hardest screens will do for them.
    modes = [MODES[name] for name in HARD_MODES] if variant.one_column else LAYOUTS
    assert faults_in_each_look(start, tmp_path, game, check, [machine], modes) == []


@pytest.mark.parametrize("mode", HARD_MODES)
def test_topyahtzees_two_numbers_are_named(start, mode):
    texts = whole_texts(start("--players", "Ann", "--game", "top", "--mode", mode).gem)
    assert "SUM" in texts and texts & {"THROWS", "LEFT"}


def test_the_first_layout_leaves_the_disk_in_sight(start):
    pilot = start("--players", "Ann,Bob", "--game", "classic")
    disk = spot_rect(pilot.gem.backdrop, "HARD DISK")
    assert not disk.empty and not any(window.rect.meets(disk) for window in pilot.gem.windows)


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
        "bad: 'too long' has 8 letters, and room for about 2",
        "bad: 'too long' overlaps 'OK'",
    ]


def test_the_check_of_margins_sees_a_word_that_touches_a_rule(start, monkeypatch):
    monkeypatch.setattr("gemyahoo.views.card.card_marks.margin", lambda font: 0)
    assert "'Ones' in 8x16 system font has no margin on its left" in margin_faults(start("--players", "Ann"))
