"""Where a window lies that must stay clear of the dice."""

from collections.abc import Iterator

from gemyahoo.gem.aes.window import SHADOW, Window, usable_desktop
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.views.windows.scores_window import ScoresWindow


def scores_place(scores: ScoresWindow, card: Rect, dice: Rect) -> Rect:
    """Never over the dice, and clear of the card if possible, since a finished game is read there."""
    desk = usable_desktop(scores.gem.look)
    full = scores.around(Rect(0, 0, *scores.full_size))
    least = scores.around(Rect(0, 0, *scores.usual_size))
    top = dice.bottom + SHADOW
    beneath = Rect(dice.x, top, max(dice.w, least.w), min(full.h, desk.bottom - top))
    if beneath.right <= desk.right and beneath.h >= least.h and not beneath.meets(card):
        return beneath
    # Over the card, then, but between its names and its totals.
    room = max(sides_of(dice, desk), key=lambda side: (min(side.w, full.w) * min(side.h, full.h), side.w))
    return within(card.centred(max(card.w, full.w), full.h), room)


def sides_of(rect: Rect, desk: Rect) -> Iterator[Rect]:
    """What the desktop has to the left, to the right, above and beneath."""
    yield desk._replace(w=max(0, rect.x - SHADOW - desk.x))
    yield desk._replace(x=rect.right + SHADOW, w=max(0, desk.right - rect.right - SHADOW))
    yield desk._replace(h=max(0, rect.y - SHADOW - desk.y))
    yield desk._replace(y=rect.bottom + SHADOW, h=max(0, desk.bottom - rect.bottom - SHADOW))


def part(card: Window, dice: Window) -> None:
    """Push the dice to whichever edge of the screen leaves most of the card, and fit the card beside them."""
    desk, (_, _, w, h) = usable_desktop(card.gem.look), dice.rect
    corners = ({"x": desk.right - w}, {"x": desk.x}, {"y": desk.bottom - h}, {"y": desk.y})
    places = [dice.rect._replace(**corner) for corner in corners]

    def merit(choice: tuple[Rect, Rect]) -> tuple[int, int]:
        place, kept = choice
        return kept.w * kept.h, -abs(place.x - dice.rect.x) - abs(place.y - dice.rect.y)

    place, kept = max(
        ((at, within(card.rect, side)) for at in places for side in sides_of(at, desk)), key=merit
    )
    dice.place(place)
    card.place(kept)


def within(rect: Rect, room: Rect) -> Rect:
    w, h = min(rect.w, room.w), min(rect.h, room.h)
    return Rect(max(room.x, min(rect.x, room.right - w)), max(room.y, min(rect.y, room.bottom - h)), w, h)
