"""The coach's dialog, which takes its shape from the room that the card and the dice leave free."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations, product
from typing import NamedTuple

from gemyahoo.features.coaching.hint_layout import style_for
from gemyahoo.features.coaching.objection import Objection
from gemyahoo.features.reports.chart_style import ChartStyle, columns
from gemyahoo.features.reports.move_view import move_marks, move_width, move_words
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.aes.objects import CENTRE, SMALL_FONT, BoxSpec, Flag, Kind, Obj, TedInfo
from gemyahoo.gem.aes.screen import spot_rect
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import Phrase, tr, worded
from gemyahoo.rules.dice import ALL
from gemyahoo.views.screen.stage import Stage
from gemyahoo.views.style.spots import Die
from gemyahoo.views.style.type_sizes import margin, note_font, screen_fonts
from gemyahoo.views.windows.game_windows import GameWindows


class Answer(StrEnum):
    """The values name the dialog's buttons."""

    PLAY_MINE = "play mine"
    TAKE_BACK = "take back"
    SHOW_ME = "show me"


LABELS = {
    # Translators: the coach's button that makes the player's move all the same. At most 12 letters.
    Answer.PLAY_MINE: Phrase("PLAY MINE"),
    # Translators: the coach's button that withdraws the move. At most 12 letters.
    Answer.TAKE_BACK: Phrase("TAKE BACK"),
    # Translators: the coach's button that shows the better move. At most 12 letters.
    Answer.SHOW_ME: Phrase("SHOW ME"),
}
_BLACK_ON_WHITE = 0x11F0
_MOST_LETTERS = 40
_FRAME = 2


class _Shape(NamedTuple):
    """The dialog in one width, with everything counted from its corner."""

    size: Point
    drawing: list[Mark]
    buttons: list[Obj]


async def ask(stage: Stage, windows: GameWindows, objection: Objection) -> Answer:
    def tree(look: Look) -> Obj:
        return Obj(Kind.BOX, look.desktop, BoxSpec(_BLACK_ON_WHITE, -_FRAME), name="coach")

    async with stage.app.dialog(tree, zoom=False) as form:
        # A form begins in the middle of the screen; this one is shaped and moved before it is drawn.
        form.root.rect, shape = _placed(stage, windows, objection)
        for button in shape.buttons:
            button.rect = button.rect.moved(0, form.root.rect.h - shape.size.y)
        form.root.children = shape.buttons
        form.cancel = Answer.TAKE_BACK
        form.drawings["coach"] = lambda at: (
            mark._replace(rect=mark.rect.moved(at.x, at.y)) for mark in shape.drawing
        )
        form.readings["coach"] = lambda: objection.spoken
        return Answer(await form.do())


def _placed(stage: Stage, windows: GameWindows, objection: Objection) -> tuple[Rect, _Shape]:
    """Near the dice, in the best type that keeps clear of them and of every card, or else of the player's.

    Only where windows have been dragged over all the room does it cover some of that card.
    """
    look = stage.gem.look
    found = (spot_rect(window, Die(place)) for window in windows.playing for place in ALL)
    dice, cards = [rect.grown(1) for rect in found if rect], windows.card_places()
    own = [cards[0], cards[1 + objection.game.seat], *dice]
    fonts = [*screen_fonts(stage.fonts, look), note_font(stage.fonts, look, look.font)]
    fonts = sorted(dict.fromkeys(fonts), key=ink_height, reverse=True)
    legible = [font for font in fonts if 2 * ink_height(font) >= look.ch]
    near = dice[0].joined(dice[-1]).centre if dice else look.desktop.centre
    # Each try is what to keep clear of, whether the shape is tight, and a font; the most wanted first.
    tries = *product([cards + dice, own], [False, True], legible), *product([own, dice, []], [True], fonts)
    for shunned, tight, font in tries:
        for free in _free_rooms(look.desktop, shunned):
            room = free.grown(-_FRAME - (not tight))
            width = min(room.w, _MOST_LETTERS * font.width("0"))
            shape = _shape(look, style_for(look, font), objection, width, tight)
            if shape and shape.size.y <= room.h:
                return _within(room, shape.size, near, windows.status_place()), shape
    raise AssertionError("the smallest screen has room for the tightest shape")


def _within(room: Rect, size: Point, near: Point, status: Rect) -> Rect:
    """It grows rather than leave a sliver of the room, or a part of the status, which would be clutter."""
    w, h = size
    x, y = (
        max(room.x, min(near.x - w // 2, room.right - w)),
        max(room.y, min(near.y - h // 2, room.bottom - h)),
    )
    rect = Rect(x, y, w, h)
    if rect.meets(status):
        rect = rect.joined(status.grown(-_FRAME).clipped(room))
    return rect._replace(y=room.y, h=room.h) if room.h < rect.h * 5 // 4 else rect


def _free_rooms(desktop: Rect, shunned: Sequence[Rect]) -> list[Rect]:
    """The largest rectangles that meet none of those, the largest first."""
    rooms = [desktop]
    for x, y, w, h in (each for each in shunned if not each.empty):
        sides = (
            desktop._replace(w=x - desktop.x),
            desktop._replace(h=y - desktop.y),
            desktop._replace(x=x + w),
            desktop._replace(y=y + h),
        )
        cut = {room.clipped(side) for room in rooms for side in sides}
        rooms = [each for each in cut if not each.empty]
        inner = {a if b.covers(a) else b for a, b in combinations(rooms, 2) if a.covers(b) or b.covers(a)}
        rooms = [each for each in rooms if each not in inner]
    return sorted(rooms, key=lambda room: (-room.w * room.h, room))


def _shape(look: Look, style: ChartStyle, objection: Objection, width: int, tight: bool) -> _Shape | None:
    """None if it is too narrow. A tight one has no title, and leaves out the move that was just made."""
    font, game = style.font, objection.game
    line_h, gap = ink_height(font) + (not tight), 1 if tight else 2 * style.unit.y
    text = Rect(margin(font), 0, width - 2 * margin(font), line_h)
    sentences = (objection.reason, BLACK), (objection.words, style.tints.bad)
    if max(font.width(word) for sentence, _ in sentences for word in sentence.split()) > text.w:
        return None
    drawing, y = list[Mark](), gap
    if not tight:
        head = Rect(0, 0, width, line_h + 2)
        drawing += marks.fill(head, BLACK), style.text(head, tr("Coach"), WHITE, Align.CENTRE)
        y += head.h
    for sentence, colour in (each for each in sentences if each[0]):
        for line in marks.wrapped(sentence, font, text.w):
            drawing.append(style.text(text._replace(y=y), line, colour))
            y += line_h
        y += gap
    # Translators: before a move: the player's own, and the better one. Short.
    moves = [(tr("Yours"), objection.choice, BLACK), (tr("Better"), objection.better, style.tints.good)]
    if tight:
        del moves[0]
    indent = max(font.width(f"{label} ") for label, _, _ in moves)
    widest = max(move_width(style, game, choice, short=True) for _, choice, _ in moves)
    beside, move_h = indent + widest <= text.w, max(line_h, 10 * style.unit.y)
    if widest > text.w and not tight:
        return None
    for label, choice, colour in moves:
        drawing.append(style.text(text._replace(y=y, h=move_h if beside else line_h), label))
        y += 0 if beside else line_h
        place = Rect(text.x + indent * beside, y, text.w - indent * beside, move_h)
        if widest > text.w:
            for line in marks.wrapped(move_words(game, choice, short=True), font, text.w):
                drawing.append(style.text(text._replace(y=y), line, colour))
                y += line_h
            continue
        drawing += move_marks(style, place, game, choice, colour)
        y += move_h
    small = ink_height(font) < ink_height(look.fonts.medium)
    buttons = list(_buttons(look, Rect(0, y + gap, width, ink_height(font)), small))
    if not buttons:
        return None
    return _Shape(
        Point(width, buttons[-1].rect.bottom + _reach(look, buttons[-1].kind) + 1), drawing, buttons
    )


def _buttons(look: Look, room: Rect, small: bool) -> Iterator[Obj]:
    """As many in that row as fit, and the others in rows below; none if not even one does."""
    kind, font = (Kind.BOXTEXT, look.small_font) if small else (Kind.BUTTON, look.font)
    reach = _reach(look, kind)
    labels = {answer: worded(label) for answer, label in LABELS.items()}
    across = min(len(labels), (room.w - 2) // (max(map(font.width, labels.values())) + 2 * reach + 2))
    answers, height = list(LABELS), max(font.height, room.h) + 2 + 2 * reach
    for first in range(0, len(answers) if across else 0, across or 1):
        row = answers[first : first + across]
        strip = Rect(room.x + 1, room.y + first // across * (height - small), room.w - 2, height)
        for answer, place in zip(row, columns(strip, len(row)), strict=True):
            default = answer is Answer.SHOW_ME
            flags = Flag.SELECTABLE | Flag.EXIT | Flag.DEFAULT * default | Flag.ACTIVATOR * (not small)
            spec = TedInfo(labels[answer], font=SMALL_FONT, just=CENTRE, thickness=-1 - default)
            yield Obj(kind, place.grown(-reach), spec if small else labels[answer], flags, name=answer)


def _reach(look: Look, kind: int) -> int:
    """How far a button's border and the air around it go beyond its rectangle."""
    return 2 if kind == Kind.BOXTEXT else 6 if look.three_d else 4
