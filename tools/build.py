"""Remakes the fonts, resource files and sounds from their sources, byte for byte."""

from importlib import import_module
from pathlib import Path

from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.atomic import write_atomically
from tools.terminal import chosen

CHECKOUT = Path(__file__).resolve().parents[1]
PARTS = {
    "fonts": "tools.fonts.build",
    "sounds": "tools.sounds.build",
    "icons": "tools.art.icons",
    "faces": "tools.art.computers",
    "desktop": "tools.resources.desktop",
    "gem": "tools.resources.system",
    **{game: f"tools.resources.{game}" for game in VARIANTS},
}


def build(part: str) -> dict[str, bytes]:
    """The files of one part, by their path in the checkout."""
    files: dict[str, bytes] = import_module(PARTS[part]).build()
    return files


def main() -> None:
    for part in chosen("build", __doc__, PARTS, "part", "PART"):
        for name, content in build(part).items():
            path = CHECKOUT / name
            if not path.is_file() or path.read_bytes() != content:
                path.parent.mkdir(exist_ok=True)
                write_atomically(path, content)
                print(f"wrote {name}")


if __name__ == "__main__":
    main()
