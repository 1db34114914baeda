import json
import re
from dataclasses import replace
from datetime import date

import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.rules.top import TOP
from gemyahoo.storage.folder import DataFolder
from tests.cli.command import complaint, output
from tests.games import finish
from tests.rules.games import played


def test_each_game_has_its_table(tmp_path):
    game = replace(played(TOP), seed=1, assisted=frozenset({0}))
    finish(DataFolder(tmp_path, FILES).game(TOP), game, date(2026, 3, 1))
    text = output("--data-dir", tmp_path, "scores", "--game", "top")
    assert re.search(rf"^12\. +Ann +{game.card.total} +2026-03-01 +seeded, assisted$", text, re.M)
    top = json.loads(output("scores", "--game", "top", "--json", "--data-dir", tmp_path))["scores"]
    triple = json.loads(output("scores", "--json", "--data-dir", tmp_path))["scores"]
    assert (len(top), top[11]["name"], top[11]["total"]) == (20, "Ann", game.card.total)
    assert (len(triple), triple[0]["total"]) == (10, 1500)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"{", "cut short"), (b'{"format": 9}', "newer"), (b"\0\1\2\3", "1994")]
)
def test_a_bad_table_is_an_error_and_stays_where_it_is(tmp_path, content, cause):
    path = tmp_path / "HIGHSCOR.DAT"
    path.write_bytes(content)
    assert re.search(rf"HIGHSCOR\.DAT: .*{cause}", complaint("scores", "--data-dir", tmp_path))
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], content)
