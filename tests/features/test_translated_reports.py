"""The coach, the reports, tournaments and the Guests dialog leave no English, and have room for longer words.

Each tour yields wherever it shows something new.
"""

from datetime import date

import pytest

from gemyahoo.gem.aes import marks
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.names import cut
from gemyahoo.record.people import Coaching
from gemyahoo.rules.game import Player, Throw
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.rules.yatzy import YATZY
from tests.fit import cut_labels, screen_faults
from tests.games import finish, played, saved
from tests.made_up_language import LONGER, REAL, english_in, shown_texts
from tests.rules.tournaments import NAMES, by_chance, new


def advice(start, folder):
    for key, turns in ("triple", 0), ("top", 0), ("classic", -1):
        game = played(turns, NAMES[:2], VARIANTS[key]).after(Throw((6, 6, 6, 6, 1)))
        pilot = start(saved(folder, game))
        pilot.app.store.family.choose(game.player.name, coach=Coaching.FULL)
        pilot.key("2", "3", "4", "space")
        yield pilot
        pilot.click("show me")
        yield pilot
        pilot.kill()


def review(start, folder):
    for variant in VARIANTS["top"], YATZY:
        pilot = start(saved(folder, played(names=NAMES[:2], variant=variant)))
        for key in "f5", "right", "right", "1":
            pilot.key(key)
            yield pilot
        pilot.kill()


def statistics(start, folder):
    pilot = start("--game", "classic", "--players", "Ann")
    pilot.key("f6")
    yield pilot
    pilot.key("escape")
    for day in 1, 2, 3:
        finish(pilot.app.store, played(None, NAMES[:2], VARIANTS["classic"], day), date(2026, 3, day))
    pilot.key("f6")
    pilot.advance(2)
    for _ in pilot.gem.top_window.pages:
        yield pilot
        pilot.key("right")
    pilot.key("shift-f5")
    assert pilot.form.root.name == "earlier_games"
    yield pilot


def tournaments(start, folder):
    pilot = start("--game", "triple", "--players", "Ann,Bob")
    pilot.key("ctrl-t")
    yield pilot
    pilot.key("escape")  # The first one only empties the field.
    for cup in (
        by_chance(new(5, "league", 2), most=3),
        by_chance(new(8, "league", duplicate=True), most=1),
        new(8, "knockout", duplicate=True),
        by_chance(new(3, "series", 3), most=1),
        by_chance(new(7, "knockout", 3), most=2),
        new([Player("Ann", "expert"), Player("Bob", "novice")]),
        by_chance(new(8)),
    ):
        pilot.key("escape")
        pilot.app.store.history.tournament.begin(cup)
        pilot.key("ctrl-t")
        yield pilot
        pilot.app.store.history.tournament.end(cup)
    pilot.click("podium")
    yield pilot


def guests(start, folder):
    pilot = start("--game", "classic", "--players", "guest:Bob,Ann,guest:Cy")
    pilot.key("ctrl-i")
    yield pilot
    pilot.click("revoke")
    yield pilot
    pilot.key("escape")
    pilot.click("played_by")
    pilot.key("down", "return")
    yield pilot


TOURS = advice, review, statistics, tournaments, guests


def in_longer_words(start, mode="st-low", machine="falcon", language=LONGER):
    def started(*arguments):
        pilot = start(*arguments, "--mode", mode, "--machine", machine)
        pilot.gem.set_language(language)
        pilot.rest()
        return pilot

    return started


@pytest.mark.parametrize(("tour", "mode"), [*((tour, "st-low") for tour in TOURS), (review, "st-high")])
def test_all_is_translated_and_fits(start, tmp_path, monkeypatch, tour, mode):
    faults = set()

    def noting_cut(text, fits):
        if not fits(to_atari(text)) and not text.isascii():
            faults.add(f"{text!r} is cut")
        return cut(text, fits)

    monkeypatch.setattr(marks, "cut", noting_cut)
    for pilot in tour(in_longer_words(start, mode), tmp_path):
        front = pilot.form or pilot.gem.top_window
        texts = list(filter(None, shown_texts(pilot.gem, [front])))
        assert texts
        # A text that begins with "#" is the secret of a link.
        faults.update(f"{text!r} is English" for text in texts if english_in(text, NAMES) and text[0] != "#")
        faults.update(screen_faults(pilot.gem))
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("language", REAL, ids=lambda each: each.code)
@pytest.mark.parametrize("tour", TOURS)
def test_every_language_fits_with_no_cut_label(start, tmp_path, tour, language):
    faults = set()
    for pilot in tour(in_longer_words(start, language=language), tmp_path):
        faults.update(screen_faults(pilot.gem), cut_labels(pilot.gem, [pilot.form or pilot.gem.top_window]))
    assert not faults, "\n".join(sorted(faults))


def test_the_statistics_buttons_share_a_popup_where_their_words_are_too_long(start, monkeypatch):
    pilot = in_longer_words(start)("--game", "classic", "--players", "Ann")
    monkeypatch.setattr(LONGER.catalogue, "pgettext", lambda context, text: f"{text}!!" if context else text)
    finish(pilot.app.store, played(variant=VARIANTS["classic"]), date(2026, 3, 1))
    pilot.key("f6")
    assert "Classic Yahoo" in pilot.text(pilot.gem.top_window)
    pilot.choose("more", "Earlier Games...")
    assert pilot.form["row0"].text.startswith("2026-03-01")
