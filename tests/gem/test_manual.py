"""What docs/gem.md says is so."""

import re
from importlib import import_module
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "gem.md").read_text(encoding="utf-8")


def test_the_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names := {})
    pilot = names["pilot"]
    assert "2 so far" in pilot.text() and (tmp_path / "tally.png").read_bytes().startswith(b"\x89PNG")
    pilot.click(pilot.gadget(pilot.window("Tally"), "closer"))
    assert not pilot.gem.apps


def test_the_public_names_exist():
    rows = re.findall(r"^\| `(\w+\.\w+)` \|(.*?)\|(.*?)\|$", PAGE, re.MULTILINE)
    assert len(rows) >= 14
    for module, names, members in rows:
        found = [getattr(import_module(f"gemyahoo.gem.{module}"), name) for name in re.findall(r"\w+", names)]
        assert all(hasattr(found[0], member) for member in re.findall(r"\w+", members)), module
