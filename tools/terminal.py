"""How the inspecting tools talk: figures on standard output, an error as one line."""

import argparse
import json
import sys
from collections.abc import Mapping
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    def fail(self, cause: object) -> int:
        """Say why, and return the exit status."""
        print(f"{self.prog}: {cause}", file=sys.stderr)
        return 1

    def error(self, message: str) -> NoReturn:
        self.fail(message)
        self.exit(2)


def print_figures(figures: Mapping[str, object], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(figures))
        return
    for key, value in figures.items():
        # Quoted as in JSON, so that a name from a file can't steer the terminal.
        print(f"{key}: {json.dumps(value)}")
