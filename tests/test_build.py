"""The committed fonts, resource files and sounds are what their sources give."""

import pytest

from gemyahoo.rules.variants import VARIANTS
from tools.build import CHECKOUT, PARTS, build


def test_every_game_is_built():
    assert set(VARIANTS) <= set(PARTS)


@pytest.mark.parametrize("part", PARTS)
def test_the_sources_give_the_committed_bytes(part):
    files = build(part)
    assert files
    assert [name for name, content in files.items() if (CHECKOUT / name).read_bytes() != content] == []
    if part == "fonts":
        assert set(files) == {f"fonts/{path.name}" for path in (CHECKOUT / "fonts").iterdir()}
