import json
from datetime import date

from gemyahoo.apps.catalogue import FILES
from gemyahoo.cli.main import main
from gemyahoo.rules.game import Player
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.folder import DataFolder
from tests.games import finish, played


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_record_is_printed_and_no_file_changes(tmp_path, capsys):
    games = [played(names=("Ann", Player("Falcon", "expert")), seed=seed) for seed in (1, 2)]
    store = (folder := DataFolder(tmp_path, FILES)).game(TRIPLE)
    for game in games:
        finish(store, game, date(2026, 3, 1))
    for game in played(3, ("Bob",), seed=3), played(1, seed=4):
        store.keep(game)
    folder.close()
    (tmp_path / "archive/TRIYAHOO.IDX").write_text("{")
    (tmp_path / "archive/triple/BROKEN.YAH").write_text("{")
    before, totals = files(tmp_path), [game.cards[0].total for game in games]

    assert main(["stats", "--json", "--data-dir", str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    ann, bob, falcon = json.loads(out)["players"]
    wins = sum(0 in game.leaders for game in games)
    assert [ann[key] for key in ("games", "wins", "mean", "best")] == [2, wins, sum(totals) / 2, max(totals)]
    assert (ann["abandoned"], bob["abandoned"], bob["mean"], falcon["computer"]) == (0, 1, None, "expert")
    assert "BROKEN.YAH" in err

    assert main(["stats", "--data-dir", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[4].split() == ["Bob", "0", "0", "-", "-", "0", "1"]
    assert files(tmp_path) == before


def test_a_missing_data_folder_is_not_made(tmp_path, capsys):
    assert main(["stats", "--game", "top", "--json", "--data-dir", str(tmp_path / "none")]) == 0
    assert json.loads(capsys.readouterr().out) == {"game": "top", "players": []}
    assert not files(tmp_path)
