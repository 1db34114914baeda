"""Who sits at TopYahtzee's four boards."""

from gemyahoo.features.changing_games import GameChanger
from gemyahoo.storage.entrants import Entrant, seated
from gemyahoo.storage.game_store import GameStore
from gemyahoo.table.table import Table


class Seating:
    def __init__(self, table: Table, store: GameStore, changer: GameChanger) -> None:
        self._table, self._store, self._changer = table, store, changer
        self.entrants: tuple[Entrant, ...] = store.players()
        """The players at the table, then those who would take the vacant boards."""

    @property
    def is_fixed(self) -> bool:
        """Whether the names are a tournament's."""
        return self._store.tournament.of(self._table.game) is not None

    def follow_game(self) -> None:
        table = self._table
        self.entrants = seated(table.game.players, table.entrants or self.entrants)
        if table.entrants:
            table.entrants = self.entrants

    def save(self) -> None:
        """The next start has these players."""
        self.follow_game()
        if self.entrants != self._store.players():
            self._store.save_players(self.entrants)

    async def play_with(self, count: int) -> None:
        """Start a game for the first so many seats."""
        if await self._changer.may_displace():
            await self._changer.start(self._table.new_game(seat.player for seat in self.entrants[:count]))

    def rename(self, seat: int, name: str) -> None:
        if self._table.live and name != self._table.game.players[seat].name:
            self._table.rename(seat, name)
            self.save()
