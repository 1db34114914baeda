"""Running a tournament: from its standings to the table, and back."""

from __future__ import annotations

import os
import random
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.rules.game import Game
from gemyahoo.rules.schedule import Terms
from gemyahoo.rules.tournament import Tournament
from gemyahoo.table.dialogs.notices import tell_notices
from gemyahoo.table.dialogs.roomy import roomy
from gemyahoo.table.tournament.champion import announce_champion
from gemyahoo.table.tournament.games import play_computers, play_next
from gemyahoo.table.tournament.standings_dialog import Standings
from gemyahoo.table.tournament.terms import ask_terms
from gemyahoo.table.tournament.words import computers_only

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

_SEEDS = 1 << 40


async def show_tournament(app: GameApp) -> None:
    """The standings; where there is no tournament, first the dialog that sets one up."""
    app.store.enter_held(app.system.today())
    tournament = app.store.tournament.read()
    await tell_notices(app)
    if tournament := tournament or await _set_up(app, None):
        await _run(app, tournament)


async def after_match(app: GameApp, standings: bool) -> None:
    """One of the tournament's games has just been counted."""
    app.table.message = "Control-T shows the tournament."
    tournament = app.store.tournament.read()
    if tournament and not tournament.next:
        await announce_champion(app, tournament)
    if tournament and standings:
        # Nobody should have to ask for the computers' cards to see how their own compares.
        await _run(app, tournament, at_once=_only_computers_hide(tournament))


def _only_computers_hide(tournament: Tournament) -> bool:
    return computers_only(tournament) and len(tournament.revealed) < len(tournament.results)


async def _run(app: GameApp, tournament: Tournament, at_once: bool = False) -> None:
    while True:
        async with app.dialog(roomy(app, "standings")) as form:
            standings = Standings(app, form, tournament)
            if at_once:
                await play_computers(app, standings)
            button = await _ask(app, standings)
        tournament, at_once = standings.tournament, False
        if isinstance(button, Game):
            app.show_finished(button)
        elif button == "play" and not tournament.next:
            tournament = await _set_up(app, tournament.terms) or tournament
            continue
        elif button == "play":
            await play_next(app, tournament)
        return


async def _ask(app: GameApp, standings: Standings) -> str | Game:
    """Work the standings until they are left: by a button, or for the cards of a game."""
    while True:
        button = await standings.form.do()
        tournament = standings.tournament
        if button == "play" and computers_only(tournament):
            await play_computers(app, standings)
        elif button == "cards":
            if game := await _pick_card(app, standings):
                return game
        elif button != "abandon" or await _abandon(app, tournament):
            return button


async def _set_up(app: GameApp, last: Terms | None) -> Tournament | None:
    if not (terms := await ask_terms(app, last)):
        return None
    seed = _duplicate_seed(app) if terms.duplicate else None
    app.store.tournament.begin(Tournament(app.variant, os.urandom(6).hex(), terms, seed))
    await tell_notices(app)
    return app.store.tournament.read()


def _duplicate_seed(app: GameApp) -> int:
    seed = app.system.next_seed()
    return random.SystemRandom().randrange(_SEEDS) if seed is None else seed % _SEEDS


async def _pick_card(app: GameApp, standings: Standings) -> Game | None:
    if not (fixture := await standings.pick_card()):
        return None
    game = app.store.archived(standings.tournament.game_for(fixture).id)
    if not game:
        await alert(app, "That game is no longer in the archive.")
    return game


async def _abandon(app: GameApp, tournament: Tournament) -> bool:
    question = "Abandon this tournament? Its standings are lost. The games played stay in the statistics."
    if await alert(app, question, ("Abandon", "Cancel"), Icon.STOP, default=2) == "Cancel":
        return False
    app.store.enter_held(app.system.today(), hidden_too=True)
    app.store.tournament.end(tournament)
    app.high_scores_changed()
    app.table.message = "The tournament is abandoned."
    return True
