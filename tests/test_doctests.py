"""Every example in a docstring runs."""

import doctest
from importlib import import_module

import pytest

from tools.bootstrap import CHECKOUT

MODULES = sorted(
    ".".join(path.relative_to(CHECKOUT).with_suffix("").parts)
    for top in ("gemyahoo", "tools")
    for path in (CHECKOUT / top).rglob("*.py")
    if ">>> " in path.read_text(encoding="utf-8")
)


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_give_what_they_show(name):
    result = doctest.testmod(import_module(name))
    assert result.attempted and not result.failed
