"""The New Game dialog."""

from gemyahoo.features.dialogs.seat_pages import PAGE, SeatPages
from gemyahoo.features.dialogs.seat_rows import SeatRows
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.language import tr
from gemyahoo.record.entrants import Entrant
from gemyahoo.views.screen.table_view import TableView


async def ask_players(view: TableView) -> tuple[Entrant, ...] | None:
    """Who is to play; None if the dialog is cancelled."""
    app, offered = view.app, view.table.entrants
    paged = len(offered) > PAGE
    async with app.dialog(stretched(app, "new_game_paged" if paged else "new_game")) as form:
        form.set_label("heading", tr("New Game of {game}", game=view.table.variant.title))
        rows = SeatRows(view, form, offered)
        pages = SeatPages(form, ("save", "cancel", "play")) if paged else None

        def changed(name: str) -> None:
            rows.changed(name)
            playing = [seat.playing for seat in rows.seats]
            form.enable("play", any(playing))
            if pages and (name or any(playing[PAGE:])):
                # Some of them may be on the other page.
                form.set_label("note", tr("Seats taken: {n} of {seats}.", n=sum(playing), seats=len(playing)))

        form.on_change = changed
        changed("")
        while (button := await (pages or form).do()) == "save":
            saved = view.table.store.save_players(rows.accept())
            form.set_label(
                "note",
                tr("Saved as the default players.") if saved else tr("The players could not be saved."),
            )
        return None if button == "cancel" else rows.accept()
