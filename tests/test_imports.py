"""Imports run one way."""

import ast
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "gemyahoo"
STACKS = {"gem.vdi", "gem.aes", "gem", "rules", "record", "storage", "strategy", "sound"}
BELOW_APPS = STACKS | {"table", "views", "features", "shell"}
APPS = {f"apps.{path.parent.name}" for path in PACKAGE.glob("apps/*/__init__.py")}
MAY_IMPORT = {
    "errors": set(),
    "assets": set(),
    "language": set(),
    "causes": set(),
    "rules": set(),
    "record": {"rules"},
    "storage": {"rules", "record"},
    "strategy": {"rules"},
    "sound": set(),
    "gem.vdi": {"gem"},
    "gem.aes": {"gem", "gem.vdi"},
    "gem": {"gem.vdi", "gem.aes"},
    "table": {"rules", "record", "storage", "strategy"},
    "views": STACKS | {"table"},
    "features": STACKS | {"table", "views"},
    "shell": STACKS | {"table", "views", "features"},
    **dict.fromkeys(APPS, BELOW_APPS),
    "apps": BELOW_APPS | APPS,
    "host": STACKS,
    "web": {"gem", "gem.vdi", "gem.aes", "sound"},
    "cli": BELOW_APPS | {"host", "web", "apps", "apps.chooser", "apps.desktop", "apps.guest"},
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
                yield from ((room, path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((room, path, f"{node.module}.{alias.name}") for alias in node.names)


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
    assert [
        each
        for each in ours
        if each[2] not in {each[0], "errors", "assets", "language", "causes", *MAY_IMPORT[each[0]]}
    ] == []


def test_only_the_host_imports_pygame(found):
    assert {room for room, _, name in found if name.split(".")[0] == "pygame"} == {"host"}


def test_the_rules_need_only_the_standard_library(found):
    tops = {name.split(".")[0] for room, _, name in found if room == "rules"}
    assert tops - sys.stdlib_module_names == {"gemyahoo"}


def test_the_product_imports_neither_tools_nor_tests(found):
    assert [each for each in found if each[2].split(".")[0] in ("tools", "tests")] == []


def module_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


def test_no_modules_import_each_other_in_a_circle(found):
    """Late and typing-only imports count. Within GEM's core, whose parts all know the `Gem`, they may."""
    modules, graph = set(map(module_of, PACKAGE.rglob("*.py"))), defaultdict(set)
    for _, path, name in found:
        pair = module_of(path), name if name in modules else name.rpartition(".")[0]
        if pair[1] in modules and not all(each.startswith("gemyahoo.gem.aes.") for each in pair):
            graph[pair[0]].add(pair[1])
    assert len(list(TopologicalSorter(graph).static_order())) > 200


def test_nothing_is_imported_by_a_string(found):
    assert [each for each in found if each[2] in ("importlib", "importlib.import_module")] == []
    assert [path for path in PACKAGE.rglob("*.py") if "__import__" in path.read_text(encoding="utf-8")] == []
