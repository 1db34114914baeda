"""How a hint's moves are set in the room that there is for them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gemyahoo.features.reports.chart_style import ChartStyle, columns, style_of
from gemyahoo.features.reports.move_view import dice_width, kept_faces, move_sentence, move_words, percent
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import ink_height, wrapped
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import numeral, tr, worded
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game
from gemyahoo.strategy.advisor import Advice, loss
from gemyahoo.strategy.winning import win_is_exact
from gemyahoo.views.style.type_sizes import lettering, margin, note_font, screen_fonts

_MOST_MOVES = 5


class Listed(NamedTuple):
    """One move of the hint."""

    words: str
    brief: str
    dice: Dice
    cost: float
    verdict: str


class ListedMove(NamedTuple):
    """A move, set. The dice and the verdict follow the last of its lines."""

    rank: int
    rect: Rect
    lines: tuple[str, ...]


class HintLayout(NamedTuple):
    """Rectangles count from the room's corner."""

    style: ChartStyle
    head: Rect
    head_font: Font
    arrow: Rect
    """Leads to the next page, if there are several."""
    pages: tuple[tuple[ListedMove, ...], ...]


def listed(game: Game, advice: Sequence[Advice]) -> list[Listed]:
    moves = []
    for rank, (choice, expected, win) in enumerate(advice[:_MOST_MOVES]):
        if win is None:
            cost = round(advice[0].expected - expected, 1)
            # Translators: beside a move of the hint: the best one, or one that is just as good. About 5
            # letters.
            verdict = tr("best") if not rank else worded(numeral(-cost, ".1f")) if cost else tr("same")
        else:
            cost = loss(advice, choice).chance
            verdict = percent(win, digits=1) if win_is_exact(game) else f"~{percent(win)}"
        words = move_words(game, choice), move_words(game, choice, short=True)
        moves.append(Listed(*words, kept_faces(choice), cost, verdict))
    return moves


def heading_of(advice: Sequence[Advice]) -> str:
    if advice[0].win is None:
        # Translators: the hint's heading: the final score to expect. About 12 letters in all.
        return tr("Expect {total}", total=round(advice[0].expected))
    # Translators: the hint's heading. About 12 letters.
    return tr("Win chance")


def sentences(game: Game, advice: Sequence[Advice]) -> list[str]:
    """The same moves, to be read aloud."""
    best, said = advice[0], []
    for choice, expected, win in advice[:_MOST_MOVES]:
        move, cost = move_sentence(game, choice), round(best.expected - expected, 1)
        if win is not None and win_is_exact(game):
            said.append(tr("{move}: wins {share} of the time.", move=move, share=percent(win, digits=1)))
        elif win is not None:
            said.append(tr("{move}: wins about {share} of the time.", move=move, share=percent(win)))
        elif choice == best.choice:
            said.append(
                tr(
                    "{move}: the best move, with {total} points to expect in the end.",
                    move=move,
                    total=round(expected),
                )
            )
        elif cost:
            said.append(tr("{move}: costs {points} points.", move=move, points=numeral(cost, ".1f")))
        else:
            said.append(tr("{move}: just as good.", move=move))
    return said


def in_panel(
    look: Look, fonts: FontLibrary, room: Point, heading: str, moves: Sequence[Listed]
) -> HintLayout | None:
    """In the largest type that shows enough moves at a time; None if no type shows even two."""
    layouts = list(_panels(look, fonts, room, heading, moves))
    largest = ink_height(next(screen_fonts(fonts, look)))
    for shown, least_ink in (_MOST_MOVES, largest * 2 // 3), (3, largest * 2 // 3), (3, 0), (2, 0):
        for layout in layouts:
            if len(layout.pages[0]) >= min(shown, len(moves)) and ink_height(layout.style.font) >= least_ink:
                return layout
    return None


def in_strip(look: Look, room: Point, heading: str, moves: Sequence[Listed]) -> HintLayout:
    """In one line, after the heading."""
    style = style_for(look, look.font if room.x >= 80 * look.cw else look.small_font)
    head = Rect(0, 0, style.font.width(heading) + 2 * margin(style.font), room.y)
    arrow = Rect(room.x - look.bw, 0, look.bw, room.y)
    pages: list[list[ListedMove]] = []
    for rank, move in enumerate(moves):
        width = min(_width(style, move.brief, move), arrow.x - head.right)
        if not pages or pages[-1][-1].rect.right + 1 + width > arrow.x:
            pages.append([])
        x = pages[-1][-1].rect.right + 1 if pages[-1] else head.right
        pages[-1].append(ListedMove(rank, Rect(x, 0, width, room.y), (move.brief,)))
    return HintLayout(style, head, style.font, arrow, tuple(map(tuple, pages)))


def dice_indent(style: ChartStyle, words: str) -> int:
    return style.font.width(words) + 3 * style.unit.x * bool(words)


def style_for(look: Look, font: Font) -> ChartStyle:
    """With little dice that suit the font."""
    (across, down), unit = look.mode.shape, (ink_height(font) + 9) // 10
    return style_of(look)._replace(font=font, unit=Point(max(1, unit * down // across), unit))


def _line_h(style: ChartStyle) -> int:
    return max(10 * style.unit.y, ink_height(style.font) * 9 // 8)


def _width(style: ChartStyle, words: str, move: Listed) -> int:
    """Of a line with those words, the dice and the verdict."""
    font = style.font
    left = dice_indent(style, words) + dice_width(style, move.dice) if move.dice else font.width(words)
    return left + font.width(move.verdict) + 3 * margin(font)


def _lines(style: ChartStyle, move: Listed, width: int) -> tuple[str, ...] | None:
    broken = tuple(wrapped(move.brief, style.font, width - 2 * margin(style.font)))
    choices = (move.words,), broken, (*broken, "")
    return next((lines for lines in choices if _width(style, lines[-1], move) <= width), None)


def _panels(
    look: Look, fonts: FontLibrary, room: Point, heading: str, moves: Sequence[Listed]
) -> Iterator[HintLayout]:
    """From the largest type down. The heading gives way before the moves do."""
    sizes = list(screen_fonts(fonts, look))
    for font in sorted(
        dict.fromkeys([*sizes, note_font(fonts, look, look.font)]), key=ink_height, reverse=True
    ):
        style = style_for(look, font)
        widest = max(_width(style, move.brief, move) for move in moves)
        for head_font in (font, lettering(fonts, look, font).small):
            head = Rect(0, 0, room.x, ink_height(head_font) * 9 // 8 + 3)
            arrow = head._replace(x=room.x - look.cw - 2, w=look.cw + 2)
            if head_font.width(heading) + margin(head_font) > arrow.x:
                continue
            body = Rect(0, head.h, room.x, room.y - head.h)
            for count in range(1, 3 if 2 * widest <= room.x else 2):
                if pages := _pages(style, columns(body, count), moves):
                    yield HintLayout(style, head, head_font, arrow, pages)


def _pages(
    style: ChartStyle, lists: Sequence[Rect], moves: Sequence[Listed]
) -> tuple[tuple[ListedMove, ...], ...]:
    """Down each of the lists in turn; none if a move fits in no list. Spare height is shared out."""
    capacity = lists[0].h // _line_h(style)
    texts = [_lines(style, move, lists[0].w) or () for move in moves]
    if not all(0 < len(lines) <= capacity for lines in texts):
        return ()
    pitch = min(lists[0].h // capacity, _line_h(style) * 5 // 4)
    pages: list[list[ListedMove]] = [[]]
    column = used = 0
    for rank, lines in enumerate(texts):
        if used + len(lines) > capacity:
            column, used = (column + 1) % len(lists), 0
            if not column:
                pages.append([])
        place = lists[column]
        pages[-1].append(
            ListedMove(rank, place._replace(y=place.y + used * pitch, h=len(lines) * pitch), lines)
        )
        used += len(lines)
    return tuple(map(tuple, pages))
