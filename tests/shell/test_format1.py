"""format1/ holds settings as the first release stored them. Never edit it: every release must read them."""

import json
import shutil
from pathlib import Path

import pytest

from gemyahoo.cli.window_memory import stored_placement

SAMPLES = Path(__file__).with_name("format1")


def test_every_setting_is_in_force_and_the_keycode_still_holds(start, data):
    shutil.copytree(SAMPLES, data)
    pilot = start()
    assert pilot.form.root.name == "new_game"
    stored = json.loads((SAMPLES / "TRIYAHOO.PRF").read_bytes())
    settings = {
        key: stored[key] for key in stored.keys() - {"format", "windows", "windows_mode", "registration"}
    }
    assert settings.items() <= pilot.app.view.preferences.to_json().items()
    assert pilot.window("High Scores").rect[:2] == (404, 303)
    assert (pilot.host.mode.name, pilot.gem.machine.name) == ("800x600", "tt")
    assert pilot.host.picture == ("integer", {"border", "scanlines"})
    assert (pilot.system.sound.volume, pilot.system.sound.muted, pilot.system.troubles.waiting()) == (
        9,
        True,
        [],
    )


def test_the_pace_the_points_the_pupils_and_an_untold_notice(start, data):
    """format1-coaching/ is as frozen, and holds what the first release did not store."""
    shutil.copytree(SAMPLES.with_name("format1-coaching"), data)
    pilot = start("--game", "classic", "--players", "Ann")
    chosen = pilot.app.view.preferences
    assert (chosen.pace, chosen.show_points) == ("slow", False)
    assert [pilot.system.folder.family.person(name).coach for name in ("Zoë", "Bob")] == ["full", "full"]
    assert "Another game has turned up in CLASSIC.SAV" in pilot.text(pilot.form)
    pilot.click("OK")
    assert pilot.form is None


def test_the_desktop_the_hosts_window_and_a_4_to_3_picture(start, data):
    """format1-desktop/ is as frozen."""
    shutil.copytree(SAMPLES.with_name("format1-desktop"), data)
    (data / "games/Zoë").mkdir(parents=True)
    pilot = start("--players", "Ann")
    pilot.key("ctrl-0")
    windows = [(window.name, window.rect) for window in pilot.gem.front.windows]
    assert windows == [("TRASH", (200, 280, 300, 150)), ("C:\\SAVED\\ZOË\\*.*", (96, 40, 400, 200))]
    assert (pilot.gem.front.around.style, pilot.gem.front.around.order) == ("text", "totals")
    assert pilot.find("TRASH") == pilot.find("HARD DISK")._replace(x=600)
    assert pilot.host.picture[0] == "4:3" and pilot.system.troubles.waiting() == []
    placement = stored_placement(pilot.system.folder.settings(), pytest.fail)
    assert (placement.windowed, placement.size) == (True, (1000, 750))
