"""Parting two windows that both have to be seen: the card gives way to the dice."""

from gemyahoo.gem.aes.window import SHADOW, Window, usable_desktop
from gemyahoo.gem.vdi.geometry import Rect


def part(card: Window, dice: Window) -> None:
    """Push the dice to whichever edge of the screen leaves most of the card, and fit the card beside them."""
    desk, w, h = usable_desktop(card.gem.look), dice.rect.w + SHADOW, dice.rect.h + SHADOW
    beside, above = desk._replace(w=desk.w - w), desk._replace(h=desk.h - h)
    choices = [
        (dice.rect._replace(x=desk.right - dice.rect.w), beside),
        (dice.rect._replace(x=desk.x), beside.moved(w, 0)),
        (dice.rect._replace(y=desk.bottom - dice.rect.h), above),
        (dice.rect._replace(y=desk.y), above.moved(0, h)),
    ]

    def merit(choice: tuple[Rect, Rect]) -> tuple[int, int]:
        place, room = choice
        kept = _within(card.rect, room)
        return max(0, kept.w) * max(0, kept.h), -abs(place.x - dice.rect.x) - abs(place.y - dice.rect.y)

    place, room = max(choices, key=merit)
    dice.place(place)
    card.place(_within(card.rect, room))


def _within(rect: Rect, room: Rect) -> Rect:
    w, h = min(rect.w, room.w), min(rect.h, room.h)
    return Rect(max(room.x, min(rect.x, room.right - w)), max(room.y, min(rect.y, room.bottom - h)), w, h)
