"""`gemyahoo advise`: the moves open to the player on turn, best first."""

import argparse

from gemyahoo.apps.catalogue import strategy_of
from gemyahoo.cli.terminal import legible, print_json, print_table
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.strategy.moves import choice_text
from gemyahoo.strategy.position import NothingToChoose, advice_is_exact
from gemyahoo.strategy.winning import win_is_exact


def run(args: argparse.Namespace) -> None:
    game = read_game(args.file)
    strategy = strategy_of(game.variant)
    try:
        advice = strategy.advise(game)
    except NothingToChoose as error:
        raise NothingToChoose(f"{args.file}: {error}") from None
    exact = advice_is_exact(strategy.model, game.card)
    win_key = "win" if win_is_exact(game) else "win_estimate"
    if args.json:
        moves = [
            {"move": choice_text(choice), "expected": round(total, 6)}
            | ({} if win is None else {win_key: win})
            for choice, total, win in advice
        ]
        print_json({"game": game.variant.key, "player": game.player.name, "exact": exact, "moves": moves})
        return
    dice = " ".join(map(str, game.throws[-1].faces))
    print(legible(f"Round {game.round}, throw {len(game.throws)}: {game.names[game.seat]} has {dice}."))
    if advice[0].win is not None:
        rows = [(choice_text(choice), f"{win:.2%}", f"{total:.2f}") for choice, total, win in advice]
        print_table([("move", "win", "expected"), *rows], "<>>")
        print("The chances to win are exact." if win_is_exact(game) else "The chances to win are estimates.")
        return
    best = advice[0].expected
    rows = [(choice_text(choice), f"{total:.2f}", f"{best - total:.2f}") for choice, total, _ in advice]
    print_table([("move", "expected", "cost"), *rows], "<>>")
    print("The expected final totals are exact." if exact else "The expected final totals are estimates.")
