"""A tournament on the home screen: from its standings to the table, and back."""

from gemyahoo.errors import GemYahooError
from gemyahoo.features.changing_games import GameChanger
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.features.tournament.champion import announce_champion
from gemyahoo.features.tournament.new_tournament import ask_terms
from gemyahoo.features.tournament.standings_dialog import StandingsDialog
from gemyahoo.gem.aes.alert import Icon, alert, confirm
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.language import Phrase, tr
from gemyahoo.rules.game import Game
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.tournament import Tournament
from gemyahoo.table import tournaments
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.windows.game_windows import GameWindows

_GLANCE = 0.2
"""Seconds for which the standings stay between two of the computers' games."""


class TournamentFlow:
    def __init__(self, stage: Stage, windows: GameWindows, changer: GameChanger) -> None:
        self._stage, self._windows, self._changer = stage, windows, changer
        self._app, self._table, self._troubles = changer.app, changer.table, changer.troubles
        self._stored = changer.table.history.tournament

    async def show(self) -> None:
        """The standings; where there is no tournament, first the dialog that sets one up."""
        self._table.history.archive.refresh()
        tournament = self._stored.read()
        await self._troubles.tell_all(self._app)
        await self.show_podium_if_due()
        if tournament := tournament or await self._set_up(None):
            await self._run(tournament)

    async def after_game(self) -> None:
        """One of its games has just been put away."""
        self._changer.say(Phrase("Control-T shows the tournament."))
        tournament = self._stored.read()
        await self.show_podium_if_due()
        if tournament:
            # Nobody should have to ask for the computers' cards to see how their own compares.
            hiding = len(tournament.revealed) < len(tournament.results)
            await self._run(tournament, at_once=hiding and tournament.computers_only)

    async def show_podium_if_due(self) -> None:
        """It stays due until it has been closed, so that a kill doesn't cost the champion the moment."""
        if (tournament := self._stored.read()) and tournament.podium_due:
            await announce_champion(self._stage, tournament)
            self._stored.podium_shown(tournament)

    async def _run(self, tournament: Tournament, at_once: bool = False) -> None:
        while True:
            async with self._app.dialog(stretched(self._app, "standings")) as form:
                standings = StandingsDialog(self._stage, form, tournament)
                if at_once:
                    await self._play_computers(standings)
                button = await self._ask(standings)
            tournament, at_once = standings.tournament, False
            if isinstance(button, Game):
                self._windows.show_finished(button)
            elif button == "play" and not tournament.next:
                tournament = await self._set_up(tournament.terms) or tournament
                continue
            elif button in ("play", "watch"):
                await self._play_next(tournament)
            return

    async def _ask(self, standings: StandingsDialog) -> str | Game:
        """Work the standings until they are left: by a button, or for the cards of a game."""
        while True:
            button = await standings.form.do()
            tournament = standings.tournament
            if button == "play" and tournaments.needs_no_table(self._table, tournament):
                await self._play_computers(standings)
            elif button == "podium":
                await announce_champion(self._stage, tournament)
            elif button == "cards":
                if game := await self._pick_card(standings):
                    return game
            elif button != "abandon" or await self._abandon(tournament):
                return button

    async def _set_up(self, last: Terms | None) -> Tournament | None:
        if not (terms := await ask_terms(self._changer.view, last)):
            return None
        tournament = tournaments.begin(self._table, terms)
        await self._troubles.tell_all(self._app)
        return tournament

    async def _play_next(self, shown: Tournament) -> None:
        """Bring the next game to the table, as far as it had come."""
        table, tournament = self._table, self._stored.read()
        if not (tournament and tournament.id == shown.id and tournament.next == shown.next):
            changed = tr("The tournament has changed meanwhile. Is another copy of the program playing it?")
            await alert(self._app, changed)
        elif tournaments.is_on_table(table, tournament):
            self._windows.show_game()
        elif await _may_take_up(self._app, tournament) and await self._changer.may_displace():
            game = table.game_of(tournament)
            if await self._changer.start(game) and game.started and table.store.keep(game):
                # The autosave has it now. A copy left in unfinished/ could later reveal a hidden card.
                table.store.shelf.take_off(game)

    async def _play_computers(self, standings: StandingsDialog) -> None:
        """Play out their games until a person's is next, or a key or a click stops them."""
        gem = self._app.gem
        try:
            with gem.pointer("bee"):
                standings.show(standings.tournament, busy=True)
                while tournament := await tournaments.play_unseen(self._table, standings.tournament, gem):
                    standings.show(tournament, busy=True)
                    if not tournament.computers_only or await _is_stopped(gem):
                        break
        except GemYahooError as error:
            self._troubles.note(error.brief)
        standings.show(standings.tournament)
        await self._troubles.tell_all(self._app)
        await self.show_podium_if_due()

    async def _pick_card(self, standings: StandingsDialog) -> Game | None:
        if not (fixture := await standings.pick_card()):
            return None
        game = self._table.history.game(standings.tournament.id_of(fixture))
        if not game:
            await alert(self._app, tr("That game is no longer in the archive."))
        return game

    async def _abandon(self, tournament: Tournament) -> bool:
        question = tr(
            "Abandon this tournament? Its standings are lost. The games played stay in the statistics."
        )
        if not await confirm(self._app, question, tr("Abandon"), Icon.STOP, default=2):
            return False
        tournaments.abandon(self._table, tournament)
        self._changer.say(Phrase("The tournament is abandoned."))
        return True


async def _may_take_up(app: Application, tournament: Tournament) -> bool:
    if not tournament.current or tournament.adjourned:
        return True
    question = tr(
        "This game was begun, but its latest moves are missing. If they are in a saved game, load that. "
        "Or play on from round {round}?",
        round=tournament.current.round,
    )
    return await confirm(app, question, tr("Play On"), default=2)


async def _is_stopped(gem: Gem) -> bool:
    end = gem.now() + _GLANCE
    while event := await gem.input(end):
        if (isinstance(event, Press) and event.clicks == 1) or (isinstance(event, Key) and not event.repeat):
            return True
    return False
