"""The records of a resource file, as `struct` formats without their byte order."""

from typing import NamedTuple

OBJECT = "3h3HL4H"
TEDINFO = "3L5H3h"
ICONBLK = "3LH10h"
BITBLK = "L5H"
CICON = "H5L"
ICON_TEXT_BYTES = 12
HAS_COLOUR_ICONS = 4  # a bit of the version
END = 0xFFFFFFFF

# The format has no place for names, so those of a tree's objects travel as one more free string:
# this prefix, the tree's number, and the names in the objects' order, with tabs between them all.
NAMES_PREFIX = "\tNAMES "


class ResourceHeader(NamedTuple):
    """What follows the version: where the tables lie, and how many entries they have."""

    objects_at: int
    tedinfos_at: int
    iconblks_at: int
    bitblks_at: int
    free_strings_at: int
    strings_at: int
    bitmaps_at: int
    free_images_at: int
    trees_at: int
    objects: int
    trees: int
    tedinfos: int
    iconblks: int
    bitblks: int
    free_strings: int
    free_images: int
    size: int
