"""Seeded damage to a binary file."""


def damaged(data, rng):
    """Cut short, or with a few bytes or words overwritten, more often near the header."""
    if rng.random() < 0.15:
        return data[: rng.randrange(len(data))]
    data = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 8, 30))):
        at = rng.randrange(min(len(data), rng.choice((100, 1000, len(data), len(data)))) - 1)
        junk = rng.choice((rng.randbytes(1), rng.randbytes(2), b"\0\0", b"\xff\xff", b"\x7f\xff", b"\0\1"))
        data[at : at + len(junk)] = junk
    return bytes(data)
