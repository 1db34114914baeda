"""Running a tournament: from its standings to the table, and back."""

import os
import random

from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.features.tournament.champion import announce_champion
from gemyahoo.features.tournament.matches import Matches
from gemyahoo.features.tournament.new_tournament import ask_terms
from gemyahoo.features.tournament.standings_dialog import StandingsDialog
from gemyahoo.features.tournament.words import computers_only
from gemyahoo.gem.aes.alert import Icon, alert, confirm
from gemyahoo.rules.game import Game
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.tournament import Tournament

_SEEDS = 1 << 40


async def show_tournament(matches: Matches) -> None:
    """The standings; where there is no tournament, first the dialog that sets one up."""
    matches.store.enter_held(matches.today())
    tournament = matches.store.tournament.read()
    await matches.troubles.tell_all(matches.view.app)
    await matches.show_podium_if_due()
    if tournament := tournament or await _set_up(matches, None):
        await _run(matches, tournament)


async def after_match(matches: Matches, standings: bool, play_on: bool) -> None:
    """One of the tournament's games has just been counted. The standings or the next game may follow."""
    matches.view.say("Control-T shows the tournament.")
    tournament = matches.store.tournament.read()
    await matches.show_podium_if_due()
    if tournament and play_on:
        await matches.play_next(tournament)
    elif tournament and standings:
        # Nobody should have to ask for the computers' cards to see how their own compares.
        await _run(matches, tournament, at_once=_only_computers_hide(tournament))


def _only_computers_hide(tournament: Tournament) -> bool:
    return computers_only(tournament) and len(tournament.revealed) < len(tournament.results)


async def _run(matches: Matches, tournament: Tournament, at_once: bool = False) -> None:
    app = matches.view.app
    while True:
        async with app.dialog(stretched(app, "standings")) as form:
            standings = StandingsDialog(app, form, tournament)
            if at_once:
                await matches.play_computers(standings)
            button = await _ask(matches, standings)
        tournament, at_once = standings.tournament, False
        if isinstance(button, Game):
            matches.windows.show_finished(button)
        elif button == "play" and not tournament.next:
            tournament = await _set_up(matches, tournament.terms) or tournament
            continue
        elif button in ("play", "watch"):
            await matches.play_next(tournament)
        return


async def _ask(matches: Matches, standings: StandingsDialog) -> str | Game:
    """Work the standings until they are left: by a button, or for the cards of a game."""
    while True:
        button = await standings.form.do()
        tournament = standings.tournament
        if button == "play" and matches.plays_at_once(tournament):
            await matches.play_computers(standings)
        elif button == "podium":
            await announce_champion(matches.view, tournament)
        elif button == "cards":
            if game := await _pick_card(matches, standings):
                return game
        elif button != "abandon" or await _abandon(matches, tournament):
            return button


async def _set_up(matches: Matches, last: Terms | None) -> Tournament | None:
    usual = matches.view.table.entrants or matches.store.players()
    if not (terms := await ask_terms(matches.view.app, matches.store.variant, usual, last)):
        return None
    seed = _duplicate_seed(matches) if terms.duplicate else None
    matches.store.tournament.begin(Tournament(matches.store.variant, os.urandom(6).hex(), terms, seed))
    await matches.troubles.tell_all(matches.view.app)
    return matches.store.tournament.read()


def _duplicate_seed(matches: Matches) -> int:
    seed = matches.view.table.next_seed()
    return random.SystemRandom().randrange(_SEEDS) if seed is None else seed % _SEEDS


async def _pick_card(matches: Matches, standings: StandingsDialog) -> Game | None:
    if not (fixture := await standings.pick_card()):
        return None
    game = matches.store.archived(standings.tournament.game_for(fixture).id)
    if not game:
        await alert(matches.view.app, "That game is no longer in the archive.")
    return game


async def _abandon(matches: Matches, tournament: Tournament) -> bool:
    question = "Abandon this tournament? Its standings are lost. The games played stay in the statistics."
    if not await confirm(matches.view.app, question, "Abandon", Icon.STOP, default=2):
        return False
    matches.store.enter_held(matches.today(), hidden_too=True)
    matches.store.tournament.end(tournament)
    matches.windows.reload_scores()
    matches.view.say("The tournament is abandoned.")
    return True
