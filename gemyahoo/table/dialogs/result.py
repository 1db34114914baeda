"""The end of a game: the winner's announcement, and what follows from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.form import Form
from gemyahoo.rules.game import MAX_PLAYERS, Game
from gemyahoo.sound.cues import Cue
from gemyahoo.table import games
from gemyahoo.table.view.art import picture
from gemyahoo.table.view.status import winners

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


async def conclude(app: GameApp) -> None:
    """The game stays in the autosave until its result is acknowledged, so its last box can be undone."""
    game = app.table.game
    tournament = app.store.tournament.of(game)
    if tournament and tournament.after(game).hides(game):
        await _conclude_unseen(app, game)
        return
    button = await _announce(app, game, rematch=tournament is None)
    if button == "undo":
        app.system.sound.hush()
        app.play.undo()
        return
    entered = app.store.finish(game, app.system.today())
    app.store.drop()
    app.play.put_away(game)
    if button == "rematch":
        await games.start(app, games.fresh_game(app, game.players))
    app.game_over(entered)
    if tournament:
        await _return_to_tournament(app, standings=button == "ok")
    if button == "review":
        from gemyahoo.table.coaching.review import show_review

        await show_review(app)


async def _conclude_unseen(app: GameApp, game: Game) -> None:
    """Others have yet to play these dice, so the card leaves the table at once."""
    app.store.finish(game, app.system.today())
    app.store.drop()
    app.play.put_away(game.restarted())
    await _return_to_tournament(app, standings=True)


async def _return_to_tournament(app: GameApp, standings: bool) -> None:
    from gemyahoo.table.tournament.flow import after_match

    await after_match(app, standings)


async def _announce(app: GameApp, game: Game, rematch: bool) -> str:
    async with app.dialog("result") as form:
        app.sound(Cue.FANFARE)
        form.cancel = "ok"
        form.drawings["trophy"] = lambda rect: picture(app, "trophy", rect)
        form.enable("rematch", rematch)
        form.enable("undo", game.undone() is not None)
        form.intercept = lambda event: "undo" if game.undone() and app.is_undo(event) else False
        _fill_in(form, game, app.store.places(game))
        return await form.do()


def _fill_in(form: Form, game: Game, places: dict[int, int]) -> None:
    solitaire, shared = len(game.players) == 1, len(game.leaders) > 1
    form.set_label(
        "heading", "Well played," if solitaire else "The win is shared by" if shared else "The winner is"
    )
    fits = form.gem.look.font.width(names := winners(game)) <= form["winner"].rect.w
    form.set_label("winner", names if fits or not shared else f"{len(game.leaders)} players")
    ranked = sorted(range(len(game.players)), key=lambda seat: -game.cards[seat].total)
    look = form.gem.look
    for row in range(MAX_PLAYERS):
        form.show(f"row{row + 1}", row < len(ranked))
    for row, seat in enumerate(ranked, 1):
        name = marks.shortened(game.players[seat].name, look.font, 13 * look.cw)
        honour = f"High score #{places[seat]}" if seat in places else ""
        form.set_label(f"row{row}", f"{name:13} {game.cards[seat].total:4}  {honour}")
    form.close_up(form["rows"], (MAX_PLAYERS - len(ranked)) * (form["row2"].rect.y - form["row1"].rect.y))
