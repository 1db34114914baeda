"""Every text that is to be translated: those marked in the source, and those in the resource files."""

import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir

from gemyahoo.assets import RESOURCES
from gemyahoo.gem.aes.objects import Kind, Obj
from gemyahoo.gem.aes.resource import words_of
from gemyahoo.gem.aes.resource_reader import read_resource
from tools.bootstrap import CHECKOUT

_MARKERS = {
    **dict.fromkeys(("tr", "Phrase")),
    **dict.fromkeys(("tr_within", "within"), ((1, "c"), 2)),
    **dict.fromkeys(("tr_plural", "plural"), (1, 2)),
}


def template() -> Catalog:
    """A comment that begins with "Translators:" goes along with the text beneath it."""
    catalogue = Catalog(project="gemyahoo")
    marked = extract_from_dir(CHECKOUT / "gemyahoo", keywords=_MARKERS, comment_tags=["Translators:"])
    for file, _, text, comments, context in marked:
        catalogue.add(text, locations=[(file, 0)], auto_comments=comments, context=context)
    for tree, obj in _in_resources():
        note = f"A button in the dialog {tree}." if obj.kind == Kind.BUTTON else f"In the dialog {tree}."
        catalogue.add(words_of(obj), locations=[(f"dialog/{tree}", 0)], auto_comments=[note])
    return catalogue


def _in_resources() -> Iterator[tuple[str, Obj]]:
    """Menus are filled in from their commands."""
    for path in sorted(RESOURCES.glob("*.RSC")):
        for root in read_resource(path).trees:
            for obj in root.family() if root.name != "menu" else ():
                if re.search("[A-Za-z]{2}", words_of(obj)):
                    yield root.name, obj
