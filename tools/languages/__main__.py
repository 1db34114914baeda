"""Brings .po files up to date with the program's texts, and counts what each still lacks."""

import argparse

from babel.messages.pofile import write_po

from tools.languages.build import SOURCES, read
from tools.languages.texts import template


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    parser.add_argument(
        "codes", nargs="*", metavar="CODE", help="such as it, for a new language; by default all"
    )
    texts = template()
    for code in parser.parse_args().codes or sorted(path.stem for path in SOURCES.glob("*.po")):
        catalogue = read(path := SOURCES / f"{code}.po")
        catalogue.update(texts, no_fuzzy_matching=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
        lacking = [each for each in catalogue if not each.string or "" in [*each.string]]
        print(f"{path.name}: {len(lacking)} of {len(catalogue)} texts to translate")


if __name__ == "__main__":
    main()
