"""How the tray looks: the status, the buttons, the dice and the two numbers."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from gemyahoo.apps.top import paint
from gemyahoo.apps.top.board_marks import figures
from gemyahoo.apps.top.theme import Theme
from gemyahoo.apps.top.tray_layout import CAPTIONS, TrayLayout, tray_layout
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark, ink_height
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.gem.vdi.patterns import pattern
from gemyahoo.views.dice_view import button_marks, dice_marks, dice_spots
from gemyahoo.views.spots import Die
from gemyahoo.views.status import status
from gemyahoo.views.table_view import TableView


def tray_sheets(view: TableView, theme: Theme, work: Rect, rect: Rect, advice: str) -> Iterator[Sheet]:
    """With advice, that stands in for the usual."""
    table, game, layout = view.table, view.table.game, tray_layout(theme, rect.w)
    origin = Point(rect.x, rect.y)
    yield Sheet(rect, _furniture(layout), origin, _spots(layout))
    yield Sheet(rect, tuple(_moving(view, layout)), origin)
    pips = str(sum(game.dice)) if game.dice and not view.tumble else "-"
    yield Sheet(rect, _number_marks(layout, str(game.throws_left) if table.live else "-", pips), origin)
    words = status(view)
    if game.finished:
        greeting, advice = "", advice or f"{words.throws}. {words.advice}".rstrip()
    else:
        greeting, advice = (
            ", your turn!" if view.my_turn else " plays" * table.live,
            advice or words.advice,
        )
    # A message that is too long even without the greeting rises over the boards.
    yield Sheet(work, _status_marks(layout, words.who, greeting, advice), origin)


def _moving(view: TableView, layout: TrayLayout) -> Iterator[Mark]:
    zoom, pieces = layout.theme.zoom, (*layout.dice, layout.roll, layout.all_dice)
    for mark in (
        *dice_marks(view, layout.dice, layout.hop // zoom),
        *button_marks(view, layout.roll, layout.all_dice),
    ):
        if zoom > 1 and mark.rect.w > 1 and mark.rect.h > 1:
            yield paint.magnified(mark, zoom, next(piece for piece in pieces if piece.meets(mark.rect)))
        elif zoom == 1:
            yield mark
    if zoom > 1 and view.die_cursor is not None:
        yield from marks.outline(_spots(layout)[Die(view.die_cursor)])


@lru_cache(maxsize=4)
def _spots(layout: TrayLayout) -> Mapping[Hashable, Rect]:
    zoom = layout.theme.zoom
    places = dice_spots(layout.dice, layout.roll, layout.all_dice)
    return {name: rect.centred(rect.w * zoom, rect.h * zoom) for name, rect in places.items()}


@lru_cache(maxsize=4)
def _furniture(layout: TrayLayout) -> tuple[Mark, ...]:
    theme, whole = layout.theme, Rect(0, 0, *layout.size)
    cloth, look = theme.preferences.dice_window, theme.look
    felt = layout.felt
    drawing = [
        marks.fill(whole, theme.plates["steel"].paper),
        marks.fill(whole._replace(h=1), WHITE if theme.colourful else BLACK),
        # Where the mode lacks the colour, a sprinkle of dots stands for the cloth.
        marks.fill(felt, cloth) if cloth < look.mode.pens else marks.fill(felt, BLACK, pattern(1)),
    ]
    if layout.captioned:
        drawing.append(marks.ring(felt, BLACK))
    for caption, room in zip(CAPTIONS, layout.numbers, strict=True):
        drawing.append(marks.fill(_display(layout, room), BLACK))
        if layout.captioned:
            room = _display(layout, room).grown(-2 * theme.gap.x, 0)
            drawing.append(marks.label(room, caption, theme.face("small"), WHITE))
    return tuple(drawing)


def _display(layout: TrayLayout, room: Rect) -> Rect:
    return Rect(room.x + 1, room.y + 1, room.w - 1, room.h - 1)


@lru_cache(maxsize=8)
def _number_marks(layout: TrayLayout, *texts: str) -> tuple[Mark, ...]:
    theme, font = layout.theme, layout.theme.face("figure")
    width = font.width("00") + 2 + 2 * theme.gap.x * layout.captioned
    return tuple(
        figures(_display(layout, room)._replace(x=room.right - width, w=width), text, font, theme.accent)
        for room, text in zip(layout.numbers, texts, strict=True)
    )


@lru_cache(maxsize=8)
def _status_marks(layout: TrayLayout, who: str, greeting: str, advice: str) -> tuple[Mark, ...]:
    theme = layout.theme
    strong, text, inks = theme.face("strong"), theme.face("text"), theme.inks_on(theme.plates["steel"].paper)
    room = layout.status.grown(-2 * theme.gap.x, 0)
    heading = (
        who + greeting if strong.width(who + greeting) <= room.w else marks.shortened(who, strong, room.w)
    )
    lines = [
        (heading, strong, inks.score),
        *((line, text, inks.text) for line in marks.wrapped(advice, text, room.w)),
    ]
    pitch = max(ink_height(strong), ink_height(text)) + theme.gap.y // 2
    if greeting and len(lines) * pitch > room.h:
        del lines[0]
    # The heading stays where it is while the advice takes one line or two.
    y = min(room.y + max(0, (room.h - 3 * pitch + 1) // 2), room.bottom - len(lines) * pitch)
    risen = layout.status._replace(y=y - theme.gap.y, h=room.y - y + theme.gap.y)
    return (
        *([marks.fill(risen, inks.paper)] if y < room.y else []),
        *(marks.label(room._replace(y=y + n * pitch, h=pitch), *line) for n, line in enumerate(lines)),
    )
