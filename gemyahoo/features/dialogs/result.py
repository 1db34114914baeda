"""The winner's announcement."""

from collections.abc import Callable
from functools import cache, partial

from gemyahoo.features.dialogs.result_marks import Standing, plaque_marks, standing_marks, winner_marks
from gemyahoo.features.dialogs.stretching import enlarged
from gemyahoo.gem.aes.events import Event
from gemyahoo.gem.aes.form import Form
from gemyahoo.rules.game import MAX_PLAYERS, Game
from gemyahoo.sound.cues import Cue
from gemyahoo.views.art import trophy
from gemyahoo.views.seat_names import seat_names
from gemyahoo.views.status import by_outcome, winners
from gemyahoo.views.table_view import TableView
from gemyahoo.views.type_sizes import announcing_font

_HEADINGS = "Well played,", "The winner is", "The win is shared by"
_REPLAY_HEADINGS = "A replay. Well played,", "A replay. The winner is", "A replay. The winners are"


async def announce(
    view: TableView, places: dict[int, int] | None, rematch: bool, is_undo: Callable[[Event], bool]
) -> str:
    """`places` are the ranks in the high scores, by seat, or None for a replay. Gives the button's name."""
    async with view.app.dialog(enlarged(partial(view.app.resource.tree, "result"), view.fonts)) as form:
        view.sound(Cue.FANFARE)
        form.cancel = "ok"
        form.enable("rematch", rematch)
        form.enable("undo", may_undo := view.table.may_undo(view.screen))
        form.intercept = lambda event: "undo" if may_undo and is_undo(event) else False
        _fill_in(form, view, places)
        return await form.do()


def _fill_in(form: Form, view: TableView, places: dict[int, int] | None) -> None:
    game, font = view.table.game, announcing_font(view.fonts, form.gem.look)
    heading = by_outcome(game, *(_REPLAY_HEADINGS if places is None else _HEADINGS))
    shared = len(game.leaders) > 1
    names = (winners(game), f"{len(game.leaders)} players") if shared else (winners(game),)
    standings = _standings(game, places)
    form.drawings["plaque"] = partial(plaque_marks, view)
    form.drawings["trophy"] = partial(trophy, view.app)
    form.drawings["winner"] = cache(lambda room: winner_marks(view, room, font, heading, names))
    form.drawings["rows"] = cache(lambda room: tuple(standing_marks(room, font, standings)))
    unused = MAX_PLAYERS - len(standings) + (not game.tally)
    form.close_up(form["rows"], form["rows"].rect.h * unused // (MAX_PLAYERS + 1))


def _standings(game: Game, places: dict[int, int] | None) -> list[Standing]:
    standings = []
    for seat, (name, card) in enumerate(zip(seat_names(game), game.cards, strict=True)):
        honour = "Not counted" if places is None else f"High score #{places[seat]}" if seat in places else ""
        standings.append(Standing(name, card.total, honour, game.wins[seat] if game.tally else None))
    return sorted(standings, key=lambda standing: -standing.total)
