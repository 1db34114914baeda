"""The committed fonts, resource files and sounds are what their sources give."""

import pytest

from tools.build import CHECKOUT, PARTS, build


@pytest.mark.parametrize("part", PARTS)
def test_the_sources_give_the_committed_bytes(part):
    files = build(part)
    assert files
    assert [name for name, content in files.items() if (CHECKOUT / name).read_bytes() != content] == []
    if part == "fonts":
        assert set(files) == {f"fonts/{path.name}" for path in (CHECKOUT / "fonts").iterdir()}
