"""Who sits at TopYahtzee's four boards."""

from gemyahoo.features.changing_games import GameChanger
from gemyahoo.record.entrants import Entrant, seated
from gemyahoo.table.table import Table


class Seating:
    def __init__(self, table: Table, changer: GameChanger) -> None:
        self._table, self._store, self._changer = table, table.store, changer
        self.entrants: tuple[Entrant, ...] = table.entrants
        """The players at the table, then those who would take the vacant boards."""

    @property
    def is_fixed(self) -> bool:
        """Whether the names are a tournament's."""
        return self._table.tournament is not None

    def follow_game(self) -> None:
        self.entrants = seated(self._table.game.players, self._table.entrants)

    def save(self) -> None:
        """The next start has these players."""
        self.follow_game()
        self._store.family.sit_down(self.entrants)
        if self.entrants != self._store.players():
            self._store.save_players(self.entrants)

    async def play_with(self, count: int) -> None:
        """Start a game for the first so many seats."""
        if await self._changer.may_displace():
            seats = enumerate(self.entrants)
            await self._changer.start_for([seat._replace(playing=number < count) for number, seat in seats])

    def rename(self, seat: int, name: str) -> None:
        if self._table.live and name != self._table.game.players[seat].name:
            self._table.rename(seat, name)
            self.save()
