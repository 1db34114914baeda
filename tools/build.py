"""Remakes the fonts, resource files and sounds from their sources, byte for byte."""

import argparse
from importlib import import_module
from pathlib import Path

from gemyahoo.storage.atomic import write_atomically

CHECKOUT = Path(__file__).resolve().parents[1]
PARTS = {
    "fonts": "tools.fonts.build",
    "sounds": "tools.sounds.build",
    "icons": "tools.art.icons",
    "gem": "tools.resources.system",
    "triple": "tools.resources.triple",
    "top": "tools.resources.top",
}


def build(part: str) -> dict[str, bytes]:
    """The files of one part, by their path in the checkout."""
    files: dict[str, bytes] = import_module(PARTS[part]).build()
    return files


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all if none")
    parts = parser.parse_args().parts
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}")
    for part in parts or PARTS:
        for name, content in build(part).items():
            path = CHECKOUT / name
            if not path.is_file() or path.read_bytes() != content:
                path.parent.mkdir(exist_ok=True)
                write_atomically(path, content)
                print(f"wrote {name}")


if __name__ == "__main__":
    main()
