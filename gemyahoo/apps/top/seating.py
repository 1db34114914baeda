"""Who sits at TopYahtzee's four boards."""

from dataclasses import replace

from gemyahoo.storage.players import Seat, seated
from gemyahoo.table import games
from gemyahoo.table.app import GameApp


class Seating:
    def __init__(self, app: GameApp) -> None:
        self._app = app
        self.seats: tuple[Seat, ...] = app.store.players()
        """The players at the table, then those who would take the vacant boards."""

    def follow_game(self) -> None:
        self.seats = seated(self._app.table.game.players, self._app.seats or self.seats)
        if self._app.seats:
            self._app.seats = self.seats

    def save(self) -> None:
        """The next start has these players."""
        self.follow_game()
        if self.seats != self._app.store.players():
            self._app.store.save_players(self.seats)

    async def play_with(self, count: int) -> None:
        """Start a game for the first so many seats."""
        app, players = self._app, [seat.player for seat in self.seats[:count]]
        if await games.may_displace(app):
            await games.start(app, games.fresh_game(app, players))

    def rename(self, seat: int, name: str) -> None:
        table = self._app.table
        players = list(table.game.players)
        if table.live and name != players[seat].name:
            players[seat] = players[seat]._replace(name=name)
            table.game = replace(table.game, players=tuple(players))
            self._app.store.keep(table.game)
            self.save()
