"""The first screen."""

import pytest

from gemyahoo.gem.aes.events import Dropped
from gemyahoo.rules.yatzy import YATZY
from tests.fit import HARD_MODES, screen_faults
from tests.games import played, saved


@pytest.fixture
def first(start):
    return lambda *arguments: start(*arguments, first_screen=True)


def is_up(pilot):
    return bool(pilot.form) and pilot.form.root.name == "chooser"


def test_four_clicks_lead_to_the_first_throw_for_two(first):
    pilot = first()
    pilot.click("Classic Yahoo")
    pilot.type("Ann")
    pilot.click("name2")
    pilot.type("Bob")
    pilot.click("PLAY")
    pilot.click("ROLL")
    game = pilot.app.table.game
    assert (game.variant.key, list(game.names)) == ("classic", ["Ann", "Bob"]) and game.dice


def test_it_is_offered_until_a_game_has_been_up_and_the_screen_is_kept(first):
    pilot = first()
    for label, mode in ("ST mono", "st-high"), ("This screen", "960x540"), ("ST color", "st-low"):
        pilot.click(label)
        assert pilot.host.mode.name == mode and is_up(pilot)
    pilot.key("escape", "ctrl-q")
    assert not pilot.gem.apps
    pilot = first()
    pilot.key("ctrl-4")
    pilot.kill()
    pilot = first()
    assert (pilot.gem.front.name, pilot.host.mode.name) == ("Yatzy", "st-low")


def test_a_gamepads_arrows_and_one_button_reach_everything(first):
    pilot = first()
    pilot.key("down", "down", "return")
    assert pilot.host.mode.name in ("st-high", "st-low")
    pilot.key(*["right"] * 4, "left", "return")
    assert pilot.host.mode.name == "falcon-256"
    pilot.key("up", "return")
    assert pilot.gem.front.name == "TopYahtzee"


@pytest.mark.parametrize("arguments", [("--game", "yatzy"), ("--players", "Ann"), ("file",), ("used",)])
def test_it_is_skipped(first, data, tmp_path, arguments):
    if arguments == ("used",):
        data.mkdir()
        (data / "TRIYAHOO.PRF").write_text('{"format": 1}')
    given = {("file",): [saved(tmp_path, played(1))], ("used",): []}.get(arguments, arguments)
    assert not is_up(first(*given))


def test_the_desk_menu_brings_it_back_and_escape_returns(first):
    pilot = first("--game", "yatzy", "--players", "Ann")
    before = pilot.screen
    pilot.menu("Desk", "Choose a Game")
    assert is_up(pilot) and "QUIT" not in pilot.text(pilot.form)
    pilot.key("escape")
    assert pilot.gem.apps == [pilot.app] and (pilot.screen == before).all()


def test_a_dropped_game_opens(first, tmp_path):
    pilot = first()
    pilot.post(Dropped(saved(tmp_path, game := played(2, variant=YATZY))))
    assert pilot.gem.front is pilot.app and pilot.app.table.game.turns == game.turns


@pytest.mark.parametrize("mode", [*HARD_MODES, "960x540", "320x1000", "2000x200"])
def test_it_fits(first, mode):
    assert not list(screen_faults(first("--mode", mode, "--machine", "falcon").gem))
