"""What a face is, with the list of those that come with the program."""

from pathlib import Path
from typing import NamedTuple

MIN_POINTS, MAX_POINTS = 4, 96
OUTLINE_SUFFIXES = (".ttf", ".otf", ".ttc")
OUTLINE_SIZES = (8, 9, 10, 11, 12, 14, 16, 18, 24, 36, 48)  # for a popup; any other can be typed


class Face(NamedTuple):
    """`file` says where the face lies, a path a line, so that a later run can open it without a search.

    Remember it with the name. A path is absolute or starts from the folder that the face was found in.
    """

    name: str
    sizes: tuple[int, ...]
    outline: bool
    file: str = ""


SYSTEM = Face("System", (8, 9, 10), outline=False)
OWN_SANS = Face("Yahoo Sans", (7, 9, 11, 14, 18, 24), outline=False)
OWN_OUTLINE = Face("Yahoo Round", OUTLINE_SIZES, outline=True, file="YAHOO.TTF")
# Listed here, so that one file can be opened without reading the others, and a lost one can be named.
OWN_FACES = (
    OWN_SANS,
    Face("Yahoo Serif", (11, 14, 18, 24), outline=False),
    Face("Top System", (8,), outline=False),
    Face("Top Display", (12, 24, 32, 40, 72), outline=False),
    Face("Top Typer", (10, 18), outline=False),
    OWN_OUTLINE,
)


def own_file(name: str, points: int) -> str:
    """The file of one of our bitmap fonts, in the eight letters that TOS allows: YSANS11.FNT."""
    maker, style = name.upper().split()
    return f"{maker[0]}{style[:4]}{points:02}.FNT"


def is_outline(path: Path) -> bool:
    return path.suffix.lower() in OUTLINE_SUFFIXES
