"""What dice, boxes, cards and scores are called aloud."""

from collections.abc import Iterable, Iterator, Sequence

from gemyahoo.gem.aes.speech.parts import joined, listed
from gemyahoo.language import tr, tr_plural, tr_within, worded
from gemyahoo.record.high_scores import HighScore
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.rules.game import Game
from gemyahoo.views.style.seat_names import seat_names


def points(number: int) -> str:
    return tr_plural("{n} point", "{n} points", number)


def faces(dice: Iterable[int]) -> str:
    return listed(*map(str, dice))


def throws_left(number: int) -> str:
    return tr_plural("{n} throw left.", "{n} throws left.", number) if number else tr("No throws left.")


def die_name(position: int, face: int) -> str:
    """Its number is its key."""
    return tr("Die {die} shows {face}", die=position + 1, face=face)


def column_name(variant: Variant, column: int) -> str:
    """Nothing where there is only one. Columns that pay alike go by their headings."""
    if variant.one_column:
        return ""
    pay_alike = len(set(variant.multipliers)) == 1
    # Translators: read aloud. {column} is a number, or a heading such as "up".
    return tr("column {column}", column=variant.headings[column] if pay_alike else column + 1)


def cell_name(variant: Variant, cell: Cell) -> str:
    return listed(worded(variant.box(cell.box).label), column_name(variant, cell.column))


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
    box = cell_name(game.variant, cell)
    # Translators: read aloud. {points} is such as "20 points".
    return tr(
        "{name} scored {points} in {box}, and has {total}.",
        name=name,
        points=gained,
        box=box,
        total=card.total,
    )


def totals(game: Game) -> str:
    return joined(
        listed(name, points(total)) for name, total in zip(seat_names(game), game.totals, strict=True)
    )


def result(game: Game) -> str:
    names = [seat_names(game)[seat] for seat in game.leaders]
    if len(game.players) == 1:
        return totals(game)
    if len(names) == 1:
        return joined([totals(game), tr("{name} wins.", name=names[0])])
    return joined([totals(game), tr("The win is shared by {names}.", names=listed(*names))])


def card(game: Game, seat: int) -> str:
    """The filled boxes, column by column, with how each bonus stands."""
    variant, shown = game.variant, game.cards[seat]

    def lines() -> Iterator[str]:
        yield listed(seat_names(game)[seat], points(shown.total))
        for column in variant.columns:
            yield column_name(variant, column).capitalize()
            for box in variant.boxes:
                if (entry := shown[Cell(box.key, column)]) is not None:
                    yield listed(worded(box.label), str(entry))
            match shown.bonus_needs(column):
                case None:
                    yield tr("The bonus is out of reach.")
                case 0:
                    yield tr("The bonus of {points} is won.", points=variant.bonus)
                case needed:
                    yield tr("The bonus needs {points} more.", points=needed)

    return joined(lines())


def cards(game: Game, first: int = 0) -> str:
    count = len(game.players)
    return joined(card(game, (first + step) % count) for step in range(count))


def high_score(rank: int, score: HighScore) -> str:
    signs = tr("seeded") * score.seeded, tr("assisted") * score.assisted
    return listed(tr("Place {rank}", rank=rank), score.name, points(score.total), *signs)


def high_scores(scores: Sequence[HighScore], fresh: Sequence[HighScore]) -> str:
    return joined(
        listed(high_score(rank, s), tr_within("high score", "new") * (s in fresh))
        for rank, s in enumerate(scores, 1)
    )
