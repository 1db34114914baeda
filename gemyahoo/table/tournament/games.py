"""Playing a tournament's games: people's on the table, the computers' own at once."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import Game
from gemyahoo.rules.tournament import Tournament
from gemyahoo.table import games
from gemyahoo.table.dialogs.notices import tell_notices
from gemyahoo.table.tournament.champion import announce_champion
from gemyahoo.table.tournament.standings_dialog import Standings
from gemyahoo.table.tournament.words import computers_only

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

_GLANCE = 0.2
"""Seconds for which the standings stay between two of the computers' games."""


async def play_next(app: GameApp, shown: Tournament) -> None:
    """Bring the next game to the table, as far as it had come."""
    tournament = app.store.tournament.read()
    if not (tournament and tournament.id == shown.id and tournament.next == shown.next):
        await alert(app, "The tournament has changed meanwhile. Is another copy of the program playing it?")
    elif app.table.live and tournament.awaits(app.table.game):
        app.game_begun()
    elif await _may_take_up(app, tournament) and await games.may_displace(app):
        game = tournament.current or _next_game(app, tournament)
        if await games.start(app, game) and game.started and app.store.keep(game):
            # As if it had been loaded: a copy that stayed behind would show a hidden card.
            app.store.unshelve(game)


async def play_computers(app: GameApp, standings: Standings) -> None:
    """Play out their games until a person's is next, or a key or a click stops them."""
    with app.gem.pointer("bee"):
        while await _play_one(app, standings) and computers_only(standings.tournament):
            if await _is_stopped(app):
                break
    standings.show(standings.tournament)
    app.high_scores_changed()
    await tell_notices(app)
    if not standings.tournament.next:
        await announce_champion(app, standings.tournament)


def _next_game(app: GameApp, tournament: Tournament) -> Game:
    assert tournament.next
    game = tournament.game_for(tournament.next)
    return game if game.seeded else replace(game, seed=app.system.next_seed())


async def _may_take_up(app: GameApp, tournament: Tournament) -> bool:
    if not tournament.current or tournament.adjourned:
        return True
    question = (
        "This game was begun, but its latest moves are missing. If they are in a saved game, load that. "
        f"Or play on from round {tournament.current.round}?"
    )
    return await alert(app, question, ("Play On", "Cancel"), Icon.QUESTION, default=2) == "Play On"


async def _play_one(app: GameApp, standings: Standings) -> bool:
    """Say whether the game counted."""
    standings.show(standings.tournament, busy=True)
    try:
        game = await app.gem.offload(_played_out, _next_game(app, standings.tournament))
    except GemYahooError as error:
        app.system.notices.append(str(error))
        return False
    if app.store.tournament.of(game):
        app.store.finish(game, app.system.today())
    if tournament := app.store.tournament.of(game):
        standings.show(tournament, busy=True)
    return tournament is not None


def _played_out(game: Game) -> Game:
    from gemyahoo.strategy.simulate import play_out

    return play_out(game, partial(fresh_faces, game.seed))


async def _is_stopped(app: GameApp) -> bool:
    end = app.gem.now() + _GLANCE
    while event := await app.gem.input(end):
        if (isinstance(event, Press) and event.clicks == 1) or (isinstance(event, Key) and not event.repeat):
            return True
    return False
