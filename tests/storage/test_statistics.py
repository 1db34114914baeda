import csv
import json
from dataclasses import replace
from datetime import date

import pytest

from gemyahoo.features.reports.export import export_csv
from gemyahoo.record.statistics import Statistics, chance_if_fair, verdict
from gemyahoo.record.summary import summary_of
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.disk.json_file import FileError
from tests.games import archived_ids, finish, statistics_of
from tests.rules.games import ANN, BOB, EXPERT, dice, played, scored
from tests.storage.faults import contents, full_disk, intercepted

DAY = date(2026, 3, 1)


def sixes_against_junk():
    """Ann throws five sixes every turn; Bob throws 1 2 2 4 5, then the first die again, for another 1."""
    game = Game.new(TRIPLE, [ANN, BOB], id="loaded")
    for cell in TRIPLE.cells:
        game = scored(game, "66666", cell.box, cell.column + 1)
        game = game.after(Throw(dice("12245"))).after(Throw(dice("12245"), frozenset({0}))).after(cell)
    return game


def added_up(*games):
    summaries = (summary_of(replace(game, id=str(n)), DAY) for n, game in enumerate(games))
    return Statistics(games[0].variant, tuple(summaries))


@pytest.fixture
def store(folder):
    store = folder.game(TRIPLE)
    for number in range(4):
        finish(store, played(TRIPLE, (ANN, EXPERT), number), date(2026, 3, 1 + number // 2))
    return store


def test_the_figures_of_a_known_game(folder):
    store, game, solitaire = folder.game(TRIPLE), sixes_against_junk(), played(TRIPLE, (Player("ANN"),))
    finish(store, game, DAY)
    ann, bob = statistics_of(store).players
    assert (ann.games, ann.wins, ann.yahoo_rate, ann.bonus_rate) == (1, 1, 1, 0)
    assert (bob.games, bob.wins, bob.yahoo_rate, bob.best) == (1, 0, 0, (14 + 14) * 6)
    assert list(bob.box_means.values()) == [1, 4, 0, 4, 5, 0, 0, 0, 0, 0, 0, 0, 14]
    assert (ann.faces, bob.faces) == ((0, 0, 0, 0, 0, 195), (78, 78, 0, 39, 39, 0))
    assert "unfair" in statistics_of(store).verdict
    finish(store, solitaire, DAY)
    ann, _ = statistics_of(store).players
    assert (ann.games, len(ann.outcomes), ann.wins, ann.yahoo_rate) == (2, 1, 1, 0.5)
    assert (ann.mean, ann.best) == ((game.cards[0].total + solitaire.card.total) / 2, game.cards[0].total)


def test_bonuses_are_counted_by_column():
    game = Game.new(TOP, [ANN])
    while not game.finished:
        box, column = game.card.legal_cells[0]
        game = scored(game, [TOP.box(box).face or 1] * 5, box, column + 1, throws=2)
    statistics = added_up(game)
    assert (statistics.players[0].bonus_rate, statistics.players[0].yahoo_rate) == (0.75, 0.75)


def test_neither_statistics_nor_a_new_game_read_the_archived_games(store, launch):
    store.history.archive.read_all()
    opened, store = [], launch().game(TRIPLE)
    with intercepted(lambda name, arguments: name == "open file" and opened.append(arguments[0].suffix)):
        finish(store, played(), DAY)
        assert statistics_of(store).games == 5
    assert ".IDX" in opened and ".YAH" not in opened


@pytest.mark.parametrize(
    "spoil",
    [
        None,
        lambda text: text[:50],
        lambda text: text.replace('"Ann"', '"Eve"'),
        lambda text: text.replace('"format": 2', '"format": 3'),
        lambda text: json.dumps(json.loads(text) | {"games": 5}),
    ],
)
def test_an_index_that_does_not_suit_is_made_again_without_a_word(store, launch, home, spoil):
    before, path = statistics_of(store).finished, home / "archive/TRIYAHOO-1.IDX"
    content = path.read_text()
    path.unlink()
    if spoil:
        path.write_text(spoil(content))
    assert statistics_of((later := launch()).game(TRIPLE)).finished == before
    assert path.read_text() == content
    assert later.take_notices() == [] and not list(home.rglob("*.BAD"))


def test_the_index_follows_the_archive_and_keeps_the_skills(store, launch, home, tmp_path):
    ids = archived_ids(store)
    store.history.archive.note_skills(store.history.game(ids[2]), [-80.04, -1])
    store.history.archive.note_skills(replace(played(), id=ids[1]), [-5])
    first = home / f"archive/triple/{ids[0]}.YAH"
    first.rename(tmp_path / "away")
    assert archived_ids(store) == ids[1:]
    (tmp_path / "away").rename(first)
    assert archived_ids(store) == ids
    players = statistics_of(launch().game(TRIPLE)).players
    assert [player.skills for player in players] == [[(date(2026, 3, 2), skill)] for skill in (-80, -1)]
    assert players[0].totals == [store.history.game(id).cards[0].total for id in ids]


def test_a_large_archive_has_pages_and_one_more_game_rewrites_one(store, launch, home, monkeypatch):
    monkeypatch.setattr("gemyahoo.storage.history.archive.GAMES_A_PAGE", 3)
    store.history.archive.read_all()
    before = contents(home / "archive")
    finish(store, played(), DAY)
    assert archived_ids(store) == archived_ids(launch().game(TRIPLE))
    changed = {name for name, content in contents(home / "archive").items() if before.get(name) != content}
    assert changed == {"TRIYAHOO-2.IDX", f"triple/{played().id}.YAH"} and "TRIYAHOO-1.IDX" in before


def test_a_damaged_archived_game_is_set_aside(store, folder, home):
    id = archived_ids(store)[0]
    (home / f"archive/triple/{id}.YAH").write_text("{")
    assert store.history.game(id) is None
    assert "set aside" in folder.take_notices()[0]
    assert statistics_of(store).games == 3


def test_statistics_need_no_room_on_the_disk(store, launch):
    with full_disk():
        assert statistics_of(launch().game(TRIPLE)).games == 4


def test_one_seed_played_often_does_not_make_the_dice_look_unfair():
    statistics = added_up(*[replace(played(), seed=0)] * 50)
    faces = statistics.players[0].faces
    assert "unfair" in verdict(faces)
    assert statistics.verdict == verdict([count // 50 for count in faces])


@pytest.mark.parametrize(("chi2", "chance"), [(0, 1), (4.351, 0.5), (11.070, 0.05), (20.515, 0.001)])
def test_the_chance_agrees_with_the_chi_square_table(chi2, chance):
    off = (chi2 * 1000 / 2) ** 0.5
    assert chance_if_fair([1000 + off, 1000 - off, *[1000] * 4]) == pytest.approx(chance, rel=1e-3)


def test_verdicts():
    assert "Too few" in verdict([0] * 6)
    assert "Probably just luck" in verdict([128, 72, 100, 100, 100, 100])


def test_names_stay_text_in_the_csv(tmp_path):
    names = ["=1+1", "@A1", "-2", "+3", "＝1", 'a;"b",c', "Zoë 山田"]
    statistics = added_up(*(replace(played(), players=(Player(name),)) for name in names))
    export_csv(tmp_path / "stats.csv", statistics)
    content = (tmp_path / "stats.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(content.decode("utf-8-sig").splitlines(), strict=True))
    assert {row["player"] for row in rows} == {*(f"'{name}" for name in names[:5]), *names[5:]}
    assert (rows[0]["best"], rows[0]["mean_skill"]) == (str(played().card.total), "")
    assert rows[0]["thrown_6"] == str(statistics.players[0].faces[5])
    with pytest.raises(FileError, match="can't be written"):
        export_csv(tmp_path, statistics)
