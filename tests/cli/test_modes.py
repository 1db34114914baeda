import json
import re

from gemyahoo.gem.vdi.modes import MODES
from tests.cli.command import output


def test_every_mode_is_listed():
    text = output("modes")
    assert re.search(r"^st-medium +640x200 +4 +tall +ste$", text, re.M)
    assert set(MODES) <= set(text.split())
    assert "320x200 to 3840x2160" in text
    assert [mode["name"] for mode in json.loads(output("modes", "--json"))["modes"]] == list(MODES)
