"""What the host notices of the guests' coming and going."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from gemyahoo.gem.aes.kernel import Kernel
from gemyahoo.language import Phrase
from gemyahoo.sound.cues import Cue
from gemyahoo.table.seats import Guest
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.seat_names import seat_names

_BRIEFLY_AWAY = 3
"""Seconds in which a reloaded page comes back."""


class SeatedGuest(NamedTuple):
    view: TableView
    """The host's own view of the table at which the guest sits."""
    invited_as: str


class _Whereabouts(NamedTuple):
    """The guests go by the secrets of their links."""

    present: frozenset[str]
    missed: frozenset[str]
    """Those who are not connected, though it is their turn."""


async def tell_of_absences(
    kernel: Kernel, seats: Callable[[], Mapping[str, SeatedGuest]], connected: Callable[[], Collection[str]]
) -> None:
    """Say when a guest goes away or comes back, and whenever a table comes to wait for one who is gone."""

    def whereabouts() -> _Whereabouts:
        on_turn = (secret for secret, (view, guest) in seats().items() if view.table.mover == Guest(guest))
        return _Whereabouts(present := frozenset(connected()), frozenset(on_turn) - present)

    before = _Whereabouts(frozenset(), frozenset())
    while True:
        await kernel.until(lambda: whereabouts() != before)  # noqa: B023
        await kernel.until(lambda: before.present <= whereabouts().present, kernel.now() + _BRIEFLY_AWAY)  # noqa: B023
        now = whereabouts()
        for secret, seat in seats().items():
            _tell(seat, secret, before, now)
        before = now


def _tell(seat: SeatedGuest, secret: str, before: _Whereabouts, now: _Whereabouts) -> None:
    view, game = seat.view, seat.view.table.game
    name = dict(zip((player.guest for player in game.players), seat_names(game), strict=True)).get(
        seat.invited_as
    )
    if not name or view.table.on_turn is None or not (game.started or secret in before.present):
        return
    if secret in now.missed - before.missed:
        view.say(Phrase("{name} is away. See Guests, Control-I.", name=name))
        view.sound(Cue.BELL)
    elif secret in before.present - now.present:
        view.say(Phrase("{name} has gone away.", name=name))
    elif secret in now.present - before.present:
        view.say(Phrase("{name} is back.", name=name))
