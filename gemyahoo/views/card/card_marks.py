"""How the score card looks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import cache_by_language, worded
from gemyahoo.rules.card import Card, Cell
from gemyahoo.views.card.bonus_gauge import bonus_gauge
from gemyahoo.views.card.card_colours import CardColours, Inks
from gemyahoo.views.card.card_layout import TOTAL, CardLayout
from gemyahoo.views.card.small_die import small_die
from gemyahoo.views.style.type_sizes import capitals, capitals_above, margin


class CardStyle(NamedTuple):
    layout: CardLayout
    colours: CardColours
    small_font: Font

    def inks(self, key: str) -> Inks:
        return self.colours.plain if key in self.layout.variant.rows else self.colours.shaded


@cache_by_language(8)
def label_marks(style: CardStyle, title_font: Font, pixel_shape: tuple[int, int]) -> tuple[Mark, ...]:
    """The row names, beneath the name of the game."""
    layout, font = style.layout, style.layout.font
    drawing = list(_paper(style, layout.labels_w, ruled=not layout.crowded))
    room, title, bold = (
        capitals(layout.title_room, title_font),
        layout.variant.title,
        marks.bold_if_clear(font),
    )
    effects = bold if title_font.width(title, bold) <= room.w else Effect.NONE
    drawing.append(marks.fitted(room, title, title_font, style.colours.title, effects=effects))
    texts = {row.key: row.label if layout.long_labels else row.short for row in layout.rows}
    faces = {box.key: box.face for box in layout.variant.boxes if box.face}
    words_w = max(font.width(texts[key]) for key in faces) + 2
    for index, (key, text) in enumerate(texts.items()):
        room = Rect(0, layout.row_y(index), layout.labels_w - 1, layout.row_h - 1).grown(-margin(font), 0)
        drawing.append(
            marks.label(capitals_above(layout.size.y, room, text, font), text, font, style.inks(key).text)
        )
        if key in faces:
            drawing += small_die(
                room._replace(x=room.x + words_w, w=room.w - words_w), faces[key], font, pixel_shape
            )
    return tuple(drawing)


@cache_by_language(8)
def grid_marks(style: CardStyle) -> tuple[Mark, ...]:
    """One player's empty boxes."""
    layout, colours = style.layout, style.colours
    drawing = list(_paper(style, layout.seat_w))
    height = (len(layout.rows) - (not layout.total_by_name)) * layout.row_h - 1
    for column, heading in enumerate(layout.variant.headings):
        x = column * layout.column_w
        if column:
            drawing.insert(
                len(layout.rows) + 1, marks.fill(Rect(x - 1, layout.header_h, 1, height), *colours.rule)
            )
        if not layout.variant.one_column:
            room = Rect(x, layout.names_h, layout.column_w, layout.header_h - layout.names_h - 1)
            drawing.append(
                marks.label(
                    capitals(room, style.small_font).moved(0, -1),
                    worded(heading),
                    style.small_font,
                    colours.shaded.text,
                    Align.CENTRE,
                )
            )
    return tuple(drawing)


@lru_cache(maxsize=16)
def name_marks(
    layout: CardLayout, name: str, among: tuple[str, ...], font: Font, colour: int, effects: Effect
) -> tuple[Mark, ...]:
    """A name that only bold would make too wide is underlined instead."""
    room, align = layout.name_room, Align.LEFT if layout.total_by_name else Align.CENTRE
    lines = (name,) if font.width(name) <= room.w else layout.name_lines(name)
    if max(map(font.width, lines)) > room.w and (broken := layout.broken_name(name)):
        lines, font = broken, layout.font
    if Effect.BOLD in effects and any(
        font.width(line, effects) > max(room.w, font.width(line)) for line in lines
    ):
        effects = Effect.UNDERLINE
    if len(lines) == 1 or max(map(font.width, lines)) > room.w:
        return (marks.fitted(capitals(room, font), name, font, colour, align, effects, among),)
    upper = room._replace(h=room.h // 2)
    return tuple(
        marks.label(capitals(upper.moved(0, n * upper.h), font), line, font, colour, align, effects)
        for n, line in enumerate(lines)
    )


@lru_cache(maxsize=16)
def number_marks(style: CardStyle, card: Card) -> tuple[Mark, ...]:
    layout = style.layout
    drawing = [mark for column in layout.variant.columns for mark in _column(style, card, column)]
    font, total, colour = layout.font, str(card.total), style.inks(TOTAL).score
    if layout.total_by_name:
        return *drawing, marks.label(
            capitals(layout.name_plate.moved(-margin(font), 0), font), total, font, colour, Align.RIGHT
        )
    bold = marks.bold_if_clear(font)
    if layout.variant.one_column:
        return *drawing, number(layout, TOTAL, 0, total, colour, bold)
    room = capitals(layout.cell(TOTAL, 0)._replace(w=layout.seat_w - 1), font)
    return *drawing, marks.label(room, total, font, colour, Align.CENTRE, bold)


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
    width = (cell.w + max(layout.font.width("000"), font.width(text, effects)) + 1) // 2
    return marks.label(capitals(cell._replace(w=width), font), text, font, colour, Align.RIGHT, effects)


def _column(style: CardStyle, card: Card, column: int) -> Iterator[Mark]:
    layout, colours = style.layout, style.colours
    for box in layout.variant.boxes:
        if (points := card[Cell(box.key, column)]) is not None:
            yield number(layout, box.key, column, str(points), colours.plain.score)
    for key, _, _ in (*layout.variant.upper_sums, *layout.variant.lower_sums):
        points = getattr(card.sums[column], key)
        if key == "bonus" and card.bonus_needs(column):
            yield from bonus_gauge(
                layout.cell(key, column), card.sums[column].subtotal, style.small_font, colours
            )
        elif points or key == "bonus":
            yield number(layout, key, column, str(points), colours.shaded.score)


def _paper(style: CardStyle, width: int, ruled: bool = True) -> Iterator[Mark]:
    """The shading and the rules across one part of the card, and the rule that closes it."""
    layout, colours = style.layout, style.colours
    yield marks.fill(Rect(0, 0, width, layout.header_h), colours.shaded.paper)
    for index, row in enumerate(layout.rows):
        yield marks.fill(Rect(0, layout.row_y(index), width, layout.row_h), style.inks(row.key).paper)
    sections = [(row.key in layout.variant.rows, row.key == TOTAL) for row in layout.rows]
    for index in range(-1, len(layout.rows)):
        rule = Rect(0, layout.row_y(index + 1) - 1, width, 1)
        strong = index < 0 or sections[index : index + 2] != [sections[index]] * 2
        # In crowded rows black rules would run into the letters, and the shading parts the sections anyway.
        if strong and not (layout.crowded and colours.shaded.paper != colours.plain.paper):
            yield marks.fill(rule, colours.frame)
        elif ruled:
            yield marks.fill(rule, *colours.rule)
    yield marks.fill(Rect(width - 1, 0, 1, layout.size.y + 1), colours.frame)
