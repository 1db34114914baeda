"""`gemyahoo show`: the score cards of a saved game."""

import argparse
import shutil
from collections.abc import Iterator

from gemyahoo.cli.terminal import can_print, legible, pad, print_json, width
from gemyahoo.rules.card import Card
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game, Player
from gemyahoo.storage.games.saved_game import read_game

_CELL = 5
_LINES, _ASCII_LINES = "─│┌┬┐├┼┤└┴┘", "-|+++++++++"
_TURNS = (
    "Round {round} of {rounds}: {name} is to throw.",
    "Round {round} of {rounds}: {name} has {dice}, with 2 throws left.",
    "Round {round} of {rounds}: {name} has {dice}, with 1 throw left.",
    "Round {round} of {rounds}: {name} has {dice}, with no throws left.",
)
"""By the number of throws made."""

Column = list[list[str]]
"""The lines of the labels or of one card, in sections that rules divide."""


def run(args: argparse.Namespace) -> None:
    game = read_game(args.file)
    if args.json:
        print_json(_summary(game))
        return
    print(f"{game.variant.title} (seeded)" if game.seeded else game.variant.title)
    cards = list(map(_card, game.names, game.players, game.cards))
    for columns in _side_by_side(_labels(game.card), cards):
        print("\n".join(_framed(columns)))
    if game.assisted:
        print(legible(f"Assisted: {', '.join(game.names[seat] for seat in sorted(game.assisted))}."))
    print(legible(_state(game)))


def _summary(game: Game) -> Json:
    players = [
        {
            "name": player.name,
            "computer": player.computer,
            "assisted": seat in game.assisted,
            "total": card.total,
            "boxes_filled": card.boxes_filled,
            "columns": [sums.multiplied for sums in card.sums],
            "boxes": {box.key: card.across(box) for box in game.variant.boxes},
        }
        for seat, (player, card) in enumerate(zip(game.players, game.cards, strict=True))
    ]
    return {
        "game": game.variant.key,
        "finished": game.finished,
        "seeded": game.seeded,
        "assisted": bool(game.assisted),
        "winners": [game.players[seat].name for seat in game.leaders] if game.finished else [],
        "players": players,
    }


def _labels(card: Card) -> Column:
    head = [""] if card.variant.one_column else ["", ""]
    column = [head, *([row.label for row in rows] for rows in card.variant.sections), ["Grand Total"]]
    cells = max(len(label) for section in column for label in section)
    return [[pad(label, cells) for label in section] for section in column]


def _card(name: str, player: Player, card: Card) -> Column:
    def row(values: list[int | None] | tuple[str, ...]) -> str:
        return "".join(f"{'.' if value is None else value:>{_CELL}}" for value in values)[1:]

    name = legible(name + (f" (cpu:{player.computer})" if player.computer else ""))
    headings = row(card.variant.headings)
    cells = max(width(name), len(headings))
    column = [
        [pad(name, cells, "^"), *([] if card.variant.one_column else [headings])],
        *([row(card.across(each)) for each in rows] for rows in card.variant.sections),
        [str(card.total)],
    ]
    return [[pad(line, cells, ">") for line in section] for section in column]


def _side_by_side(labels: Column, cards: list[Column]) -> Iterator[list[Column]]:
    """As many cards beside the labels as the terminal is wide, then the rest."""
    room = shutil.get_terminal_size((120, 0)).columns
    columns = [labels]
    for card in cards:
        if len(columns) > 1 and sum(width(column[0][0]) + 3 for column in (*columns, card)) >= room:
            yield columns
            columns = [labels]
        columns.append(card)
    yield columns


def _framed(columns: list[Column]) -> Iterator[str]:
    dash, bar, *joints = list(_LINES if can_print(_LINES) else _ASCII_LINES)

    def rule(left: str, between: str, right: str) -> str:
        return left + between.join(dash * (width(column[0][0]) + 2) for column in columns) + right

    for index, section in enumerate(zip(*columns, strict=True)):
        yield rule(*joints[3:6]) if index else rule(*joints[:3])
        for cells in zip(*section, strict=True):
            yield f"{bar} " + f" {bar} ".join(cells) + f" {bar}"
    yield rule(*joints[6:])


def _state(game: Game) -> str:
    if game.finished:
        *others, last = (game.names[seat] for seat in game.leaders)
        total = game.best_total
        if others:
            return f"{', '.join(others)} and {last} share the win with {total}."
        return f"{last} wins with {total}." if len(game.players) > 1 else f"{last} finished with {total}."
    sentence = _TURNS[len(game.throws)]
    dice = " ".join(map(str, game.dice or ()))
    return sentence.format(round=game.round, rounds=game.rounds, name=game.names[game.seat], dice=dice)
