"""Imports run one way."""

import ast
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "gemyahoo"
STACKS = {"gem.vdi", "gem.aes", "gem", "rules", "storage", "strategy", "sound"}
MAY_IMPORT = {
    "errors": set(),
    "assets": set(),
    "rules": set(),
    "storage": {"rules"},
    "strategy": {"rules"},
    "sound": set(),
    "gem.vdi": {"gem"},
    "gem.aes": {"gem", "gem.vdi"},
    "gem": {"gem.vdi", "gem.aes"},
    "table": STACKS,
    "apps.desktop": STACKS | {"table"},
    "apps.triple": STACKS | {"table"},
    "apps.top": STACKS | {"table"},
    "apps": set(),
    "host": STACKS,
    "cli": STACKS | {"table", "host", "apps.desktop", "apps.triple", "apps.top"},
    "__main__": {"cli"},
    "__init__": set(),
}


def room_of(parts):
    return next(name for name in (".".join(parts[:2]), parts[0]) if name in MAY_IMPORT)


def imports():
    """Every import in the package, wherever it stands, as (room, file, module)."""
    for path in PACKAGE.rglob("*.py"):
        room = room_of(path.relative_to(PACKAGE).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((room, path.name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((room, path.name, f"{node.module}.{alias.name}") for alias in node.names)


@pytest.fixture(scope="module")
def found():
    return list(imports())


def test_a_room_imports_only_those_below_it(found):
    ours = [
        (room, file, room_of(name.split(".")[1:]))
        for room, file, name in found
        if name.startswith("gemyahoo.")
    ]
    assert len(ours) > 100
    assert [each for each in ours if each[2] not in {each[0], "errors", "assets", *MAY_IMPORT[each[0]]}] == []


def test_only_the_host_imports_pygame(found):
    assert {room for room, _, name in found if name.split(".")[0] == "pygame"} == {"host"}


def test_the_rules_need_only_the_standard_library(found):
    tops = {name.split(".")[0] for room, _, name in found if room == "rules"}
    assert tops - sys.stdlib_module_names == {"gemyahoo"}


def test_the_product_imports_neither_tools_nor_tests(found):
    assert [each for each in found if each[2].split(".")[0] in ("tools", "tests")] == []
