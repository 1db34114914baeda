"""Plays whole tournaments between a person and computers, and lists the modules used. Run as a script."""

import asyncio
import sys
from pathlib import Path

from gemyahoo.rules.game import Player
from gemyahoo.rules.schedule import Terms
from gemyahoo.table import tournaments
from gemyahoo.table.computers import ComputerTurns
from tests.games import archived_ids
from tests.table.home import ANN, Home

PLAYERS = ANN, Player("Blitter", "novice"), Player("Falcon", "casual")


class Nobody:
    """The clock and the audience of a table at which nothing needs waiting for."""

    pause, is_busy, is_away = 0, False, False

    def now(self):
        return 0

    async def sleep(self, seconds):
        pass

    async def until(self, condition, deadline=None):
        assert deadline is not None or condition()

    async def unless(self, condition, work):
        await work

    async def offload(self, function, *arguments):
        return function(*arguments)


async def play(home, terms):
    table, computers = home.table, ComputerTurns(home.table, Nobody(), Nobody())
    tournaments.begin(table, terms)
    while (tournament := home.tournament).next:
        if tournaments.needs_no_table(table, tournament):
            await tournaments.play_unseen(table, tournament, Nobody())
            continue
        table.start(table.game_of(tournament))
        await computers.play()
        while table.on_turn is not None:
            table.throw()
            table.score(table.game.legal_cells[0])
            await computers.play()
        table.put_away()
    assert tournament.champions and home.restarted().tournament == tournament
    assert set(archived_ids(home.store)) == set(map(tournament.id_of, tournament.schedule.played))


if __name__ == "__main__":
    for kind, duplicate in ("league", False), ("knockout", False), ("series", False), ("league", True):
        asyncio.run(play(Home(Path(sys.argv[1], f"{kind}-{duplicate}")), Terms(PLAYERS, kind, 1, duplicate)))
    print(*sys.modules)
