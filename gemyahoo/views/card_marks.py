"""How the score card looks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Card, Cell
from gemyahoo.views.card_colours import CardColours, Inks
from gemyahoo.views.card_layout import TOTAL, CardLayout, margin


class CardStyle(NamedTuple):
    layout: CardLayout
    colours: CardColours
    small_font: Font

    def inks(self, key: str) -> Inks:
        return self.colours.plain if key in self.layout.variant.rows else self.colours.shaded


@lru_cache(maxsize=8)
def label_marks(style: CardStyle) -> tuple[Mark, ...]:
    layout = style.layout
    drawing = list(_paper(style, layout.labels_w))
    for index, row in enumerate(layout.rows):
        room = Rect(margin(layout.font), layout.row_y(index), layout.labels_w, layout.row_h - 1)
        text = row.label if layout.long_labels else row.short
        drawing.append(marks.label(room, text, layout.font, style.inks(row.key).text))
    return tuple(drawing)


@lru_cache(maxsize=8)
def grid_marks(style: CardStyle) -> tuple[Mark, ...]:
    """One player's empty boxes."""
    layout, colours = style.layout, style.colours
    drawing = list(_paper(style, layout.seat_w))
    height = layout.row_y(layout.row_of(TOTAL)) - 1 - layout.header_h
    for column, heading in enumerate(layout.variant.headings):
        x = column * layout.column_w
        if column:
            drawing.insert(
                len(layout.rows) + 1, marks.fill(Rect(x - 1, layout.header_h, 1, height), *colours.rule)
            )
        if layout.multipliers_h:
            room = Rect(x, layout.row_h, layout.column_w, layout.multipliers_h - 1)
            drawing.append(marks.label(room, heading, style.small_font, colours.shaded.text, Align.CENTRE))
    return tuple(drawing)


@lru_cache(maxsize=16)
def name_marks(style: CardStyle, name: str, colour: int, effects: Effect) -> tuple[Mark, ...]:
    layout = style.layout
    room = Rect(0, bool(layout.multipliers_h), layout.seat_w - 1, layout.row_h - 1)
    text = marks.shortened(name, layout.font, room.w - 2, effects)
    return (marks.label(room, text, layout.font, colour, Align.CENTRE, effects),)


@lru_cache(maxsize=16)
def number_marks(style: CardStyle, card: Card) -> tuple[Mark, ...]:
    layout = style.layout
    drawing = [mark for column in layout.variant.columns for mark in _column(style, card, column)]
    room = layout.cell(TOTAL, 0)._replace(w=layout.seat_w - 1).moved(0, layout.font.descent // 2)
    drawing.append(marks.label(room, str(card.total), layout.font, style.inks(TOTAL).score, Align.CENTRE))
    return tuple(drawing)


@lru_cache(maxsize=512)
def number(
    layout: CardLayout,
    key: str,
    column: int,
    text: str,
    colour: int,
    effects: Effect = Effect.NONE,
    font: Font | None = None,
) -> Mark:
    """Set to the right, so that the digits of a column stand in line."""
    cell, font = layout.cell(key, column), font or layout.font
    width = min(cell.w, max((cell.w + layout.font.width("000") + 1) // 2, font.width(text)))
    # Digits have no descenders, so they sit lower than words to be in the middle.
    room = cell._replace(y=cell.y + font.descent // 2, w=width)
    return marks.label(room, text, font, colour, Align.RIGHT, effects)


def _column(style: CardStyle, card: Card, column: int) -> Iterator[Mark]:
    layout, colours = style.layout, style.colours
    for box in layout.variant.boxes:
        if (points := card[Cell(box.key, column)]) is not None:
            yield number(layout, box.key, column, str(points), colours.plain.score)
    for key, _, _ in (*layout.variant.upper_sums, *layout.variant.lower_sums):
        points = getattr(card.sums[column], key)
        if key == "bonus" and (needs := card.bonus_needs(column)):
            # Where there is no grey to make it faint, it is small.
            font = style.small_font if colours.faint_effect else layout.font
            yield number(layout, key, column, f"-{needs}", colours.shaded.faint, font=font)
        elif points or key == "bonus":
            yield number(layout, key, column, str(points), colours.shaded.score)


def _paper(style: CardStyle, width: int) -> Iterator[Mark]:
    """The shading and the rules across one part of the card, and the rule that closes it."""
    layout, colours = style.layout, style.colours
    yield marks.fill(Rect(0, 0, width, layout.header_h), colours.shaded.paper)
    for index, row in enumerate(layout.rows):
        yield marks.fill(Rect(0, layout.row_y(index), width, layout.row_h), style.inks(row.key).paper)
    sections = [(row.key in layout.variant.rows, row.key == TOTAL) for row in layout.rows]
    for index in range(-1, len(layout.rows)):
        rule = Rect(0, layout.row_y(index + 1) - 1, width, 1)
        strong = index < 0 or sections[index : index + 2] != [sections[index]] * 2
        yield marks.fill(rule, colours.frame) if strong else marks.fill(rule, *colours.rule)
    yield marks.fill(Rect(width - 1, 0, 1, layout.size.y + 1), colours.frame)
