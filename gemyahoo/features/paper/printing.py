"""Printing: a page is saved as a PDF, and handed to the host's viewer."""

from collections.abc import Callable
from pathlib import Path

from gemyahoo.causes import cause_of
from gemyahoo.errors import named
from gemyahoo.features.paper.pdf import PdfPage
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.language import Phrase
from gemyahoo.storage.disk.atomic import free_name, write_atomically


async def print_page(app: Application, page: PdfPage, path: Path, show: Callable[[Path], bool]) -> None:
    """An alert says where the page went, or why it did not. No file is ever replaced."""
    folder = path.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = free_name(path)
        write_atomically(path, page.to_bytes())
    except OSError as error:
        text = Phrase(
            "The page can't be saved in {folder}: {cause}.", folder=named(folder), cause=cause_of(error)
        )
        await alert(app, text, icon=Icon.STOP)
        return
    if show(path):
        await alert(app, Phrase("The page is saved as {file}", file=named(path)))
    else:
        await alert(
            app, Phrase("The page is saved as {file}\nNo PDF viewer could be started.", file=named(path))
        )
