"""A second GEM follows the table that the first one plays on."""

from dataclasses import replace
from random import Random

import pytest

from gemyahoo import assets
from gemyahoo.gem.aes.application import Application, Program
from gemyahoo.gem.aes.commands import control
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.rules.card import Cell
from gemyahoo.sound.mixer import Sound
from gemyahoo.views.screen.preferences import Preferences
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.spots import ROLL
from gemyahoo.views.windows.three_windows import ThreeWindows
from tools.pilot import GemPilot, VirtualHost


class Onlooker(Application):
    def __init__(self, gem, first):
        super().__init__(gem, "Onlooker", first.resource, {})
        silence = Sound(None, assets.SOUNDS, first.system.folder.path, Random())
        self.view = TableView(self, first.table, first.system.fonts, silence, Preferences(), screen="sofa")
        self.game_windows = ThreeWindows(replace(first.gestures, view=self.view))

    async def main(self, document):
        self.game_windows.show_game()
        await self.serve()


@pytest.fixture
def screens(start):
    first, host = start("--players", "Ann,Bob", "--seed", 1), VirtualHost()
    gem = Gem(host, MODES["st-low"], MACHINES["st"], first.gem.look.fonts, first.gem.resource)
    gem.programs.append(Program("Onlooker", control("1"), lambda: Onlooker(gem, first.app)))
    gem.launch("Onlooker")
    yield first, GemPilot(gem, host)
    gem.shut_down()


def test_both_show_each_move_and_each_has_its_own_tumble_and_hover(screens):
    first, second = screens
    here, there = first.app.view, second.gem.front.view
    first.click(ROLL)
    first.rest()
    assert there.tumble and not here.tumble
    second.post()
    second.rest()
    first.move(Cell("chance", 1))
    assert (here.hover, there.hover, there.tumble) == (Cell("chance", 1), None, None)
    first.click(Cell("chance", 1))
    second.post()
    for pilot in screens:
        assert "Bob Round 1" in pilot.text()
        assert pilot.repaint_agrees()


def test_a_screen_that_holds_no_seat_makes_no_move(screens):
    first, second = screens
    second.click(ROLL)
    assert not first.app.table.game.started


def test_each_screen_has_its_own_moment_which_only_its_own_input_ends(screens, monkeypatch):
    monkeypatch.setattr("gemyahoo.table.table.fresh_faces", lambda *_: (6,) * 5)
    first, second = screens
    first.key("space")
    for pilot in screens:
        pilot.post()
        pilot.advance(1)
        assert "In one throw!" in pilot.text()
    first.key("1")
    second.post()
    assert ["In one throw!" in pilot.text() for pilot in screens] == [False, True]
