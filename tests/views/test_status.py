"""Whatever the status has to say fits the Dice window's panel."""

import ast
from pathlib import Path

import pytest

import gemyahoo
from gemyahoo.rules.card import Cell
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.views.dice.status_panel import LEAST_COLUMNS, status_layout, status_marks
from gemyahoo.views.screen.status import Status
from gemyahoo.views.style.type_sizes import margin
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


@pytest.mark.parametrize("points", [8, 9, 10, 18, 36])
def test_every_message_fits_at_every_width_that_the_panel_can_have(start, points):
    fonts, advices = start("--players", "Ann").system.fonts, messages()
    assert {"Defaults saved.", "Click a box to score."} < advices
    font = fonts.font({18: "Yahoo Sans", 36: "Yahoo Round"}.get(points, "System"), points)
    for columns in range(LEAST_COLUMNS, 66):
        layout = status_layout(font, columns * font.width("0") + 2 * margin(font), 0)
        turn = ("Round 39/39", "No throws") if layout.brief else ("Round 39 of 39", "No throws left")
        panel = layout.advice._replace(y=0, h=layout.advice.bottom)
        for advice in advices:
            for mark in status_marks(layout, Status("W" * 40, *turn, advice), layout.font):
                assert panel.covers(ink_of(mark)), (mark.args[0], advice, columns)
                assert not layout.face.meets(ink_of(mark))
