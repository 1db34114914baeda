"""How the score boards look."""

from collections.abc import Iterator
from functools import lru_cache

from gemyahoo.apps.top import paint
from gemyahoo.apps.top.board_layout import (
    BONUS,
    COLUMNS,
    LABELS,
    NAME,
    SIGNS,
    SUMS,
    TO_GO,
    TOTAL,
    BoardLayout,
    label_inset,
)
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.canvas import Write
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.names import cut_apart
from gemyahoo.gem.vdi.palette import BLACK, DARK_GREY, GREEN, LIGHT_GREY, RED, WHITE
from gemyahoo.gem.vdi.patterns import SOLID, Pattern
from gemyahoo.language import tr_within, worded
from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.top import DOWNWARDS, FIRST_THROW, FREE, TOP, UPWARDS, next_in_order
from gemyahoo.views.card.card_colours import name_style
from gemyahoo.views.card.small_die import small_die
from gemyahoo.views.style.type_sizes import capitals, capitals_above

_STRONG_RULES = "sixes", TO_GO, "yahtzee"
_FACES = {box.key: box.face for box in TOP.boxes if box.face}
_LEAST_ARROW = 5
_SPARSE_DOTS = (0x8888,)


def figures(room: Rect, text: str, font: Font, colour: int, effects: Effect = Effect.NONE) -> Mark:
    return marks.label(capitals(room, font), text, font, colour, Align.CENTRE, effects)


@lru_cache(maxsize=1024)
def number(
    layout: BoardLayout, key: str, column: int, text: str, colour: int, effects: Effect = Effect.NONE
) -> Mark:
    font = (
        layout.small_font
        if key == TO_GO
        else layout.sums_font
        if key == SUMS or len(text) > 2
        else layout.font
    )
    return figures(layout.cell(key, column).moved(1, 0), text, font, colour, effects)


@lru_cache(maxsize=64)
def label(layout: BoardLayout, key: str, lit: bool = False) -> tuple[Mark, ...]:
    """The name of a row; a box's is on a key of its own."""
    theme, row = layout.theme, layout.row(key)._replace(w=layout.labels_w)
    spacious, plate = row.h > marks.ink_height(layout.font) + 2, "gold" if lit else "key"
    face = row._replace(h=row.h - spacious)
    font, room = (
        layout.small_font if key == TO_GO else layout.font,
        face.grown(-label_inset(theme, layout.font) - spacious, 0),
    )
    if key not in TOP.rows:
        ground = [] if theme.look.mode.pens > 16 else [marks.fill(row, BLACK)]
        colour = WHITE if key == TO_GO else theme.accent
        # Its row is so thin that the letters must keep off the rule, as its figures do.
        room = room._replace(h=row.h - 1) if key == TO_GO else room
        line = capitals_above(layout.board.h, room, layout.label(key), font)
        return *ground, *theme.shadowed(line, layout.label(key), font, colour, Align.RIGHT)
    colour = theme.ink(
        theme.preferences.text_color if theme.colourful or not lit else WHITE, theme.plates[plate].paper
    )
    words = marks.label(capitals(room._replace(h=room.h - 1), font), layout.label(key), font, colour)
    taken = max(font.width(layout.label(each)) for each in _FACES) + 2
    beside = room._replace(x=room.x + taken, w=room.w - taken, h=room.h - (not spacious))
    die = small_die(beside, _FACES[key], font, theme.shape) if key in _FACES else ()
    return theme.plate(face, plate), *die, words


@lru_cache(maxsize=4)
def label_marks(layout: BoardLayout) -> tuple[Mark, ...]:
    drawing = (mark for key in LABELS if LABELS[key] and layout.row(key).h for mark in label(layout, key))
    # In close rows a descender reaches onto the next key.
    return tuple(sorted(drawing, key=lambda mark: mark.paint is marks.paint_text))


@lru_cache(maxsize=4)
def grid_marks(layout: BoardLayout) -> tuple[Mark, ...]:
    """One player's empty boxes."""
    colours, top, sums = layout.colours, layout.row(SIGNS).bottom, layout.row(SUMS)
    paper, fine = layout.board._replace(y=top, h=sums.bottom - top), _fine_rule(layout)
    drawing = [marks.fill(layout.board, BLACK), marks.fill(paper, colours.plain.paper)]
    drawing += [marks.fill(layout.row(key), colours.shaded.paper) for key in (BONUS, TO_GO, SUMS)]
    for x in range(layout.column_w - 1, paper.w, layout.column_w):
        drawing += (
            marks.fill(paper._replace(x=x, w=1), *(colours.rule if fine[1] == _SPARSE_DOTS else fine)),
            marks.fill(sums._replace(x=x, w=1), colours.frame),
        )
    for key in (*TOP.rows, TO_GO):
        rule = paper._replace(y=layout.row(key).bottom - 1, h=1)
        drawing.append(marks.fill(rule, colours.frame) if key in _STRONG_RULES else marks.fill(rule, *fine))
    return *drawing, *_signs(layout)


def _fine_rule(layout: BoardLayout) -> tuple[int, Pattern, Write]:
    """Where there is no grey, a rule that touches the digits must not be taken for a part of them."""
    colour, pattern, write = layout.colours.rule
    if layout.theme.look.mode.pens == 4 and layout.colours.plain.paper == WHITE:
        return GREEN, pattern, write
    close = layout.row(SUMS).h < layout.font.ascent + 4
    return colour, _SPARSE_DOTS if close and pattern != SOLID else pattern, write


@lru_cache(maxsize=8)
def vacant_marks(layout: BoardLayout, name: str, among: tuple[str, ...], invite: bool) -> tuple[Mark, ...]:
    """The ghost of a board, for a seat that nobody has taken."""
    theme, board = layout.theme, layout.board._replace(w=layout.vacant_w)
    colour = LIGHT_GREY if theme.colourful else WHITE
    line = DARK_GREY if theme.colourful else WHITE, marks.CHEQUER, Write.TRANSPARENT
    head, signs = (layout.row(key)._replace(w=board.w) for key in (NAME, SIGNS))
    # Where the row of signs is too low for the invitation, that takes the first row of boxes as well.
    edges = [y for y in layout.edges[2:-1] if not invite or y - signs.y >= layout.narrow_font.height]
    top, bottom = edges[0] - 1, layout.row(SUMS).bottom
    rules = [board._replace(y=y - 1, h=1) for y in edges]
    rules += [Rect(x * (board.w - 1) // COLUMNS, top, 1, bottom - top) for x in range(COLUMNS + 1)]
    font = layout.font if layout.font.width("Player-4") <= board.w else layout.narrow_font
    font = theme.name_font(font, (name,), board.w)
    # Translators: on the board of a seat that nobody has taken; at most 8 letters.
    call = tr_within("short", "JOIN IN") if invite else ""
    return (
        *(marks.fill(rule, *line) for rule in rules),
        figures(head.moved(0, -1), marks.shortened(name, font, board.w, among=among), font, colour),
        figures(signs._replace(h=top - 1 - signs.y), call, layout.narrow_font, colour),
    )


@lru_cache(maxsize=32)
def plate_marks(
    layout: BoardLayout, name: str, among: tuple[str, ...], total: int, on_turn: bool | None, lit: bool
) -> tuple[Mark, ...]:
    """The name, the total and the rim, lit for whoever plays or has won. No name leaves a bare plate."""
    theme, font, head, foot = layout.theme, layout.font, layout.row(NAME), layout.row(TOTAL)
    plate = theme.lit_plate if lit else "steel"
    inks = theme.inks_on(theme.plates[plate].paper)
    colour, effects = name_style(theme.preferences, inks, on_turn)
    colour = theme.ink(WHITE, inks.paper) if lit and not on_turn else colour
    digits = theme.ink(WHITE, inks.paper) if lit else inks.score
    drawing = [*_rim(layout, layout.board, lit), theme.plate(head, plate)]
    room = capitals(
        head.grown(-max(2 * theme.dot.x, label_inset(theme, font)), 0)._replace(h=head.h - 1), font
    )
    if foot.h:
        drawing += [theme.plate(foot, plate), figures(foot, str(total), font, digits)]
    else:
        drawing.append(marks.label(room, str(total) if name else "", font, digits, Align.RIGHT))
        room = room._replace(w=room.w - font.width(f" {total}"))
    font = theme.name_font(font, (name,), room.w - len(name) * font.widening(effects))
    room = capitals(room._replace(y=head.y, h=head.h - 1), font)
    text, align = marks.shortened(name, font, room.w, effects, among), Align.CENTRE if foot.h else Align.LEFT
    return *drawing, *theme.shadowed(room, text, font, colour, align, effects)


@lru_cache(maxsize=16)
def spine_marks(
    layout: BoardLayout, name: str, among: tuple[str, ...], total: int, lit: bool
) -> tuple[Mark, ...]:
    """A folded board: its total, and the name downwards as on the back of a book."""
    theme, spine, font = layout.theme, layout.board._replace(w=layout.spine_w), layout.small_font
    plate, head = theme.lit_plate if lit else "steel", layout.row(NAME)._replace(w=layout.spine_w)
    paper = theme.plates[plate].paper
    colour, step = theme.ink(WHITE if lit else BLACK, paper), marks.ink_height(layout.font)
    letters = cut_apart([name, *among], lambda text: len(text) * step <= spine.h - 2 * head.h)[name]
    return (
        *_rim(layout, spine, lit),
        marks.fill(spine, paper),
        theme.plate(head, plate),
        figures(head, str(total), font, colour),
        marks.fill(head._replace(y=head.bottom, h=1), colour),
        *(
            marks.label(
                Rect(0, head.h * 3 // 2 + n * step, spine.w, step), letter, layout.font, colour, Align.CENTRE
            )
            for n, letter in enumerate(letters)
        ),
    )


@lru_cache(maxsize=16)
def number_marks(layout: BoardLayout, card: Card) -> tuple[Mark, ...]:
    colours, drawing = layout.colours, list[Mark]()
    for cell, entry in zip(TOP.cells, card.entries, strict=True):
        if entry:
            drawing.append(number(layout, *cell, str(entry.points), colours.plain.score))
    for column, sums in enumerate(card.sums):
        needs = card.bonus_needs(column)
        to_go = f"+{sums.bonus}" if sums.bonus else "-" if needs is None else str(needs)

        drawing += [
            number(layout, BONUS, column, str(sums.upper), colours.shaded.score),
            number(
                layout,
                TO_GO,
                column,
                to_go,
                layout.theme.ink(RED, colours.shaded.paper) if sums.bonus else colours.shaded.text,
            ),
            number(layout, SUMS, column, str(sums.combined), colours.shaded.score),
        ]
    return tuple(drawing)


@lru_cache(maxsize=16)
def next_box_marks(layout: BoardLayout, card: Card) -> dict[Cell, Mark]:
    """An arrow in the box that each of the first two columns takes next."""
    theme, arrows = layout.theme, {}
    colour = theme.ink(RED, layout.colours.plain.paper)
    for column in UPWARDS, DOWNWARDS:
        if box := next_in_order(card, column):
            cell = layout.cell(box.key, column)
            room = cell.centred(
                cell.w, max(_LEAST_ARROW, min(cell.h - 2 * theme.dot.y, layout.font.ascent + 1))
            )
            arrows[Cell(box.key, column)] = paint.arrow(room, column == UPWARDS, colour, theme.shape)
    return arrows


def _signs(layout: BoardLayout) -> Iterator[Mark]:
    theme, row = layout.theme, layout.row(SIGNS)
    for column in range(COLUMNS):
        cell = layout.cell(SIGNS, column)._replace(h=row.h)
        if column == FIRST_THROW:
            yield figures(
                cell._replace(h=cell.h - 1), worded(TOP.headings[column]), layout.small_font, theme.accent
            )
        elif column != FREE:
            room = cell.centred(
                cell.w, min(max(_LEAST_ARROW, cell.h - 2 * theme.dot.y), layout.font.ascent + 2)
            )
            yield paint.arrow(room, column == UPWARDS, theme.accent, theme.shape)


def _rim(layout: BoardLayout, rect: Rect, lit: bool) -> tuple[Mark, ...]:
    theme = layout.theme
    colour = (theme.accent if theme.colourful else theme.ink(RED, BLACK)) if lit else BLACK
    thick = Point(*(max(1, 2 * gap // 3) for gap in theme.gap))
    return paint.rim(rect, colour, thick)
