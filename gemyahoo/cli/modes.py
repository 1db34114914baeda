"""`gemyahoo modes`: the video modes."""

import argparse

from gemyahoo.cli.terminal import print_json, print_table
from gemyahoo.gem.vdi.modes import LARGEST_CARD, MODES, SMALLEST_CARD, Mode


def run(args: argparse.Namespace) -> None:
    if args.json:
        keys = ("name", "width", "height", "colours", "shape", "machine")
        print_json({"modes": [{key: getattr(mode, key) for key in keys} for mode in MODES.values()]})
        return
    print_table([("Mode", "Size", "Colours", "Pixels", "Machine"), *map(_row, MODES.values())], "<>><<")
    smallest, largest = ("x".join(map(str, size)) for size in (SMALLEST_CARD, LARGEST_CARD))
    print(f"\nOr a graphics card: any WIDTHxHEIGHT from {smallest} to {largest}.")


def _row(mode: Mode) -> tuple[str, ...]:
    across, down = mode.shape
    pixels = "square" if across == down else "wide" if across > down else "tall"
    return mode.name, f"{mode.width}x{mode.height}", str(mode.colours), pixels, mode.machine
