"""Which moves are worth a moment, and what is said of them."""

from enum import Enum
from typing import NamedTuple

from gemyahoo.language import Phrase
from gemyahoo.rules import boxes
from gemyahoo.rules.card import Card
from gemyahoo.rules.game import Game
from gemyahoo.views.style.seat_names import seat_names


class Splendour(NamedTuple):
    seconds: float
    lettering: float
    """The heading's height, as a share of the screen's."""
    stars: int


class Rarity(Enum):
    """The rarer, the larger and the longer."""

    LEAD = Splendour(1.2, 0.05, 0)
    BONUS = Splendour(1.4, 0.075, 12)
    FIVE_ALIKE = Splendour(1.9, 0.14, 25)
    FIVE_AT_ONCE = Splendour(2.6, 0.17, 45)
    RECORD = Splendour(2.8, 0.115, 30)
    WIN = Splendour(3.2, 0, 36)


class Feat(NamedTuple):
    kind: Rarity
    heading: str = ""
    note: str = ""
    confetti: bool = False


def of_throw(game: Game) -> Feat | None:
    """For the dice that now lie on the table."""
    if not (game.dice and boxes.five_alike(game.dice)):
        return None
    heading = Phrase("{five_alike}!", five_alike=game.variant.five_alike_name)
    if len(game.throws) == 1:
        return Feat(Rarity.FIVE_AT_ONCE, heading, Phrase("In one throw!"))
    return Feat(Rarity.FIVE_ALIKE, heading)


def of_score(before: Game, after: Game, record: int | None) -> Feat | None:
    """The greatest that the box filled between two positions has brought. `record` is the total to beat."""
    seat, player, name = before.seat, before.player, seat_names(before)[before.seat]
    was, now = before.cards[seat], after.cards[seat]
    best = max(record or 0, before.best_total)
    if record and not player.computer and was.total <= record and now.total > best:
        # Translators: {record} is the best total until now.
        note = Phrase("{name} beats {record}", name=name, record=record)
        return Feat(Rarity.RECORD, Phrase("NEW RECORD!"), note, after.finished)
    if after.finished:
        return Feat(Rarity.WIN, confetti=True)
    lead = Phrase("{name} takes the lead", name=name) if _takes_lead(before, after) else ""
    if bonus := bonus_between(was, now):
        return Feat(Rarity.BONUS, Phrase("BONUS +{points}", points=bonus), lead)
    return Feat(Rarity.LEAD, lead) if lead else None


def bonus_between(before: Card, after: Card) -> int:
    """The points that came as a bonus of any kind, before a column multiplies them."""
    return sum(b.bonus + b.extra - a.bonus - a.extra for a, b in zip(before.sums, after.sums, strict=True))


def _takes_lead(before: Game, after: Game) -> bool:
    """Whoever has just scored is often ahead by that turn alone: it is news if they were not a round ago."""
    seat, seats = before.seat, len(after.players)
    if after.leaders != (seat,) or before.leaders == (seat,) or len(after.turns) <= seats:
        return False
    last_round = enumerate(after.turns[-seats:], len(after.turns) - seats)
    earlier = {n % seats: after.cards[n % seats].filled(turn.cell, None).total for n, turn in last_round}
    own = earlier.pop(seat)
    return own <= max(earlier.values())
