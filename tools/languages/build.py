"""Compiles the .po files to the catalogues that the program reads."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCES = Path(__file__).parent


class Catalogue(Catalog):
    """Its header leaves out the time of the build and Babel's version, so that it builds byte for byte."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        """They all follow from the language."""


def read(path: Path) -> Catalog:
    """An empty one, where there is no such file yet."""
    catalogue = Catalogue(
        path.stem, header_comment="# Written by a model. Corrections are welcome.", fuzzy=False
    )
    if path.exists():
        with path.open("rb") as file:
            found = read_po(file, abort_invalid=True)
        catalogue.header_comment = found.header_comment
        for message in filter(lambda message: message.id, found):
            catalogue[message.id] = message
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def build() -> dict[str, bytes]:
    catalogues = {path.stem: read(path) for path in sorted(SOURCES.glob("*.po"))}
    names = (
        f"{code} {(each.locale.language_name or code).capitalize()}\n"
        for code, each in catalogues.items()
        if each.locale
    )
    files = {f"{code}.mo": compiled(each) for code, each in catalogues.items()}
    files["INDEX.TXT"] = "".join(names).encode()
    return {f"resources/languages/{name}": content for name, content in files.items()}
