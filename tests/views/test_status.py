"""Whatever the status has to say fits the Dice window's panel."""

import ast
from pathlib import Path

import gemyahoo
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.rules.card import Cell
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.views.dice_layout import ARRANGEMENTS, least_width, roomy_width
from gemyahoo.views.dice_view import size_of_dice
from gemyahoo.views.dice_window import status_marks
from gemyahoo.views.status import Status
from tests.fit import ink_of
from tests.games import played


def sentences(node):
    texts = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return {text for text in texts if isinstance(text, str) and text.endswith(".") and text[0].isupper()}


def messages():
    """Read from the source, so that a new one is checked too."""
    package, card = Path(gemyahoo.__file__).parent, played().cards[0]
    found = {f"{card.refusal(Cell(box.key, 0))}." for box in TRIPLE.boxes}
    found |= {f"{box.label} is open again." for box in TRIPLE.boxes}
    for path in package.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            said = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "say"
            if "top" not in path.parts and (
                said or (path.name == "status.py" and isinstance(node, ast.Return | ast.Assign))
            ):
                found |= sentences(node)
    return found


def test_every_message_fits_in_every_mode_at_every_width_that_players_and_fonts_leave(start):
    pilot, advices = start("--players", "Ann"), messages()
    assert {"Defaults saved.", "Click a box to score."} < advices
    app, layouts = pilot.app, {}
    for mode in {(mode.height, mode.shape, mode.cell): mode for mode in MODES.values()}.values():
        for machine in "st", "falcon":
            pilot.gem.set_mode(mode, MACHINES[machine])
            look, die = pilot.gem.look, size_of_dice(app.view)
            widest = min(roomy_width(look, die, ARRANGEMENTS[0]), app.game_windows.dice.most_work.w)
            for width in range(least_width(look, die, ARRANGEMENTS[-1]), widest + 1):
                layout = app.game_windows.dice.layout_for(width)
                assert layout.size.y <= app.game_windows.dice.most_work.h, (mode.name, machine, width)
                font = layout.font
                layouts.setdefault((font.height, layout.hop, layout.status.w // font.width("0")), layout)
    for layout in layouts.values():
        for advice in advices:
            for mark in status_marks(layout, Status("W" * 40, "Round 39 of 39", "No throws left", advice)):
                assert layout.status.covers(ink_of(mark)), (mark.args[0], advice, layout.size)
