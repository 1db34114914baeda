import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.record.entrants import Entrant
from gemyahoo.rules.game import Game, Player
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.games.saved_game import read_game, write_game
from tests.games import clear_scores, finish, statistics_of
from tests.rules.games import ANN, BOB, EXPERT, played, scored
from tests.storage.faults import contents
from tests.systems import make_link

TODAY = date(2026, 3, 1)


def test_reading_creates_nothing(folder, home):
    for variant, playing, scores in ((TRIPLE, 1, 10), (TOP, 2, 20)):
        store = folder.game(variant)
        assert store.players() == tuple(Entrant(f"Player-{n}", None, n <= playing) for n in (1, 2, 3, 4))
        history = store.history
        assert (store.resume(), store.preferences(), history.tournament.read()) == (None, {}, None)
        assert (len(history.scores.table()), statistics_of(store).games) == (scores, 0)
        assert history.game("x") is None
        store.gather()
        store.drop()
    assert folder.settings() == {} and folder.update_settings()
    assert folder.take_notices() == [] and not home.exists()


def test_the_default_folder_is_the_users_own():
    assert DataFolder(None, FILES).path.name == "gemyahoo"


def test_each_game_resumes_until_it_is_dropped(folder, launch, home):
    games = {variant: played(variant, (ANN, EXPERT), turns=7) for variant in (TRIPLE, TOP)}
    for variant, game in games.items():
        assert folder.game(variant).keep(game)
    assert set(contents(home)) == {"TRIYAHOO.SAV", "TOPYAHTZ.SAV"}
    folder.close()
    later = launch()
    assert {variant: later.game(variant).resume() for variant in games} == games
    later.game(TOP).drop()
    assert (set(contents(home)), later.take_notices()) == ({"TRIYAHOO.SAV"}, [])


def test_the_autosave_is_known_through_links(folder, home, tmp_path):
    folder.game(TOP).keep(played(TOP, turns=1))
    make_link(tmp_path / "soft.YAH", home / "TOPYAHTZ.SAV")
    (tmp_path / "hard.YAH").hardlink_to(home / "TOPYAHTZ.SAV")
    write_game(tmp_path / "copy.YAH", played(TOP, turns=1))
    names = ["soft.YAH", "hard.YAH", "data/../data/TRIYAHOO.SAV", "copy.YAH", "none.YAH"]
    assert [folder.is_autosave(tmp_path / name) for name in names] == [True] * 3 + [False] * 2


def test_shelved_games_get_safe_names_of_their_own(folder):
    game = played(TRIPLE, (Player("../Ann:*"), Player("?")), turns=3)
    paths = [folder.game(TRIPLE).shelf.put(game) for _ in range(2)]
    assert sorted(folder.unfinished.iterdir()) == sorted(paths)
    assert all(path.match("Ann+Player-triple-*.YAH") and read_game(path) == game for path in paths)


def test_an_autosave_that_was_never_resumed_is_shelved_not_replaced(folder, home):
    home.mkdir()
    write_game(home / "TRIYAHOO.SAV", played(turns=3))
    folder.game(TRIPLE).keep(Game.new(TRIPLE, [BOB]))
    assert list(map(read_game, folder.unfinished.iterdir())) == [played(turns=3)]
    assert str(Path("unfinished/TRIYAHOO-Ann-triple")) in folder.take_notices()[0]


def test_settings_persist_with_the_keys_of_other_releases(folder, launch, home):
    home.mkdir()
    for name in ("TRIYAHOO.PRF", "NEWDESK.INF"):
        (home / name).write_bytes('{"Format": 1, "ROLL": 1, "future": [1],}'.encode("utf-16"))
    store = folder.game(TRIPLE)
    assert store.save_preferences({"Roll": 2}) and folder.update_settings(mode="st-low")
    assert store.save_players([Entrant(" Zoë ", None, True), Entrant("", "novice", True)])
    later = launch()
    assert later.settings() == {"roll": 1, "future": [1], "mode": "st-low"}
    assert later.game(TRIPLE).preferences() == {"roll": 2, "future": [1]}
    assert later.game(TRIPLE).players()[:3] == (
        Entrant("Zoë", None, True),
        Entrant("Player-2", "novice", True),
        Entrant("Player-3"),
    )
    assert later.game(TOP).preferences() == {} and not (home / "TOPPLAYR.DAT").exists()
    assert all(json.loads(content.decode())["format"] == 1 for content in contents(home).values())


def test_a_finished_game_enters_once_with_its_marks_and_without_computers(folder, launch):
    game, store = (
        replace(played(TRIPLE, (ANN, EXPERT, BOB)), seed=4, assisted=frozenset({2})),
        folder.game(TRIPLE),
    )
    entries = finish(store, game, TODAY)
    assert sorted(entries) == [
        (game.players[seat].name, game.cards[seat].total, TODAY, game.id, seat, True, seat == 2)
        for seat in (0, 2)
    ]
    later = launch().game(TRIPLE)
    assert finish(later, game, date(2026, 3, 2)) == entries
    table = later.history.scores.table()
    assert later.history.places(game) == {table.index(entry) + 1: entry for entry in entries}
    assert [score.total for score in table] == sorted((score.total for score in table), reverse=True)
    assert (len(table), statistics_of(later).games, later.history.game(game.id)) == (10, 1, game)


def test_of_equal_totals_the_older_stays_ahead(folder):
    for number in range(12):
        finish(folder.game(TRIPLE), replace(played(), id=f"game-{number}"), TODAY)
    ids = [score.game_id for score in folder.game(TRIPLE).history.scores.table() if score.game_id]
    assert ids == [f"game-{number}" for number in range(len(ids))] and 3 < len(ids) < 10
    assert folder.game(TRIPLE).history.places(replace(played(), id="another")) == {}
    assert statistics_of(folder.game(TRIPLE)).games == 12


def test_the_worst_first_game_of_top_enters_for_all_four(folder):
    game = Game.new(TOP, [ANN] * 4)
    while not game.finished:
        box, column = game.card.legal_cells[0]
        faces = "11111" if box in ("minimum", "maximum") else "22334" if box in ("ones", "fives") else "11556"
        game = scored(game, "11223" if box == "sixes" else faces, box, column + 1, throws=2)
    assert game.card.total == 15
    assert len(finish(folder.game(TOP), game, TODAY)) == 4


def test_clearing_keeps_a_backup_and_lets_no_game_in_again(folder, home):
    store = folder.game(TRIPLE)
    first = store.history.scores.table()
    for number in range(2):
        finish(store, played(number=number), TODAY)
        table = (home / "HIGHSCOR.DAT").read_bytes()
        assert clear_scores(store) and clear_scores(store)
        assert (home / ("HIGHSCOR.BAK", "HIGHSCOR-2.BAK")[number]).read_bytes() == table
    assert finish(store, played(), TODAY) == [] and store.history.scores.table() == first


@pytest.mark.parametrize("id", ["../../out", "con", "a/b\\c", "ид"])
def test_any_id_stays_inside_the_archive(folder, home, id):
    game = replace(played(), id=id)
    (entry,) = finish(folder.game(TRIPLE), game, TODAY)
    assert folder.game(TRIPLE).history.game(entry.game_id) == game
    assert [len(path.stem) for path in (home / "archive/triple").iterdir()] == [32]
