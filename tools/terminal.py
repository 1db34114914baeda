"""How the tools talk to a terminal: their arguments, figures and errors."""

import argparse
import json
import sys
from collections.abc import Collection, Mapping
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    def fail(self, cause: object) -> int:
        """Say why, and return the exit status."""
        print(f"{self.prog}: {cause}", file=sys.stderr)
        return 1

    def error(self, message: str) -> NoReturn:
        self.fail(message)
        self.exit(2)


def chosen(tool: str, description: str | None, known: Collection[str], noun: str, metavar: str) -> list[str]:
    """Those of the known names that the command line gives; all, if it gives none."""
    parser = argparse.ArgumentParser(prog=f"python -m tools.{tool}", description=description)
    parser.add_argument("names", nargs="*", metavar=metavar, help=f"any of {', '.join(known)}; all if none")
    names: list[str] = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no {noun} {unknown[0]!r}")
    return names or list(known)


def print_figures(figures: Mapping[str, object], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
        return
    for key, value in figures.items():
        # Quoted as in JSON, so that a name from a file can't steer the terminal.
        print(f"{key}: {json.dumps(value)}")
