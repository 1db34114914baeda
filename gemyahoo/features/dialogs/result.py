"""The winner's announcement."""

from collections.abc import Callable

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Event
from gemyahoo.gem.aes.form import Form
from gemyahoo.rules.game import MAX_PLAYERS, Game
from gemyahoo.sound.cues import Cue
from gemyahoo.views.art import picture
from gemyahoo.views.seat_names import seat_names
from gemyahoo.views.status import winners
from gemyahoo.views.table_view import TableView

_HEADINGS = "Well played,", "The win is shared by", "The winner is"
_REPLAY_HEADINGS = "A replay. Well played,", "A replay. The winners are", "A replay. The winner is"


async def announce(
    view: TableView, places: dict[int, int] | None, rematch: bool, is_undo: Callable[[Event], bool]
) -> str:
    """`places` are the ranks in the high scores, by seat, or None for a replay. Gives the button's name."""
    app, game = view.app, view.table.game
    async with app.dialog("result") as form:
        view.sound(Cue.FANFARE)
        form.cancel = "ok"
        form.drawings["trophy"] = lambda rect: picture(app, "trophy", rect)
        form.enable("rematch", rematch)
        form.enable("undo", may_undo := view.table.may_undo(view.screen))
        form.intercept = lambda event: "undo" if may_undo and is_undo(event) else False
        _fill_in(form, game, places)
        return await form.do()


def _fill_in(form: Form, game: Game, places: dict[int, int] | None) -> None:
    solitaire, shared = len(game.players) == 1, len(game.leaders) > 1
    alone, several, one = _REPLAY_HEADINGS if places is None else _HEADINGS
    form.set_label("heading", alone if solitaire else several if shared else one)
    look, names, room = form.gem.look, seat_names(game), form["winner"].rect.w
    crowded = shared and look.font.width(winners(game)) > room
    winner = f"{len(game.leaders)} players" if crowded else winners(game)
    form.set_label("winner", marks.shortened(winner, look.font, room, among=names))
    ranked = sorted(range(len(game.players)), key=lambda seat: -game.cards[seat].total)
    letters = 11 if game.tally else 14
    form.show("wins", bool(game.tally))
    for row in range(MAX_PLAYERS):
        form.show(f"row{row + 1}", row < len(ranked))
    for row, seat in enumerate(ranked, 1):
        name = marks.shortened(names[seat], look.font, letters * look.cw, among=names)
        honour = "Not counted" if places is None else f"High score #{places[seat]}" if seat in places else ""
        wins = f"{game.wins[seat]:3}" if game.tally else ""
        form.set_label(f"row{row}", f"{name:{letters}} {game.cards[seat].total:4} {honour:14}{wins}")
    form.close_up(form["rows"], (MAX_PLAYERS - len(ranked)) * (form["row2"].rect.y - form["row1"].rect.y))
