"""One player's score card, under the rule set that fills it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gemyahoo.language import Phrase
from gemyahoo.rules.boxes import BONUS_FROM, Box, Hand
from gemyahoo.rules.dice import DICE, Dice


class Cell(NamedTuple):
    """A place on the card: a box's key, and a column counted from 0 (files and players count from 1)."""

    box: str
    column: int


class Entry(NamedTuple):
    """What a cell was given: its own points, and any extra bonus that they earned for its column."""

    points: int
    extra: int = 0


class SumRow(NamedTuple):
    """A row that the card works out. Its `key` is a field of `Sums`."""

    key: str
    label: str
    short: str = ""


UPPER_SUMS = (
    SumRow("subtotal", Phrase("Subtotal"), Phrase.within("short", "Subtotal")),
    SumRow("bonus", Phrase("Bonus"), Phrase.within("short", "Bonus")),
    SumRow("upper", Phrase("Upper Total"), Phrase.within("short", "Upper Total")),
)
EXTRA_BONUS = SumRow("extra", Phrase("Yahoo Bonus"), Phrase.within("short", "Yahoo Bonus"))
LOWER_TOTAL = SumRow("lower", Phrase("Lower Total"), Phrase.within("short", "Lower Total"))


def plain_entry(card: Card, cell: Cell, dice: Dice, throws: int) -> Entry:
    """What the box pays, whatever else is on the card."""
    return Entry(card.variant.box(cell.box).points(dice))


@dataclass(frozen=True, eq=False)
class Variant:
    """A rule set: the card's shape, with the rules that depend on what is already on it."""

    key: str
    title: str
    boxes: tuple[Box, ...]
    multipliers: tuple[int, ...]
    headings: tuple[str, ...]
    """One for each column."""
    bonus: int
    upper_sums: tuple[SumRow, ...]
    lower_sums: tuple[SumRow, ...]
    entry: Callable[[Card, Cell, Dice, int], Entry] = plain_entry
    """What the dice would give in an open cell, after that many throws."""
    most_players: int = 4
    has_yahoo: bool = False
    """Whether five alike are called a Yahoo."""
    out_of_order: Callable[[Card, Cell], str | None] = lambda card, cell: None
    """Why an open cell may not be filled yet, if so. Like each refusal, a sentence without its full stop."""
    wrong_dice: Callable[[Card, Cell, Dice], str | None] = lambda card, cell, dice: None
    """Why a cell that may be filled does not take these dice, if so."""
    forfeit: Callable[[Card, Cell, Dice, int], str | None] = lambda card, cell, dice, throws: None
    """Why dice that suit the box get 0 all the same, if so."""

    @cached_property
    def columns(self) -> range:
        return range(len(self.multipliers))

    @cached_property
    def rows(self) -> dict[str, int]:
        """The row of each box, by key."""
        return {box.key: row for row, box in enumerate(self.boxes)}

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, column by column; a game has as many rounds."""
        return tuple(Cell(box.key, column) for column in self.columns for box in self.boxes)

    @cached_property
    def one_column(self) -> bool:
        """If so, nothing that a player reads or writes need name the column."""
        return len(self.multipliers) == 1

    @cached_property
    def sections(self) -> tuple[tuple[Box | SumRow, ...], ...]:
        """The card from the top down: the upper boxes, their sums, the lower boxes, and theirs."""
        upper, lower = (tuple(box for box in self.boxes if bool(box.face) == part) for part in (True, False))
        return upper, self.upper_sums, lower, self.lower_sums

    @property
    def five_alike_name(self) -> str:
        return next((box.label for box in self.boxes if box.hand is Hand.FIVE_ALIKE), Phrase("Five alike"))

    def box(self, key: str) -> Box:
        return self.boxes[self.rows[key]]

    def refusal_of_players(self, count: int) -> str | None:
        """Why that many cannot play, or None if they can."""
        if 1 <= count <= self.most_players:
            return None
        return Phrase(
            "{game} takes 1 to {most} players, not {count}",
            game=self.title,
            most=self.most_players,
            count=count,
        )

    def __repr__(self) -> str:
        return f"<{self.title}>"


class Sums(NamedTuple):
    """The rows that the card works out for one column."""

    subtotal: int
    bonus: int
    upper: int
    extra: int
    lower: int
    combined: int
    multiplied: int


@dataclass(frozen=True)
class Card:
    variant: Variant
    entries: tuple[Entry | None, ...]
    """In the order of `variant.cells`."""

    @classmethod
    def empty(cls, variant: Variant) -> Card:
        return cls(variant, (None,) * len(variant.cells))

    def __getitem__(self, cell: Cell) -> int | None:
        """The points in a cell, or None while it is open."""
        entry = self.entries[self._index(cell)]
        return None if entry is None else entry.points

    def across(self, row: Box | SumRow) -> list[int | None]:
        """What a row holds in each column."""
        if isinstance(row, Box):
            return [self[Cell(row.key, column)] for column in self.variant.columns]
        return [getattr(sums, row.key) for sums in self.sums]

    def refusal(self, cell: Cell) -> str | None:
        """Why the cell may not be filled now, whatever the dice; None if it may."""
        variant = self.variant
        if cell.box not in variant.rows:
            return Phrase("{game} has no box {box}", game=variant.title, box=repr(cell.box))
        if cell.column not in variant.columns:
            return Phrase("{game} has no column {column}", game=variant.title, column=cell.column + 1)
        if self[cell] is not None:
            label = variant.box(cell.box).label
            if variant.one_column:
                # Translators: a reason why a move is refused has no full stop.
                return Phrase("{box} is already filled", box=label)
            return Phrase("{box} in column {column} is already filled", box=label, column=cell.column + 1)
        return variant.out_of_order(self, cell)

    @cached_property
    def legal_cells(self) -> tuple[Cell, ...]:
        variant = self.variant
        return tuple(
            cell
            for cell, entry in zip(variant.cells, self.entries, strict=True)
            if entry is None and variant.out_of_order(self, cell) is None
        )

    def filled(self, cell: Cell, entry: Entry | None) -> Card:
        """The card with that entry in the cell; None opens it again."""
        index = self._index(cell)
        return Card(self.variant, (*self.entries[:index], entry, *self.entries[index + 1 :]))

    @property
    def boxes_filled(self) -> int:
        return len(self.entries) - self.entries.count(None)

    @cached_property
    def sums(self) -> tuple[Sums, ...]:
        return tuple(self._column_sums(column) for column in self.variant.columns)

    @property
    def total(self) -> int:
        return sum(sums.multiplied for sums in self.sums)

    def bonus_needs(self, column: int) -> int | None:
        """The points that the column still needs for its bonus: 0 once won, None once out of reach."""
        needed = max(0, BONUS_FROM - self.sums[column].subtotal)
        reach = sum(DICE * box.face for box in self.variant.boxes if self[Cell(box.key, column)] is None)
        return needed if needed <= reach else None

    def _index(self, cell: Cell) -> int:
        return cell.column * len(self.variant.boxes) + self.variant.rows[cell.box]

    def _column_sums(self, column: int) -> Sums:
        boxes = self.variant.boxes
        subtotal = lower = extra = 0
        for box, entry in zip(boxes, self.entries[column * len(boxes) :], strict=False):
            if entry is not None:
                extra += entry.extra
                if box.face:
                    subtotal += entry.points
                else:
                    lower += entry.points
        bonus = self.variant.bonus if subtotal >= BONUS_FROM else 0
        upper, lower = subtotal + bonus, lower + extra
        combined = upper + lower
        return Sums(
            subtotal, bonus, upper, extra, lower, combined, combined * self.variant.multipliers[column]
        )
