"""What a guest is told, and may see, in each state of the table."""

from dataclasses import replace

import pytest

from gemyahoo.apps.guest.situation import situation_of
from gemyahoo.apps.guest.words import notice
from gemyahoo.rules.game import Game, Player, Throw
from gemyahoo.rules.schedule import KNOCKOUT, LEAGUE, SERIES, Terms
from gemyahoo.rules.tournament import Tournament
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.table import tournaments
from tests.guests import join, play
from tools.guest_pilot import run_until

CLASSIC = VARIANTS["classic"]
PLAYERS = tuple(Player(name, guest=name) for name in ("Al", "Bo", "Cy", "Di"))
NO_GAME = "No game of yours is on the table just now."
NEXT = "Your next game will come up here."
HIDDEN = "The cards are hidden until everyone has played."
OUT = "You are out of the tournament."
DONE = "You have played all your games."


def finished(game):
    while not game.finished:
        game = game.after(Throw((1, 2, 3, 4, 6)))
        game = game.after(game.legal_cells[0])
    return game


def after(games, kind, entrants=4, duplicate=False, best_of=1):
    """Whoever comes earlier in the alphabet always wins."""
    terms = Terms(PLAYERS[:entrants], kind, best_of, duplicate)
    cup = Tournament(CLASSIC, "cup", terms, 1 if duplicate else None)
    for _ in range(games):
        cup = cup.with_result(cup.next, tuple(200 - player for player in cup.next.players), ())
    return cup


def under_way(cup):
    return cup.game_for(cup.next), True, cup


def between(cup):
    """The last game is still on the table, unless it is hidden."""
    game = finished(cup.game_for(cup.schedule.played[-1]))
    return (game.restarted(), False, cup) if cup.hides(game) else (game, True, cup)


FRIENDLY = Game.new(CLASSIC, PLAYERS[:2], "friendly")
SEMI_FINAL, FINAL = after(1, KNOCKOUT), after(2, KNOCKOUT)
LOSER = PLAYERS[max(SEMI_FINAL.schedule.played[0].players)].name
LAST_OF_LEAGUE = after(2, LEAGUE, 3)
[RESTING] = {"Al", "Bo", "Cy"} - {PLAYERS[each].name for each in LAST_OF_LEAGUE.next.players}

STATES = {
    "playing": ("Al", (FRIENDLY, True, None), "", True),
    "game over": ("Al", (finished(FRIENDLY), True, None), "", True),
    "put away": ("Al", (FRIENDLY, False, None), NO_GAME, False),
    "the game of others": ("Cy", (FRIENDLY, True, None), NO_GAME, False),
    "playing, with a tournament adjourned": ("Al", (FRIENDLY, True, FINAL), "", True),
    "after an old tournament": ("Al", (finished(FRIENDLY), True, after(3, KNOCKOUT)), "", True),
    "a stranger to the tournament": ("Ed", under_way(FINAL), NO_GAME, False),
    "before the first game": ("Cy", (FRIENDLY, False, after(0, LEAGUE)), NEXT, False),
    "through to the final": ("Al", under_way(SEMI_FINAL), NEXT, True),
    "just knocked out": (LOSER, between(SEMI_FINAL), OUT, True),
    "knocked out, watching": (LOSER, under_way(FINAL), OUT, True),
    "behind in a match": (LOSER, between(after(1, KNOCKOUT, best_of=3)), NEXT, True),
    "league, all played": (RESTING, under_way(LAST_OF_LEAGUE), DONE, True),
    "league, a second leg to come": (RESTING, under_way(after(2, LEAGUE, 3, best_of=2)), NEXT, True),
    "series, between games": ("Bo", between(after(1, SERIES, best_of=3)), NEXT, True),
    "champion": ("Al", between(after(3, KNOCKOUT)), "You are the champion!", True),
    "not the champion": (LOSER, between(after(3, KNOCKOUT)), "The champion is Al.", True),
    "duplicate, playing": ("Bo", under_way(after(1, LEAGUE, duplicate=True)), "", True),
    "duplicate, yet to play": ("Cy", under_way(after(1, LEAGUE, duplicate=True)), NEXT, False),
    "duplicate, has played": ("Al", under_way(after(1, LEAGUE, duplicate=True)), HIDDEN, False),
    "duplicate, own card hidden": ("Al", between(after(1, LEAGUE, duplicate=True)), HIDDEN, False),
    "duplicate, lost but not revealed": ("Cy", under_way(after(3, KNOCKOUT, duplicate=True)), HIDDEN, False),
    "duplicate, knocked out": ("Di", under_way(after(4, KNOCKOUT, duplicate=True)), OUT, False),
    "duplicate, revealed": ("Bo", between(after(4, LEAGUE, duplicate=True)), "The champion is Al.", True),
}


@pytest.mark.parametrize(("guest", "table", "told", "sees"), STATES.values(), ids=STATES)
def test_the_notice_follows_from_the_state(guest, table, told, sees):
    situation = situation_of(guest, *table)
    assert (notice(situation), situation.sees_table) == (told, sees)


def test_champions_who_share_the_title_are_all_named():
    cup = replace(after(0, LEAGUE, 2), results=((100, 100),))
    assert notice(situation_of("Al", *between(cup))) == "The champions are Al & Bo."


def begun(start, kind, duplicate=False, players=PLAYERS[:3]):
    pilot = start("--game", "classic", "--players", "guest:Al,guest:Bo,guest:Cy", "--seed", 1)
    table = pilot.app.table
    table.start(table.game_of(tournaments.begin(table, Terms(players, kind, 1, duplicate))))
    pilot.post()
    if "The same" in pilot.text():
        pilot.click("The same")
    return pilot, table


def test_a_knocked_out_guest_watches_the_final_and_sees_the_champion(start):
    pilot, table = begun(start, KNOCKOUT)
    pages = {player.name: join(pilot, player.guest) for player in table.game.players}
    play(pilot)
    [page] = (page for name, page in pages.items() if name != table.game.players[table.game.leaders[0]].name)
    table.start(table.game_of(table.tournament))
    table.throw(hurried=True)
    page.rest()
    assert f"{table.game.player.name} is playing" in page.text() and OUT in page.text()
    page.key("space", "1")
    assert len(table.game.throws) == 1 and not table.patterned
    play(pilot)
    page.rest()
    assert f"The champion is {table.tournament.champions[0].name}." in page.text() and "Final" in page.text()


def test_nothing_of_a_duplicate_game_reaches_who_sits_out(start):
    pilot, _ = begun(start, LEAGUE, duplicate=True)
    cy = join(pilot, "Cy")
    cy.act("listen")
    cy.key("c", "escape")
    cy.hear_out()
    frames, told = cy.frames, len(cy.told)
    play(pilot)
    cy.rest()
    assert NEXT in cy.text() and "Duplicate League" in cy.text()
    assert cy.frames == frames and {message["type"] for message in cy.told[told:]} <= {"beat"}
    cy.key("d", "b", "t")
    cy.hear_out()
    said = " ".join(message["text"] for message in cy.told if message["type"] == "say")
    assert not cy.outlined("table") and NEXT in said and "points." not in said and "Chance" not in said


def test_a_final_that_computers_play_unseen_brings_up_the_champion(start):
    pilot, table = begun(start, LEAGUE, players=(PLAYERS[0], Player("Ex", "expert"), Player("Ey", "expert")))
    al, cup = join(pilot, "Al"), table.tournament
    while cup.next:
        if cup.computers_only:
            al.key("escape")
            pilot.app.spawn(tournaments.play_unseen(table, cup, pilot.gem))
            run_until(pilot, lambda: table.history.tournament.read() != cup)  # noqa: B023
        else:
            table.start(finished(table.game_of(cup)))
        cup = table.history.tournament.read()
    al.rest()
    assert cup.schedule.played[-1].players == (1, 2) and "The champion" in al.text()
