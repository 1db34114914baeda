"""format1/ is a data folder as the first release left it. Never edit it: every release must open it whole."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from gemyahoo.record.entrants import Entrant
from gemyahoo.rules.game import Player
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.storage.games.saved_game import read_game, read_saved
from tests.games import archived_ids
from tests.storage.faults import contents

SAMPLES = Path(__file__).with_name("format1")


@pytest.fixture
def folder(launch, home):
    shutil.copytree(SAMPLES, home)
    folder = launch()
    yield folder
    assert folder.take_notices() == []
    assert contents(home) == contents(SAMPLES)


@pytest.mark.parametrize(("variant", "totals"), [(TRIPLE, [53, 17]), (TOP, [29, 17])])
def test_the_game_in_progress_and_the_settings(folder, variant, totals):
    store = folder.game(variant)
    game = store.autosave.resume()
    assert [card.total for card in game.cards] == totals
    assert (game.players, game.throws[-1]) == (
        (Player("Zoë"), Player("Falcon", "expert")),
        ((6, 2, 3, 4, 5), {0, 1}),
    )
    assert store.players()[1:3] == (Entrant("Falcon", "expert", True), Entrant("山田", None, False))
    assert store.preferences() == {"sample": variant.key}
    assert folder.settings() == {"mode": "st-low", "machine": "st", "game": "top"}


@pytest.mark.parametrize(("variant", "rank", "total", "ones"), [(TRIPLE, 6, 685, 52), (TOP, 1, 471, 72)])
def test_the_finished_games(folder, variant, rank, total, ones):
    store, id = folder.game(variant), f"{variant.key}-1-3"
    assert store.history.scores.table()[rank - 1] == ("Zoë", total, date(2026, 3, 1), id, 0, True, True)
    game = store.history.game(id)
    assert (game.card.total, game.seed, game.assisted) == (total, 3, {0})
    store.history.archive.read_all(mending=False)
    (player,) = folder.statistics(variant, [], mending=False).players
    assert (player.totals, player.faces[0]) == ([total], ones)


def test_the_tournaments(folder):
    league, cup = (folder.game(variant).history.tournament.read() for variant in (TRIPLE, TOP))
    players = Player("Zoë"), Player("Falcon", "expert"), Player("山田")
    assert (league.terms, league.seed) == ((players, "league", 2, True), 7)
    assert [(tally.player, tally.points) for _, tally in league.table] == [(1, 4), (0, 1), (2, 1)]
    (hidden,) = league.held
    assert league.hides(hidden) and (hidden.seed, hidden.card.total) == (7102, league.results[3][0])
    assert (league.next.players, len(league.current.turns), league.adjourned) == ((2,), 2, True)
    assert cup.terms == (players, "knockout", 1, False)
    assert (cup.results, cup.champions) == (((900, 900), (810, 880), (950, 940)), (players[0],))


def test_a_saved_game(folder):
    game, preferences = read_saved(folder.games / "SAVED.YAH")
    assert (game.card.total, game.seeded, preferences) == (23 + 2 * 17, True, {"sample": "saved"})


def test_a_game_with_a_computers_turn_undone(folder):
    game, _ = read_saved(folder.games / "UNDONE.YAH")
    assert game.recalled == ((1, 0, (1, 6, 1, 5, 6)), (1, 1, (5, 6, 4, 4, 6)), (1, 2, (1, 6, 2, 1, 6)))


def test_a_held_card_is_taken_in_once_and_stays_hidden(launch, home):
    shutil.copytree(SAMPLES, home)
    before = launch().game(TRIPLE).history.tournament.read()
    for _ in range(2):
        (store := launch().game(TRIPLE)).gather()
        assert store.history.tournament.read() == replace(before, held=())
        assert tuple(map(read_game, home.glob("hidden/triple/*"))) == before.held
        assert archived_ids(store) == ["triple-1-3"]
