"""A copy of the program without a screen. Nothing here imports GEM."""

from datetime import date

from gemyahoo.rules.game import Player
from gemyahoo.rules.yatzy import YATZY
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.table.table import Table
from tests.rules.tournaments import played_on

ANN, BOB, CY = map(Player, ("Ann", "Bob", "Cy"))
TODAY = date(2026, 3, 1)
FIRST_SCORES = {f"Nobody {number}": 1 for number in range(10)}
FILES = GameFiles(YATZY, "YATZY", "YATSCORE.DAT", "YATPLAYR.DAT", 1, FIRST_SCORES, date(1994, 1, 1))
STRATEGY = Strategy.solved(
    YATZY, "YATZY.TAB", {"novice": 7, "casual": 4, "strong": 2, "expert": 0}, spread=40
)


class Home:
    """Starts as the program does. Every game earns a place in its high scores."""

    def __init__(self, path):
        self.path, self.folder = path, DataFolder(path, [FILES])
        self.store = self.folder.game(YATZY)
        self.history, self.table = self.store.history, Table(self.store, STRATEGY, lambda: 1, lambda: TODAY)
        self.table.resume()
        self.store.gather()
        self.history.archive.read_all()

    def restarted(self):
        self.folder.close()
        return Home(self.path)

    @property
    def tournament(self):
        return self.history.tournament.read()

    def to_last_box(self, *players, number=0):
        """Of a new game between those players, or else of the tournament's next."""
        table = self.table
        game = table.new_game(players) if players else table.game_of(self.tournament)
        table.start(played_on(game, left=1, number=number))
        table.throw()

    def last_box(self):
        game = self.table.game
        self.table.score(cell := game.legal_cells[0])
        return game.after(cell)

    def play(self, *players, number=0):
        self.to_last_box(*players, number=number)
        game = self.last_box()
        self.table.put_away()
        return game

    def scored(self):
        """The ids of the games in the high scores."""
        self.history.archive.read_all()
        return {row.game_id for row in self.history.scores.table() if row.game_id}

    def record(self):
        self.history.archive.read_all()
        players = self.folder.statistics(YATZY, self.store.shelf.given_up()).players
        return {player.name: player for player in players}
