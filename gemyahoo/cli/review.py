"""`gemyahoo review`: each player's luck and skill, with the costliest moves."""

import argparse

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.cli.terminal import legible, print_json, print_table
from gemyahoo.rules.fields import Json
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.strategy.moves import choice_text
from gemyahoo.strategy.review import Decision, PlayerReview, Swing

_MISTAKES_PRINTED = 5


def run(args: argparse.Namespace) -> None:
    game = read_game(args.file)
    reviews = strategy_of(game.variant).review(game)
    if args.json:
        players = [_summary(player, card.total) for player, card in zip(reviews, game.cards, strict=True)]
        print_json({"game": game.variant.key, "finished": game.finished, "players": players})
        return
    reviews = [player._replace(name=name) for player, name in zip(reviews, game.names, strict=True)]
    print_table([("player", "start", "luck", "skill", "total"), *map(_row, reviews)], "<>>>>")
    if not game.finished:
        print("The game is not over: each total is the final one now to be expected.")
    for player in reviews:
        _print_mistakes(player)


def _summary(player: PlayerReview, score: int) -> Json:
    mistakes = [
        {
            "round": mistake.round,
            "throw": mistake.throw,
            "dice": _dice(mistake),
            "move": choice_text(mistake.choice),
            "better": choice_text(mistake.better),
            "cost": round(mistake.loss.points, 6),
            "win_cost": round(mistake.loss.chance, 6),
        }
        for mistake in player.mistakes
    ]
    return {
        **player._asdict(),
        "score": score,
        "mistakes": mistakes,
        "biggest_throw": _swing(player.biggest_throw),
        "biggest_choice": _swing(player.biggest_choice),
    }


def _swing(swing: Swing | None) -> Json | None:
    if not swing:
        return None
    at = swing.at
    where = {"player": at.seat + 1, "round": at.round, "throw": at.throw, "dice": _dice(at)}
    return {**where, "move": choice_text(at.choice), "before": swing.before, "after": swing.after}


def _row(player: PlayerReview) -> tuple[str, ...]:
    start, luck, skill = player.rounded(1)
    return player.name, f"{start:.1f}", f"{luck:+z.1f}", f"{skill:z.1f}", str(player.total)


def _print_mistakes(player: PlayerReview) -> None:
    if not player.mistakes:
        print("\n" + legible(f"{player.name} made no move that cost as much as a point."))
        return
    print("\n" + legible(f"The costliest moves of {player.name}:"))
    rows = [
        (
            str(mistake.round),
            str(mistake.throw),
            _dice(mistake),
            choice_text(mistake.choice),
            choice_text(mistake.better),
            f"{mistake.loss.chance:.1%}" if mistake.loss.risks_the_game else f"{mistake.loss.points:.1f}",
        )
        for mistake in player.mistakes[:_MISTAKES_PRINTED]
    ]
    print_table([("round", "throw", "dice", "played", "better", "cost"), *rows], ">><<<>")


def _dice(decision: Decision) -> str:
    return "".join(map(str, decision.dice))
