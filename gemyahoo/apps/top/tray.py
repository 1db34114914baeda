"""How the tray looks: the status, the buttons, the dice and the two numbers."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from gemyahoo.apps.top.board_marks import figures
from gemyahoo.apps.top.theme import Theme
from gemyahoo.apps.top.tray_layout import TrayLayout, button_font, tray_layout
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark, ink_height
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import tr
from gemyahoo.views.dice.computer_faces import face_marks
from gemyahoo.views.dice.dice_marks import button_marks, dice_marks, dice_spots, felt_mark
from gemyahoo.views.screen.status import status
from gemyahoo.views.screen.table_view import TableView


def tray_sheets(view: TableView, theme: Theme, work: Rect, rect: Rect, advice: str) -> Iterator[Sheet]:
    """`advice`, if there is any, takes the place of the status line's own."""
    table, game, layout = view.table, view.table.game, tray_layout(theme, rect.w)
    origin = Point(rect.x, rect.y)
    yield Sheet(rect, _furniture(layout), origin, _spots(layout))
    buttons = button_marks(view, layout.roll, layout.all_dice, button_font(theme))
    yield Sheet(rect, (*dice_marks(view, layout.dice, layout.hop), *buttons), origin)
    pips = str(sum(game.dice)) if game.dice and not view.tumble else "-"
    yield Sheet(rect, _number_marks(layout, str(game.throws_left) if table.live else "-", pips), origin)
    words = status(view)
    if game.finished:
        heading, advice = words.who, advice or f"{words.throws}. {words.advice}".rstrip()
    else:
        waiting = tr("{name} plays", name=words.who) if table.live else words.who
        heading = tr("{name}, your turn!", name=words.who) if view.my_turn else waiting
        advice = advice or words.advice
    room = layout.status.grown(-theme.gap.x, -1)
    face = face_marks(view, room._replace(x=room.right - room.w // 4, w=room.w // 4))
    if face:
        layout = layout._replace(status=layout.status._replace(w=face[0].rect.x - layout.status.x))
    # A message that is too long even without the heading rises over the boards.
    yield Sheet(work, (*_status_marks(layout, words.who, words.names, heading, advice), *face), origin)


@lru_cache(maxsize=4)
def _spots(layout: TrayLayout) -> Mapping[Hashable, Rect]:
    return dice_spots(layout.dice, layout.roll, layout.all_dice)


@lru_cache(maxsize=4)
def _furniture(layout: TrayLayout) -> tuple[Mark, ...]:
    theme, whole = layout.theme, Rect(0, 0, *layout.size)
    drawing = [
        marks.fill(whole, theme.plates["steel"].paper),
        marks.fill(whole._replace(h=1), WHITE if theme.colourful else BLACK),
        felt_mark(theme.look, layout.felt, theme.preferences.dice_window),
    ]
    if layout.spacious:
        drawing.append(marks.ring(layout.felt, BLACK))
    for display in layout.displays:
        drawing += (
            marks.fill(display.rect, BLACK),
            figures(display.caption_room, display.caption, theme.face("small"), WHITE),
        )
    return tuple(drawing)


@lru_cache(maxsize=8)
def _number_marks(layout: TrayLayout, *texts: str) -> tuple[Mark, ...]:
    font, colour = layout.theme.face("figure"), layout.theme.accent
    return tuple(
        figures(display.figure_room, text, font, colour)
        for display, text in zip(layout.displays, texts, strict=True)
    )


@lru_cache(maxsize=8)
def _status_marks(
    layout: TrayLayout, who: str, among: tuple[str, ...], heading: str, advice: str
) -> tuple[Mark, ...]:
    theme = layout.theme
    strong, text, inks = theme.face("strong"), theme.face("text"), theme.inks_on(theme.plates["steel"].paper)
    room = layout.status.grown(-2 * theme.gap.x, 0)
    font = next((font for font in (strong, text) if font.width(heading) <= room.w), None)
    first = (heading, font) if font else (marks.shortened(who, strong, room.w, among=among), strong)
    lines = [
        (*first, inks.score),
        *((line, text, inks.text) for line in marks.wrapped(advice, text, room.w)),
    ]
    pitch = max(ink_height(strong), ink_height(text)) + theme.gap.y // 2
    if heading != who and len(lines) * pitch > room.h:
        del lines[0]
    # The heading stays where it is while the advice takes one line or two.
    y = min(room.y + max(0, (room.h - 3 * pitch + 1) // 2), room.bottom - len(lines) * pitch)
    risen = layout.status._replace(y=y - theme.gap.y, h=room.y - y + theme.gap.y)
    return (
        *([marks.fill(risen, inks.paper)] if y < room.y else []),
        *(marks.label(room._replace(y=y + n * pitch, h=pitch), *line) for n, line in enumerate(lines)),
    )
