"""The VDI's fill patterns, as rows of 16 pixels that repeat downwards."""

Pattern = tuple[int, ...]

HOLLOW: Pattern = (0x0000,)
SOLID: Pattern = (0xFFFF,)


def _bytes_twice(rows: str) -> Pattern:
    return tuple(row * 0x0101 for row in bytes.fromhex(rows))


def _rising(row: int) -> Pattern:
    """Diagonals: each row is the one above, rolled to the left."""
    return tuple((row << n | row >> 16 - n) & 0xFFFF for n in range(16))


_PATTERNS: tuple[Pattern, ...] = (
    HOLLOW,
    *map(_bytes_twice, ("00440011", "0055", "88552255", "aa55", "aaddaa77", "aaff", "eeffbbff")),
    SOLID,
    *map(_bytes_twice, ("ff808080ff080808", "2040804122140810", "0000102800000182", "0202aa502020aa05")),
    _bytes_twice("4080000804020020"),
    (0x6606, 0xC6C6, 0xD8D8, 0x1818, 0x8181, 0x8DB1, 0x0C33, 0x6000),
    (0x0000, 0x0000, 0x0400, 0x0000, 0x0010, 0x0000, 0x8000, 0x0000),
    *map(_bytes_twice, ("f86cc68f1f3663f1", "aa00881422418800", "0800aa0008008800", "7798f8f877898f8f")),
    *map(_bytes_twice, ("8080413e080814e3", "8142241806018080", "f0f0f0f00f0f0f0f", "081c3e7fff7f3e1c")),
    _bytes_twice("112244ff884422ff"),
)
_HATCHES: tuple[Pattern, ...] = (
    _rising(0x0101),
    _rising(0x6060),
    *map(_bytes_twice, ("4281814224181824", "80", "ff00000000000000", "ff80808080808080")),
    _rising(0x0001),
    _rising(0x8003),
    tuple(1 << n | 0x8000 >> n for n in range(16)),
    (0x8000,),
    (0xFFFF,) + (0x0000,) * 15,
    _bytes_twice("ff80808080808080"),
)


def pattern(number: int) -> Pattern:
    """0 is hollow, 1 to 7 are ever darker dithers, 8 is solid, 9 to 24 are ornaments."""
    return _PATTERNS[number]


def hatch(number: int) -> Pattern:
    """1 to 6 are narrow hatches, 7 to 12 wide ones."""
    return _HATCHES[number - 1]
