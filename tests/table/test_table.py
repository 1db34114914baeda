"""The table by itself, with no screen."""

import subprocess
import sys

import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.apps.triple.description import TRIPLE_YAHOO
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import IllegalMove, Player
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.table.changes import Chosen, Laid, Reopened, Scored, Thrown
from gemyahoo.table.seats import HOME
from gemyahoo.table.table import Table
from tools.bootstrap import CHECKOUT

CHANCE = Cell("chance", 0)


@pytest.fixture
def table(data):
    folder = DataFolder(data, FILES)
    table = Table(folder.game(TRIPLE), TRIPLE_YAHOO.strategy, lambda: 1)
    table.start(table.new_game([Player("Ann"), Player("Falcon", "expert")]))
    yield table
    folder.close()


def test_every_move_is_on_the_disk_before_anyone_hears_of_it(table, data):
    heard = []
    table.followers.append(
        lambda change: heard.append((type(change), read_game(data / "TRIYAHOO.SAV") == table.game))
    )
    table.throw()
    table.pattern(frozenset({0, 1}))
    table.throw()
    table.score(CHANCE)
    table.undo()
    assert heard == [(kind, True) for kind in (Thrown, Chosen, Thrown, Scored, Laid)]
    assert table.said == Reopened(CHANCE)


def test_an_illegal_move_changes_nothing(table):
    before = table.game
    with pytest.raises(IllegalMove, match="no dice"):
        table.score(CHANCE)
    assert table.game is before


def test_a_person_moves_at_a_screen_and_a_computer_by_itself(table):
    table.throw()
    assert (table.mover.screen, table.mover.decide(table.game)) == (HOME, None)
    table.score(CHANCE)
    table.throw()
    assert table.computers_turn
    assert table.mover.decide(table.game) == table.strategy.advise(table.game)[0].choice


def test_a_shelved_game_can_be_read_back(table, data):
    table.throw()
    game = table.game
    assert table.start(table.new_game(game.players))
    assert [read_game(path) for path in (data / "unfinished").glob("*.YAH")] == [game]


def test_whole_tournaments_with_computers_need_no_gem(tmp_path):
    command = [sys.executable, "-m", "tests.table.unattended", tmp_path]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    rooms = {name.split(".")[1] for name in done.stdout.split() if name.startswith("gemyahoo.")}
    assert rooms <= {
        "assets",
        "causes",
        "errors",
        "language",
        "record",
        "rules",
        "storage",
        "strategy",
        "table",
    }
    assert "table" in rooms and "pygame" not in done.stdout
