"""Describe a GDOS font file."""

import sys
from pathlib import Path

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.font_file import read_font
from tools.terminal import Parser, print_figures


def main(arguments: list[str] | None = None) -> int:
    parser = Parser(prog="show_font", description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE.FNT")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--text", default="", metavar="T", help="the text whose width is measured")
    options = parser.parse_args(arguments)
    try:
        font = read_font(options.file)
    except GemYahooError as error:
        return parser.fail(error)
    figures = {key: getattr(font, key) for key in ("name", "points", "first", "last", "height")}
    print_figures({**figures, "width": font.width(options.text)}, as_json=options.json)
    return 0


if __name__ == "__main__":
    sys.exit(main())
