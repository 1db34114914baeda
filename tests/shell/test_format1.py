"""format1/ holds settings as the first release stored them. Never edit it: every release must read them."""

import json
import shutil
from pathlib import Path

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
    assert (chosen.pace, chosen.show_points, chosen.pupils) == ("slow", False, ("Zoë", "Bob"))
    assert "Another game has turned up in CLASSIC.SAV" in pilot.text(pilot.form)
    pilot.click("OK")
    assert pilot.form is None
