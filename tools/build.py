"""Remakes the fonts, resource files, sounds and catalogues from their sources, byte for byte."""

from gemyahoo.storage.disk.atomic import write_atomically
from tools.art import computers, icons
from tools.bootstrap import CHECKOUT
from tools.fonts import build as fonts
from tools.languages import build as languages
from tools.resources import chooser, classic, desktop, system, top, triple, yatzy
from tools.sounds import build as sounds
from tools.terminal import chosen

PARTS = {
    "fonts": fonts.build,
    "sounds": sounds.build,
    "icons": icons.build,
    "faces": computers.build,
    "desktop": desktop.build,
    "chooser": chooser.build,
    "gem": system.build,
    "triple": triple.build,
    "top": top.build,
    "classic": classic.build,
    "yatzy": yatzy.build,
    "languages": languages.build,
}


def build(part: str) -> dict[str, bytes]:
    """The files of one part, by their path in the checkout."""
    return PARTS[part]()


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
