"""A move as the player reads it: a few words, and little dice."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from gemyahoo.features.reports.chart_style import ChartStyle
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.canvas import Bits, Canvas, Pixels
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import numeral, tr, worded
from gemyahoo.rules.dice import Dice
from gemyahoo.rules.game import Game
from gemyahoo.strategy.advisor import Loss
from gemyahoo.strategy.moves import Choice, Keep
from gemyahoo.views.die.shape import PIPS
from gemyahoo.views.screen.narration import cell_name
from gemyahoo.views.style.strokes import rim


def move_words(game: Game, choice: Choice, short: bool = False) -> str:
    """For a move open in that position; the faces of a keep follow as dice."""
    if isinstance(choice, Keep):
        # Translators: moves of the hint, in narrow lists. Pictures of dice follow "Keep".
        return tr("Keep") if choice.faces else tr("Throw all five")
    # Translators: a move, such as "25 in Full House".
    return tr(
        "{points} in {box}", points=game.entry(choice).points, box=cell_name(game.variant, choice, short)
    )


def move_sentence(game: Game, choice: Choice) -> str:
    """The same with the faces in figures, for where no dice can be drawn."""
    if kept_faces(choice):
        return tr("Keep {dice}", dice=dice_in_figures(kept_faces(choice)))
    return move_words(game, choice)


def dice_in_figures(dice: Dice) -> str:
    return ", ".join(map(str, sorted(dice)))


def percent(chance: float, digits: int = 0) -> str:
    """Only what is certain reads as 0% or 100%.

    >>> percent(0.2083), percent(0.2083, digits=1), percent(0.99999), percent(1, digits=1)
    ('21%', '20.8%', '99.9%', '100%')
    """
    if chance in (0, 1):
        return worded(numeral(chance, ".0%"))
    return worded(numeral(min(max(chance, 0.001), 0.999), f".{digits if 0.01 <= chance <= 0.99 else 1}%"))


def loss_figure(loss: Loss) -> str:
    """In chances to win where the game was at stake, and else in points."""
    return f"-{percent(loss.chance)}" if loss.risks_the_game else worded(numeral(-loss.points, ".1f"))


def move_width(style: ChartStyle, game: Game, choice: Choice, short: bool = False) -> int:
    words = style.font.width(move_words(game, choice, short))
    return words + (3 * style.unit.x + dice_width(style, kept_faces(choice)) if kept_faces(choice) else 0)


def move_marks(
    style: ChartStyle, room: Rect, game: Game, choice: Choice, colour: int = BLACK
) -> Iterator[Mark]:
    words = move_words(game, choice, short=move_width(style, game, choice) > room.w)
    font = style.font if move_width(style, game, choice, short=True) <= room.w else style.small
    yield style.text(room, words, colour, font=font)
    yield from little_dice(style, room.moved(font.width(words) + 3 * style.unit.x, 0), kept_faces(choice))


def die_size(style: ChartStyle) -> Point:
    return Point(*(_spans(unit)[0] for unit in style.unit))


def dice_width(style: ChartStyle, dice: Dice) -> int:
    return len(dice) * (die_size(style).x + style.unit.x) - style.unit.x


def little_dice(style: ChartStyle, room: Rect, dice: Dice) -> Iterator[Mark]:
    """From the room's left edge, in the middle of its height."""
    w, h = die_size(style)
    for place, face in enumerate(dice):
        rect = Rect(room.x + place * (w + style.unit.x), room.y + (room.h - h) // 2, w, h)
        yield Mark(rect, paint_little_die, (face, style.unit))


def paint_little_die(canvas: Canvas, rect: Rect, face: int, unit: Point) -> None:
    canvas.blit(Point(rect.x, rect.y), *_picture(face, unit))


def _spans(unit: int) -> tuple[int, int, int]:
    """A little die's side, a pip's, and the step from pip to pip."""
    return 10 * unit - 1, 2 * unit - 1, 3 * unit - 1


@lru_cache(maxsize=24)
def _picture(face: int, unit: Point) -> tuple[Pixels, Bits]:
    (w, pip_w, step_x), (h, pip_h, step_y) = _spans(unit.x), _spans(unit.y)
    y, x = np.indices((h, w))
    from_corner = np.minimum(x, w - 1 - x) + np.minimum(y, h - 1 - y)
    body: Bits = from_corner >= min(unit)
    inside = body
    for _ in range(max(1, min(unit) // 2)):
        inside = inside & ~rim(inside)
    colours = np.where(inside, WHITE, BLACK).astype(np.uint8)
    for across, down in PIPS[face]:
        left, top = (w - pip_w) // 2 + across * step_x, (h - pip_h) // 2 + down * step_y
        colours[top : top + pip_h, left : left + pip_w] = BLACK
    return colours, body


def kept_faces(choice: Choice) -> Dice:
    return choice.faces if isinstance(choice, Keep) else ()
