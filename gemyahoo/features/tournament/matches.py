"""Playing a tournament's games: on the table, or the computers' own at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from gemyahoo.errors import GemYahooError
from gemyahoo.features.changing_games import GameChanger
from gemyahoo.features.tournament.champion import announce_champion
from gemyahoo.features.tournament.standings_dialog import StandingsDialog
from gemyahoo.features.tournament.words import computers_only
from gemyahoo.gem.aes.alert import alert, confirm
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.rules.dice import fresh_faces
from gemyahoo.rules.game import Game
from gemyahoo.rules.tournament import Tournament
from gemyahoo.storage.game_store import GameStore
from gemyahoo.views.game_windows import GameWindows
from gemyahoo.views.table_view import TableView
from gemyahoo.views.troubles import Troubles

_GLANCE = 0.2
"""Seconds for which the standings stay between two of the computers' games."""


@dataclass
class Matches:
    view: TableView
    windows: GameWindows
    changer: GameChanger
    store: GameStore
    troubles: Troubles
    today: Callable[[], date]

    async def play_next(self, shown: Tournament) -> None:
        """Bring the next game to the table, as far as it had come."""
        table, store, tournament = self.view.table, self.store, self.store.tournament.read()
        if not (tournament and tournament.id == shown.id and tournament.next == shown.next):
            await alert(
                self.view.app,
                "The tournament has changed meanwhile. Is another copy of the program playing it?",
            )
        elif table.live and tournament.awaits(table.game):
            self.windows.show_game()
        elif await _may_take_up(self.view.app, tournament) and await self.changer.may_displace():
            game = tournament.current or self._next_game(tournament)
            if await self.changer.start(game) and game.started and store.keep(game):
                # As if it had been loaded: a copy that stayed behind would show a hidden card.
                store.shelf.take_off(game)

    async def play_computers(self, standings: StandingsDialog) -> None:
        """Play out their games until a person's is next, or a key or a click stops them."""
        with self.view.gem.pointer("bee"):
            while await self._play_one(standings) and computers_only(standings.tournament):
                if await _is_stopped(self.view.gem):
                    break
        standings.show(standings.tournament)
        self.windows.reload_scores()
        await self.troubles.tell_all(self.view.app)
        await self.show_podium_if_due()

    async def show_podium_if_due(self) -> None:
        """It stays due until it has been closed, so that a kill doesn't cost the champion the moment."""
        if (tournament := self.store.tournament.read()) and tournament.podium_due:
            await announce_champion(self.view, tournament)
            self.store.tournament.podium_shown(tournament)

    def plays_at_once(self, tournament: Tournament) -> bool:
        """Whether the next game is between computers, and nobody has begun to watch it."""
        table = self.view.table
        watched = tournament.current or (table.live and tournament.awaits(table.game))
        return computers_only(tournament) and not watched

    def _next_game(self, tournament: Tournament) -> Game:
        assert tournament.next
        game = tournament.game_for(tournament.next)
        return game if game.seeded else replace(game, seed=self.view.table.next_seed())

    async def _play_one(self, standings: StandingsDialog) -> bool:
        """Say whether the game counted."""
        standings.show(standings.tournament, busy=True)
        game, play_out = self._next_game(standings.tournament), self.view.table.strategy.play_out
        try:
            game = await self.view.gem.offload(play_out, game, partial(fresh_faces, game.seed))
        except GemYahooError as error:
            self.troubles.note(str(error))
            return False
        if self.store.tournament.of(game):
            self.store.finish(game, self.today())
        if tournament := self.store.tournament.of(game):
            standings.show(tournament, busy=True)
        return tournament is not None


async def _may_take_up(app: Application, tournament: Tournament) -> bool:
    if not tournament.current or tournament.adjourned:
        return True
    question = (
        "This game was begun, but its latest moves are missing. If they are in a saved game, load that. "
        f"Or play on from round {tournament.current.round}?"
    )
    return await confirm(app, question, "Play On", default=2)


async def _is_stopped(gem: Gem) -> bool:
    end = gem.now() + _GLANCE
    while event := await gem.input(end):
        if (isinstance(event, Press) and event.clicks == 1) or (isinstance(event, Key) and not event.repeat):
            return True
    return False
