"""Choosing a language, the catalogues, and every menu and dialog in every language."""

import json
import shutil
import string
from itertools import chain
from pathlib import Path

import pytest

from gemyahoo import language
from gemyahoo.cli.arguments import UsageError, parse
from gemyahoo.gem.vdi.charset import CHARACTERS, to_atari
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.language import ENGLISH, Language, environments_wishes, languages, speaking, tr
from gemyahoo.rules.variants import FIRST_VARIANT, VARIANTS
from tests import tour
from tests.fit import cut_labels, resource_faults, screen_faults
from tests.games import played, saved
from tests.made_up_language import LONGER, MADE_UP, REAL, foreign, texts, unmarked
from tools.languages.build import SOURCES, read
from tools.pilot import Pilot, VirtualHost

HARD = ("st-low", "falcon"), ("st-low", "ste"), ("st-medium", "falcon"), ("st-high", "ste")


@pytest.fixture
def toured(start, tmp_path):
    """Gives what a check finds at each stop. Triple Yahoo's tour has those that all games share."""

    def toured(check, variant, tongue, mode, machine):
        game = saved(tmp_path, played(-1, ("Ann", "Bob"), variant, thrown=True))
        pilot, found = start(game, "--mode", mode, "--machine", machine), {}
        # The checks read marks, and painting them would take most of the time.
        pilot.gem.repaint = lambda: None
        pilot.gem.set_language(tongue)
        names = [score.name for score in pilot.app.table.history.scores.table()]
        stops = [tour.menus(pilot, () if variant is FIRST_VARIANT else tour.SHARED), tour.game_over(pilot)]
        stops += [tour.first_screen(pilot), tour.desktop(pilot)] if variant is FIRST_VARIANT else []
        for stop in chain(*stops):
            found = dict.fromkeys(check(pilot, names), stop) | found
        return "\n".join(f"{stop}: {fault}" for fault, stop in found.items())

    return toured


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_no_menu_or_dialog_keeps_a_word_of_english(toured, variant):
    def check(pilot, names):
        # Show Info has the host's path, and Preferences the names of fonts.
        return [
            text for text in unmarked(pilot, [*names, "Top Display"], pilot.gem.overlays) if "/" not in text
        ]

    assert not (left := toured(check, variant, MADE_UP, "st-high", "ste")), left


def fit_cases():
    """The narrowest screen in the look with the wider borders is the hardest."""
    for tongue in (LONGER, *REAL):
        for variant in VARIANTS.values():
            for mode, machine in (HARD[0], HARD[-1]) if variant is FIRST_VARIANT else HARD[:1]:
                name = f"{tongue.code}-{variant.key}-{mode}-{machine}"
                yield pytest.param(variant, tongue, mode, machine, id=name)


@pytest.mark.parametrize(("variant", "tongue", "mode", "machine"), list(fit_cases()))
def test_every_menu_and_dialog_fits_with_no_cut_label(toured, variant, tongue, mode, machine):
    def check(pilot, names):
        gem = pilot.gem
        faults = *screen_faults(gem, gem.overlays), *cut_labels(gem, gem.overlays)
        return [fault for fault in faults if not fault.startswith(tuple(map(repr, names)))]

    assert not (faults := toured(check, variant, tongue, mode, machine)), faults


@pytest.mark.parametrize("tongue", [LONGER, *REAL], ids=lambda each: each.code)
def test_every_dialog_of_the_resource_files_fits(tongue):
    """Also those that no tour reaches, such as a tournament's."""
    files = "GEM.RSC", "TRIYAHOO.RSC", "DESKTOP.RSC"
    with speaking(tongue):
        faults = [
            fault
            for file in files
            for mode, machine in HARD
            for fault in resource_faults(file, MODES[mode], MACHINES[machine])
        ]
    assert not faults, "\n".join(faults)


def test_the_check_tells_which_label_is_cut_and_what_room_it_has(start):
    pilot = start("--players", "Ann", "--mode", "st-low")
    pilot.key("ctrl-p")
    pilot.form.set_label("sound", "Sound that is far too long")
    assert cut_labels(pilot.gem, [pilot.form]) == [
        "'Sound that is far too long' has 26 letters, and room for about 11"
    ]


def test_a_change_in_mid_game_shows_at_once_and_leads_back_to_the_same_picture(start, made_up):
    pilot = start("--players", "Ann,Bob")
    pilot.key("space")
    pilot.rest()
    before, game = pilot.screen, pilot.app.table.game
    pilot.menu("Options", "Language")
    pilot.click(made_up.name)
    assert foreign("Options") in pilot.text() and pilot.repaint_agrees()
    pilot.menu("Options", "Language")
    pilot.click("English")
    assert (pilot.screen == before).all() and pilot.app.table.game is game


def test_the_choice_is_remembered_also_from_the_command_line(start, data, made_up):
    pilot = start("--players", "Ann")
    pilot.key("alt-l", "end", "up", "return")
    pilot.kill()
    assert json.loads((data / "NEWDESK.INF").read_text())["language"] == "xx"
    for arguments, spoken in ((), made_up), (("--language", "EN"), ENGLISH), ((), ENGLISH):
        (pilot := start(*arguments)).kill()
        assert pilot.gem.language == spoken


@pytest.mark.parametrize(
    ("locales", "stored", "spoken"),
    [
        (["xx_YY.UTF-8"], None, MADE_UP),
        (["tlh", "xx-YY", "en"], None, MADE_UP),
        (["tlh"], None, ENGLISH),
        (["xx"], "en", ENGLISH),
        (["xx"], "gone", ENGLISH),
    ],
)
def test_the_setting_comes_before_the_system(data, made_up, locales, stored, spoken):
    data.mkdir()
    (data / "NEWDESK.INF").write_text(json.dumps({"format": 1, "language": stored}))
    (host := VirtualHost()).system_locales = locales
    (pilot := Pilot(data, "--players", "Ann", host=host)).kill()
    assert pilot.gem.language == spoken


def test_a_stored_choice_keeps_its_meaning(start, data, made_up):
    shutil.copytree(Path(__file__).parent / "shell/format1-language", data)
    assert start().gem.language == made_up


def test_the_desktop_leads_back_to_the_systems_language(start, data, made_up):
    pilot = start("--players", "Ann", "--language", "en")
    pilot.host.system_locales = ["xx"]
    pilot.key("ctrl-0", "alt-l", "home", "return")
    assert pilot.gem.language == made_up and foreign("Desk") in pilot.text()
    assert json.loads((data / "NEWDESK.INF").read_text()).get("language") is None


def test_the_first_screen_offers_it_to_keys_and_a_screen_reader(start, made_up):
    pilot = start(first_screen=True)
    assert "Language: English" in pilot.hear("right", "up")
    assert "As the system (English), checked" in pilot.hear("space")
    assert foreign("Choose a game") in pilot.hear("end", "up", "return")
    assert pilot.form.focus.name == "language"


def test_the_first_of_gettexts_variables_that_is_set_decides(monkeypatch):
    for name, value in {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "sv_FI", "LANG": "de"}.items():
        monkeypatch.setenv(name, value)
    assert environments_wishes() == ["sv_FI"]
    monkeypatch.setenv("LANGUAGE", "fr:es")
    assert environments_wishes() == ["fr", "es"]


def test_an_unknown_language_is_an_error_that_lists_the_known_ones():
    with pytest.raises(UsageError, match=f"--language: .*tlh.* is not one of {', '.join(languages())}"):
        parse(["--language", "tlh"])


@pytest.mark.parametrize(
    "content", [None, b"", b"no catalogue", b"\xde\x12\x04\x95" + bytes(4) + b"\xff" * 20]
)
def test_a_missing_or_damaged_catalogue_gives_english(monkeypatch, tmp_path, content):
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    # Catalogues are read once, so each case has a code of its own.
    if content is not None:
        (tmp_path / f"{tmp_path.name}.mo").write_bytes(content)
    with speaking(Language(tmp_path.name, "Damaged")):
        assert tr("Forget {name}", name="Ann") == "Forget Ann"


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("tongue", REAL, ids=lambda each: each.code)
def test_a_catalogue_has_every_text_with_its_placeholders_in_letters_that_our_fonts_have(tongue):
    catalogue, faults = read(SOURCES / f"{tongue.code}.po"), []
    for wanted in filter(lambda message: message.id, texts()):
        found, english = catalogue.get(wanted.id, wanted.context), forms(wanted.id)
        if not found or found.fuzzy or not all(forms(found.string)):
            faults.append(f"{english[0]!r} is not translated")
            continue
        known = set().union(*map(placeholders, english))
        for text in forms(found.string):
            # "One game" needs no figure.
            if not known - ({"n"} if wanted.pluralizable else set()) <= placeholders(text) <= known:
                faults.append(f"{text!r} must have just the placeholders {sorted(known)}")
            if lacking := {c for c in text if c not in CHARACTERS and (c.isalpha() or to_atari(c) == "?")}:
                faults.append(f"{text!r} has {sorted(lacking)}, which our fonts lack")
    assert not faults, "\n".join(faults)


def test_every_po_file_is_a_known_language():
    assert sorted(path.stem for path in SOURCES.glob("*.po")) == [each.code for each in REAL]
