"""Printing: a page is saved as a PDF, and handed to the host's viewer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.storage.atomic import free_name, write_atomically
from gemyahoo.storage.json_file import cause_of
from gemyahoo.table.paper.pdf import Page
from gemyahoo.table.paper.printed_card import card_page

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


async def print_card(app: GameApp) -> None:
    day = app.system.today()
    await print_page(app, card_page(app.table.game, day), f"{app.variant.key}-{day}")


async def print_page(app: GameApp, page: Page, name: str) -> None:
    """An alert says where the page went, or why it did not. No file is ever replaced."""
    folder = app.system.folder.path / "printouts"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = free_name(folder / f"{name}.pdf")
        write_atomically(path, page.to_bytes())
    except OSError as error:
        await alert(app, f"The page can't be saved in {folder}: {cause_of(error)}.", icon=Icon.STOP)
        return
    shown = app.system.monitor.open_document(path)
    await alert(app, f"The page is saved as {path}" + ("" if shown else "\nNo PDF viewer could be started."))
