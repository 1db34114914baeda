"""The tables, pages and printouts of all four games, in the made-up languages."""

from datetime import date

import pytest

from gemyahoo.apps.catalogue import GAMES
from gemyahoo.apps.triple.registration import Registration
from gemyahoo.apps.triple.registration_form import form_page
from gemyahoo.features.paper.printed_card import card_page
from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.language import speaking, worded
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.views.style.spots import ROLL, Die
from tests.fit import cut_labels, screen_faults
from tests.games import played, saved
from tests.made_up_language import LONGER, MADE_UP, REAL, english_in, foreign, unmarked
from tests.margins import margin_faults
from tests.pdf_reader import lines_of
from tests.test_fit import spot_faults

NAMES = "Ann", "Bob", "Éva", "Zoë"
each_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def in_language(pilot, language):
    pilot.gem.set_language(language)
    pilot.post()
    return pilot


@each_game
def test_a_turn_and_the_high_scores_leave_no_english(start, tmp_path, variant):
    pilot = start(saved(tmp_path, played(2, NAMES[:2], variant)))
    names = [*(score.name for score in pilot.app.table.history.scores.table()), "CLASSIC"]
    pilot.key("1")
    left = set(unmarked(in_language(pilot, MADE_UP), names))
    for key in "space", "space", "1", "tab", "down", "d", "b", "t", "f3", "f4", "f2":
        pilot.key(key)
        pilot.advance(1)
        left |= set(unmarked(pilot, names))
    assert left == set()


@each_game
def test_help_and_the_pitch_leave_no_english(start, variant):
    help = start("--players", "Ann", "--game", variant.key).app.help
    blocks = [block if isinstance(block, tuple) else (block,) for topic in help for block in topic]
    with speaking(MADE_UP):
        texts = [worded(text) for block in (*blocks, [GAMES[variant.key].pitch]) for text in block]
    assert [text for text in texts if english_in(text)] == []


@each_game
def test_every_refusal_and_forfeit_is_translated(variant):
    game = Game.new(variant, [Player("Ann")])
    for box in variant.boxes:
        if box.label == variant.five_alike_name:
            game = game.after(Throw((2,) * 5)).after(Cell(box.key, 0))
    game = game.after(Throw((2,) * 5)).after(Throw((2,) * 5))
    forfeits = (variant.forfeit(game.card, cell, game.dice, 2) for cell in variant.cells)
    reasons = [*filter(None, (*map(game.refusal, variant.cells), *forfeits))]
    with speaking(MADE_UP):
        assert reasons and not english_in(" ".join(map(worded, reasons)))


@each_game
@pytest.mark.parametrize("seats", [1, 2, 4])
def test_longer_words_fit_the_table(start, tmp_path, variant, seats):
    pilot = in_language(start(saved(tmp_path, played(-1, NAMES[:seats], variant, thrown=True))), LONGER)
    for mode in "st-low", "st-medium", "st-high":
        pilot.gem.set_mode(mode_named(mode), pilot.gem.machine)
        pilot.post()
        with speaking(LONGER):
            spots = spot_faults(pilot.gem, (ROLL, *map(Die, range(5)), *variant.cells))
            assert [*screen_faults(pilot.gem), *margin_faults(pilot), *spots] == [], mode


@each_game
@pytest.mark.parametrize("language", REAL, ids=lambda each: each.code)
def test_every_language_fits_the_table_with_no_cut_label(start, tmp_path, variant, language):
    pilot = in_language(start(saved(tmp_path, played(-1, NAMES[:2], variant, thrown=True))), language)
    for mode in "st-low", "st-medium", "st-high":
        pilot.gem.set_mode(mode_named(mode), pilot.gem.machine)
        pilot.post()
        with speaking(language):
            assert [*screen_faults(pilot.gem), *cut_labels(pilot.gem), *margin_faults(pilot)] == [], mode


@each_game
def test_a_printed_card_is_in_the_screens_language(tmp_path, variant):
    with speaking(MADE_UP):
        page = card_page(played(3, NAMES[:2], variant), date(2001, 2, 3))
    (path := tmp_path / "card.pdf").write_bytes(page.to_bytes())
    text = " ".join(lines_of(path))
    assert foreign("Twos") in text and "2001-02-03" in text and not english_in(text)


def test_the_registration_form_is_too(tmp_path):
    with speaking(LONGER):
        page = form_page(Registration("Ann"), date(2001, 2, 3))
    (path := tmp_path / "form.pdf").write_bytes(page.to_bytes())
    assert len(lines := lines_of(path)) > 10 and not english_in(" ".join(lines))
