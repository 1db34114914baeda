"""What dice, boxes, cards and scores are called aloud."""

from collections.abc import Iterable, Iterator, Sequence

from gemyahoo.gem.aes.speech.parts import joined, listed
from gemyahoo.record.high_scores import HighScore
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.rules.game import Game
from gemyahoo.views.style.seat_names import seat_names

_THROWS_LEFT = "No throws left.", "1 throw left.", "2 throws left.", "3 throws left."


def points(number: int) -> str:
    return "1 point" if number == 1 else f"{number} points"


def faces(dice: Iterable[int]) -> str:
    return listed(*map(str, dice))


def throws_left(number: int) -> str:
    return _THROWS_LEFT[number]


def die_name(position: int, face: int) -> str:
    """Its number is its key."""
    return f"Die {position + 1} shows {face}"


def column_name(variant: Variant, column: int) -> str:
    """Nothing where there is only one. Columns that pay alike go by their headings."""
    if variant.one_column:
        return ""
    pay_alike = len(set(variant.multipliers)) == 1
    return f"column {variant.headings[column] if pay_alike else column + 1}"


def cell_name(variant: Variant, cell: Cell) -> str:
    return listed(variant.box(cell.box).label, column_name(variant, cell.column))


def box_name(game: Game, cell: Cell) -> str:
    """Such as "Chance, 20 points"; without the points unless the dice that lie may go there."""
    worth = game.worths.get(cell)
    return listed(cell_name(game.variant, cell), "" if worth is None else points(worth))


def best_first(game: Game) -> list[Cell]:
    """The cells that take the dice."""
    multipliers = game.variant.multipliers
    return sorted(game.worths, key=lambda cell: (-game.worths[cell], -multipliers[cell.column]))


def scored(game: Game, turn: int) -> str:
    """Of one of the game's finished turns, counted from 0."""
    seat, cell = turn % len(game.players), game.turns[turn].cell
    card, name = game.cards[seat], seat_names(game)[seat]
    gained = points(sum(card.entries[game.variant.cells.index(cell)] or ()))
    return f"{name} scored {gained} in {cell_name(game.variant, cell)}, and has {card.total}."


def totals(game: Game) -> str:
    return joined(
        listed(name, points(total)) for name, total in zip(seat_names(game), game.totals, strict=True)
    )


def result(game: Game) -> str:
    names = [seat_names(game)[seat] for seat in game.leaders]
    if len(game.players) == 1:
        return totals(game)
    verdict = f"{names[0]} wins." if len(names) == 1 else f"The win is shared by {listed(*names)}."
    return joined([totals(game), verdict])


def card(game: Game, seat: int) -> str:
    """The filled boxes, column by column, with how each bonus stands."""
    variant, shown = game.variant, game.cards[seat]

    def lines() -> Iterator[str]:
        yield listed(seat_names(game)[seat], points(shown.total))
        for column in variant.columns:
            yield column_name(variant, column).capitalize()
            for box in variant.boxes:
                if (entry := shown[Cell(box.key, column)]) is not None:
                    yield listed(box.label, str(entry))
            match shown.bonus_needs(column):
                case None:
                    yield "The bonus is out of reach."
                case 0:
                    yield f"The bonus of {variant.bonus} is won."
                case needed:
                    yield f"The bonus needs {needed} more."

    return joined(lines())


def cards(game: Game, first: int = 0) -> str:
    count = len(game.players)
    return joined(card(game, (first + step) % count) for step in range(count))


def high_score(rank: int, score: HighScore) -> str:
    signs = "seeded" * score.seeded, "assisted" * score.assisted
    return listed(f"Place {rank}", score.name, points(score.total), *signs)


def high_scores(scores: Sequence[HighScore], fresh: Sequence[HighScore]) -> str:
    return joined(listed(high_score(rank, s), "new" * (s in fresh)) for rank, s in enumerate(scores, 1))
